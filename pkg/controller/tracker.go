package controller

import (
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
)

// tracker remembers what a pod's status does not show.
//
// One is that a reason has replaced another. Without it, a pod that had waited a minute
// for a Secret would get no grace at all for a Terminal reason that came next. A pod
// seen for the first time counts from its condition, so that a restart loses no deadline.
//
// The other is the story of an inferred cause, whose wait does start again with the process.
type tracker struct {
	mu     sync.Mutex
	pods   map[types.NamespacedName]*podState
	gauges gauges
}

type podState struct {
	uid        types.UID
	since      time.Time
	reason     api.Reason
	graceStart time.Time
	// attempts is nil unless the cause is inferred.
	attempts *attempts
	// covered means that the policy will act on the pod.
	covered bool
	// done is set once it has, or would have in a dry run.
	done bool
}

// observe also reports whether the cause is a new one.
func (t *tracker) observe(pod *v1.Pod, c cause, covered bool, now time.Time) (_ podState, isNew bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	key := client.ObjectKeyFromObject(pod)
	old := t.pods[key]
	state := &podState{uid: pod.UID, since: c.Since, reason: c.Reason, graceStart: firstGraceStart(pod, c.Failure)}
	if c.inferred {
		state.graceStart, state.attempts = now, &attempts{generation: pod.Generation, pullJustFailed: c.evidence.PullJustFailed}
	}
	if old != nil {
		// Only after the new state is counted, so that its series is never absent.
		defer t.gauges.add(key.Namespace, *old, -1)
		if old.uid == state.uid && old.since.Equal(state.since) {
			state.graceStart = now
			if old.reason == state.reason && (!c.inferred || old.attempts.generation == pod.Generation) {
				state = old
			}
		}
	}
	if state.covered = covered; c.inferred {
		state.attempts.note(c.evidence, now)
	}
	if t.pods == nil {
		t.pods = map[types.NamespacedName]*podState{}
	}
	t.pods[key] = state
	t.gauges.add(key.Namespace, *state, 1)
	return *state, state != old
}

// failedAgain is [attempts.failedAgain] for an observed pod.
func (t *tracker) failedAgain(pod *v1.Pod, now, trustedSince time.Time) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.pods[client.ObjectKeyFromObject(pod)].attempts.failedAgain(now, trustedSince)
}

func (t *tracker) markDone(pod *v1.Pod) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.pods[client.ObjectKeyFromObject(pod)].done = true
}

func (t *tracker) forget(key types.NamespacedName) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if state, ok := t.pods[key]; ok {
		t.gauges.add(key.Namespace, *state, -1)
		delete(t.pods, key)
	}
}

func firstGraceStart(pod *v1.Pod, failure api.Failure) time.Time {
	// The node's clock may be behind. The API drops fractions of a second, and a grace period must not be cut short.
	return later(failure.Since, pod.CreationTimestamp.Time).Add(time.Second)
}
