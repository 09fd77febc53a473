package startup //series:precheck

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Precheck takes the place of [Tracker.SyncStarted], and also checks the references
// of what is next to start. If no container can start, it returns why.
func (t *Tracker) Precheck(ctx context.Context, pod *v1.Pod, status *v1.PodStatus) (blocking []cause.Fault) {
	if t == nil || !isStarting(pod, status) {
		return nil
	}
	var trial facts
	next, seen := cause.Next(pod, status), t.newView(trial)
	trial.markReads(next)
	if t.opts.ObjectsWatched {
		t.lookAtReferences(ctx, &podState{}, pod, trial, seen)
	}
	found := t.judgeAhead(ctx, pod, status, trial, seen)
	p := t.lookUp(pod.UID)
	if p == nil || !blocksAll(pod, found, next) {
		return nil
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	// Failed mounts come first in the kubelet's order, so they decide what the containers show.
	return append(found, slices.DeleteFunc(slices.Clone(p.facts.faults), func(f cause.Fault) bool { return f.Step != cause.StepMount })...)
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
