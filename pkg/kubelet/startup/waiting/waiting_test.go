package waiting

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

func TestSetReasons(t *testing.T) {
	const plain, shown = "ContainerCreating", Reason
	mount := []startup.Fault{{Site: startup.VolumeSite("v"), Step: startup.StepMount, Cause: startup.SecretNotFound}}
	pod := &v1.Pod{Spec: v1.PodSpec{Containers: []v1.Container{{Name: "c"}}}}
	waiting := func(reason string) *v1.PodStatus {
		return &v1.PodStatus{ContainerStatuses: []v1.ContainerStatus{{Name: "c", State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason}}}}}
	}
	for name, tc := range map[string]struct {
		verdict        startup.Verdict
		old, now, want string
	}{
		"shown":               {startup.Verdict{Faults: mount}, plain, plain, shown},
		"a reason of its own": {startup.Verdict{Faults: mount}, plain, "InvalidImageName", "InvalidImageName"},
		"not a mount":         {startup.Verdict{Faults: []startup.Fault{{Step: startup.StepConfig}}}, plain, plain, plain},
		"taken off":           {startup.Verdict{}, shown, shown, plain},
		"inherited":           {startup.Verdict{Inherited: &v1.PodCondition{}}, shown, plain, shown},
	} {
		status := waiting(tc.now)
		SetReasons(tc.verdict, pod, waiting(tc.old), status)
		if got := status.ContainerStatuses[0].State.Waiting.Reason; got != tc.want {
			t.Errorf("%s: got %s, want %s", name, got, tc.want)
		}
	}
}
