package diagnose

import (
	"cmp"
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

const revisionAnnotation = "deployment.kubernetes.io/revision"

// findings lists what holds up the object and everything under it.
func (x *Index) findings(e *entry) []finding {
	switch obj := e.object.(type) {
	case *v1.Pod:
		return x.pod(e, obj)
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

// replicas is what a controller's status says of its pods.
type replicas struct {
	desired, created, ready int32
	// unseen means that the controller has not acted on the latest spec.
	unseen bool
	// rolling means that the controller has yet to replace some old pods.
	rolling bool
	// refusal is the API server's last refusal to create a pod.
	refusal string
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
	return r.explain(e, findings, pods)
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
	return r.explain(e, findings, pods)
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
	return r.explain(e, findings, pods)
}

func (x *Index) deployment(e *entry, d *appsv1.Deployment) []finding {
	status := &d.Status
	r := replicas{desired: ptr.Deref(d.Spec.Replicas, 1), created: status.Replicas, ready: status.ReadyReplicas, unseen: status.ObservedGeneration < d.Generation}
	r.rolling = !d.Spec.Paused && (status.UpdatedReplicas < r.desired || status.Replicas > status.UpdatedReplicas)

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
		if !hasReplicaSets && c.Type == appsv1.DeploymentReplicaFailure && c.Status == v1.ConditionTrue {
			return append(findings, refusal(c.Message).at(e.ref, max(int(r.desired-status.UpdatedReplicas), 1)))
		}
	}
	return r.explain(e, findings, pods)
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

// livePods passes over pods that have ended or are being deleted: their controller replaces them.
func (x *Index) livePods(e *entry, isOld func(*v1.Pod) bool) (findings []finding, pods int) {
	for _, child := range e.children {
		if pod, ok := child.object.(*v1.Pod); ok && isLive(pod) {
			findings = append(findings, outdated(x.pod(child, pod), isOld(pod))...)
			pods++
		}
	}
	return findings, pods
}

func isLive(pod *v1.Pod) bool {
	return pod.DeletionTimestamp == nil && pod.Status.Phase != v1.PodFailed && pod.Status.Phase != v1.PodSucceeded
}

// explain adds to the pods' findings what only the controller knows.
func (r replicas) explain(e *entry, findings []finding, pods int) []finding {
	// A DaemonSet whose pods are refused may never write a status.
	if missing := int(r.desired) - max(pods, int(r.created)); r.refusal != "" && (missing > 0 || r.unseen && pods == 0) {
		return append(findings, refusal(r.refusal).at(e.ref, max(missing, 1)))
	}
	if slices.ContainsFunc(findings, func(f finding) bool { return !f.Outdated }) {
		return findings
	}
	unready := max(int(r.desired-r.ready), 0)
	switch {
	case r.unseen:
		return append(findings, starting("the controller has not acted on the latest change yet").at(e.ref, unready))
	case len(findings) == 0 && unready > 0 && pods == 0 && r.created > 0:
		return append(findings, found(api.ProblemNotReady, "", "%d of %d pods are ready, and no pod was found to say why", r.ready, r.desired).at(e.ref, unready))
	case len(findings) == 0 && unready > 0:
		return append(findings, starting("%d of %d pods are ready", r.ready, r.desired).at(e.ref, unready))
	case r.rolling:
		return append(findings, starting("the rollout is in progress").at(e.ref, unready))
	}
	return findings
}

// otherOwner has only ownerReferences to go by.
func (x *Index) otherOwner(e *entry) []finding {
	switch e.ref.GroupKind() {
	case replicaSetKind, statefulSetKind, daemonSetKind:
		findings, _ := x.livePods(e, func(*v1.Pod) bool { return false })
		return findings
	}
	findings := x.attempts(e, false)
	if text := x.refusalEvent(e); text != "" && len(e.children) == 0 {
		findings = append(findings, refusal(text).at(e.ref, 1))
	}
	return findings
}
