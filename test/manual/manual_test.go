package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func TestSteps(t *testing.T) {
	page := strings.ReplaceAll(`
'''yaml
# job.yaml
kind: Job
'''
'''yaml
a: fragment
'''
'''sh
helm install \
  chart
'''
'''console
$ kubectl get pods
web-6d4cf56db6-x7k2b   Pending   5m12s
'''
`, "'", "`")
	want := []Step{
		{File: "job.yaml", Content: "# job.yaml\nkind: Job\n"},
		{Command: "helm install   chart"},
		{Command: "kubectl get pods", Output: []string{"web-6d4cf56db6-x7k2b   Pending   5m12s"}},
	}
	if diff := cmp.Diff(want, Steps(page)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for output, missing := range map[string]int{"NAME\nweb-58fc46b64-ps8kh Pending 3s\n": 0, "web-58fc46b64-ps8kh Running 3s": 1, "api-58fc46b64-ps8kh Pending 3s": 1} {
		if got := want[2].Missing(output); len(got) != missing {
			t.Errorf("%q lacks %q, want %d lines", output, got, missing)
		}
	}
}

func eachPage(t *testing.T, check func(name, page string)) {
	t.Helper()
	names, err := filepath.Glob(task.Root("docs", "*.md"))
	if err != nil || len(names) == 0 {
		t.Fatalf("found no page: %v", err)
	}
	for _, name := range append(names, task.Root("README.md")) {
		page, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		check(filepath.Base(name), string(page))
	}
}

// This reaches the pages too whose commands need a tool that e2e does not build.
func TestCommandsNameFilesThatExist(t *testing.T) {
	ours := regexp.MustCompile(`[ =](?:\./)?((?:config|examples|charts|cmd|hack|test)/[\w./-]+)`)
	eachPage(t, func(name, page string) {
		written := map[string]bool{}
		for _, step := range Steps(page) {
			written[filepath.Dir(step.File)] = true
			for _, path := range ours.FindAllStringSubmatch(step.Command, -1) {
				if _, err := os.Stat(task.Root(path[1])); err != nil && !written[path[1]] {
					t.Errorf("%s: %s: %v", name, step.Command, err)
				}
			}
		}
	})
}

func TestPolicyRulesAreValid(t *testing.T) {
	const head = "apiVersion: controller.podstartup.io/v1alpha1\nkind: JobPolicy\n"
	checked := 0
	eachPage(t, func(name, page string) {
		for _, block := range Blocks(page) {
			if strings.HasPrefix(block.Text, "- match:") {
				block.Text = head + "rules:\n" + block.Text
			}
			if !strings.Contains(block.Text, head) {
				continue
			}
			checked++
			policy := controller.DefaultPolicy()
			if err := policy.LoadRules([]byte(block.Text), controller.Scope{}); err != nil {
				t.Errorf("%s: %v\n%s", name, err, block.Text)
			}
		}
	})
	if checked == 0 {
		t.Error("no page has a rule")
	}
}
