package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func check(args ...string) (string, error) {
	var out strings.Builder
	cmd := newCommand(nil)
	cmd.SetArgs(append([]string{"check"}, args...))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err := cmd.Execute()
	return out.String(), err
}

func TestShippedPoliciesPassInAnyScope(t *testing.T) {
	t.Setenv("KUBECONFIG", filepath.Join(t.TempDir(), "absent"))
	for _, folder := range []string{"policy", "diagnosis"} {
		for _, flag := range []string{"--leader-elect", "--namespaces=a", "--namespaces=research", "--exclude-namespaces=research"} {
			if out, err := check(filepath.Join("..", "..", "config", folder, "policy.yaml"), flag); err != nil || !strings.Contains(out, "is valid") {
				t.Errorf("%s with %s: %v\n%s", folder, flag, err, out)
			}
		}
	}
}

func TestCheckNamesEachFault(t *testing.T) {
	file := filepath.Join(t.TempDir(), "policy.yaml")
	if err := os.WriteFile(file, []byte(`apiVersion: controller.podstartup.io/v1alpha1
kind: JobPolicy
rules:
  - {action: Fail}
  - {action: FailPod, wait: 1h, maxWait: 1m, match: {ownerKinds: [TaskRun], namespaceSelector: a===b}}
`), 0o600); err != nil {
		t.Fatal(err)
	}
	out, err := check(file)
	for _, place := range []string{"rules[0].action", "rules[1].maxWait", "rules[1].match.ownerKinds[0]", "rules[1].match.namespaceSelector"} {
		if err == nil || !strings.Contains(out, place+": ") {
			t.Errorf("%s is not named: %v\n%s", place, err, out)
		}
	}
}
