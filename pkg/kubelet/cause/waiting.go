package cause //series:waiting

import (
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// SetWaitingReasons shows the faults of mounts on every container that has no
// waiting reason of its own, and takes them off again. The status is to replace old.
func (v Verdict) SetWaitingReasons(pod *v1.Pod, old, status *v1.PodStatus) {
	plain := v1.ContainerStateWaiting{Reason: "ContainerCreating"}
	if len(pod.Spec.InitContainers) > 0 {
		plain.Reason = "PodInitializing"
	}
	want := plain
	mounts := Verdict{Faults: slices.DeleteFunc(slices.Clone(v.Faults), func(f Fault) bool { return f.Step != StepMount })}
	if len(mounts.Faults) > 0 {
		want = v1.ContainerStateWaiting{Reason: api.WaitingVolumeConfigError, Message: mounts.Message()}
	}
	for c := range containers(pod) {
		now, was := Container(c.Name).status(status), Container(c.Name).status(old)
		switch {
		case now == nil || now.State.Waiting == nil:
		case v.Inherited != nil && now.State.Waiting.Reason == plain.Reason && showsVolume(was):
			*now.State.Waiting = *was.State.Waiting
		case v.Inherited == nil && (showsVolume(now) || now.State.Waiting.Reason == plain.Reason && want != plain):
			*now.State.Waiting = want
		}
	}
}

func showsVolume(s *v1.ContainerStatus) bool {
	return s != nil && s.State.Waiting != nil && s.State.Waiting.Reason == api.WaitingVolumeConfigError
}
