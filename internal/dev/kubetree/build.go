package kubetree

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	upstreamModule = "k8s.io/kubernetes"
	// pinDir is the module that pins Kubernetes. Every go command for the tree runs there.
	pinDir = "hack/kubernetes"
)

// VersionSuffix follows the Kubernetes version in the patched kubelet's own.
const VersionSuffix = "+podstartup"

// Download fetches the modules that Kubernetes needs.
func (t *Tree) Download(ctx context.Context) error {
	return task.Download(ctx, filepath.Join(t.Repo, pinDir))
}

// Dependency finds one of those modules.
func (t *Tree) Dependency(ctx context.Context, module string) (task.ModuleInfo, error) {
	return task.FindModule(ctx, filepath.Join(t.Repo, pinDir), module)
}

// BuildStock builds an unpatched program of k8s.io/kubernetes/cmd.
func (t *Tree) BuildStock(ctx context.Context, name string, platform task.Platform, out string) error {
	return task.Build(ctx, filepath.Join(t.Repo, pinDir), platform, upstreamModule+"/cmd/"+name, out, versionFlags(t.Upstream.Version))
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
	return task.Build(ctx, filepath.Join(t.Repo, pinDir), platform, upstreamModule+"/cmd/kubelet", out, versionFlags(version), modfile)
}

// Go prepares a go command that takes Kubernetes from the tree.
func (t *Tree) Go(ctx context.Context, command string, args ...string) (*exec.Cmd, error) {
	modfile, err := t.Modfile()
	return task.Go(ctx, filepath.Join(t.Repo, pinDir), task.Host(), append([]string{command, modfile}, args...)...), err
}

// Changed returns the import paths of the packages that differ from that commit's. Those under test/ need a cluster, and are left out.
func (t *Tree) Changed(ctx context.Context, since string) ([]string, error) {
	files, err := t.changedSince(ctx, since)
	var packages []string
	for _, file := range files {
		if !strings.HasSuffix(file, ".go") || strings.HasPrefix(file, "test/") {
			continue
		}
		pkg, staged := strings.CutPrefix(path.Dir(file), stagingDir)
		if !staged {
			pkg = upstreamModule + "/" + pkg
		}
		packages = append(packages, pkg)
	}
	slices.Sort(packages)
	return slices.Compact(packages), err
}

// StartupPackages matches our packages in the tree.
const StartupPackages = upstreamModule + "/" + StartupDir + "/..."

// Test runs upstream's tests of every package that a patch changes, and the tests of our packages in the tree.
// Upstream's need Linux, so elsewhere it says so and runs only ours.
func (t *Tree) Test(ctx context.Context, flags ...string) error {
	if runtime.GOOS != "linux" {
		task.Logf("Left out, since they need Linux: upstream's own tests of the patched packages")
	}
	if err := t.DownloadTests(ctx); err != nil {
		return err
	}
	return t.onTested(ctx, task.Stream, "test", flags...)
}

// DownloadTests fetches what only those tests import.
func (t *Tree) DownloadTests(ctx context.Context) error {
	return task.Retry(ctx, 3, func() error { return t.onTested(ctx, task.Quiet, "list", "-test") })
}

// onTested runs a go command on the packages of [Tree.Test].
func (t *Tree) onTested(ctx context.Context, run func(*exec.Cmd) error, command string, flags ...string) error {
	patched, err := t.Changed(ctx, UpstreamTag)
	if err != nil {
		return err
	}
	if runtime.GOOS != "linux" {
		patched = nil
	}
	cmd, err := t.Go(ctx, command, slices.Concat(flags, patched, []string{StartupPackages})...)
	if err != nil {
		return err
	}
	return run(task.Hurried(cmd))
}

// Modfile writes a go.mod that puts the tree in the place of k8s.io/kubernetes and its staged
// modules, and returns the flag that selects it. They keep their versions that way,
// so unchanged packages come from the build cache of the stock programs.
func (t *Tree) Modfile() (string, error) {
	pin := filepath.Join(t.Repo, pinDir)
	// A relative path keeps the checkout's location out of the kubelet.
	target, errRel := filepath.Rel(pin, t.Dir)
	mod, errMod := os.ReadFile(filepath.Join(pin, "go.mod"))
	sum, errSum := os.ReadFile(filepath.Join(pin, "go.sum"))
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
