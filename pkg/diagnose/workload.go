package diagnose

import (
	"cmp"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

const revisionAnnotation = "deployment.kubernetes.io/revision"

// findings lists what holds up the object and everything under it.
func (x *Index) findings(e *entry) []finding {
	if pod, ok := e.object.(*v1.Pod); ok {
		return x.pod(e, pod)
	}
	if e.isDeleted() {
		// What holds up its pods is why the owner is still there.
		if findings := x.leaving(e); len(findings) > 0 && slices.Equal(e.object.GetFinalizers(), []string{metav1.FinalizerDeleteDependents}) {
			return findings
		}
		return []finding{x.deletion(e).at(e.ref, 0)}
	}
	switch obj := e.object.(type) {
	case *appsv1.ReplicaSet:
		return x.replicaSet(e, obj)
	case *appsv1.Deployment:
		return x.deployment(e, obj)
	case *appsv1.StatefulSet:
		return x.statefulSet(e, obj)
	case *appsv1.DaemonSet:
		return x.daemonSet(e, obj)
	case *batchv1.Job:
		return x.job(e, obj)
	case *batchv1.CronJob:
		return x.cronJob(e, obj)
	}
	return x.otherOwner(e)
}

func (x *Index) replicaSet(e *entry, rs *appsv1.ReplicaSet) []finding {
	r := replicas{desired: ptr.Deref(rs.Spec.Replicas, 1), created: rs.Status.Replicas, ready: rs.Status.ReadyReplicas}
	for _, c := range rs.Status.Conditions {
		if c.Type == appsv1.ReplicaSetReplicaFailure && c.Status == v1.ConditionTrue {
			// The condition keeps its first message; events have the latest.
			r.refusal = cmp.Or(x.refusalEvent(e), c.Message)
		}
	}
	findings, pods := x.livePods(e, func(*v1.Pod) bool { return false })
	return x.explain(e, r, append(findings, x.failedAgain(e, r)...), pods)
}

func (x *Index) statefulSet(e *entry, set *appsv1.StatefulSet) []finding {
	status, strategy := &set.Status, &set.Spec.UpdateStrategy
	r := replicas{
		desired: ptr.Deref(set.Spec.Replicas, 1), created: status.Replicas, ready: status.ReadyReplicas,
		unseen: status.ObservedGeneration < set.Generation, refusal: x.refusalEvent(e),
	}
	findings, pods := x.livePods(e, func(pod *v1.Pod) bool {
		return r.unseen || pod.Labels[appsv1.StatefulSetRevisionLabel] != status.UpdateRevision
	})
	var partition int32
	if strategy.RollingUpdate != nil {
		partition = ptr.Deref(strategy.RollingUpdate.Partition, 0)
	}
	// A rollout stops at a broken pod of the old revision, so that pod is then the blocker.
	r.rolling = len(findings) == 0 && strategy.Type != appsv1.OnDeleteStatefulSetStrategyType && status.UpdatedReplicas < r.desired-partition
	for i := range findings {
		findings[i].stuck = findings[i].Outdated && findings[i].Class.NeedsAction() && !r.unseen && partition == 0
	}
	return x.explain(e, r, append(findings, x.failedAgain(e, r)...), pods)
}

func (x *Index) daemonSet(e *entry, set *appsv1.DaemonSet) []finding {
	status := &set.Status
	r := replicas{
		desired: status.DesiredNumberScheduled, created: status.CurrentNumberScheduled, ready: status.NumberReady,
		unseen:  status.ObservedGeneration < set.Generation,
		rolling: set.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType && status.UpdatedNumberScheduled < status.DesiredNumberScheduled,
		refusal: x.refusalEvent(e),
	}
	findings, pods := x.livePods(e, func(pod *v1.Pod) bool {
		return pod.Labels["pod-template-generation"] != set.Annotations[appsv1.DeprecatedTemplateGeneration] || r.unseen && r.refusal == ""
	})
	if r.desired == 0 && !r.unseen && status.ObservedGeneration > 0 && r.refusal == "" {
		why := "every node has a taint that it does not tolerate"
		if asks := placement(&set.Spec.Template.Spec); asks != "" {
			why = "none that it tolerates meets its " + asks
		}
		return append(findings, inferred(api.ProblemScheduling, api.ReasonNodeConstraints, "the DaemonSet fits no node: %s", why).at(e.ref, 0))
	}
	return x.explain(e, r, append(findings, x.failedAgain(e, r)...), pods)
}

func (x *Index) deployment(e *entry, d *appsv1.Deployment) []finding {
	status := &d.Status
	r := replicas{desired: ptr.Deref(d.Spec.Replicas, 1), created: status.Replicas, ready: status.ReadyReplicas, unseen: status.ObservedGeneration < d.Generation}
	r.rolling = status.UpdatedReplicas < r.desired || status.Replicas > status.UpdatedReplicas

	current := revision(e)
	for _, child := range e.children {
		current = max(current, revision(child))
	}
	var findings []finding
	pods, hasReplicaSets := 0, false
	for _, child := range e.children {
		rs, known := child.object.(*appsv1.ReplicaSet)
		old := r.unseen || known && (revision(child) < current || ptr.Deref(rs.Spec.Replicas, 1) == 0)
		findings = append(findings, outdated(x.findings(child), old)...)
		pods += len(child.children)
		hasReplicaSets = hasReplicaSets || known
	}
	for _, c := range status.Conditions {
		if !hasReplicaSets && c.Type == appsv1.DeploymentReplicaFailure && c.Status == v1.ConditionTrue || c.Reason == "ReplicaSetCreateError" {
			return append(findings, refusal(c.Message).at(e.ref, max(int(r.desired-status.UpdatedReplicas), 1)))
		}
	}
	findings = x.explain(e, r, findings, pods)
	switch {
	case r.unseen || slices.ContainsFunc(findings, func(f finding) bool { return !f.Outdated && f.Class.NeedsAction() }):
	case d.Spec.Paused && r.rolling && r.desired > 0:
		return append(findings, suspended("the Deployment is paused, and its rollout is not done").at(e.ref, 0))
	case isStalled(d) && len(findings) > 0:
		f := found(api.ProblemNotReady, api.ReasonProgressDeadlineExceeded, "the rollout has passed its progress deadline")
		if top := slices.MinFunc(findings, compareCauses); top.Source.GroupKind() == podKind {
			f.Message += ": " + top.Message
		}
		return append(findings, f.at(e.ref, 0))
	}
	return findings
}

func isStalled(d *appsv1.Deployment) bool {
	return slices.ContainsFunc(d.Status.Conditions, func(c appsv1.DeploymentCondition) bool {
		return c.Type == appsv1.DeploymentProgressing && c.Reason == "ProgressDeadlineExceeded"
	})
}

func suspended(message string) finding {
	return found(api.ProblemNotStarted, api.ReasonSuspended, "%s", message)
}

func revision(e *entry) int {
	if e.object == nil {
		return 0
	}
	n, _ := strconv.Atoi(e.object.GetAnnotations()[revisionAnnotation])
	return n
}

func outdated(findings []finding, old bool) []finding {
	for i := range findings {
		findings[i].Outdated = findings[i].Outdated || old
	}
	return findings
}

// otherOwner has only ownerReferences to go by.
func (x *Index) otherOwner(e *entry) (findings []finding) {
	switch e.ref.GroupKind() {
	case replicaSetKind, controllerKind, statefulSetKind, daemonSetKind:
		findings, _ = x.livePods(e, func(*v1.Pod) bool { return false })
		// With no successor in sight, a pod that has ended or is leaving is all there is to tell.
		if !slices.ContainsFunc(e.children, (*entry).isLivePod) {
			for _, child := range e.children {
				findings = append(findings, x.findings(child)...)
			}
		}
	default:
		if findings = x.attempts(e, false); len(findings) == 0 && !slices.ContainsFunc(e.children, func(child *entry) bool { return !child.isDeleted() }) {
			findings = x.leaving(e)
		}
	}
	if text := x.refusalEvent(e); text != "" && len(e.children) == 0 {
		findings = append(findings, refusal(text).at(e.ref, 1))
	}
	return findings
}
