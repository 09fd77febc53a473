//go:build dist

package dist

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/series"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// `make test-series` builds and tests every commit. This is what can be checked in a minute.
func TestUpstreamSeries(t *testing.T) {
	ctx, dir := t.Context(), t.TempDir()
	s, err := series.Compose(ctx, openTree(t), task.Out("series"))
	must(t, err)
	must(t, s.Write(ctx, dir))
	must(t, s.ApplyAsk(ctx, dir))
	ask := output(t, kubetree.Git(ctx, s.Dir, "diff", "--unified=0", kubetree.UpstreamTag, "--", ":!*_test.go"))
	for _, unwanted := range []string{`"regexp"`, "kubeClient", "client-go/kubernetes\"", "NodeDeclaredFeatures"} {
		if slices.ContainsFunc(strings.Split(ask, "\n"), func(line string) bool { return strings.HasPrefix(line, "+") && strings.Contains(line, unwanted) }) {
			t.Errorf("the ask has %s", unwanted)
		}
	}
	must(t, s.ApplyLater(ctx, dir))

	sent := output(t, kubetree.Git(ctx, s.Dir, "log", "--patch", "--unified=0", kubetree.UpstreamTag+".."))
	wantIn(t, sent, "+\tPodFailedToStartup PodConditionType")
	for _, unwanted := range []string{task.Module, "podstartup.alpha", "StartupDeadline", "Deprecated:", "Adds:", "Stage:", "+++ b/go.mod", "+++ b/vendor/"} {
		if strings.Contains(sent, unwanted) {
			t.Errorf("the series has %q", unwanted)
		}
	}
	sizes, err := s.Sizes(ctx)
	must(t, err)
	page, err := os.ReadFile(task.Root("docs/patch.md"))
	must(t, err)
	if !strings.Contains(string(page), sizes) {
		t.Errorf("docs/patch.md should give these sizes:\n%s", sizes)
	}

	// No package may need a later one.
	for _, commit := range s.Commits[len(s.Ask())-1:] {
		must(t, s.CheckOut(ctx, commit.ID))
		cmd, err := s.Go(ctx, "test", "-vet=off", kubetree.StartupPackages)
		must(t, err)
		must(t, task.Quiet(cmd))
	}
}

const consumer = `package main

import (
	"fmt"

	"github.com/podstartup/podstartup/pkg/api"
)

func main() { fmt.Print(api.PodFailedToStartup) }
`

func TestAnotherModuleImportsTheAPIWithoutKubernetes(t *testing.T) {
	files, err := kubetree.Read(task.Root(), "go.sum")
	must(t, err)
	files["main.go"] = consumer
	files["go.mod"] = fmt.Sprintf("module example.test/consumer\n\ngo 1.26.0\n\nrequire %[1]s v0.0.0\n\nreplace %[1]s => %[2]q\n", task.Module, task.Root())
	dir := t.TempDir()
	must(t, files.Write(dir))
	goOutput := func(args ...string) (out string) {
		must(t, task.Retry(t.Context(), 3, func() (err error) {
			out, err = task.Output(task.Go(t.Context(), dir, task.Host(), args...))
			return err
		}))
		return out
	}

	wantIn(t, goOutput("run", "-mod=mod", "."), "FailedToStartup")
	if strings.Contains(goOutput("mod", "graph"), "k8s.io/kubernetes@") {
		t.Error("k8s.io/kubernetes is in the consumer's module graph")
	}
	if strings.Contains(goOutput("list", "-deps"), "k8s.io/client-go") {
		t.Error("the API package pulls in client-go")
	}
}
