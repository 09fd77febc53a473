//go:build series

package series

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/series"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// scripts are those of upstream's checks that bear on the series, and need nothing but its Go modules.
var scripts = []string{
	"boilerplate", "description", "featuregates", "file-sizes", "gofmt", "import-aliases", "imports", "netparse-cve",
	"non-mutating-validation", "pkg-names", "test-code", "test-featuregates", "testing-import",
}

func TestUpstreamsChecks(t *testing.T) {
	must(t, host.Need(t.Context(), "jq", "python3"))
	s := compose(t)
	changed, err := s.Changed(t.Context(), kubetree.UpstreamTag)
	must(t, err)
	makeWorkspace(t, s)
	for _, name := range scripts {
		t.Run(name, func(t *testing.T) { inCheckout(t, s, "bash", "hack/verify-"+name+".sh") })
	}
	// Its script takes the whole repository, which is very slow.
	t.Run("import-boss", func(t *testing.T) {
		inCheckout(t, s, append([]string{"go", "run", "./cmd/import-boss", "./test/e2e_node"}, changed...)...)
	})
}

// makeWorkspace restores what upstream's repository has and its module lacks: the other staged modules, and executable scripts.
func makeWorkspace(t *testing.T, s *series.Series) {
	t.Helper()
	// Nothing imports these two, and not every module proxy has them.
	inCheckout(t, s, "go", "work", "edit", "-dropuse=./staging/src/k8s.io/sample-cli-plugin", "-dropuse=./staging/src/k8s.io/sample-controller")
	work, err := os.ReadFile(filepath.Join(s.Dir, "go.work"))
	must(t, err)
	for word := range strings.FieldsSeq(string(work)) {
		module, staged := strings.CutPrefix(word, "./staging/src/")
		if _, patched := s.Staged[module]; !staged || patched {
			continue
		}
		found, err := task.FindModule(t.Context(), t.TempDir(), module+"@"+s.Staged["k8s.io/api"].Version)
		must(t, err)
		must(t, os.CopyFS(filepath.Join(s.Dir, word), os.DirFS(found.Dir)))
	}
	must(t, os.RemoveAll(filepath.Join(s.Dir, "vendor")))
	dropRulesOfAbsentTrees(t, s)
	inCheckout(t, s, "chmod", "-R", "u+x", "hack")
	inCheckout(t, s, "go", "list", "-e", "-deps", "-test", "work")
}

// dropRulesOfAbsentTrees lets verify-imports go on past vendor and the samples, to the modules that the series changes.
func dropRulesOfAbsentTrees(t *testing.T, s *series.Series) {
	t.Helper()
	const start = "- baseImportPath: "
	file := filepath.Join(s.Dir, "staging/publishing/import-restrictions.yaml")
	text, err := os.ReadFile(file)
	must(t, err)
	rules := strings.Split(string(text), start)
	rules = slices.DeleteFunc(rules, func(rule string) bool {
		return strings.HasPrefix(rule, `"./vendor/`) || strings.HasPrefix(rule, `"./staging/src/k8s.io/sample-cli-plugin"`)
	})
	must(t, os.WriteFile(file, []byte(strings.Join(rules, start)), 0o644))
}

func inCheckout(t *testing.T, s *series.Series, argv ...string) {
	t.Helper()
	caches, err := task.Output(task.Command(t.Context(), "", "go", "env", "GOCACHE", "GOMODCACHE"))
	must(t, err)
	build, modules, _ := strings.Cut(strings.TrimSpace(caches), "\n")
	cmd := task.Command(t.Context(), s.Dir, argv[0], argv[1:]...)
	// Left to themselves, the scripts would download another Go, and fill caches of their own.
	cmd.Env = append(cmd.Env, "FORCE_HOST_GO=1", "GOTOOLCHAIN=local", "GOWORK=", "GOCACHE="+build, "GOMODCACHE="+modules)
	must(t, task.Quiet(cmd))
}
