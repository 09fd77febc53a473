package nearmiss

import (
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
)

func TestConditionsThatAreNearlyOurs(t *testing.T) {
	for condition, want := range map[v1.PodConditionType]int{
		"FailedToStart": 1, "FailingToStart": 1, "FailedToStartUp": 1, "failedtostartup": 1, "PodFailedToStartup": 1, "StartupFailed": 1,
		"StartupAbort": 1, "PodStartupAborted": 1, "startupaborted": 1, "StartAborted": 1, "AbortedStartup": 1,
		"StartupAborted": 0, "FailedToStartup": 0, "DisruptionTarget": 0, "RestartFailed": 0, "example.com/FailedToStart": 0,
	} {
		rules := []batchv1.PodFailurePolicyRule{{OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: condition}}}}
		if got := Of(&batchv1.Job{Spec: batchv1.JobSpec{PodFailurePolicy: &batchv1.PodFailurePolicy{Rules: rules}}}); len(got) != want {
			t.Errorf("%s: got %q", condition, got)
		}
	}
}
