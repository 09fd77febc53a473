package cause //series:waiting

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestSetWaitingReasons(t *testing.T) {
	const plain, shown = "ContainerCreating", api.WaitingVolumeConfigError
	mount := []Fault{{Site: Volume("v"), Step: StepMount, Reason: api.ReasonSecretNotFound}}
	pod := &v1.Pod{Spec: v1.PodSpec{Containers: []v1.Container{{Name: "c"}}}}
	waiting := func(reason string) *v1.PodStatus {
		return &v1.PodStatus{ContainerStatuses: []v1.ContainerStatus{{Name: "c", State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason}}}}}
	}
	for name, tc := range map[string]struct {
		verdict        Verdict
		old, now, want string
	}{
		"shown":               {Verdict{Faults: mount}, plain, plain, shown},
		"a reason of its own": {Verdict{Faults: mount}, plain, "InvalidImageName", "InvalidImageName"},
		"not a mount":         {Verdict{Faults: []Fault{{Step: StepConfig}}}, plain, plain, plain},
		"taken off":           {Verdict{}, shown, shown, plain},
		"inherited":           {Verdict{Inherited: &v1.PodCondition{}}, shown, plain, shown},
	} {
		status := waiting(tc.now)
		tc.verdict.SetWaitingReasons(pod, waiting(tc.old), status)
		if got := status.ContainerStatuses[0].State.Waiting.Reason; got != tc.want {
			t.Errorf("%s: got %s, want %s", name, got, tc.want)
		}
	}
}
