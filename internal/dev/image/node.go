package image

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	nodeRepository = "localhost/podstartup-node"
	// NodeAlias names the node image that was built last.
	NodeAlias = nodeRepository + ":dev"
	// KubeletPath is where a node has the patched kubelet.
	KubeletPath = "/opt/podstartup/kubelet"
)

// NodeKubelet builds the patched kubelet for the nodes, and returns its path.
func NodeKubelet(ctx context.Context) (string, error) {
	if err := host.Need(ctx, "git"); err != nil {
		return "", err
	}
	out := task.Out("bin", "kubelet")
	return out, task.Step("Building the patched kubelet", func() error {
		tree, err := kubetree.Open(ctx)
		if err != nil {
			return err
		}
		if err := tree.Sync(ctx); err != nil {
			return err
		}
		if err := tree.Download(ctx); err != nil {
			return err
		}
		return tree.BuildKubelet(ctx, task.Node(), "", out)
	})
}

// Node returns the name of the node image, which it builds unless the engine
// has it: the tag is a hash of what goes into it.
func Node(ctx context.Context, engine *host.Engine) (string, error) {
	unlock, err := task.Lock(ctx, task.Out("node.lock"))
	if err != nil {
		return "", err
	}
	defer unlock()
	kubelet, err := NodeKubelet(ctx)
	if err != nil {
		return "", err
	}
	tree, err := kubetree.Open(ctx)
	if err != nil {
		return "", err
	}
	from, err := base(ctx, engine, tree)
	if err != nil {
		return "", err
	}
	registry, csi := task.Out("node", "registry"), task.Out("node", "csi")
	for pkg, program := range map[string]string{"./test/registry/serve": registry, "./test/csi": csi} {
		if err := task.Build(ctx, task.Root(), task.Node(), pkg, program, ""); err != nil {
			return "", err
		}
	}
	digest, err := task.Digest(engine.ImageID(ctx, from), kubelet, registry, csi,
		task.Root("hack/node/Dockerfile"), task.Root("hack/node/layer"), task.Root("internal/dev/image/busybox.go"))
	if err != nil {
		return "", err
	}
	name := nodeRepository + ":" + digest
	if engine.ImageID(ctx, name) == "" {
		if err := task.Step("Assembling "+name, func() error { return layer(ctx, engine, name, from, kubelet, registry, csi) }); err != nil {
			return "", err
		}
	}
	_, err = engine.Run(ctx, "tag", name, NodeAlias)
	prune(ctx, engine, name)
	if strings.HasPrefix(from, baseRepository) {
		prune(ctx, engine, from)
	}
	return name, err
}

func layer(ctx context.Context, engine *host.Engine, name, from, kubelet, registry, csi string) error {
	dir := task.Out("node", "context")
	if err := task.FreshDir(dir); err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	images, err := workloads(ctx, engine, from)
	if err != nil {
		return err
	}
	root := filepath.Join(dir, "root")
	err = errors.Join(
		os.CopyFS(root, os.DirFS(task.Root("hack/node/layer"))),
		os.Link(kubelet, filepath.Join(root, KubeletPath)),
		os.Link(registry, filepath.Join(root, "opt/podstartup/registry")),
		os.Link(csi, filepath.Join(root, "opt/podstartup/csi")),
		SaveArchive(filepath.Join(root, "opt/podstartup/images.tar"), images))
	if err != nil {
		return err
	}
	return build(ctx, engine, name, dir, "--build-arg=BASE="+from, "--file="+task.Root("hack/node/Dockerfile"))
}

func build(ctx context.Context, engine *host.Engine, name, dir string, flags ...string) error {
	args := append([]string{"build", "--network=none", "--tag", name}, flags...)
	if engine.Name == host.Podman {
		// Docker's format keeps the stop signal; one layer is quicker to commit than several.
		args = append(args, "--format=docker", "--layers=false")
	}
	return task.Quiet(task.Command(ctx, dir, engine.Name, append(args, ".")...))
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
