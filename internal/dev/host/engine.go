package host

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/unix"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// The engines, by the names of their commands.
const (
	Podman = "podman"
	Docker = "docker"
)

// Engine is Podman or Docker.
type Engine struct{ Name string }

// FindEngine returns the engine that KIND_EXPERIMENTAL_PROVIDER names, else a
// running Docker, else Podman, which it installs when it can. For Podman as
// root it sets CONTAINERS_CONF in this process, where kind's commands see it too.
func FindEngine(ctx context.Context) (*Engine, error) {
	e := &Engine{Name: os.Getenv("KIND_EXPERIMENTAL_PROVIDER")}
	switch e.Name {
	case Podman, Docker:
	case "":
		if e.Name = Podman; dockerRuns(ctx) {
			e.Name = Docker
		}
	default:
		return nil, fmt.Errorf("KIND_EXPERIMENTAL_PROVIDER is %q; it can be podman or docker", e.Name)
	}
	if e.Name == Podman && RootOnDebian() {
		if err := Install(ctx, "podman", "netavark", "aardvark-dns", "runc", "iptables"); err != nil {
			return nil, err
		}
		return e, configurePodman()
	}
	if len(notOnPath(e.Name)) > 0 {
		return nil, missingError(append(notOnPath("git"), "Docker (running) or Podman"))
	}
	return e, nil
}

func dockerRuns(ctx context.Context) bool {
	ctx, cancel := context.WithTimeout(ctx, 15*time.Second)
	defer cancel()
	// Podman's stand-in for the docker command has no ServerVersion.
	version, err := task.Output(task.Command(ctx, "", Docker, "info", "--format", "{{.ServerVersion}}"))
	return err == nil && strings.TrimSpace(version) != ""
}

// podmanConf avoids crun, which refuses hybrid cgroups, and limits above our own, which need CAP_SYS_RESOURCE.
const podmanConf = `[containers]
default_ulimits = ["nofile=%[1]d:%[1]d", "nproc=%[2]d:%[2]d"]
pids_limit = 0
[network]
network_backend = "netavark"
[engine]
runtime = "runc"
`

func configurePodman() error {
	// kind mounts this folder into every node.
	if err := os.MkdirAll("/lib/modules", 0o755); err != nil {
		return err
	}
	if os.Getenv("CONTAINERS_CONF") != "" {
		return nil
	}
	var files, processes unix.Rlimit
	if err := errors.Join(unix.Getrlimit(unix.RLIMIT_NOFILE, &files), unix.Getrlimit(unix.RLIMIT_NPROC, &processes)); err != nil {
		return err
	}
	text, err := os.ReadFile("/proc/sys/kernel/pid_max")
	if err != nil {
		return err
	}
	pidMax, err := strconv.ParseUint(strings.TrimSpace(string(text)), 10, 64)
	if err != nil {
		return err
	}
	path := task.Out("containers.conf")
	if err := task.WriteFile(path, fmt.Appendf(nil, podmanConf, min(files.Max, 1<<20), min(processes.Max, pidMax)), 0o644); err != nil {
		return err
	}
	return os.Setenv("CONTAINERS_CONF", path)
}

// Run runs the engine's command and returns its standard output.
func (e *Engine) Run(ctx context.Context, args ...string) (string, error) {
	return task.Output(task.Command(ctx, "", e.Name, args...))
}

// List runs the engine's command and returns the words that it prints.
func (e *Engine) List(ctx context.Context, args ...string) ([]string, error) {
	out, err := e.Run(ctx, args...)
	return strings.Fields(out), err
}

// Exec runs a program in a container and returns its standard output. stdin may be nil.
func (e *Engine) Exec(ctx context.Context, container string, stdin io.Reader, argv ...string) (string, error) {
	args := []string{"exec", "--privileged"}
	if stdin != nil {
		args = append(args, "--interactive")
	}
	cmd := task.Command(ctx, "", e.Name, append(append(args, container), argv...)...)
	cmd.Stdin = stdin
	return task.Output(cmd)
}

// ImageID returns "" if the engine lacks the image.
func (e *Engine) ImageID(ctx context.Context, name string) string {
	id, err := e.Run(ctx, "image", "inspect", "--format", "{{.Id}}", name)
	if err != nil {
		return ""
	}
	return strings.TrimSpace(id)
}

// Remove kills and removes containers.
func (e *Engine) Remove(ctx context.Context, containers ...string) error {
	args := []string{"rm", "--force", "--volumes"}
	if e.Name == Podman {
		args = append(args, "--time=0")
	}
	_, err := e.Run(ctx, append(args, containers...)...)
	return err
}

func (e *Engine) sharesOurKernelAsRoot() bool {
	return e.Name == Podman && runtime.GOOS == "linux" && os.Geteuid() == 0
}
