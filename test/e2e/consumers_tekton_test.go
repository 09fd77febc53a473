//go:build e2e && consumers

package e2e

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const tektonModule = "github.com/tektoncd/pipeline"

// installTekton does what ko would: it builds the programs that a TaskRun needs, and puts their images into Tekton's own manifests.
func installTekton(t *testing.T) {
	for _, name := range []string{"controller", "webhook", "entrypoint"} {
		path := task.Out("consumers", "tekton", name)
		noError(t, task.BuildPinned(t.Context(), task.Root("hack/tekton"), task.Node(), tektonModule+"/cmd/"+name, path))
		img, err := image.UnprivilegedIn("ko-app", path)
		noError(t, err)
		noError(t, testCluster.LoadImage(t.Context(), "podstartup.test/tekton/"+name+":1", img))
	}
	module, err := task.FindModule(t.Context(), task.Root("hack/tekton"), tektonModule)
	noError(t, err)
	nested, errNested := filepath.Glob(filepath.Join(module.Dir, "config", "[0-9]*", "*.yaml"))
	files, err := filepath.Glob(filepath.Join(module.Dir, "config", "*.yaml"))
	noError(t, errors.Join(err, errNested))
	images := strings.NewReplacer(
		"ko://"+tektonModule+"/cmd/controller", "podstartup.test/tekton/controller:1",
		"ko://"+tektonModule+"/cmd/webhook", "podstartup.test/tekton/webhook:1",
		"ko://"+tektonModule+"/cmd/entrypoint", "podstartup.test/tekton/entrypoint:1")
	var all strings.Builder
	for _, file := range append(nested, files...) {
		text, err := os.ReadFile(file)
		// That is the sender of CloudEvents, which is not built.
		if noError(t, err); filepath.Base(file) != "events.yaml" {
			all.WriteString(images.Replace(string(text)) + "\n---\n")
		}
	}
	manifest := filepath.Join(t.TempDir(), "tekton.yaml")
	noError(t, os.WriteFile(manifest, []byte(all.String()), 0o600))
	t.Cleanup(func() {
		_, err := testCluster.Kubectl(suite, "delete", "--ignore-not-found", "--wait=false", "--filename", manifest)
		noError(t, err)
	})
	_, err = testCluster.Kubectl(t.Context(), "apply", "--server-side", "--filename", manifest)
	noError(t, err)
	scene{namespace: "tekton-pipelines"}.kubectl(t, "wait", "deployments", "--all", "--for=condition=Available", "--timeout=3m")
}

// startTaskRun applies the recipe with that timeout, on the scene's node.
func (s scene) startTaskRun(t *testing.T, timeout string) {
	t.Helper()
	text, err := os.ReadFile(task.Root("config/recipes/tekton.yaml"))
	noError(t, err)
	manifest := filepath.Join(t.TempDir(), "run.yaml")
	text = append(text, "  timeout: "+timeout+"\n  podTemplate: {nodeSelector: {"+cluster.RoleLabel+": "+string(s.role)+"}, tolerations: [{key: "+cluster.ControlPlaneTaint+", operator: Exists}]}\n"...)
	noError(t, os.WriteFile(manifest, text, 0o600))
	s.applyFile(t, manifest)
}

// waitTaskRunEnds returns the reason and the message.
func (s scene) waitTaskRunEnds(t *testing.T) string {
	t.Helper()
	s.kubectl(t, "wait", "taskrun/publish", "--for=jsonpath={.status.completionTime}", "--timeout=8m")
	end := s.kubectl(t, "get", "taskrun/publish", "--output=jsonpath={.status.conditions[0].reason}: {.status.conditions[0].message}")
	t.Logf("the TaskRun ended with %s", end)
	return end
}

func testTekton(t *testing.T) {
	installTekton(t)
	const pod = "publish-pod"
	fails := func(role cluster.Role) func(*testing.T, policyScene) {
		return func(t *testing.T, s policyScene) {
			s.on(role).startTaskRun(t, "1h")
			if end := s.waitTaskRunEnds(t); strings.Contains(end, "TaskRunTimeout") || strings.HasPrefix(end, "Succeeded") {
				t.Errorf("it ended with %s", end)
			}
			const cause = `needs Secret "token"`
			wantText(t, s.waitEvent(t, api.EventActionPending).Message, cause)
			wantText(t, s.kubectl(t, "describe", "taskrun/publish"), api.EventPodDeleted, cause)
			awaitWhyText(t, why.ExitAct, []string{"SecretNotFound", cause}, "--namespace", s.namespace, "taskrun/publish")
			failed := s.wait(t, pod, examples.IsFailed, isAborted)
			if pods := s.kubectl(t, "get", "pods", "--output=jsonpath={.items[*].metadata.uid}"); pods != string(failed.UID) {
				t.Errorf("the pods are %s, want only the one that failed", pods)
			}
		}
	}
	t.Run("with", func(t *testing.T) {
		runUnderPolicy(t, cluster.Stock, map[string]func(*testing.T, policyScene){
			"stock":   fails(cluster.Stock),
			"patched": fails(cluster.Patched),
			"a late Secret": func(t *testing.T, s policyScene) {
				s.startTaskRun(t, "1h")
				s.waitEvent(t, api.EventActionPending)
				s.setSecret(t, "token")
				wantText(t, s.waitTaskRunEnds(t), "Succeeded")
			},
			"no controller": func(t *testing.T, _ policyScene) {
				s := newScene(t, cluster.Stock)
				s.startTaskRun(t, "1m")
				wantText(t, s.waitTaskRunEnds(t), "TaskRunTimeout")
			},
		}, func(map[string]scene) manifests {
			return withRules("  - {match: {ownerKinds: [TaskRun.tekton.dev], reasons: [SecretNotFound], inferred: true}, wait: 20s, action: FailPod}\n")
		})
	})
}
