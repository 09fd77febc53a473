package startup

import (
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// The kubelet's waiting reasons for a container that it has not tried yet.
const (
	containerCreating = "ContainerCreating"
	podInitializing   = "PodInitializing"
)

// setVolumeWaitingReason shows the mount errors among the causes on every
// container that has no reason of its own, and takes them off again.
func setVolumeWaitingReason(pod *v1.Pod, status *v1.PodStatus, causes []cause.Cause) {
	plain := containerCreating
	if len(pod.Spec.InitContainers) > 0 {
		plain = podInitializing
	}
	want := v1.ContainerStateWaiting{Reason: plain}
	if mounts := filter(causes, func(c cause.Cause) bool { return c.Step() == cause.StepMount }); len(mounts) > 0 {
		want = v1.ContainerStateWaiting{Reason: api.WaitingVolumeConfigError, Message: formatMessage(mounts)}
	}
	for _, list := range [...][]v1.ContainerStatus{status.InitContainerStatuses, status.ContainerStatuses} {
		for i := range list {
			if w := list[i].State.Waiting; w != nil && (w.Reason == plain && want.Reason != plain || w.Reason == api.WaitingVolumeConfigError) {
				*w = want
			}
		}
	}
}
