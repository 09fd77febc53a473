package api

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestPullFailing(t *testing.T) {
	since := metav1.Unix(1000, 0)
	for name, tc := range map[string]struct {
		change func(*v1.Pod)
		want   bool
	}{
		"failing":            {func(*v1.Pod) {}, true},
		"outranked":          {func(pod *v1.Pod) { pod.Status.Conditions[0].Status = v1.ConditionTrue }, false},
		"an unknown reason":  {func(pod *v1.Pod) { pod.Status.Conditions[0].Reason = "FromLater" }, false},
		"stale, running":     {func(pod *v1.Pod) { pod.Status.Phase = v1.PodRunning }, false},
		"stale, spec edited": {func(pod *v1.Pod) { pod.Status.Conditions[0].ObservedGeneration, pod.Status.ObservedGeneration = 1, 2 }, false},
		"no condition":       {func(pod *v1.Pod) { pod.Status.Conditions = nil }, false},
	} {
		t.Run(name, func(t *testing.T) {
			pod := &v1.Pod{Status: v1.PodStatus{Phase: v1.PodPending, Conditions: []v1.PodCondition{
				{Type: PodFailedToStartup, Status: v1.ConditionUnknown, Reason: string(ReasonImagePullFailing), LastTransitionTime: since},
			}}}
			tc.change(pod)
			failure, ok := PullFailing(pod)
			if ok != tc.want || ok && (failure.Class != Transient || !failure.Since.Equal(since.Time)) {
				t.Errorf("got %+v, %v", failure, ok)
			}
			if _, isTrue := Failing(pod); isTrue && ok {
				t.Error("Failing takes an Unknown for a True")
			}
		})
	}
}

func TestFailingAndFailed(t *testing.T) {
	setState := func(phase v1.PodPhase, state v1.ContainerState) func(*v1.Pod) {
		return func(pod *v1.Pod) { pod.Status.Phase, pod.Status.ContainerStatuses[0].State = phase, state }
	}
	ran := v1.ContainerState{Terminated: &v1.ContainerStateTerminated{StartedAt: metav1.Unix(1, 0)}}
	neverRan := v1.ContainerState{Terminated: &v1.ContainerStateTerminated{Reason: "ContainerStatusUnknown"}}
	runInit := func(policy *v1.ContainerRestartPolicy, reason Reason) func(*v1.Pod) {
		return func(pod *v1.Pod) {
			pod.Spec.InitContainers = []v1.Container{{Name: "init", RestartPolicy: policy}}
			pod.Status.InitContainerStatuses = []v1.ContainerStatus{{Name: "init", State: v1.ContainerState{Running: &v1.ContainerStateRunning{}}}}
			pod.Status.Conditions[0].Reason = string(reason)
		}
	}
	for name, tc := range map[string]struct {
		change          func(*v1.Pod)
		failing, failed bool
	}{
		"stuck":                       {change: func(*v1.Pod) {}, failing: true},
		"no container statuses":       {change: func(pod *v1.Pod) { pod.Status.ContainerStatuses = nil }, failing: true},
		"beside a running sidecar":    {change: runInit(new(v1.ContainerRestartPolicyAlways), ReasonSecretNotFound), failing: true},
		"bad image behind an init":    {change: runInit(nil, ReasonInvalidImageName), failing: true},
		"stale, initializing":         {change: runInit(nil, ReasonSecretNotFound)},
		"stale, spec edited":          {change: func(pod *v1.Pod) { pod.Status.Conditions[0].ObservedGeneration, pod.Status.ObservedGeneration = 1, 2 }},
		"no condition":                {change: func(pod *v1.Pod) { pod.Status.Conditions = nil }},
		"resolved":                    {change: func(pod *v1.Pod) { pod.Status.Conditions[0].Status = v1.ConditionFalse }},
		"being deleted":               {change: func(pod *v1.Pod) { pod.DeletionTimestamp = &metav1.Time{} }},
		"failed before it started":    {change: setState(v1.PodFailed, neverRan), failed: true},
		"stale, running":              {change: setState(v1.PodRunning, v1.ContainerState{Running: &v1.ContainerStateRunning{}})},
		"stale, failed after it ran":  {change: setState(v1.PodFailed, ran)},
		"stale, Pending after it ran": {change: func(pod *v1.Pod) { pod.Status.ContainerStatuses[0].LastTerminationState = ran }},
	} {
		t.Run(name, func(t *testing.T) {
			pod := &v1.Pod{Status: v1.PodStatus{
				Phase:             v1.PodPending,
				Conditions:        []v1.PodCondition{{Type: PodFailedToStartup, Status: v1.ConditionTrue, Reason: "SecretNotFound"}},
				ContainerStatuses: []v1.ContainerStatus{{Name: "main"}},
			}}
			tc.change(pod)
			_, failing := Failing(pod)
			_, failed := Failed(pod)
			if failing != tc.failing || failed != tc.failed {
				t.Errorf("failing %v and failed %v, want %v and %v", failing, failed, tc.failing, tc.failed)
			}
		})
	}
}

func TestVocabulary(t *testing.T) {
	seen := map[Reason]bool{}
	for _, term := range append(ConditionTerms(), DiagnosisTerms()...) {
		if seen[term.Reason] || term.Reason.Class() != term.Class || term.Cause == "" || term.Fix == "" {
			t.Errorf("%s is defined twice or in part", term.Reason)
		}
		seen[term.Reason] = true
	}
	for _, term := range ConditionTerms() {
		if !term.Class.NeedsAction() {
			t.Errorf("%s would set the condition on a transient error", term.Reason)
		}
	}
}
