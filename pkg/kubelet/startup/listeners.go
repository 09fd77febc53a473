//series:begin listeners

package startup

import (
	"context"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Report is the outcome of one reconcile of a pod that is still starting.
type Report struct {
	Pod     *Pod
	Verdict Verdict
	// Standing has the faults that this kubelet has found, in spec order.
	Standing []Suspect
	// Earlier has the faults of the verdict before, whose steps have yet to pass.
	Earlier []Fault
}

// Listener acts on verdicts.
type Listener interface {
	// Judged runs within the pod's reconcile, and may block. It returns how soon it wants the next, or zero.
	Judged(ctx context.Context, report Report) time.Duration
	RemoveOrphans(uids map[types.UID]bool)
}

// AddListener must be called before Start.
func (t *Tracker) AddListener(listener Listener) { t.listeners = append(t.listeners, listener) }

// Track has the pod judged, and the listeners told, though none of its steps may have failed.
func (t *Tracker) Track(uid types.UID) { t.update(uid, func(*podState) {}) }

// Foresee takes word that a step would fail if it were tried now. The tracker looks for the cause itself.
func (t *Tracker) Foresee(uid types.UID, site Site, step Step) {
	t.update(uid, func(p *podState) {
		at := p.openAt(site, step)
		at.failures++
		at.errors.add(nil)
	})
}

// judgeNewPod has a pod's first status carry what is known before any step: what its spec shows, and what was foreseen.
func (t *Tracker) judgeNewPod(ctx context.Context, pod *Pod, status *v1.PodStatus) {
	p := t.lookUp(pod.UID)
	if _, synced := t.kubelet.Status(pod.UID); p == nil || synced {
		return
	}
	p.mu.Lock()
	isInherited := p.inherited != nil
	p.mu.Unlock()
	if !isInherited {
		t.judge(ctx, p, pod, status)
	}
}

// Faults returns those faults of the pod's verdict whose steps have not passed since.
func (t *Tracker) Faults(uid types.UID) []Fault {
	p := t.lookUp(uid)
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.stillOpen(p.published.Faults)
}

func (f *facts) stillOpen(faults []Fault) []Fault {
	return slices.DeleteFunc(slices.Clone(faults), func(g Fault) bool { return f.open[g.Step][g.Site] == nil })
}

// tellListeners follows a reconcile of that generation of the pod.
func (t *Tracker) tellListeners(ctx context.Context, p *podState, generation int64, earlier []Fault) {
	p.mu.Lock()
	pod, known := t.kubelet.Pod(p.uid)
	isCurrent := known && !p.forgotten && pod.Generation == generation
	report := Report{Verdict: p.published, Standing: p.standing, Earlier: p.stillOpen(earlier)}
	p.mu.Unlock()
	if !isCurrent {
		return
	}
	report.Pod = Index(pod)
	for _, listener := range t.listeners {
		// Of several times, the queue keeps the earliest.
		if wait := listener.Judged(ctx, report); wait > 0 {
			t.queue.AddAfter(p.uid, wait)
		}
	}
}

//series:end
