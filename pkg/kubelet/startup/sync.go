package startup

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// SyncStarted takes the status that the pod's worker is about to set, and checks the pod's image names.
func (t *Tracker) SyncStarted(ctx context.Context, pod *v1.Pod, status *v1.PodStatus) {
	if t != nil && isStarting(pod, status) {
		t.judgeAhead(ctx, pod, status, facts{}, t.newView(facts{}))
	}
}

// judgeAhead returns the faults that the view shows before any step is taken, and notes them.
func (t *Tracker) judgeAhead(ctx context.Context, pod *v1.Pod, status *v1.PodStatus, trial facts, seen *view) []cause.Fault {
	found := evaluate(pod, status, trial, seen, t.opts.Clock.Now()).faults
	if len(found) == 0 && t.lookUp(pod.UID) == nil {
		return nil
	}
	p := t.track(pod.UID, pod)
	p.mu.Lock()
	defer p.mu.Unlock()
	defer t.queue.Add(pod.UID)
	p.facts.addFound(found)
	if p.facts.inherited != nil {
		// The earlier kubelet's message may have stood for any of them.
		p.facts.markReads(slices.DeleteFunc(cause.Next(pod, status), func(site cause.Site) bool { return p.facts.sites[site].passed >= site.ReadingStep() }))
	}
	if latest, _, synced, known := t.latest(pod.UID); known && !synced {
		// This reads nothing more, and lets the pod's first status write carry the verdict.
		t.judgeLocked(ctx, p, latest, status, seen)
	}
	return found
}

func (f *facts) markReads(sites []cause.Site) {
	for _, site := range sites {
		f.edit(site, func(s *siteFacts) { s.reads = true })
	}
}

// addFound notes the faults as known, so that a fix before the next look still counts as one.
func (f *facts) addFound(found []cause.Fault) {
	f.changes++
	for _, g := range found {
		if g.Step != cause.StepSpec {
			f.markReads([]cause.Site{g.Site})
		}
		if !slices.Contains(f.faults, g) {
			f.faults = append(f.faults, g)
		}
	}
}
