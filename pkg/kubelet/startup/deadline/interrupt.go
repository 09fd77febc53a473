package deadline

import (
	"context"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// longStep is a pull or a postStart hook that a pod's worker is waiting for.
type longStep struct {
	site   startup.Site
	step   startup.Step
	cancel context.CancelFunc
}

// Interruptible returns the context for a pull (StepImage) or a postStart hook
// (StepCreate), which the pod's deadline may cancel. Call done when that has returned.
func (e *Enforcer) Interruptible(ctx context.Context, uid types.UID, site startup.Site, step startup.Step) (_ context.Context, done func()) {
	if e == nil {
		return ctx, func() {}
	}
	ctx, cancel := context.WithCancel(ctx)
	e.mu.Lock()
	defer e.mu.Unlock()
	e.waits[uid] = &longStep{site: site, step: step, cancel: cancel}
	if e.HasEnded(uid) {
		cancel()
	}
	return ctx, func() {
		cancel()
		e.mu.Lock()
		defer e.mu.Unlock()
		delete(e.waits, uid)
	}
}

// interrupt cancels the step that the pod's worker is waiting for, if there is one that matches.
func (e *Enforcer) interrupt(uid types.UID, match func(*longStep) bool) bool {
	e.mu.Lock()
	s := e.waits[uid]
	e.mu.Unlock()
	if s == nil || !match(s) {
		return false
	}
	s.cancel()
	return true
}

// isPulling reports whether the pod's worker is waiting for an image.
func (e *Enforcer) isPulling(uid types.UID) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.isPullingLocked(uid)
}

func (e *Enforcer) isPullingLocked(uid types.UID) bool {
	s := e.waits[uid]
	return s != nil && s.step == startup.StepImage
}
