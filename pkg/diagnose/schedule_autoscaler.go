package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// NodeClaimKind is that of Karpenter's request for a node.
var NodeClaimKind = schema.GroupKind{Group: "karpenter.sh", Kind: "NodeClaim"}

// provisionLimit is when both autoscalers give up on a node that has not come.
const provisionLimit = 15 * time.Minute

// scalerWord is what an autoscaler has last told a pod.
type scalerWord struct {
	infer.Scaling
	words string
	// failure is the cloud's error at the last try, if that is not what the words are.
	failure string
	event   *v1.Event
}

func scalerWordIn(events []*v1.Event) (last scalerWord) {
	for _, event := range events {
		scaling, words := infer.Autoscaler(event.Reason, event.Message)
		switch {
		case scaling == infer.NotScaling:
		case last.event == nil:
			last = scalerWord{Scaling: scaling, words: words, event: event}
		// A back-off does not repeat what it is for.
		case last.Scaling == infer.Retrying && last.event.Reason != "FailedScaleUp" && scaling == infer.CloudQuota:
			return scalerWord{Scaling: scaling, words: words, event: last.event}
		case event.Reason == "FailedScaleUp" && last.event.Reason != event.Reason:
			last.failure = words
			return last
		}
	}
	return last
}

// withAutoscaler takes the finding of a pod that fits no node which is there now, and adds what an autoscaler is doing about it.
func (q *question) withAutoscaler(e *entry, f finding) finding {
	told := scalerWordIn(q.eventsOf(e))
	if told.event == nil {
		told = q.toldToSiblings(e)
	}
	if told.failure != "" {
		told.words += "; its last try got: " + told.failure
	}
	waits := func(format string, args ...any) finding {
		return inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s; for now, %s", fmt.Sprintf(format, args...), f.Message).
			advised("Wait for the autoscaler. If it lasts, check the node pool's limits and the cloud's capacity.")
	}
	switch told.Scaling {
	case infer.Adding:
		if failure := q.launchFailure(e); failure != "" {
			return cannotLaunch(failure, waits)
		}
		if promised := lastSeen(told.event).Sub(firstSeen(told.event)); promised > provisionLimit && needsAction(f) {
			f.Message += fmt.Sprintf("; an autoscaler has promised it a node for %s, and none that came has fitted", duration.HumanDuration(promised))
			f.mayPass = true
			return f
		}
		return waits("an autoscaler is adding a node for the pod%s", inBrackets(told.words))
	case infer.Retrying:
		return waits("the autoscaler could not add a node, and will try again%s", inBrackets(told.words))
	case infer.AtLimit:
		return waits("a node pool is at its limit, so the pod waits for other work to end%s", inBrackets(told.words))
	case infer.CloudQuota:
		return overCloudQuota(told.words)
	case infer.GroupIsFull:
		// A full group's nodes are among those that the pod has been checked against.
		if !needsAction(f) || len(q.nodes.list) == 0 {
			return waits("a node group is at its largest size, so the pod waits for other work to end%s", inBrackets(told.words))
		}
		fallthrough
	case infer.NoPool:
		f.Message += "; the autoscaler will add no node for it" + inBrackets(told.words)
		return f
	}
	if !needsAction(f) {
		return f
	}
	if !q.canRead(eventKind) {
		return f.unsure("the events, in which an autoscaler would speak,")
	}

	// Karpenter tells every pod that it cannot place, but only a few of those that it adds nodes for.
	need := Need{GroupKind: NodeClaimKind}
	switch readable, claims := q.want(need), q.addOns().nodeClaims; {
	case !readable:
		return f.unsure("Karpenter's NodeClaims")
	case claims.areStarting:
		return waits("Karpenter is adding nodes, and has not turned the pod down")
	case claims.failure != "":
		return cannotLaunch(claims.failure, waits)
	case q.hasAll(need) && !q.isOverdue(e.created()):
		return waits("Karpenter has yet to answer for the pod")
	}
	return f
}

func inBrackets(words string) string {
	if words == "" {
		return ""
	}
	return " (" + words + ")"
}

func overCloudQuota(words string) finding {
	f := inferred(api.ProblemScheduling, api.ReasonQuotaExceeded, "the autoscaler cannot add a node for the pod, since the cloud refuses it: %s", words)
	f.Fix, f.describes = "Raise the cloud's quota or free some of it, or let the pod run on another kind of node.", true
	return f
}

func cannotLaunch(failure string, waits func(string, ...any) finding) finding {
	if infer.IsCloudQuota(failure) {
		return overCloudQuota(failure)
	}
	return waits("Karpenter could not launch a node, and will try again%s", inBrackets(failure))
}

// launchFailure is for a pod that was promised a node long ago. It is empty while any of Karpenter's nodes is on its way.
func (q *question) launchFailure(e *entry) string {
	if q.now.Sub(e.created()) < lasting {
		return ""
	}
	q.want(Need{GroupKind: NodeClaimKind, Optional: true})
	if claims := q.addOns().nodeClaims; !claims.areStarting {
		return claims.failure
	}
	return ""
}

// toldToSiblings returns the newest word to a pod of the same owner that asks the same of a node. In a burst, an autoscaler tells only some.
func (q *question) toldToSiblings(e *entry) scalerWord {
	if e.parent == nil {
		return scalerWord{}
	}
	if e == q.picked && isWorkload(e.parent) {
		q.want(needOf(e.parent.ref))
		q.wantPods(e.parent)
		q.wantOwners()
	}
	return remembered(&q.memory.told, e.parent, func() map[string]scalerWord {
		byDemands := map[string]scalerWord{}
		for _, sibling := range e.parent.children {
			if !sibling.isLivePod() || schedulerMessage(sibling.pod()) == "" {
				continue
			}
			if told := scalerWordIn(q.eventsOf(sibling)); told.event != nil {
				demands := demandsOnANode(sibling.pod())
				if known := byDemands[demands].event; known == nil || lastSeen(told.event).After(lastSeen(known)) {
					byDemands[demands] = told
				}
			}
		}
		return byDemands
	})[demandsOnANode(e.pod())]
}

func demandsOnANode(pod *v1.Pod) string {
	tolerated := make([]string, len(pod.Spec.Tolerations))
	for i, toleration := range pod.Spec.Tolerations {
		tolerated[i] = toleration.Key + "=" + toleration.Value
	}
	return fmt.Sprint(placement(&pod.Spec), listRequests(requestsOf(pod)), tolerated, volumeClaims(pod))
}

// nodeClaims sums up Karpenter's.
type nodeClaims struct {
	// areStarting means that some claim's node is still starting, or is so new that the scheduler may not have tried it.
	areStarting bool
	// failure is the cloud's error for a claim that has no node.
	failure string
}

func (c *nodeClaims) add(x *Index, claim metav1.Object) {
	if claim.GetDeletionTimestamp() != nil {
		return
	}
	conditions := conditionsOf(claim)
	failed := slices.IndexFunc(conditions, func(c metav1.Condition) bool {
		return c.Type == "Launched" && c.Status != metav1.ConditionTrue && c.Reason != "AwaitingReconciliation" && c.Message != ""
	})
	if failed >= 0 {
		c.failure = cmp.Or(c.failure, joinCause(conditions[failed].Reason, conditions[failed].Message))
		return
	}
	done := meta.FindStatusCondition(conditions, "Initialized")
	c.areStarting = c.areStarting || done == nil || done.Status != metav1.ConditionTrue || !x.isOverdue(done.LastTransitionTime.Time)
}
