//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const tenantRules = `  - {name: trial, match: {namespaceSelector: podstartup-trial, inferred: true}, wait: 0s, action: FailJob, dryRun: true}
  - {name: runs, match: {ownerKinds: [Run.podstartup.test], inferred: true}, wait: 0s, action: FailPod}
  - {name: quota, match: {reasons: [QuotaExceeded], inferred: true}, wait: 2s, action: FailJob}
  - {name: usual, match: {inferred: true}, wait: 2s, maxWait: 1h, action: FailJob}
`

// TestTenants runs one controller for several teams, on the stock kubelet.
func TestTenants(t *testing.T) {
	buildWhy(t)
	loadController(t)
	loadWebhook(t)
	_, err := testCluster.Build(t.Context(), controller.Name)
	noError(t, err)
	t.Parallel()
	var neighbour scene
	runUnderPolicy(t, cluster.Stock, map[string]func(*testing.T, policyScene){
		"a trial":           testOneTeamIsTriedAlone,
		"a longer wait":     testWarnedThenAskedForLonger,
		"another owner":     testARuleNamesAnOwner,
		"a preview":         testPreview,
		"fail-after":        testFailAfterIsNotSilent,
		"a webhook hangs":   func(t *testing.T, s policyScene) { testAHangingWebhook(t, s, neighbour) },
		"its neighbour":     testTheControllerReadsNoSecret,
		"refused":           testRefusedJobsFail,
		"a late account":    testALateAccountSparesTheJob,
		"a quota is coming": testAFullQuotaSparesTheJob,
		"too large":         testTooLargeIsLeftToAnAutoscaler,
	}, func(scenes map[string]scene) manifests {
		neighbour = scenes["its neighbour"]
		return withRules(tenantRules)
	})
}

func (s scene) setNamespaceLabel(t *testing.T, key, jsonValue string) {
	t.Helper()
	patch := fmt.Appendf(nil, `{"metadata":{"labels":{%q:%s}}}`, key, jsonValue)
	_, err := testCluster.Client.CoreV1().Namespaces().Patch(t.Context(), s.namespace, types.MergePatchType, patch, metav1.PatchOptions{})
	noError(t, err)
}

func testOneTeamIsTriedAlone(t *testing.T, s policyScene) {
	s.setNamespaceLabel(t, "podstartup-trial", `""`)
	s.start(t, batchv1.JobSpec{}, badImage)
	s.controller.waitLog(t, "Would fail Job (dry run)", s.namespace, `rule="trial"`)
	checkStillPending(t, runner.Pods(s.namespace))
	s.wantJobActive(t)

	s.setNamespaceLabel(t, "podstartup-trial", "null")
	s.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName)
	s.wantWarnedFirst(t, 2*time.Second)
}

func testWarnedThenAskedForLonger(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{Parallelism: new(int32(2))}, badImage, examples.WithAnnotation(api.WaitAnnotation, "48h"))
	wantText(t, s.waitEvent(t, api.EventActionPending).Message, "will fail the Job at ", "[rule usual]", `has image "BUSYBOX"`, api.WaitAnnotation+"=1h0m0s")
	time.Sleep(overdue)
	checkStillPending(t, runner.Pods(s.namespace))

	s.kubectl(t, "annotate", "pods", "--all", api.WaitAnnotation+"-")
	job := s.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName)
	s.controller.waitLog(t, `"Failed Job"`, s.namespace, `rule="usual"`, string(job.UID), `reason="InvalidImageName"`, `proof="Spec"`, "waitBegan=", "policy=")
	if warning := s.waitEvent(t, api.EventActionPending); warning.InvolvedObject.UID != job.UID || job.Annotations[api.WarningAnnotation] != "" {
		t.Errorf("the warning was on %+v, and the Job now has %v", warning.InvolvedObject, job.Annotations)
	}
}

func testARuleNamesAnOwner(t *testing.T, s policyScene) {
	for _, kind := range []string{"Run", "Other"} {
		s.create(t, strings.ToLower(kind), badImage, withRestartPolicy(v1.RestartPolicyNever), func(pod *v1.Pod) {
			pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "podstartup.test/v1", Kind: kind, Name: "owner", UID: types.UID(s.namespace + kind), Controller: new(true)}}
		})
	}
	s.wait(t, "run", examples.IsFailed, isAborted)
	checkStillPending(t, s.history("other"))
}

func testPreview(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, badImage, examples.WithAnnotation(api.WaitAnnotation, "1h"))
	s.submitAs(t, "refused", withAccount("absent"), examples.WithAnnotation(api.WaitAnnotation, "1h"))
	pod, file := s.waitAnyPod(t).Name, filepath.Join(t.TempDir(), "policy.yaml")
	noError(t, os.WriteFile(file, []byte(withRules("  - {name: soon, match: {inferred: true}, wait: 20m, action: FailJob}\n").policy), 0o600))
	cluster.Eventually(t, "the preview", func(ctx context.Context) error {
		out, err := task.Output(testCluster.Command(ctx, controller.Name, "check", file, "--preview", "--namespaces", s.namespace))
		table := strings.Join(strings.Fields(out), " ")
		if !strings.Contains(table, pod+" InvalidImageName soon FailJob in ") || !strings.Contains(table, "job/refused ServiceAccountNotFound soon FailJob in ") {
			return errors.Join(fmt.Errorf("it is:\n%s", out), err)
		}
		return nil
	})
	checkStillPending(t, runner.Pods(s.namespace))
}

func testFailAfterIsNotSilent(t *testing.T, s policyScene) {
	s.create(t, "pod", withRestartPolicy(v1.RestartPolicyNever), examples.WithSecretEnv("db"), examples.WithAnnotation(api.FailAfterAnnotation, "1s"))
	wantText(t, s.waitEvent(t, api.EventStartupDeadlineIgnored).Message, api.FailAfterAnnotation, s.node().Name)
}

func testAHangingWebhook(t *testing.T, s policyScene, neighbour scene) {
	const share = 8
	s.addWebhook(t, "/hang", admissionv1.RuleWithOperations{
		Operations: []admissionv1.OperationType{admissionv1.Update},
		Rule:       admissionv1.Rule{APIGroups: []string{"batch"}, APIVersions: []string{"v1"}, Resources: []string{"jobs/status"}},
	}, admissionv1.MatchCondition{Name: "ours", Expression: fmt.Sprintf("request.userInfo.username.endsWith(%q)", s.controller.name)})
	for i := range 2 * share {
		s.submitAs(t, fmt.Sprint("job-", i), withAccount("absent"))
	}
	waitUntilHeld := func() {
		cluster.Eventually(t, "the namespace's workers to hang", func(context.Context) error {
			const workers = "controller_runtime_active_workers"
			if n := s.controller.waitMetric(t, workers, nil).Sum(workers, nil); n < share {
				return fmt.Errorf("%v are busy", n)
			}
			return nil
		})
	}
	waitUntilHeld()
	neighbour.submitAs(t, "job", withAccount("absent"))
	neighbour.waitJobEnds(t, "job", string(api.ReasonServiceAccountNotFound))
	waitUntilHeld()
}

func testTheControllerReadsNoSecret(t *testing.T, s policyScene) {
	wantDenied(t, "system:serviceaccount:"+s.controller.namespace+":"+s.controller.name, s.namespace, "get secrets", "list secrets", "watch secrets", "create pods")
}

func wantDenied(t *testing.T, user, namespace string, requests ...string) {
	t.Helper()
	for _, request := range requests {
		if out, _ := testCluster.Kubectl(t.Context(), append([]string{"auth", "can-i", "--as", user, "--namespace", namespace}, strings.Fields(request)...)...); strings.TrimSpace(out) != "no" {
			t.Errorf("may %s %s in %s? %q", user, request, namespace, out)
		}
	}
}
