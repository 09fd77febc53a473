package diagnose

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// NodeClaimKind is that of Karpenter's request for a node.
var NodeClaimKind = schema.GroupKind{Group: "karpenter.sh", Kind: "NodeClaim"}

// unlessANodeComes takes the finding of a pod that fits no node which is there now, and softens it if an autoscaler may add one.
func (q *question) unlessANodeComes(e *entry, f finding, text infer.Scheduler) finding {
	waits := func(cause string) finding {
		return inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s: %s", cause, text)
	}
	for _, event := range q.eventsOf(e) {
		isRefusal := event.Reason == "FailedScheduling" && infer.IsKarpenterRefusal(event.Message)
		switch {
		case event.Reason == "TriggeredScaleUp" || event.Reason == "Nominated":
			return waits("an autoscaler is adding a node for the pod")
		case isRefusal && infer.IsPoolAtItsLimit(event.Message):
			return waits("a node pool is at its limit, so the pod waits for other work to end")
		case isRefusal || event.Reason == "NotTriggerScaleUp" || event.Reason == "FailedScaleUp":
			return f
		}
	}
	if !q.canRead(eventKind) {
		return f.unsure("the events, in which an autoscaler would speak,")
	}

	// Karpenter tells every pod that it cannot place, but only a few of those that it adds nodes for.
	claims := Need{GroupKind: NodeClaimKind}
	switch readable := q.want(claims); {
	case !readable:
		return f.unsure("Karpenter's NodeClaims")
	case slices.ContainsFunc(q.nodeClaims, q.isNewNode):
		return waits("Karpenter is adding nodes, and has not turned the pod down")
	case q.hasAll(claims) && !q.isOverdue(e.created()):
		return waits("Karpenter has yet to answer for the pod")
	}
	return f
}

// isNewNode reports whether the claim's node is still starting, or is so new that the scheduler may not have tried it.
func (q *question) isNewNode(claim *unstructured.Unstructured) bool {
	var read struct {
		Status struct {
			Conditions []metav1.Condition `json:"conditions"`
		} `json:"status"`
	}
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(claim.Object, &read); err != nil || claim.GetDeletionTimestamp() != nil {
		return false
	}
	c := meta.FindStatusCondition(read.Status.Conditions, "Initialized")
	return c == nil || c.Status != metav1.ConditionTrue || !q.isOverdue(c.LastTransitionTime.Time)
}
