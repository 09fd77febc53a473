package controller

import (
	"sync"
	"sync/atomic"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
)

// tracker remembers what a pod's status does not show: how far the proof of its cause has come, and when its wait began.
//
// A reported cause counts from its condition, so that a restart loses no deadline. A reason that replaces
// another gets a wait of its own, though the condition's time stays. An inferred cause counts from first sight.
type tracker struct {
	mu     sync.Mutex
	pods   map[types.NamespacedName]*podState
	gauges gauges
}

// causeID tells one cause of a pod from the next.
type causeID struct {
	uid    types.UID
	reason api.Reason
	// since is the condition's time in seconds, and generation the pod's if the cause is inferred: an edit may have mended that.
	since, generation int64
}

func idOf(pod *v1.Pod, c cause) causeID {
	if c.inferred {
		return causeID{uid: pod.UID, reason: c.Reason, generation: pod.Generation}
	}
	return causeID{uid: pod.UID, reason: c.Reason, since: c.Since.Unix()}
}

// podState is about one cause of one pod.
type podState struct {
	causeID
	// covered means that the policy will act on the pod.
	covered bool
	// proved means that the cause was seen afresh after the wait. A dry run asks no kubelet, so its proof is only for dry runs.
	proved, provedDry atomic.Bool

	// The rest belongs to the pod's reconcile.
	graceStart, pausedUntil time.Time
	// rule is the last that was logged as its match.
	rule     string
	attempts attempts
	// request is the last that the kubelet was sent, at askedAt.
	request api.Request
	askedAt time.Time
	// heldByJob means that the pod was last spared for its Job's sake.
	heldByJob bool
	// reported means that the ending was logged and counted, and done that it needs no more of us.
	reported, done bool
	// rehearsed is the last decision that a dry run carried to its end.
	rehearsed decision
}

// observe also reports whether the cause is a new one.
func (t *tracker) observe(pod *v1.Pod, c cause, covered bool, now time.Time) (_ *podState, isNew bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	key, id := client.ObjectKeyFromObject(pod), idOf(pod, c)
	old := t.pods[key]
	if old != nil {
		// Only after the new state is counted, so that its series is never absent.
		defer t.gauges.add(key.Namespace, old.reason, old.covered, -1)
	}
	state := old
	if old == nil || old.causeID != id {
		state = &podState{causeID: id, graceStart: now}
		if old == nil || old.uid != id.uid || old.since != id.since {
			state.graceStart = graceStart(pod, c, now)
		}
	}
	state.covered = covered
	state.attempts.note(c.evidence, now)
	if t.pods == nil {
		t.pods = map[types.NamespacedName]*podState{}
	}
	t.pods[key] = state
	t.gauges.add(key.Namespace, state.reason, covered, 1)
	return state, state != old
}

// graceStart is when the wait begins for a cause that is first seen now.
func graceStart(pod *v1.Pod, c cause, now time.Time) time.Time {
	if c.inferred {
		return now
	}
	// The node's clock may be behind. The API drops fractions of a second, and a wait must not be cut short.
	return later(c.Since, pod.CreationTimestamp.Time).Add(time.Second)
}

// isProved reports whether that cause of the pod has outlasted its wait, and was then seen afresh.
func (t *tracker) isProved(pod *v1.Pod, c cause, dryRun bool) bool {
	state := t.lookUp(client.ObjectKeyFromObject(pod))
	return state != nil && state.causeID == idOf(pod, c) && (state.proved.Load() || dryRun && state.provedDry.Load())
}

func (t *tracker) lookUp(key types.NamespacedName) *podState {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pods[key]
}

func (t *tracker) forget(key types.NamespacedName) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.forgetLocked(key)
}

func (t *tracker) forgetAll() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for key := range t.pods {
		t.forgetLocked(key)
	}
}

func (t *tracker) forgetLocked(key types.NamespacedName) {
	if state, ok := t.pods[key]; ok {
		t.gauges.add(key.Namespace, state.reason, state.covered, -1)
		delete(t.pods, key)
	}
}
