package startup

import (
	"context"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// After a restart, all that the kubelet knows of a pod is the condition in its status. The reason
// says what to look for. The message is for people, and is never read.

// inheritedLimit is the longest that a True stands on an earlier kubelet's word. It covers two attempts at each step.
const inheritedLimit = 30 * time.Second

// Inherit takes the condition, if any, that a pod has when it is added. For a mirror pod, uid is its static pod's.
func (t *Tracker) Inherit(ctx context.Context, uid types.UID, pod *v1.Pod, condition *v1.PodCondition) {
	// The tracker never writes Unknown, so it does not keep that either.
	if t == nil || condition == nil || condition.Status == v1.ConditionUnknown {
		return
	}
	t.update(uid, func(p *podState) {
		verdict := Verdict{Inherited: condition.DeepCopy()}
		if verdict.IsTrue() {
			// The API dropped the fraction. Round up within the second, so that no wait counted from it ends early.
			p.since, p.inherited = condition.LastTransitionTime.Add(time.Second-1), verdict.Inherited
		}
		if len(p.published.Faults) > 0 {
			// A static pod was judged before its mirror pod was seen.
			verdict = Verdict{Faults: p.published.Faults, Generation: p.published.Generation, Since: p.since}
		}
		t.publishLocked(ctx, p, pod, verdict)
	})
}

// inheritedStands reports whether this kubelet has yet to bear out the inherited reason, and still may.
func (f *facts) inheritedStands(causes []*Cause, p Progress, now time.Time) bool {
	if f.inheritedAt.IsZero() {
		f.inheritedAt = now
	}
	if now.Sub(f.inheritedAt) >= inheritedLimit {
		return false
	}
	// A reason from another version of the kubelet could lie anywhere.
	isPossible := !slices.ContainsFunc(causes, func(c *Cause) bool { return c.Reason == f.inherited.Reason })
	isPossible = isPossible || f.inheritedAwaitsAttempt(causes, p) //series:causes
	for _, s := range f.suspects {
		if s.Reason != f.inherited.Reason {
			continue
		}
		if s.stands() {
			return false
		}
		isPossible = isPossible || s.Fresh || s.Last.Holds
	}
	return isPossible
}
