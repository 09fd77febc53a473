package startup

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Precheck is the first step of a sync, taken with the status that is about to
// be set. It checks the image names, and under PodStartupPrecheck the references
// of what is next to start. If that gate is on and no container can start, it returns why.
func (t *Tracker) Precheck(ctx context.Context, pod *v1.Pod, status *v1.PodStatus) (blocking []cause.Fault) {
	if t == nil || !isStarting(pod, status) {
		return nil
	}
	next := cause.Next(pod, status)
	var trial facts
	seen := t.newView(trial)
	if t.gates.precheck {
		trial.markReads(next)
		if t.opts.ObjectsWatched {
			t.lookAtReferences(ctx, &podState{}, pod, trial, seen)
		}
	}
	trial, _ = evaluate(pod, status, trial, seen, t.opts.Clock.Now())
	if len(trial.faults) == 0 && t.lookUp(pod.UID) == nil {
		return nil
	}

	p := t.track(pod.UID, pod)
	p.mu.Lock()
	defer p.mu.Unlock()
	defer t.queue.Add(pod.UID)
	p.facts.addPrecheck(trial.faults)
	if p.facts.inherited != nil {
		// The earlier kubelet's message may have stood for any of them.
		p.facts.markReads(slices.DeleteFunc(slices.Clone(next), func(site cause.Site) bool { return p.facts.sites[site].passed >= site.ReadingStep() }))
	}
	if latest, _, synced, known := t.latest(pod.UID); known && !synced {
		// This reads nothing more, and lets the pod's first status write carry the verdict.
		t.judgeLocked(ctx, p, latest, status, seen)
	}
	if !t.gates.precheck || !blocksAll(pod, trial.faults, next) {
		return nil
	}
	// Failed mounts come first in the kubelet's order, so they decide what the containers show.
	return append(trial.faults, slices.DeleteFunc(slices.Clone(p.facts.faults), func(f cause.Fault) bool { return f.Step != cause.StepMount })...)
}

func (f *facts) markReads(sites []cause.Site) {
	for _, site := range sites {
		f.edit(site, func(s *siteFacts) { s.reads = true })
	}
}

// addPrecheck notes the faults as known, so that a fix before the next look still counts as one.
func (f *facts) addPrecheck(found []cause.Fault) {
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

func blocksAll(pod *v1.Pod, faults []cause.Fault, next []cause.Site) bool {
	free := slices.DeleteFunc(slices.Clone(next), func(site cause.Site) bool { return site.Kind != cause.KindContainer })
	if len(free) == 0 {
		return false
	}
	for _, f := range faults {
		for name := range f.Site.HeldUp(pod) {
			free = slices.DeleteFunc(free, func(site cause.Site) bool { return site.Name == name })
		}
	}
	return len(free) == 0
}
