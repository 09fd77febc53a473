//go:build dist

package dist

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/release"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func TestUpstreamSeriesAppliesAndBuilds(t *testing.T) {
	tree, dir := openTree(t), t.TempDir()
	must(t, release.WriteSeries(t.Context(), tree, dir))
	entries, err := os.ReadDir(dir)
	must(t, err)
	var series string
	for _, entry := range entries {
		text, err := os.ReadFile(filepath.Join(dir, entry.Name()))
		must(t, err)
		series += string(text)
	}
	wantIn(t, series, "+\tPodFailedToStartup PodConditionType")
	wantIn(t, series, "+func Test")
	for _, unwanted := range []string{task.Module, "+++ b/go.mod", "+++ b/vendor/"} {
		if strings.Contains(series, unwanted) {
			t.Errorf("the series needs an outside module: it has %q", unwanted)
		}
	}
	must(t, release.CheckSeries(t.Context(), tree, dir))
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
