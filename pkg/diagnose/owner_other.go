package diagnose

import (
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
)

// otherOwner is for a custom resource, and for an owner that the snapshot only names.
func (q *question) otherOwner(e *entry) (findings []finding) {
	keepsReplicas := e.is(replicaSetKind, controllerKind, statefulSetKind, daemonSetKind)
	if keepsReplicas {
		findings, _ = q.livePods(e, func(*v1.Pod) bool { return false })
		// With no successor in sight, a pod that has ended or is leaving is all there is to tell.
		if !slices.ContainsFunc(e.children, (*entry).isLivePod) {
			for _, child := range e.children {
				findings = append(findings, retried(q.findings(child))...)
			}
		}
	} else if findings = q.attempts(e, false); len(findings) == 0 && !slices.ContainsFunc(e.children, func(child *entry) bool { return !child.isDeleted() }) {
		findings = q.leaving(e)
	}
	if len(e.children) == 0 {
		if r := q.lastRefusal(e); r.text != "" {
			findings = append(findings, q.refused(e, r).at(e.ref, 1))
		}
	}
	findings = q.withOwnStatus(e, findings)

	if e.object == nil && !q.canRead(e.ref.GroupKind()) {
		// It may have moved on from a pod that has ended, or from a revision.
		for i, f := range findings {
			if f.ended != "" || keepsReplicas || e.is(deploymentKind) {
				findings[i] = f.unsure("its " + e.ref.Kind)
			}
		}
		if len(findings) == 0 {
			findings = append(findings, unseen("the "+e.ref.Kind).at(e.ref, 0))
		}
	}
	for _, kind := range usualKinds {
		if len(findings) == 0 && !isWorkload(e) && !q.canRead(kind) {
			findings = append(findings, unseen("any "+strings.ToLower(kind.Kind)+"s that it owns").at(e.ref, 0))
		}
	}
	return findings
}

// attempts rolls up an owner that retries: a pod that failed, or was deleted for failing to start,
// counts until another takes up the same work, or for good if final.
func (q *question) attempts(e *entry, final bool) []finding {
	index := func(pod *v1.Pod) string { return pod.Annotations[batchv1.JobCompletionIndexAnnotation] }
	work := func(pod *v1.Pod) string { return index(pod) + "/" + workOf(pod) }
	var lastTry time.Time
	lastTryAt := map[string]time.Time{}
	for _, child := range e.children {
		if pod, ok := child.object.(*v1.Pod); ok && pod.Status.Phase != v1.PodFailed && pod.DeletionTimestamp == nil {
			lastTry = later(lastTry, child.created())
			lastTryAt[work(pod)] = later(lastTryAt[work(pod)], child.created())
		}
	}

	var findings []finding
	counted := map[string]bool{}
	for _, child := range e.children {
		if pod, ok := child.object.(*v1.Pod); ok && !isLive(pod) {
			_, failedToStart := q.gaveUp(pod)
			replaced := lastTryAt[work(pod)].After(child.created())
			if pod.DeletionTimestamp != nil && !failedToStart || replaced && (!final || index(pod) != "") {
				continue
			}
		}
		if counted[child.ref.Name] = true; child.isOfNote() {
			findings = append(findings, q.findings(child)...)
		}
	}
	records := q.records(e)
	if final {
		records = append(records, q.gonePods(e)...)
	}
	for _, r := range records {
		if !counted[r.pod] && (final || lastTry.Before(r.time)) {
			counted[r.pod], r.ended = true, "pod"
			findings = append(findings, r.from(r.time))
		}
	}
	return retried(findings)
}
