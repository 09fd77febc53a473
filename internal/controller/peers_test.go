package controller

import (
	"fmt"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
)

// withPeer adds a pod that is stuck in the same way, but for the changes.
func withPeer(changes ...func(*v1.Pod)) func(*world) {
	return func(w *world) {
		pod := failingPod()
		pod.Name = fmt.Sprint("peer-", len(w.siblings))
		pod.UID, pod.Finalizers = types.UID(pod.Name), []string{batchv1.JobTrackingFinalizer}
		for _, change := range changes {
			change(pod)
		}
		w.siblings = append(w.siblings, *pod)
		w.job.Spec.Parallelism, w.job.Spec.Completions = new(int32(1+len(w.siblings))), new(int32(100))
	}
}

func running(pod *v1.Pod)   { pod.Status.Phase = v1.PodRunning }
func succeeded(pod *v1.Pod) { pod.Status.Phase = v1.PodSucceeded }
func counted(pod *v1.Pod)   { pod.Finalizers = nil }
func pulling(pod *v1.Pod)   { pod.Status.Conditions = nil }
func kept(pod *v1.Pod)      { pod.Annotations[api.KeepAnnotation] = "true" }

func stuckFor(reason api.Reason) func(*v1.Pod) {
	return func(pod *v1.Pod) { pod.Status.Conditions[0].Reason = string(reason) }
}

func inJobSet(w *world) {
	w.job.OwnerReferences = ownedBy("jobset.x-k8s.io/v1alpha2", "JobSet", "set")
	withPeer(running, func(pod *v1.Pod) { pod.OwnerReferences = ownedBy("batch/v1", "Job", "other") })(w)
	w.job.Spec.Parallelism = nil
}

func noRetry(w *world) { w.job.Spec.BackoffLimit = new(int32) }

func withRule(action batchv1.PodFailurePolicyAction) func(*world) {
	return func(w *world) {
		w.job.Spec.PodFailurePolicy = &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{
			Action: action, OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: api.PodStartupAborted, Status: v1.ConditionTrue}},
		}}}
	}
}

func TestNoPodAtWorkIsEnded(t *testing.T) {
	type setup = []func(*world)
	const gang, retry, failPod = "[{action: FailJob, gang: true}]", "[{action: Retry}]", "[{action: FailPod}]"
	perIndex := func(w *world) { w.job.Spec.BackoffLimitPerIndex = new(int32) }
	workQueue := func(w *world) { w.job.Spec.Completions, w.job.Status.Succeeded = nil, 1 }
	spares, retries, failsJob := (*world).wantUntouched, (*world).wantDeleted, (*world).wantJobFailed
	for name, tt := range map[string]struct {
		rules string
		setup setup
		want  func(*world)
	}{
		"a peer that is stuck in the same way": {failEveryJob, setup{withPeer()}, failsJob},
		"one that has finished":                {failEveryJob, setup{withPeer(succeeded, counted)}, failsJob},
		"one that no node has room for": {failEveryJob, setup{withPeer(func(pod *v1.Pod) {
			pod.Spec.NodeName, pod.Status.Conditions = "", []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse}}
		})}, failsJob},
		"one whose success is not counted yet": {failEveryJob, setup{withPeer(succeeded)}, spares},
		"one that is brand new":                {failEveryJob, setup{withPeer(pulling, func(pod *v1.Pod) { pod.CreationTimestamp = metav1.NewTime(epoch.Add(time.Hour)) })}, spares},
		"one whose own cause is unproved":      {failEveryJob, setup{withPeer(stuckFor(api.ReasonConfigMapNotFound))}, spares},
		"one that lacks the same host path": {failEveryJob, setup{
			withPeer(stuckFor(api.ReasonHostPathUnavailable)), func(w *world) { stuckFor(api.ReasonHostPathUnavailable)(w.pod) },
		}, spares},

		"one runs":                         {failEveryJob, setup{withPeer(running)}, retries},
		"one pulls":                        {failEveryJob, setup{withPeer(pulling)}, retries},
		"one is kept":                      {failEveryJob, setup{withPeer(kept)}, retries},
		"one runs, no retry":               {failEveryJob, setup{withPeer(running), noRetry}, spares},
		"one runs, no retry, Retry":        {retry, setup{withPeer(running), noRetry}, spares},
		"one runs, no retry, FailPod":      {failPod, setup{withPeer(running), noRetry}, spares},
		"one runs, the documented rule":    {failEveryJob, setup{withPeer(running), withRule("FailJob")}, spares},
		"one runs, the retries are used":   {retry, setup{withPeer(running), func(w *world) { w.job.Status.Failed = 6 }}, spares},
		"one runs, a retry for one of two": {retry, setup{withPeer(running), withPeer(), func(w *world) { w.job.Status.Failed = 5 }}, spares},
		"one runs, only the index fails":   {failEveryJob, setup{withPeer(running), perIndex}, retries},
		"one runs, no index may fail":      {failEveryJob, setup{withPeer(running), perIndex, func(w *world) { w.job.Spec.MaxFailedIndexes = new(int32) }}, spares},

		"another Job of the JobSet runs":    {failEveryJob, setup{inJobSet}, retries},
		"another Job runs, no retry":        {failEveryJob, setup{inJobSet, noRetry}, spares},
		"another Job runs, the index fails": {retry, setup{inJobSet, perIndex}, spares},

		"a gang":                 {gang, setup{withPeer(running), inJobSet}, failsJob},
		"a gang with a kept pod": {gang, setup{withPeer(kept), noRetry}, spares},

		"a success may be enough":              {gang, setup{withPeer(succeeded), func(w *world) { w.job.Spec.SuccessPolicy = &batchv1.SuccessPolicy{} }}, spares},
		"a work queue has succeeded":           {gang, setup{workQueue}, retries},
		"a work queue has succeeded, no retry": {gang, setup{workQueue, noRetry}, spares},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.load(tt.rules)
			for _, step := range tt.setup {
				step(w)
			}
			w.reconcile(time.Hour)
			tt.want(w)
		})
	}
}

func TestAPeerCountsAsStuckOnceItsOwnCauseIsProved(t *testing.T) {
	w := newWorld(t)
	w.load(failEveryJob)
	withPeer(stuckFor(api.ReasonConfigMapNotFound))(w)
	w.reconcile(time.Hour)
	w.wantUntouched()
	peer := &w.siblings[0]
	state, _ := w.r.tracker.observe(peer, w.r.diagnose(peer, nil, w.node), true, epoch)
	state.proved.Store(true)
	w.reconcile(time.Hour + jobRecheck)
	w.wantJobFailed()
}

func TestAPodThatItsJobHoldsUpCostsLittle(t *testing.T) {
	w := newWorld(t)
	withPeer(running)(w)
	noRetry(w)
	w.reconcile(time.Hour)
	version := w.pod.ResourceVersion
	for s := range 60 {
		w.reconcile(time.Hour + time.Duration(s)*time.Second)
	}
	if w.pod.ResourceVersion != version || w.podLists > 5 {
		t.Errorf("in a minute the pod went to version %s, and its Job's pods were listed %d times", w.pod.ResourceVersion, w.podLists)
	}
}
