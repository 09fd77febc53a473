package policy

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

func TestKeepShieldsFromAnInferringRule(t *testing.T) {
	policy := load(t, "[{action: Keep, match: {namespaces: [team]}}, {action: FailJob, match: {inferred: true}}]")
	if d := policy.Decide(caseOf("team", "ImageUnavailable", true)); d.Action != Keep {
		t.Errorf("got %+v", d)
	}
}

func TestOwnerKindsOfARule(t *testing.T) {
	const tasks = "{name: tasks, match: {ownerKinds: [TaskRun.tekton.dev]}, action: FailPod}"
	ofJob := caseOf("team", "SecretNotFound", false)
	ofTask := ofJob
	ofTask.Owner = schema.GroupKind{Group: "tekton.dev", Kind: "TaskRun"}
	for rules, want := range map[string][2]Action{
		tasks:                         {FailPod, Keep},
		"{action: FailPod}":           {Keep, FailPod},
		"{action: FailJob}, " + tasks: {FailPod, FailJob},
		"{match: {namespaces: [team]}, action: Keep}, " + tasks: {Keep, Keep},
	} {
		policy := load(t, "["+rules+"]")
		if got := [2]Action{policy.Decide(ofTask).Action, policy.Decide(ofJob).Action}; got != want {
			t.Errorf("%s: got %v, want %v", rules, got, want)
		}
	}
}

func TestARegistryCoversOnlyWholePartsOfAName(t *testing.T) {
	policy := load(t, "[{match: {inferred: true}, action: FailJob}]\ncluster: {registries: [registry.example.com/team-a, 'localhost:5000', docker.io/ours]}")
	for image, want := range map[string]bool{
		"registry.example.com/team-a/app:1": true, "registry.example.com/team-a:1": true, "localhost:5000/app": true, "ours/app": true,
		"registry.example.com/team-ab/app": false, "registry.example.com.evil.test/team-a/app": false, "localhost:50000/app": false, "busybox": false, "": false,
	} {
		c := caseOf("team", "ImageUnavailable", true)
		if c.Pull.Image = image; policy.Decide(c).Vouched != want {
			t.Errorf("%q: want %v", image, want)
		}
	}
}

func TestARuleThatDoesLessThanItSeemsStillLoads(t *testing.T) {
	const rules = `
  - {name: old, match: {reasons: [SecretNotFound]}, action: FailJob}
  - {name: nodes, match: {reasons: [NodeConstraints, ImageUnavailable], inferred: true}, action: FailJob}
  - {match: {reasons: [RequestTooLarge]}, action: Keep}
`
	want := []string{
		"rule old does nothing on stock kubelets, since it lacks inferred: true",
		"rule nodes does nothing for NodeConstraints, since the policy lacks cluster.fixedNodes",
		"rule nodes does nothing for ImageUnavailable, since the policy lacks cluster.registries",
	}
	if diff := cmp.Diff(want, load(t, rules).Notes()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if diff := cmp.Diff(want[:1], load(t, rules+"cluster: {fixedNodes: true, registries: [a.example.com]}").Notes()); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTheFilesOfEarlierReleasesLoad(t *testing.T) {
	files, err := filepath.Glob("testdata/version-*.yaml")
	if err != nil || len(files) == 0 {
		t.Fatalf("found no file: %v", err)
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		policy := Default()
		if err := policy.Load(text); err != nil || policy.Budget != (Budget{10, 10 * time.Minute}) {
			t.Errorf("%s: %v, with the budget %v", file, err, policy.Budget)
		}
		if d := policy.Decide(caseOf("team", "InvalidImageName", false)); d.Action != FailJob || d.Wait != 0 {
			t.Errorf("%s: got %+v", file, d)
		}
	}
}
