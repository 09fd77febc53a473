//go:build dist

package dist

import (
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/release"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	out, err := task.Output(cmd)
	must(t, err)
	return out
}

func wantIn(t *testing.T, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) {
		t.Errorf("%q is not in:\n%s", part, text)
	}
}

func openTree(t *testing.T) *kubetree.Tree {
	t.Helper()
	tree, err := kubetree.Open(t.Context())
	must(t, err)
	must(t, tree.Download(t.Context()))
	return tree
}

func kubectl(t *testing.T) string {
	t.Helper()
	path := task.Out("bin", "kubectl")
	must(t, openTree(t).BuildStock(t.Context(), "kubectl", task.Host(), path))
	return path
}

func TestArchivesWorkOutsideTheCheckout(t *testing.T) {
	const version = "v0.0.1-test"
	dist := release.Dist{Dir: t.TempDir(), Version: version, Systems: []string{runtime.GOOS}, Arches: []string{runtime.GOARCH}}
	must(t, dist.Write(t.Context()))
	listings, err := kubetree.Read(dist.Dir, "SHA256SUMS", "why.yaml")
	must(t, err)

	unpacked := t.TempDir()
	for line := range strings.Lines(listings["SHA256SUMS"]) {
		sum, name, _ := strings.Cut(strings.TrimSpace(line), "  ")
		data, err := os.ReadFile(filepath.Join(dist.Dir, name))
		must(t, err)
		if got := fmt.Sprintf("%x", sha256.Sum256(data)); got != sum {
			t.Errorf("%s has the checksum %s, not %s", name, got, sum)
		}
		if strings.HasPrefix(name, "kubectl-why") {
			wantIn(t, listings["why.yaml"], sum)
		}
		output(t, task.Command(t.Context(), unpacked, "tar", "-xzf", filepath.Join(dist.Dir, name)))
	}

	chart, err := os.ReadFile(filepath.Join(unpacked, "podstartup", "Chart.yaml"))
	must(t, err)
	wantIn(t, string(chart), "version: "+version[1:])

	commands := [][]string{{kubectl(t), "why"}}
	if runtime.GOOS == "linux" {
		commands = append(commands, []string{"./podstartup-controller"}, []string{"./kubelet"})
	}
	for _, argv := range commands {
		cmd := task.Command(t.Context(), unpacked, argv[0], append(argv[1:], "--version")...)
		cmd.Env = []string{"PATH=" + unpacked, "HOME=" + unpacked}
		wantIn(t, output(t, cmd), version)
	}
	for _, name := range []string{"why", "why-not-running"} {
		t.Run("krew installs "+name, func(t *testing.T) { testKrew(t, dist, name) })
	}
}

func testKrew(t *testing.T, dist release.Dist, name string) {
	krew, root := task.Out("tools", "krew"), t.TempDir()
	must(t, task.BuildPinned(t.Context(), task.Root("hack/krew"), task.Host(), "sigs.k8s.io/krew/cmd/krew", krew))
	run := func(program string, args ...string) string {
		cmd := task.Command(t.Context(), dist.Dir, program, args...)
		cmd.Env = []string{"HOME=" + root, "KREW_ROOT=" + root, "PATH=" + filepath.Join(root, "bin"), "KREW_NO_UPGRADE_CHECK=1"}
		return output(t, cmd)
	}
	run(krew, "install", "--manifest="+name+".yaml", fmt.Sprintf("--archive=kubectl-why_%s_%s_%s.tar.gz", dist.Version, runtime.GOOS, runtime.GOARCH))
	wantIn(t, run(kubectl(t), name, "--version"), dist.Version)
}
