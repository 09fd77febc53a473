package diagnose

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	volumehelper "k8s.io/component-helpers/storage/volume"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/podstartup/podstartup/pkg/api"
)

// ownsNoPods answers for an object that is no workload, and has none under it. The note says what Fine rests on.
func (q *question) ownsNoPods(e *entry) (_ []finding, note string) {
	if e.isDeleted() {
		f := q.deletion(e)
		if users := q.usersOf(e); len(users) > 0 {
			f.Message += fmt.Sprintf("; pod %q still uses it", users[0].ref.Name)
		}
		return []finding{f.at(e.ref, 0)}, ""
	}
	switch obj := e.object.(type) {
	case *v1.Service:
		return q.service(e, obj)
	case *v1.PersistentVolumeClaim:
		return q.claim(e, obj)
	case *v1.Node:
		return q.nodeItself(e, obj)
	}
	if isBuiltIn(e.ref.GroupKind()) {
		return byKstatus(e), ""
	}
	return q.silentResource(e)
}

// usersOf returns the pods that use the entry, if it is a claim.
func (q *question) usersOf(e *entry) []*entry {
	if !e.is(volumeClaimKind) {
		return nil
	}
	q.wantSelected(e, podKind, nil)
	return q.podGroups().byClaim[e.ref]
}

// claim gives the cause that a pod on it would get.
func (q *question) claim(e *entry, claim *v1.PersistentVolumeClaim) (_ []finding, note string) {
	own := func(f finding) ([]finding, string) { return []finding{f.from(e.created()).at(e.ref, 0)}, "" }
	switch claim.Status.Phase {
	case v1.ClaimBound:
		return nil, ""
	case v1.ClaimLost:
		return own(found(api.ProblemScheduling, api.ReasonClaimUnusable, "claim %q has lost its PersistentVolume %q", claim.Name, claim.Spec.VolumeName))
	}
	if f, ok := q.unboundClaim(&v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: claim.Namespace}}, claim.Name); ok {
		return own(f)
	}
	if events := q.eventsOf(e); newest(events, "WaitForFirstConsumer") == nil && newest(events, "WaitForPodScheduled") == nil {
		return own(inferred(api.ProblemScheduling, api.ReasonClaimUnbound, "claim %q of class %q is not bound yet", claim.Name, volumehelper.GetPersistentVolumeClaimClass(claim)))
	}
	var findings []finding
	for _, user := range q.usersOf(e) {
		findings = append(findings, q.podItself(user, user.pod())...)
	}
	return findings, "it gets a volume only once a pod that uses it is scheduled"
}

func (x *Index) nodeItself(e *entry, node *v1.Node) (findings []finding, note string) {
	if node.Spec.Unschedulable {
		note = "it is cordoned, so it takes no new pods"
	}
	c, isFaulty := faultOf(node)
	if !isFaulty {
		return nil, note
	}
	f := found(api.ProblemNotReady, api.ReasonNodeUnavailable, "the node has %s", describeFault(c))
	f.Fix, f.describes = "Wait. If it lasts, check the node's kubelet and what the message names.", true
	if x.staysDown(node) {
		f = f.downForGood()
	}
	return []finding{f.from(c.LastTransitionTime.Time).at(e.ref, 0)}, note
}

// byKstatus is for Kubernetes' other kinds. Most are ready as soon as they exist.
func byKstatus(e *entry) []finding {
	u, ok := e.object.(*unstructured.Unstructured)
	if !ok {
		return nil
	}
	result, err := kstatus.Compute(u)
	if err != nil || result.Status == kstatus.CurrentStatus {
		return nil
	}
	reason, state := api.ReasonResourceNotReady, " is not ready"
	if result.Status == kstatus.FailedStatus {
		reason, state = api.ReasonResourceFailed, " has failed"
	}
	return []finding{found(api.ProblemNotReady, reason, "%s", joinCause("the "+e.ref.Kind+state, result.Message)).at(e.ref, 0)}
}

// silentResource is for a custom resource whose status says nothing that we know. Many are settings, which never get one.
func (q *question) silentResource(e *entry) (_ []finding, note string) {
	says := "it owns no pods, and has no status"
	if hasStatus(e) {
		says = "it owns no pods, and its status follows no known convention"
	}
	if findings := q.otherOwner(e); len(findings) > 0 {
		return findings, ""
	}
	switch isAskedFor := !q.query.Kind.Empty() && !q.query.Applied; {
	case isAskedFor:
		if !hasStatus(e) && q.isOverdue(e.created()) {
			says += "; if its kind is meant to have one, its operator is not running or does not watch this namespace"
		}
		return []finding{found(api.ProblemNotReady, "", "%s", says).at(e.ref, 0)}, ""
	case q.query.Steady > 0 && !q.isOverdue(e.created()):
		return []finding{starting("the %s is new, and its operator may yet write a status", e.ref.Kind).at(e.ref, 0)}, ""
	}
	return nil, says + ", so it was not judged"
}
