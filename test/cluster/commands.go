package cluster

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"

	"github.com/podstartup/podstartup/internal/dev/release"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// Bin returns the path of a program in _output/bin. kubectl is always there; see [Cluster.Build].
func (c *Cluster) Bin(name string) string { return task.Out("bin", name) }

// Build builds ./cmd/NAME into _output/bin if it is stale, and returns its path.
func (c *Cluster) Build(ctx context.Context, name string) (string, error) {
	return c.Bin(name), release.BuildCommand(ctx, name, task.Host(), c.Bin(name))
}

// Command prepares a program from _output/bin to run against this cluster, in
// the repository's root. _output/bin leads its PATH, so kubectl finds its plugins.
func (c *Cluster) Command(ctx context.Context, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, c.Bin(name), args...)
	cmd.Dir = c.Root
	cmd.Env = append(os.Environ(),
		"KUBECONFIG="+c.Kubeconfig,
		"KUBECACHEDIR="+task.Out("kubectl-cache"),
		"KUBERC=off",
		"PATH="+filepath.Dir(c.Bin(name))+string(os.PathListSeparator)+os.Getenv("PATH"))
	return cmd
}

// Kubectl runs kubectl and returns its standard output, even if it fails. An
// error holds its standard error and wraps an [exec.ExitError].
func (c *Cluster) Kubectl(ctx context.Context, args ...string) (string, error) {
	return task.Output(c.Command(ctx, "kubectl", args...))
}
