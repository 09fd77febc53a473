package startup //series:ours

import (
	"context"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// longStep is a pull or a postStart hook that a pod's worker is waiting for.
type longStep struct {
	site   cause.Site
	step   cause.Step
	cancel context.CancelFunc
}

// Interruptible returns the context for a pull (StepImage) or a postStart hook
// (StepCreate), which the pod's deadline may cancel. Call done when that has returned.
func (t *Tracker) Interruptible(ctx context.Context, uid types.UID, site cause.Site, step cause.Step) (_ context.Context, done func()) {
	if t == nil || t.opts.Ender == nil {
		return ctx, func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.deadlines.waits[uid] = &longStep{site: site, step: step, cancel: cancel}
	if p := t.pods[uid]; p != nil && p.ending.Load() != nil {
		cancel()
	}
	return ctx, func() {
		cancel()
		t.mu.Lock()
		defer t.mu.Unlock()
		delete(t.deadlines.waits, uid)
	}
}

// interrupt cancels the step that the pod's worker is waiting for, if there is one that matches.
func (t *Tracker) interrupt(uid types.UID, match func(*longStep) bool) bool {
	t.mu.Lock()
	s := t.deadlines.waits[uid]
	t.mu.Unlock()
	if s == nil || !match(s) {
		return false
	}
	s.cancel()
	return true
}
