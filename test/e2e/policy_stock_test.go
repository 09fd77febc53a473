//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// stockRules come before the shipped ones. The kubelet tries a mount about 32 s and 64 s after the first time.
const stockRules = `
cluster: {fixedNodes: true, largestNode: {memory: 10Ti}, registries: [registry.test]}
rules:
  - {match: {selector: between-mounts, inferred: true}, wait: 45s, action: FailJob}
  - {match: {selector: fail-pod, inferred: true}, wait: 2s, action: FailPod}
  - {match: {selector: any-cause, inferred: true}, wait: 0s, action: FailJob}
`

// TestPolicyOnTheStockKubelet runs config/diagnosis with short waits.
func TestPolicyOnTheStockKubelet(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Parallel()
	fails := func(reason api.Reason, options ...examples.PodOption) func(*testing.T, policyScene) {
		return func(t *testing.T, s policyScene) {
			s.start(t, batchv1.JobSpec{}, options...)
			s.waitFailedByPolicy(t, "job", reason)
			awaitWhy(t, func(d diagnose.Diagnosis) bool { return blockedBy(reason, 1)(d) && d.Blocker.Inferred }, "--namespace", s.namespace, "job/job")
		}
	}
	claim := v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}}
	runUnderPolicy(t, cluster.Stock, map[string]func(*testing.T, policyScene){
		"a bad image name":          fails(api.ReasonInvalidImageName, badImage),
		"a Secret in env":           fails(api.ReasonSecretNotFound, examples.WithSecretEnv("db")),
		"a Secret volume":           fails(api.ReasonSecretNotFound, examples.WithSecretVolume("db")),
		"an absent claim":           fails(api.ReasonClaimNotFound, examples.WithVolume("data", claim)),
		"no such node":              fails(api.ReasonNodeConstraints, withLabel("any-cause"), examples.On("none")),
		"too large":                 fails(api.ReasonRequestTooLarge, withLabel("any-cause"), withRequest(v1.ResourceCPU, "100000")),
		"above the largest node":    fails(api.ReasonRequestTooLarge, withLabel("any-cause"), withRequest(v1.ResourceMemory, "100Ti"), examples.On("none")),
		"a taint is not tolerated":  testATaintProvesNothing,
		"FailPod, a volume":         testNoContainerStartsAfterTheDeadline,
		"a 404, as shipped":         testAMirrors404FailsNoJob,
		"an old error shows again":  testAnOldPullErrorProvesNothing,
		"a node is coming":          testAutoscalerSparesAJob,
		"a sibling pulls the image": testWhatAPodProvidesFailsNoJob,
		"the same, patched": func(t *testing.T, s policyScene) {
			testWhatAPodProvidesFailsNoJob(t, policyScene{s.on(cluster.Patched), s.controller})
		},
		"a missing image, patched": testTheKubeletConfirmsAPull,
		"FailPod":                  failsPod(api.ReasonSecretNotFound, examples.WithSecretEnv("db")),
		"FailPod, unscheduled":     failsPod(api.ReasonNodeConstraints, examples.On("none")),
		"a late Secret":            testMendedBetweenMounts,
		"a passing API fault":      testPassingFaultFailsNoJob,
		"no rule opts in":          testNothingInferredActsUnasked,
	}, func(map[string]scene) manifests {
		return shippedPolicy(t, "diagnosis", "\nrules:\n", stockRules, "wait: 5m", "wait: 2s", "wait: 30s", "wait: 0s")
	})
}

func (s scene) waitMountError(t *testing.T, text string) {
	t.Helper()
	noError(t, runner.Wait(t.Context(), s.namespace, func() error {
		for _, event := range runner.Events(s.namespace, "FailedMount") {
			if strings.Contains(event.Message, text) {
				return nil
			}
		}
		return fmt.Errorf("no mount has failed with %q", text)
	}))
}

// When the wait ends the Secret exists, but the kubelet's last word is still that it does not.
func testMendedBetweenMounts(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, examples.WithSecretVolume("db"), withLabel("between-mounts"))
	// By the kubelet's clock, since its events can come after the next try.
	started := s.waitAnyPod(t, func(pod *v1.Pod) bool { return pod.Status.StartTime != nil }).Status.StartTime
	time.Sleep(time.Until(started.Add(40 * time.Second)))
	s.setSecret(t, "db")
	s.waitMountError(t, `secret "db" not found`)
	s.waitJobCompletes(t, 1, 0)
}

func testPassingFaultFailsNoJob(t *testing.T, s policyScene) {
	s.setSecret(t, "db")
	noError(t, testCluster.DenyNodeSecretReads(t.Context(), s.namespace))
	s.start(t, batchv1.JobSpec{}, examples.WithSecretVolume("db"), withLabel("any-cause"))
	s.waitMountError(t, "failed to sync secret cache")
	s.controller.waitMetric(t, "leader_election_master_status", nil)
	time.Sleep(overdue)
	noError(t, testCluster.AllowNodeSecretReads(t.Context(), s.namespace))
	s.waitJobCompletes(t, 1, 0)
}

func testNothingInferredActsUnasked(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, withHostPath("data", "/srv/"+s.namespace, v1.HostPathDirectory))
	s.controller.waitMetric(t, stuckMetric, cluster.Labels{"namespace": s.namespace, "reason": "HostPathUnavailable"})
	time.Sleep(overdue)
	checkStillPending(t, runner.Pods(s.namespace))
	s.wantJobActive(t)
}

func testAMirrors404FailsNoJob(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, examples.WithImage(cluster.AbsentImage))
	s.controller.waitMetric(t, stuckMetric, cluster.Labels{"namespace": s.namespace, "reason": "ImageUnavailable"})
	// Two more pulls fail in that time.
	time.Sleep(3 * overdue)
	checkStillPending(t, runner.Pods(s.namespace))
}

// The test writes the old error back into the status, between two pulls that are 80 s apart.
func testAnOldPullErrorProvesNothing(t *testing.T, s policyScene) {
	pulls := func() (n int32) {
		for _, event := range runner.Events(s.namespace, "Failed") {
			if strings.HasPrefix(event.Message, "Failed to pull image") {
				n += event.Count
			}
		}
		return n
	}
	s.start(t, batchv1.JobSpec{}, examples.WithImage(cluster.AbsentImage))
	noError(t, runner.Wait(t.Context(), s.namespace, func() error {
		if pulls() < 4 {
			return fmt.Errorf("only %d pulls have failed", pulls())
		}
		return nil
	}))
	before, old := pulls(), s.waitAnyPod(t, examples.IsWaiting("ErrImagePull"))
	replay, err := json.Marshal(v1.PodStatus{ContainerStatuses: old.Status.ContainerStatuses})
	noError(t, err)
	s.patch(t, old.Name, `{"metadata": {"labels": {"any-cause": ""}}}`)
	for range 2 {
		time.Sleep(overdue)
		if pulls() == before {
			s.patch(t, old.Name, fmt.Sprintf(`{"status": %s}`, replay), "status")
		}
	}
	time.Sleep(overdue)
	if s.history(old.Name).Ever(isEnded) && pulls() == before {
		t.Error("the pod was ended, though no new pull was made")
	}
}

// The kubelet is asked, and tries the pull at once. So the controller needs no event, and waits for no back-off.
func testTheKubeletConfirmsAPull(t *testing.T, s policyScene) {
	s.scene = s.on(cluster.Patched)
	s.start(t, batchv1.JobSpec{}, withLabel("any-cause"), examples.WithImage(cluster.AbsentImage))
	s.waitFailedByPolicy(t, "job", api.ReasonImageUnavailable)
	s.waitAnyPod(t, func(pod *v1.Pod) bool { return api.RequestIn(pod.Annotations).Step == api.StepConfirmed })
}

// The pod selects the control plane, and does not tolerate its taint.
func testATaintProvesNothing(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, withLabel("any-cause"), func(pod *v1.Pod) { pod.Spec.Tolerations = nil })
	s.wantNeverWarned(t, api.ReasonNodeConstraints)
}

func (s policyScene) wantNeverWarned(t *testing.T, reason api.Reason) {
	t.Helper()
	s.controller.waitMetric(t, stuckMetric, cluster.Labels{"namespace": s.namespace, "reason": string(reason)})
	time.Sleep(overdue)
	if s.wantJobActive(t); len(runner.Events(s.namespace, api.EventActionPending)) > 0 {
		t.Error("the owner was warned of what will not happen")
	}
}

// The kubelet tries a mount about 128 s and 250 s after the first time, and sees the deadline in between.
func testNoContainerStartsAfterTheDeadline(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{BackoffLimit: new(int32)}, withLabel("fail-pod"), examples.WithSecretVolume("db"))
	s.waitMountError(t, `secret "db" not found`)
	time.Sleep(2 * time.Minute)
	pod := s.waitAnyPod(t, func(pod *v1.Pod) bool { return pod.Spec.ActiveDeadlineSeconds != nil }).Name
	s.setSecret(t, "db")
	s.wait(t, pod, examples.IsFailed, isAborted)
	if started := runner.Events(s.namespace, "Started"); len(started) > 0 {
		t.Errorf("a container was started, only to be killed: %+v", started[0])
	}
}

func testAutoscalerSparesAJob(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, withLabel("any-cause"), examples.On("none"), gated)
	pod := s.waitAnyPod(t)
	say := func(reason, message string) {
		_, err := testCluster.Client.CoreV1().Events(s.namespace).Create(t.Context(), &v1.Event{
			ObjectMeta:     metav1.ObjectMeta{GenerateName: "autoscaler-"},
			InvolvedObject: v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: s.namespace, Name: pod.Name, UID: pod.UID},
			Type:           v1.EventTypeNormal, Reason: reason, Message: message, LastTimestamp: metav1.Now(),
		}, metav1.CreateOptions{})
		noError(t, err)
	}
	say("TriggeredScaleUp", "")
	s.patch(t, pod.Name, ungate)
	s.waitEvent(t, "FailedScheduling")
	time.Sleep(overdue)
	checkStillPending(t, runner.Pods(s.namespace))
	awaitWhyText(t, why.ExitWait, []string{"an autoscaler is adding a node"}, "--namespace", s.namespace, "job/job")

	say("NotTriggerScaleUp", "pod didn't trigger scale-up: 1 node(s) didn't match Pod's node affinity/selector")
	s.waitFailedByPolicy(t, "job", api.ReasonNodeConstraints)
}

// The sibling's pull keeps failing, so the kubelet goes on saying that the first container's image is absent.
func testWhatAPodProvidesFailsNoJob(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, withLabel("any-cause"), withPull(cluster.DownImage, v1.PullNever), withSibling("pulls", examples.WithImage(cluster.DownImage)))
	s.waitAnyPod(t, examples.IsWaiting("ErrImageNeverPull"))
	s.controller.waitMetric(t, "leader_election_master_status", nil)
	time.Sleep(2 * overdue)
	checkStillPending(t, runner.Pods(s.namespace))
	awaitWhyText(t, why.ExitWait, nil, "--namespace", s.namespace, "job/job")
}
