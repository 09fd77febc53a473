package image

import (
	"context"
	"os"
	"path"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// cached returns the name of an image whose tag is a hash of its inputs. Unless
// the engine has it, create builds it under that name, with an empty folder to work in.
func cached(ctx context.Context, engine *host.Engine, repository, salt string, inputs []string, create func(name, dir string) error) (string, error) {
	digest, err := task.Digest(salt, inputs...)
	if err != nil {
		return "", err
	}
	name := repository + ":" + digest
	if engine.ImageID(ctx, name) != "" {
		return name, nil
	}
	dir := task.Out("node", path.Base(repository))
	if err := task.FreshDir(dir); err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	if err := create(name, dir); err != nil {
		return "", err
	}
	prune(ctx, engine, name)
	return name, nil
}

func build(ctx context.Context, engine *host.Engine, name, dir string, flags ...string) error {
	args := append([]string{"build", "--network=none", "--tag", name}, flags...)
	if engine.Name == host.Podman {
		// Docker's format keeps the stop signal; one layer is quicker to commit than several.
		args = append(args, "--format=docker", "--layers=false")
	}
	return task.Quiet(task.Command(ctx, dir, engine.Name, append(args, ".")...))
}

// runIn runs a program of an image, and returns its standard output.
func runIn(ctx context.Context, engine *host.Engine, image, program string, args ...string) (string, error) {
	return engine.Run(ctx, append([]string{"run", "--rm", "--network=none", "--entrypoint=" + program, image}, args...)...)
}

// prune removes the older builds of an image but one, which may be another checkout's.
func prune(ctx context.Context, engine *host.Engine, current string) {
	repository, _, _ := strings.Cut(current, ":")
	names, _ := engine.List(ctx, "images", "--format", "{{.Repository}}:{{.Tag}}", repository)
	spared := false
	for _, name := range names { // Newest first.
		switch {
		case name == current || name == NodeAlias || !strings.HasPrefix(name, repository+":"):
		case !spared:
			spared = true
		default:
			_, _ = engine.Run(ctx, "rmi", name) // The engine refuses while a cluster uses it.
		}
	}
}
