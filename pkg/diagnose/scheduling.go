package diagnose

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

func (x *Index) scheduling(e *entry, pod *v1.Pod) finding {
	if gates := pod.Spec.SchedulingGates; len(gates) > 0 {
		names := make([]string, len(gates))
		for i := range gates {
			names[i] = gates[i].Name
		}
		return found(api.ProblemScheduling, api.ReasonSchedulingGated, "the pod waits for %s", named("scheduling gate", names))
	}
	text := schedulerMessage(pod)
	if f, ok := x.unmadeClaim(e, pod, text); ok {
		return f
	}
	if text == "" {
		return x.unscheduled(e, pod)
	}
	if f, ok := x.claimFault(pod, text); ok {
		return f
	}
	f := x.noNodeFits(e, pod, text)
	if f.Class.NeedsAction() && x.isNodeComing(e) {
		return inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "an autoscaler is adding a node for the pod: %s", text)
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
func (x *Index) unscheduled(e *entry, pod *v1.Pod) finding {
	if f, ok := x.absentDeviceClaim(pod); ok {
		return f
	}
	// Only the scheduler can say that an error of a claim still holds.
	if findings := slices.DeleteFunc(x.unboundClaims(pod), needsAction); len(findings) > 0 {
		return findings[0]
	}
	if group := pod.Spec.SchedulingGroup; group != nil && group.PodGroupName != nil {
		return x.awaiting(e.created(), api.ProblemScheduling, "the pod is waiting for PodGroup %q and its other pods", *group.PodGroupName)
	}
	name := cmp.Or(pod.Spec.SchedulerName, v1.DefaultSchedulerName)
	if name == v1.DefaultSchedulerName {
		return x.awaiting(e.created(), api.ProblemScheduling, "the pod is waiting for the scheduler")
	}
	// A condition that is left from a gate says nothing of how long the scheduler has had.
	if x.isOverdue(e.created()) && !x.schedulers[name] && len(pod.Status.Conditions) == 0 && pod.Status.NominatedNodeName == "" && len(x.eventsOf(e)) == 0 {
		return inferred(api.ProblemScheduling, api.ReasonSchedulerNotFound, "the pod names scheduler %q, which has looked at no pod here", name)
	}
	return x.awaiting(e.created(), api.ProblemScheduling, "the pod is waiting for scheduler %q", name)
}

func (x *Index) claimFault(pod *v1.Pod, text infer.Scheduler) (finding, bool) {
	switch absent, ok := text.Absent(); {
	case absent.Kind == volumeClaimKind.Kind:
		f := inferred(api.ProblemScheduling, absent.Reason, "the pod needs PersistentVolumeClaim %q, which does not exist", absent.Name)
		f.evidence.Claim = absent.Name
		return f, true
	case absent.Kind == deviceClaimKind.Kind:
		return missingDeviceClaim(absent.Name), true
	case ok:
		return inferred(api.ProblemScheduling, absent.Reason, "the pod's claim needs %s %q, which does not exist", absent.Kind, absent.Name), true
	case text.UnusableClaim():
		return inferred(api.ProblemScheduling, api.ReasonClaimUnusable, "%s", text), true
	}
	if !text.UnboundClaim() {
		return finding{}, false
	}
	if findings := x.unboundClaims(pod); len(findings) > 0 {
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

func (x *Index) noNodeFits(e *entry, pod *v1.Pod, text infer.Scheduler) finding {
	if f, ok := x.tooLarge(pod, text); ok {
		return f
	}
	// One node that only lacks a volume or room is enough to wait for, so these come before constraints.
	switch ports := hostPorts(pod); {
	case text.NoVolume():
		return inferred(api.ProblemScheduling, api.ReasonVolumeUnavailable, "%s%s", text, usedClaims(pod))
	case text.NoPorts() && ports != "":
		return inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s; it has hostPort %s", text, ports)
	case text.NoRoom():
		return inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s", text)
	}
	if x.waitsForNode(pod, text) {
		return inferred(api.ProblemScheduling, api.ReasonNodeUnavailable, "the pod is waiting for a node that is not ready, under pressure or cordoned: %s", text)
	}
	if text.OtherPods() {
		switch old, leaving := oldPods(e); {
		case leaving:
			return inferred(api.ProblemScheduling, api.ReasonAwaitingOldPods, "the pod is waiting for its workload's old pods to go: %s", text)
		case old:
			text += "; the rollout's old pods stay until this one runs, since its maxUnavailable comes to 0"
		}
	}
	// With no nodes to look at, a taint that the scheduler does not name may be a passing one.
	if text.Constraint() || len(x.nodes) > 0 && text.UnnamedTaint() {
		return inferred(api.ProblemScheduling, api.ReasonNodeConstraints, "%s%s", text, x.unmet(pod, text))
	}
	return inferred(api.ProblemScheduling, "", "%s", text)
}

// isNodeComing knows the events of Cluster Autoscaler and Karpenter.
func (x *Index) isNodeComing(e *entry) bool {
	for _, event := range x.eventsOf(e) {
		switch event.Reason {
		case "TriggeredScaleUp", "Nominated":
			return true
		case "NotTriggerScaleUp", "FailedScaleUp":
			return false
		}
	}
	return false
}

// oldPods reports whether the pod's workload has pods that it means to replace, and whether those go with nobody's help.
func oldPods(e *entry) (old, leaving bool) {
	if e.parent == nil {
		return false, false
	}
	workload := cmp.Or(e.parent.parent, e.parent)
	if workload.contains(func(other *entry) bool { return other.ref.GroupKind() == podKind && other.isDeleted() }) {
		return true, true
	}
	d, ok := workload.object.(*appsv1.Deployment)
	old = ok && !d.Spec.Paused && slices.ContainsFunc(workload.children, func(set *entry) bool {
		return revision(set) < revision(e.parent) && slices.ContainsFunc(set.children, (*entry).isLivePod)
	})
	if !old {
		return false, false
	}
	limit := cmp.Or(ptr.Deref(d.Spec.Strategy.RollingUpdate, appsv1.RollingUpdateDeployment{}).MaxUnavailable, new(intstr.FromString("25%")))
	mayStop, _ := intstr.GetScaledValueFromIntOrPercent(limit, int(ptr.Deref(d.Spec.Replicas, 1)), false)
	// Each new pod that gets ready lets an old one go.
	return true, mayStop > 0 || d.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType || slices.ContainsFunc(e.parent.children, func(sibling *entry) bool {
		pod, ok := sibling.object.(*v1.Pod)
		return ok && isLive(pod) && pod.Spec.NodeName != "" && !isReady(pod)
	})
}
