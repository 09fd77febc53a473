package startup

import (
	"cmp"
	"context"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
)

// defaultPeriod is how often a stuck pod is looked at. That also keeps its watches alive: the kubelet stops those that nobody reads.
const defaultPeriod = 10 * time.Second

// Report is the outcome of one reconcile of a pod that is still starting.
type Report struct {
	Pod     *v1.Pod
	Verdict Verdict
	// Standing has the faults that this kubelet has found, in spec order.
	Standing []Suspect
	// Earlier is what Faults returned just before.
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

// Faults returns those of the pod's verdict whose step has not passed since.
func (t *Tracker) Faults(uid types.UID) []Fault {
	p := t.lookUp(uid)
	if p == nil {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.faultsLocked()
}

func (p *podState) faultsLocked() []Fault {
	return slices.DeleteFunc(slices.Clone(p.published.Faults), func(f Fault) bool { return !p.isOpen(f) })
}

// SyncStarted takes the status that the pod worker is about to set, and checks the pod's spec.
// A pod that has no status yet is judged at once, so that its first status write carries the verdict.
func (t *Tracker) SyncStarted(ctx context.Context, pod *v1.Pod, status *v1.PodStatus) {
	if t == nil || !IsStarting(pod, status) {
		return
	}
	if len((&facts{}).listSuspects(t.causes, Progress{Pod: pod, Status: status})) > 0 {
		t.update(pod.UID, func(*podState) {})
	}
	if p := t.lookUp(pod.UID); p != nil {
		if _, synced := t.kubelet.Status(pod.UID); !synced {
			t.judge(ctx, p, pod, status)
		}
	}
}

func (t *Tracker) reconcile(ctx context.Context, uid types.UID) {
	defer t.queue.Done(uid)
	p := t.lookUp(uid)
	pod, known := t.kubelet.Pod(uid)
	status, synced := t.kubelet.Status(uid)
	if p == nil || !known || !synced {
		return
	}
	report, wait := t.judge(ctx, p, pod, &status)
	if report.Pod == nil {
		return
	}
	// Of several times, the queue keeps the earliest.
	again := func(wait time.Duration) {
		if wait > 0 {
			t.queue.AddAfter(uid, wait)
		}
	}
	again(wait)
	for _, listener := range t.listeners {
		again(listener.Judged(ctx, report))
	}
}

// judge looks at the node and publishes a verdict. It returns how soon to do that again, or zero.
func (t *Tracker) judge(ctx context.Context, p *podState, pod *v1.Pod, status *v1.PodStatus) (report Report, wait time.Duration) {
	var suspects []Suspect
	if IsStarting(pod, status) {
		suspects = t.look(ctx, p, pod, status)
	}

	// What has happened during the look counts too.
	p.mu.Lock()
	defer p.mu.Unlock()
	latest, known := t.kubelet.Pod(p.uid)
	if latestStatus, synced := t.kubelet.Status(p.uid); synced {
		status = &latestStatus
	}
	switch {
	case !known || p.forgotten:
	case IsTerminating(latest, status):
		// The status manager keeps the last verdict, for a Job's podFailurePolicy to match.
		t.forgetLocked(p)
	case HasRun(latest, status):
		t.publishLocked(ctx, p, latest, Verdict{})
		t.forgetLocked(p)
	// If the spec was edited meanwhile, another reconcile is on its way.
	case latest.Generation == pod.Generation:
		report = Report{Pod: latest, Earlier: p.faultsLocked()}
		report.Verdict, report.Standing = p.evaluate(t.causes, p.progress(latest, status), suspects, time.Now())
		t.publishLocked(ctx, p, latest, report.Verdict)
	}
	if report.Verdict.IsTrue() {
		wait = defaultPeriod
	}
	for _, s := range p.suspects {
		if period := cmp.Or(s.Period, defaultPeriod); s.Last.Holds || s.Fresh {
			wait = min(cmp.Or(wait, period), period)
		}
	}
	return report, wait
}

// look reads the node for each fault that is suspected. The pod's progress is taken first: a
// provider that finishes during the look must not make an earlier reading count.
func (t *Tracker) look(ctx context.Context, p *podState, pod *v1.Pod, status *v1.PodStatus) []Suspect {
	mounted := t.kubelet.MountedVolumes(pod)
	p.mu.Lock()
	// A volume that was mounted before the pod's first failure has left no record.
	for _, name := range mounted {
		p.pass(VolumeSite(name), StepMount)
	}
	progress := p.progress(pod, status)
	if p.inherited != nil {
		p.inheritedAt = cmp.Or(p.inheritedAt, time.Now())
		p.suspectInherited(t.causes, progress)
	}
	suspects := p.listSuspects(t.causes, progress)
	p.mu.Unlock()

	view := NewView(t.kubelet, pod)
	for i := range suspects {
		suspects[i].look(ctx, view, progress)
	}
	return suspects
}

// publishLocked hands over a verdict that differs from the last. A pod that was never True gets none.
func (t *Tracker) publishLocked(ctx context.Context, p *podState, pod *v1.Pod, verdict Verdict) {
	last := p.published
	if p.forgotten || last.equal(verdict) || !last.IsTrue() && !verdict.IsTrue() && verdict.Inherited == nil {
		return
	}
	p.published = verdict
	t.kubelet.CountPods(last, -1)
	t.kubelet.CountPods(verdict, +1)
	t.kubelet.SetVerdict(ctx, p.uid, pod, last, verdict)
}
