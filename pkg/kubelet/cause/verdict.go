package cause

import (
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Verdict is all that the status manager needs to write a pod's condition.
// Its zero value says that nothing keeps the pod from starting.
type Verdict struct {
	// Faults has the leading one first.
	Faults []Fault
	// Since is when the pod began to have faults.
	Since time.Time
	// Generation is that of the spec that was judged.
	Generation int64
	// EndedAt, if set, is when a fault was confirmed and the kubelet decided to fail the pod.
	EndedAt time.Time
	// OnContainers asks for volumes' faults to show as the containers' waiting reason too.
	OnContainers bool
	// Inherited, if set, is an earlier kubelet's condition, which stands in place of all the above.
	Inherited *v1.PodCondition
}

// Reason returns the condition's reason.
func (v Verdict) Reason() api.Reason {
	switch {
	case v.Inherited != nil:
		return api.Reason(v.Inherited.Reason)
	case len(v.Faults) == 0:
		return api.ReasonResolved
	}
	return v.Faults[0].Reason
}

// Message returns the condition's message. It lists as many faults as fit, and counts the rest.
func (v Verdict) Message() string {
	const separator, more = "; ", "and %d more"
	switch {
	case v.Inherited != nil:
		return v.Inherited.Message
	case len(v.Faults) == 0:
		return "the errors that kept the pod from starting are gone"
	}
	var b strings.Builder
	for i, f := range v.Faults {
		clause := f.String()
		if f.Reason != v.Reason() {
			clause += " (" + string(f.Reason) + ")"
		}
		if i > 0 {
			b.WriteString(separator)
			var reserve int
			if rest := len(v.Faults) - i - 1; rest > 0 {
				reserve = len(separator) + len(fmt.Sprintf(more, rest))
			}
			if b.Len()+len(clause)+reserve > api.MaxMessageBytes {
				fmt.Fprintf(&b, more, len(v.Faults)-i)
				break
			}
		}
		b.WriteString(clause)
	}
	return b.String()
}

// SetWaitingReasons shows the faults of mounts on every container that has no
// waiting reason of its own, and takes them off again. The status is to replace old.
func (v Verdict) SetWaitingReasons(pod *v1.Pod, old, status *v1.PodStatus) {
	plain := v1.ContainerStateWaiting{Reason: "ContainerCreating"}
	if len(pod.Spec.InitContainers) > 0 {
		plain.Reason = "PodInitializing"
	}
	want := plain
	mounts := Verdict{Faults: slices.DeleteFunc(slices.Clone(v.Faults), func(f Fault) bool { return f.Step != StepMount })}
	if v.OnContainers && len(mounts.Faults) > 0 {
		want = v1.ContainerStateWaiting{Reason: api.WaitingVolumeConfigError, Message: mounts.Message()}
	}
	for c := range containers(pod) {
		now, was := Container(c.Name).status(status), Container(c.Name).status(old)
		switch {
		case now == nil || now.State.Waiting == nil:
		case v.OnContainers && v.Inherited != nil && now.State.Waiting.Reason == plain.Reason && showsVolume(was):
			*now.State.Waiting = *was.State.Waiting
		case v.Inherited == nil && (showsVolume(now) || now.State.Waiting.Reason == plain.Reason && want != plain):
			*now.State.Waiting = want
		}
	}
}

func showsVolume(s *v1.ContainerStatus) bool {
	return s != nil && s.State.Waiting != nil && s.State.Waiting.Reason == api.WaitingVolumeConfigError
}
