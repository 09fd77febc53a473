// Package waiting shows a volume's fault as the waiting reason of the containers that it holds up.
package waiting

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// Reason takes the place of ContainerCreating and PodInitializing.
const Reason = "VolumeConfigError"

// SetReasons shows the verdict's faults of mounts on every container that has no
// waiting reason of its own, and takes them off again. The status is to replace old.
func SetReasons(v startup.Verdict, pod *v1.Pod, old, status *v1.PodStatus) {
	plain := v1.ContainerStateWaiting{Reason: "ContainerCreating"}
	if len(pod.Spec.InitContainers) > 0 {
		plain.Reason = "PodInitializing"
	}
	want := plain
	mounts := slices.DeleteFunc(slices.Clone(v.Faults), func(f startup.Fault) bool { return f.Step != startup.StepMount })
	if len(mounts) > 0 {
		want = v1.ContainerStateWaiting{Reason: Reason, Message: startup.Verdict{Faults: mounts}.Message()}
	}
	before := map[string]*v1.ContainerStateWaiting{}
	for _, c := range slices.Concat(old.InitContainerStatuses, old.ContainerStatuses) {
		before[c.Name] = c.State.Waiting
	}
	for _, c := range slices.Concat(status.InitContainerStatuses, status.ContainerStatuses) {
		now, was := c.State.Waiting, before[c.Name]
		switch {
		case now == nil:
		case v.Inherited != nil && now.Reason == plain.Reason && was != nil && was.Reason == Reason:
			*now = *was
		case v.Inherited == nil && (now.Reason == Reason || now.Reason == plain.Reason && want != plain):
			*now = want
		}
	}
}
