package diagnose

import (
	"cmp"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

func (q *question) scheduling(e *entry, pod *v1.Pod) finding {
	if gates := pod.Spec.SchedulingGates; len(gates) > 0 {
		if f, ok := q.inQueue(e); ok && f.Reason != api.ReasonAwaitingComponent {
			return f
		}
		names := make([]string, len(gates))
		for i := range gates {
			names[i] = gates[i].Name
		}
		return found(api.ProblemScheduling, api.ReasonSchedulingGated, "the pod waits for %s", named("scheduling gate", names))
	}
	if f, ok := q.aboveLargestNode(pod); ok {
		return f
	}
	text := schedulerMessage(pod)
	if f, ok := q.unmadeClaim(e, pod, text); ok {
		return f
	}
	if f, ok := q.inVolcanosQueue(pod); ok {
		return f
	}
	if text == "" {
		return q.unscheduled(e, pod)
	}
	if f, ok := q.claimFault(pod, text); ok {
		return f
	}
	f := q.withAutoscaler(e, q.noNodeFits(e, pod, text))
	if !q.canRead(nodeKind) && (text.NodeState() || len(text.Scarce()) > 0) {
		return f.unsure("the nodes")
	}
	return f
}

func schedulerMessage(pod *v1.Pod) infer.Scheduler {
	c := condition(pod, v1.PodScheduled)
	if c == nil || c.Status != v1.ConditionFalse || c.Reason == v1.PodReasonSchedulingGated {
		return ""
	}
	return infer.FromScheduler(c.Message)
}

// unscheduled is for a pod of which no scheduler has said anything. That is so while its volumes are made, too.
func (q *question) unscheduled(e *entry, pod *v1.Pod) finding {
	if f, ok := q.absentDeviceClaim(pod); ok {
		return f
	}
	// An error of a claim may be over, unless the scheduler has been waiting for its volume.
	if findings := slices.DeleteFunc(q.unboundClaims(pod), func(f finding) bool {
		return needsAction(f) && (f.Reason != api.ReasonClaimUnbindable || !q.isOverdue(e.created()))
	}); len(findings) > 0 {
		return slices.MinFunc(findings, compareUrgency)
	}
	if group := pod.Spec.SchedulingGroup; group != nil && group.PodGroupName != nil {
		return q.awaiting(e.created(), api.ProblemScheduling, "the pod is waiting for PodGroup %q and its other pods", *group.PodGroupName)
	}
	name := cmp.Or(pod.Spec.SchedulerName, v1.DefaultSchedulerName)
	if name == v1.DefaultSchedulerName {
		return q.awaiting(e.created(), api.ProblemScheduling, "the pod is waiting for the scheduler")
	}
	// A condition that is left from a gate says nothing of how long the scheduler has had.
	if q.isOverdue(e.created()) && len(pod.Status.Conditions) == 0 && pod.Status.NominatedNodeName == "" && len(q.eventsOf(e)) == 0 && q.canRead(eventKind) {
		if q.want(Need{GroupKind: podKind, Namespace: pod.Namespace, Fields: fields.OneTermEqualSelector("spec.schedulerName", name).String()}); !q.schedulers[name] {
			return inferred(api.ProblemScheduling, api.ReasonSchedulerNotFound, "the pod names scheduler %q, which has looked at no pod here", name)
		}
	}
	return q.awaiting(e.created(), api.ProblemScheduling, "the pod is waiting for scheduler %q", name)
}

func (q *question) claimFault(pod *v1.Pod, text infer.Scheduler) (finding, bool) {
	unusable := inferred(api.ProblemScheduling, api.ReasonClaimUnusable, "%s", text)
	switch absent, ok := text.Absent(); {
	case absent.Kind == volumeClaimKind.Kind && isRemade(pod, absent.Name):
		return awaitsOldClaim(absent.Name), true
	case isRemade(pod, text.DeletedClaim()):
		return awaitsOldClaim(text.DeletedClaim()), true
	case text.ForeignClaim() != "":
		return q.foreignClaim(pod, text.ForeignClaim(), unusable), true
	case absent.Kind == volumeClaimKind.Kind:
		if claim, _ := q.lookUp(volumeClaimKind, pod.Namespace, absent.Name); claim != nil {
			return starting("claim %q exists now, and the scheduler will try again", absent.Name), true
		}
		f := inferred(api.ProblemScheduling, absent.Reason, "the pod needs PersistentVolumeClaim %q, which does not exist", absent.Name)
		return q.provedByReading(f, needOf(newRef(volumeClaimKind, pod.Namespace, absent.Name))), true
	case absent.Kind == deviceClaimKind.Kind:
		return missingDeviceClaim(absent.Name), true
	case ok:
		return inferred(api.ProblemScheduling, absent.Reason, "the pod's claim needs %s %q, which does not exist", absent.Kind, absent.Name), true
	case text.UnusableClaim():
		return unusable, true
	}
	if !text.UnboundClaim() {
		return finding{}, false
	}
	if findings := q.unboundClaims(pod); len(findings) > 0 {
		return slices.MinFunc(findings, compareUrgency), true
	}
	return inferred(api.ProblemScheduling, api.ReasonClaimUnbound, "%s%s", text, usedClaims(pod)), true
}

func usedClaims(pod *v1.Pod) string {
	if names := volumeClaims(pod); len(names) > 0 {
		return "; the pod uses " + named("claim", names)
	}
	return ""
}
