package kubetree

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

const upstreamModule = "k8s.io/kubernetes"

// VersionSuffix follows the Kubernetes version in the patched kubelet's own.
const VersionSuffix = "+podstartup"

// Download fetches the modules that Kubernetes needs.
func (t *Tree) Download(ctx context.Context) error {
	return task.Download(ctx, t.Pin)
}

// Dependency finds one of those modules.
func (t *Tree) Dependency(ctx context.Context, module string) (task.ModuleInfo, error) {
	return task.FindModule(ctx, t.Pin, module)
}

// BuildStock builds an unpatched program of k8s.io/kubernetes/cmd.
func (t *Tree) BuildStock(ctx context.Context, name string, platform task.Platform, out string) error {
	return task.Build(ctx, t.Pin, platform, upstreamModule+"/cmd/"+name, out, versionFlags(t.Upstream.Version))
}

// BuildKubelet builds the kubelet from the tree as it stands. label, if any, is added to its version.
func (t *Tree) BuildKubelet(ctx context.Context, platform task.Platform, label, out string) error {
	modfile, err := t.Modfile()
	if err != nil {
		return err
	}
	version := t.Upstream.Version + VersionSuffix
	if label != "" {
		version += "." + label
	}
	return task.Build(ctx, t.Pin, platform, upstreamModule+"/cmd/kubelet", out, versionFlags(version), modfile)
}

// Go prepares a go command that takes Kubernetes from the tree.
func (t *Tree) Go(ctx context.Context, command string, args ...string) (*exec.Cmd, error) {
	modfile, err := t.Modfile()
	return task.Go(ctx, t.Pin, task.Host(), append([]string{command, modfile}, args...)...), err
}

// Modfile writes a go.mod that puts the tree in the place of k8s.io/kubernetes and its staged
// modules, and returns the flag that selects it. They keep their versions that way,
// so unchanged packages come from the build cache of the stock programs.
func (t *Tree) Modfile() (string, error) {
	// A relative path keeps the checkout's location out of the kubelet.
	target, errRel := filepath.Rel(t.Pin, t.Dir)
	mod, errMod := os.ReadFile(filepath.Join(t.Pin, "go.mod"))
	sum, errSum := os.ReadFile(filepath.Join(t.Pin, "go.sum"))
	// Upstream's sums cover what only its tests import.
	upstreamSum, errUpstream := os.ReadFile(filepath.Join(t.Upstream.Dir, "go.sum"))
	if err := errors.Join(errRel, errMod, errSum, errUpstream); err != nil {
		return "", err
	}
	mod = fmt.Appendf(mod, "\nreplace %s => %q\n", upstreamModule, target)
	for _, module := range slices.Sorted(maps.Keys(t.Staged)) {
		mod = fmt.Appendf(mod, "replace %s %s => %q\n", module, t.Staged[module].Version, filepath.Join(target, stagingDir, module))
	}
	return "-modfile=" + t.Dir + ".mod", errors.Join(
		task.WriteFile(t.Dir+".mod", mod, 0o644),
		task.WriteFile(t.Dir+".sum", append(sum, upstreamSum...), 0o644))
}

// versionFlags stamps a Kubernetes program, which otherwise calls itself v0.0.0-master.
func versionFlags(version string) string {
	major, rest, _ := strings.Cut(strings.TrimPrefix(version, "v"), ".")
	minor, _, _ := strings.Cut(rest, ".")
	var flags []string
	for _, pkg := range []string{"k8s.io/component-base/version", "k8s.io/client-go/pkg/version"} {
		flags = append(flags, fmt.Sprintf("-X %[1]s.gitVersion=%s -X %[1]s.gitMajor=%[3]s -X %[1]s.gitMinor=%[4]s -X %[1]s.gitCommit=", pkg, version, major, minor))
	}
	return strings.Join(flags, " ")
}
