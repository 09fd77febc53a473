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

// SyncStarted takes the status that the pod worker is about to set. It checks all
// the pod's image names, since an init container may put off their first use for long.
func (t *Tracker) SyncStarted(ctx context.Context, spec *v1.Pod, status *v1.PodStatus) {
	if t == nil || !IsStarting(spec, status) {
		return
	}
	pod := Index(spec)
	if slices.ContainsFunc(pod.Sites, func(site Site) bool { return hasInvalidImage(pod, site) }) {
		t.update(pod.UID, func(*podState) {})
	}
	t.judgeNewPod(ctx, pod, status) //series:listeners
}

func (t *Tracker) reconcile(ctx context.Context, uid types.UID) {
	defer t.queue.Done(uid)
	p := t.lookUp(uid)
	pod, known := t.kubelet.Pod(uid)
	status, synced := t.kubelet.Status(uid)
	if p == nil || !known || !synced {
		return
	}
	earlier := t.Faults(uid) //series:listeners
	if wait := t.judge(ctx, p, Index(pod), &status); wait > 0 {
		t.queue.AddAfter(uid, wait)
	}
	t.tellListeners(ctx, p, pod.Generation, earlier) //series:listeners
}

// judge looks at the node and publishes a verdict. It returns how soon to do that again, or zero.
func (t *Tracker) judge(ctx context.Context, p *podState, pod *Pod, status *v1.PodStatus) time.Duration {
	var suspects []Suspect
	if IsStarting(pod.Pod, status) {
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
		now := time.Now()
		t.publishLocked(ctx, p, latest, p.evaluate(t.causes, p.progress(pod, status, now), suspects, now))
		return p.nextLookIn()
	}
	return 0
}

// nextLookIn returns how soon something that no step reports could change the verdict, or zero.
func (p *podState) nextLookIn() (wait time.Duration) {
	if p.published.IsTrue() {
		wait = defaultPeriod
	}
	for _, s := range p.suspects {
		if period := cmp.Or(s.Period, defaultPeriod); s.Last.Holds || s.Fresh {
			wait = min(cmp.Or(wait, period), period)
		}
	}
	return wait
}

// look reads the node for each fault that is suspected. The pod's progress is taken first: a
// provider that finishes during the look must not make an earlier reading count.
func (t *Tracker) look(ctx context.Context, p *podState, pod *Pod, status *v1.PodStatus) []Suspect {
	mounted := t.kubelet.MountedVolumes(pod.Pod)
	p.mu.Lock()
	// A volume that was mounted before the pod's first failure has left no record.
	for _, name := range mounted {
		p.pass(VolumeSite(name), StepMount)
	}
	progress := p.progress(pod, status, time.Now())
	suspects, isStuck := p.listSuspects(t.causes, progress), p.published.IsTrue()
	p.mu.Unlock()

	view := NewView(t.kubelet, pod)
	for i := range suspects {
		if s := &suspects[i]; s.isTried() {
			s.look(ctx, view, progress)
			isStuck = isStuck || s.stands()
		}
	}
	//series:begin listeners
	if _, synced := t.kubelet.Status(p.uid); !synced {
		// The pod worker is waiting for this look.
		isStuck = false
	}
	//series:end
	if !isStuck {
		return slices.DeleteFunc(suspects, func(s Suspect) bool { return !s.isTried() })
	}
	// The steps that a stuck pod has yet to try are looked at too. Otherwise
	// the fix of one cause would read as Resolved until the kubelet met the next.
	for i := range suspects {
		if s := &suspects[i]; !s.isTried() {
			s.look(ctx, view, progress)
		}
	}
	return suspects
}

// publishLocked hands over a verdict that differs from the last. A pod that never had the condition gets none.
func (t *Tracker) publishLocked(ctx context.Context, p *podState, pod *v1.Pod, verdict Verdict) {
	last := p.published
	matters := last.IsTrue() || verdict.IsTrue() || verdict.Inherited != nil
	if p.forgotten || !matters || last.equal(verdict) {
		return
	}
	p.published = verdict
	t.kubelet.CountPods(last, -1)
	t.kubelet.CountPods(verdict, +1)
	t.kubelet.SetVerdict(ctx, p.uid, pod, last, verdict)
}
