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
func (q *question) findings(e *entry) []finding {
	if pod, ok := e.object.(*v1.Pod); ok {
		return q.pod(e, pod)
	}
	// A Job with a time to live may be deleted as soon as it has finished.
	job, isJob := e.object.(*batchv1.Job)
	expired := isJob && job.Spec.TTLSecondsAfterFinished != nil && jobCondition(job, batchv1.JobComplete, batchv1.JobFailed) != nil
	if q.wantPods(e); e.isDeleted() && !expired {
		// What holds up its pods is why the owner is still there.
		if findings := q.leaving(e); len(findings) > 0 && slices.Equal(e.object.GetFinalizers(), []string{metav1.FinalizerDeleteDependents}) {
			return findings
		}
		return []finding{q.deletion(e).at(e.ref, 0)}
	}
	var findings []finding
	switch obj := e.object.(type) {
	case *appsv1.ReplicaSet:
		findings = q.replicaSet(e, obj)
	case *v1.ReplicationController:
		findings = q.replicationController(e, obj)
	case *appsv1.Deployment:
		findings = q.deployment(e, obj)
	case *appsv1.StatefulSet:
		findings = q.statefulSet(e, obj)
	case *appsv1.DaemonSet:
		findings = q.daemonSet(e, obj)
	case *batchv1.Job:
		findings = q.job(e, obj)
	case *batchv1.CronJob:
		findings = q.cronJob(e, obj)
	default:
		findings = q.otherOwner(e)
	}
	if len(findings) == 0 && !e.isDeleted() {
		return notCurrent(e)
	}
	return findings
}

func (q *question) replicaSet(e *entry, rs *appsv1.ReplicaSet) []finding {
	status := &rs.Status
	r := replicas{
		desired: ptr.Deref(rs.Spec.Replicas, 1), created: status.Replicas, ready: status.ReadyReplicas, available: status.AvailableReplicas,
		minReady: rs.Spec.MinReadySeconds, unseen: status.ObservedGeneration < rs.Generation,
	}
	for _, c := range status.Conditions {
		if c.Type == appsv1.ReplicaSetReplicaFailure && c.Status == v1.ConditionTrue {
			// The condition keeps its first message; events have the latest.
			r.refusal = refusal{text: cmp.Or(q.lastRefusal(e).text, c.Message), since: c.LastTransitionTime.Time}
		}
	}
	return q.plainReplicas(e, r)
}

func (q *question) replicationController(e *entry, rc *v1.ReplicationController) []finding {
	status := &rc.Status
	r := replicas{
		desired: ptr.Deref(rc.Spec.Replicas, 1), created: status.Replicas, ready: status.ReadyReplicas, available: status.AvailableReplicas,
		minReady: rc.Spec.MinReadySeconds, unseen: status.ObservedGeneration < rc.Generation, rolling: status.Replicas > ptr.Deref(rc.Spec.Replicas, 1),
	}
	for _, c := range status.Conditions {
		if c.Type == v1.ReplicationControllerReplicaFailure && c.Status == v1.ConditionTrue {
			r.refusal = refusal{text: cmp.Or(q.lastRefusal(e).text, c.Message), since: c.LastTransitionTime.Time}
		}
	}
	return q.plainReplicas(e, r)
}

// plainReplicas is for a controller whose pods have no revisions.
func (q *question) plainReplicas(e *entry, r replicas) []finding {
	findings, pods := q.livePods(e, func(*v1.Pod) bool { return false })
	return q.explain(e, r, append(findings, q.failedAgain(e, r)...), pods)
}

func (q *question) statefulSet(e *entry, set *appsv1.StatefulSet) []finding {
	status, strategy := &set.Status, &set.Spec.UpdateStrategy
	r := replicas{
		desired: ptr.Deref(set.Spec.Replicas, 1), created: status.Replicas, ready: status.ReadyReplicas, available: status.AvailableReplicas,
		minReady: set.Spec.MinReadySeconds, unseen: status.ObservedGeneration < set.Generation, refusal: q.lastRefusal(e),
	}
	findings, pods := q.livePods(e, func(pod *v1.Pod) bool {
		return r.unseen || pod.Labels[appsv1.StatefulSetRevisionLabel] != status.UpdateRevision
	})
	var partition int32
	if strategy.RollingUpdate != nil {
		partition = ptr.Deref(strategy.RollingUpdate.Partition, 0)
	}
	// An ordered rollout stops at a broken pod of the old revision, so that pod is then the blocker.
	onDelete := strategy.Type == appsv1.OnDeleteStatefulSetStrategyType
	replacesBroken := partition == 0 && !onDelete && (set.Spec.PodManagementPolicy == appsv1.ParallelPodManagement || strategy.Type == appsv1.RecreateStatefulSetStrategyType)
	r.rolling = (len(findings) == 0 && status.CurrentRevision != status.UpdateRevision || len(findings) > 0 && replacesBroken) && !onDelete && status.UpdatedReplicas < r.desired-partition
	if !r.unseen && !replacesBroken && partition == 0 {
		awaitDeletion(findings)
	}
	return q.explain(e, r, append(findings, q.failedAgain(e, r)...), pods)
}

// awaitDeletion is for broken pods that their owner leaves in place, though its template has changed.
func awaitDeletion(findings []finding) {
	for i, f := range findings {
		if f.Outdated && needsAction(f) {
			findings[i].stuck, findings[i].Fix = f.Source, "The template has changed since this pod was made, and its owner will not replace it: delete the pod."
		}
	}
}

func (q *question) daemonSet(e *entry, set *appsv1.DaemonSet) []finding {
	status := &set.Status
	r := replicas{
		desired: status.DesiredNumberScheduled, created: status.CurrentNumberScheduled, ready: status.NumberReady, available: status.NumberAvailable,
		minReady: set.Spec.MinReadySeconds, unseen: status.ObservedGeneration < set.Generation,
		rolling: set.Spec.UpdateStrategy.Type != appsv1.OnDeleteDaemonSetStrategyType && status.UpdatedNumberScheduled < status.DesiredNumberScheduled,
		refusal: q.lastRefusal(e),
	}
	findings, pods := q.livePods(e, func(pod *v1.Pod) bool {
		return isOldDaemon(set, pod) || r.unseen && r.refusal.text == ""
	})
	if set.Spec.UpdateStrategy.Type == appsv1.OnDeleteDaemonSetStrategyType && !r.unseen {
		awaitDeletion(findings)
	}
	return q.explain(e, r, append(findings, q.failedAgain(e, r)...), pods)
}

func (q *question) deployment(e *entry, d *appsv1.Deployment) []finding {
	status := &d.Status
	r := replicas{
		desired: ptr.Deref(d.Spec.Replicas, 1), created: status.Replicas, ready: status.ReadyReplicas, available: status.AvailableReplicas,
		minReady: d.Spec.MinReadySeconds, unseen: status.ObservedGeneration < d.Generation,
	}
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
		findings = append(findings, outdated(q.findings(child), old)...)
		pods += len(child.children)
		hasReplicaSets = hasReplicaSets || known
	}
	for _, c := range status.Conditions {
		if !hasReplicaSets && c.Type == appsv1.DeploymentReplicaFailure && c.Status == v1.ConditionTrue || c.Reason == "ReplicaSetCreateError" {
			f := q.refused(e, refusal{text: c.Message, since: c.LastTransitionTime.Time}).at(e.ref, max(int(r.desired-status.UpdatedReplicas), 1))
			if !q.canRead(replicaSetKind) {
				f = f.unsure("its ReplicaSets")
			}
			if f.Outdated = r.unseen; !r.unseen {
				return append(findings, f)
			}
			findings = append(findings, f)
		}
	}
	findings = q.explain(e, r, findings, pods)
	switch stalled := stall(d); {
	case r.unseen || slices.ContainsFunc(findings, func(f finding) bool { return !f.Outdated && f.Class.NeedsAction() }):
	case d.Spec.Paused && r.rolling && r.desired > 0:
		return append(findings, suspended("the Deployment is paused, and its rollout is not done").at(e.ref, 0))
	case stalled != nil:
		f := found(api.ProblemNotReady, api.ReasonProgressDeadlineExceeded, "the rollout has passed its progress deadline").from(stalled.LastTransitionTime.Time)
		if len(findings) > 0 {
			if top := slices.MinFunc(findings, compareCauses); top.Source.GroupKind() == podKind {
				f.Message += ": " + top.Message
			}
		}
		return append(findings, f.at(e.ref, 0))
	}
	return findings
}

// stall returns the condition of a Deployment that has passed its progress deadline.
func stall(d *appsv1.Deployment) *appsv1.DeploymentCondition {
	for i, c := range d.Status.Conditions {
		if c.Type == appsv1.DeploymentProgressing && c.Reason == "ProgressDeadlineExceeded" {
			return &d.Status.Conditions[i]
		}
	}
	return nil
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
