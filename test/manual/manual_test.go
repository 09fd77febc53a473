package manual

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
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
	pages, err := pages()
	if err != nil || len(pages) < 2 {
		t.Fatalf("found no page: %v", err)
	}
	for _, page := range pages {
		check(page.Source, page.Text)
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

// Helm drops every earlier value when an upgrade sets one, and the shipped manifests act on the whole cluster.
func TestNoCommandWidensTheControllersReach(t *testing.T) {
	notes, err := os.ReadFile(task.Root("charts/podstartup/templates/NOTES.txt"))
	if err != nil || strings.Contains(string(notes), "--set ") {
		t.Errorf("the chart's notes set a single value: %v", err)
	}
	shipped, upgrades := regexp.MustCompile(`apply.* config/(controller|policy|diagnosis)\b`), 0
	eachPage(t, func(name, page string) {
		for _, step := range Steps(page) {
			if shipped.MatchString(step.Command) {
				t.Errorf("%s: %s drops the reader's own settings", name, step.Command)
			}
			if !strings.HasPrefix(step.Command, "helm") || !strings.Contains(step.Command, "charts/podstartup") {
				continue
			}
			if upgrades++; !strings.Contains(step.Command, "--values values.yaml --set-file policy=policy.yaml") || strings.Contains(step.Command, "--set ") {
				t.Errorf("%s: %s does not take all its values from the two files", name, step.Command)
			}
		}
	})
	if upgrades == 0 {
		t.Error("no page installs the chart")
	}
}

func TestEveryPolicyIsSafeAsItStands(t *testing.T) {
	policies, err := Policies()
	if err != nil || len(policies) <= len(policyFolders) {
		t.Fatalf("no page has a rule: %v", err)
	}
	for _, shown := range policies {
		checkPolicy(t, shown.Source, shown.Text)
	}
}

// checkPolicy wants each rule to work on stock kubelets, to name its reasons, and to wait as long as the docs advise.
func checkPolicy(t *testing.T, name, text string) {
	t.Helper()
	p := policy.Default()
	if err := p.Load([]byte(text)); err != nil || len(p.Notes()) > 0 {
		t.Fatalf("%s: %v %q\n%s", name, err, p.Notes(), text)
	}
	for _, rule := range p.Rules {
		if rule.Action == policy.Keep {
			continue
		}
		if len(rule.Reasons) == 0 || rule.Gang && rule.Selector == nil {
			t.Errorf("%s: rule %s is too wide", name, rule.Name)
		}
		for _, reason := range rule.Reasons {
			least := p.Grace(reason)
			// A label picks out the Jobs whose objects are applied together with them.
			if rule.Selector != nil && reason.Class() == api.Blocked {
				least = time.Minute
			}
			if rule.Wait != nil && *rule.Wait < least {
				t.Errorf("%s: rule %s waits only %v for %s", name, rule.Name, *rule.Wait, reason)
			}
		}
	}
}
