package controller

import (
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
)

// tracker notices when one reason replaces another, which the condition's
// transition time does not show. Without it, a pod that had waited a minute for
// a Secret would get no grace at all for a Terminal reason that came next.
// A deadline never depends on it: a pod seen for the first time counts from its condition.
type tracker struct {
	mu   sync.Mutex
	pods map[types.NamespacedName]podState
}

type podState struct {
	uid        types.UID
	since      time.Time
	reason     api.Reason
	graceStart time.Time
	// reported is set once the pod was deleted, or would have been in a dry run.
	reported bool
}

func (t *tracker) observe(pod *v1.Pod, failure api.Failure, now time.Time) podState {
	t.mu.Lock()
	defer t.mu.Unlock()
	key := client.ObjectKeyFromObject(pod)
	old, known := t.pods[key]
	state := podState{uid: pod.UID, since: failure.Since, reason: failure.Reason, graceStart: firstGraceStart(pod, failure)}
	if known {
		if old.uid == state.uid && old.since.Equal(state.since) {
			if old.reason == state.reason {
				return old
			}
			state.graceStart = now
		}
		failingPods.WithLabelValues(reasonLabel(old.reason)).Dec()
	}
	if t.pods == nil {
		t.pods = map[types.NamespacedName]podState{}
	}
	t.pods[key] = state
	failingPods.WithLabelValues(reasonLabel(state.reason)).Inc()
	return state
}

func (t *tracker) markReported(pod *v1.Pod) {
	t.mu.Lock()
	defer t.mu.Unlock()
	key := client.ObjectKeyFromObject(pod)
	if state, ok := t.pods[key]; ok {
		state.reported = true
		t.pods[key] = state
	}
}

func (t *tracker) forget(key types.NamespacedName) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if state, ok := t.pods[key]; ok {
		failingPods.WithLabelValues(reasonLabel(state.reason)).Dec()
		delete(t.pods, key)
	}
}

func firstGraceStart(pod *v1.Pod, failure api.Failure) time.Time {
	start := failure.Since
	if start.Before(pod.CreationTimestamp.Time) { // the node's clock is behind
		start = pod.CreationTimestamp.Time
	}
	// The API drops fractions of a second, and a grace period must not be cut short.
	return start.Add(time.Second)
}
