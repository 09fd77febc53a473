//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const endingRules = `
  - {match: {selector: gang}, wait: 0s, action: FailJob, gang: true}
  - {match: {selector: fail-pod}, wait: 2s, action: FailPod}
  - {wait: 0s, action: FailJob}
`

// testEndings is about what the controller ends on the patched kubelet, and what it must not.
func testEndings(t *testing.T) {
	noRetry := batchv1.JobSpec{BackoffLimit: new(int32)}
	runUnderPolicy(t, cluster.Patched, map[string]func(*testing.T, policyScene){
		"a peer pulls":                               sparesForAPeer(noRetry, cluster.SlowImage, lacksCondition),
		"a peer runs one container of two":           sparesForAPeer(noRetry, cluster.DownImage, runsAContainer, withSibling("first"), mainLast),
		"a peer runs, and there is no retry":         sparesForAPeer(noRetry, cluster.BusyboxImage, examples.IsRunning),
		"a peer runs, under the documented rule":     sparesForAPeer(failingOn(api.PodStartupAborted), cluster.BusyboxImage, examples.IsRunning),
		"a peer runs, and there are retries":         sparesForAPeer(batchv1.JobSpec{}, cluster.BusyboxImage, examples.IsRunning),
		"a peer is gated, and may get another image": testAGatedPeer,
		"a container of the stuck pod works":         testAContainerWorks,
		"a gang":                                     testGang,
		"a work queue has had its success":           testWorkQueue,
		"FailPod":                                    failsPod(api.ReasonSecretNotFound, examples.WithSecretEnv("db")),
		"FailPod, a volume and OnFailure":            failsPod(api.ReasonSecretNotFound, examples.WithSecretVolume("db"), withRestartPolicy(v1.RestartPolicyOnFailure)),
		"a mark whose ending never came":             testMarkIsWithdrawn,
	}, func(map[string]scene) manifests {
		m := withRules(endingRules)
		m.folder = "policy"
		return m
	})
}

const ungate = `{"spec": {"schedulingGates": null}}`

func gated(pod *v1.Pod) {
	pod.Spec.SchedulingGates = []v1.PodSchedulingGate{{Name: "podstartup.test/hold"}}
}

func runsAContainer(pod *v1.Pod) bool {
	return pod.Status.Phase == v1.PodPending && slices.ContainsFunc(pod.Status.ContainerStatuses, func(s v1.ContainerStatus) bool { return s.State.Running != nil })
}

// startWithAPeer starts a Job of two pods with a bad image name. One gets that image instead, and is in that state before the other is scheduled.
// A pod that runs ends once [scene.letPeerEnd] is called.
func (s policyScene) startWithAPeer(t *testing.T, spec batchv1.JobSpec, image string, state examples.Predicate, options ...examples.PodOption) (peer, stuck string) {
	t.Helper()
	spec.Parallelism = new(int32(2))
	s.start(t, spec, badImage, gated, withHostPath("gate", "/srv/"+s.namespace, v1.HostPathDirectoryOrCreate),
		withMain(func(c *v1.Container) {
			c.Command = []string{"sh", "-c", "until [ -e /mnt/gate/open ]; do sleep 1; done"}
		}), together(options...))
	peer = s.waitAnyPod(t).Name
	stuck = s.waitAnyPod(t, func(pod *v1.Pod) bool { return pod.Name != peer }).Name
	s.setImage(t, peer, image)
	s.patch(t, peer, ungate)
	s.waitAnyPod(t, named(peer), examples.HasSandbox, state)
	return peer, stuck
}

func (s scene) letPeerEnd(t *testing.T) { s.exec(t, "touch", "/srv/"+s.namespace+"/open") }

func sparesForAPeer(spec batchv1.JobSpec, image string, state examples.Predicate, options ...examples.PodOption) func(*testing.T, policyScene) {
	return func(t *testing.T, s policyScene) {
		spec.Completions, spec.CompletionMode = new(int32(2)), new(batchv1.IndexedCompletion)
		peer, stuck := s.startWithAPeer(t, spec, image, state, options...)
		s.patch(t, stuck, ungate)
		s.wait(t, stuck, examples.IsTrue)
		s.controller.waitMetric(t, sparedMetric, cluster.Labels{"because": "OthersAtWork"})
		time.Sleep(overdue)
		wantText(t, s.waitEvent(t, api.EventActionHeld).Message, "OthersAtWork")
		if s.wantJobActive(t); runner.Pods(s.namespace).Ever(isEnded) {
			t.Fatal("a pod was ended")
		}
		if image == cluster.BusyboxImage {
			s.letPeerEnd(t)
			if job := s.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName); job.Status.Succeeded != 1 || s.history(peer).Ever(isEnded) {
				t.Errorf("the peer did not finish its work: %+v", job.Status)
			}
		}
	}
}

func testAGatedPeer(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{Parallelism: new(int32(2)), Completions: new(int32(2)), CompletionMode: new(batchv1.IndexedCompletion)}, badImage, gated)
	peer := s.waitAnyPod(t).Name
	stuck := s.waitAnyPod(t, func(pod *v1.Pod) bool { return pod.Name != peer }).Name
	s.setImage(t, peer, cluster.BusyboxImage)
	s.patch(t, stuck, ungate)
	wantText(t, s.waitEvent(t, api.EventActionHeld).Message, "OthersAtWork", stuck)
	s.patch(t, peer, ungate)
	if job := s.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName); job.Status.Succeeded != 1 {
		t.Errorf("the peer did not finish its work: %+v", job.Status)
	}
}

// The key is in a file that only the pod's own init container writes, so no check keeps the other container from starting.
func testAContainerWorks(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, withSibling("works"), mainLast, withKeyOnlyForIndex0)
	pod := s.waitAnyPod(t, examples.IsTrue, runsAContainer).Name
	wantText(t, s.waitEvent(t, api.EventActionHeld).Message, "OthersAtWork", pod)
	checkStillPending(t, s.history(pod))
}

// withKeyOnlyForIndex0 has "main" read a key that the pod's init container writes only in index 0 of an Indexed Job.
func withKeyOnlyForIndex0(pod *v1.Pod) {
	withInit("plan")(pod)
	mounts := []v1.VolumeMount{{Name: "plan", MountPath: "/mnt/plan"}}
	pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: "plan"})
	plan := &pod.Spec.InitContainers[0]
	plan.Command, plan.VolumeMounts = []string{"sh", "-c", `echo "KEY_$JOB_COMPLETION_INDEX='1'" >/mnt/plan/env`}, mounts
	main := &pod.Spec.Containers[slices.IndexFunc(pod.Spec.Containers, func(c v1.Container) bool { return c.Name == "main" })]
	main.VolumeMounts = mounts
	main.Env = []v1.EnvVar{{Name: "KEY", ValueFrom: &v1.EnvVarSource{FileKeyRef: &v1.FileKeySelector{VolumeName: "plan", Path: "env", Key: "KEY_0"}}}}
}

func testGang(t *testing.T, s policyScene) {
	_, stuck := s.startWithAPeer(t, batchv1.JobSpec{}, cluster.BusyboxImage, examples.IsRunning, withLabel("gang"))
	s.patch(t, stuck, ungate)
	s.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName)
}

func testWorkQueue(t *testing.T, s policyScene) {
	peer, stuck := s.startWithAPeer(t, batchv1.JobSpec{}, cluster.BusyboxImage, examples.IsRunning)
	s.letPeerEnd(t)
	s.wait(t, peer, func(pod *v1.Pod) bool { return pod.Status.Phase == v1.PodSucceeded })
	s.patch(t, stuck, ungate)
	s.waitJobEnds(t, "job", batchv1.JobReasonCompletionsReached)
	wantText(t, s.waitEvent(t, api.EventPodDeleted).Message, "because of JobSucceeded")
}

// failsPod wants a rule with FailPod for the label fail-pod.
func failsPod(reason api.Reason, options ...examples.PodOption) func(*testing.T, policyScene) {
	return func(t *testing.T, s policyScene) {
		s.start(t, batchv1.JobSpec{BackoffLimit: new(int32)}, withLabel("fail-pod"), together(options...))
		pod := s.waitAnyPod(t, examples.IsFailed).Name
		s.waitJobEnds(t, "job", batchv1.JobReasonBackoffLimitExceeded)
		s.controller.waitMetric(t, "podstartup_controller_failed_pods_total", cluster.Labels{"reason": string(reason)})

		s.setSecret(t, "db")
		time.Sleep(overdue)
		last := s.history(pod).Last()
		if aborted, _ := api.Aborted(last.Pod); aborted.Reason != reason || !examples.IsFailed(last.Pod) || last.DeletionTimestamp != nil {
			t.Errorf("the pod has %+v and %s", aborted, examples.Describe(last.Pod))
		}
		awaitWhyText(t, why.ExitAct, []string{string(reason)}, "--namespace", s.namespace, "pod/"+pod)
	}
}

// An earlier release marked a pod before it deleted it. This is as if its leader had died in between, and the pod had then been fixed.
func testMarkIsWithdrawn(t *testing.T, s policyScene) {
	s.start(t, failingOn(api.PodStartupAborted), withMain(func(c *v1.Container) { c.Command = []string{"sleep", "3600"} }))
	pod := s.waitAnyPod(t, examples.IsRunning).Name
	s.patch(t, pod, fmt.Sprintf(`{"metadata": {"labels": {"podstartup.alpha.kubernetes.io/aborted": "true"}}, "status": {"conditions": [{"type": %q, "status": "True"}]}}`,
		api.PodStartupAborted), "status")
	s.wait(t, pod, examples.IsRunning, func(pod *v1.Pod) bool {
		return examples.ConditionStatus(pod, api.PodStartupAborted) == v1.ConditionFalse
	})
}
