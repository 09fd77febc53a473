package startup //series:retry

import (
	"context"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// remountPeriod is how often a mount is tried whose fix no look would show.
const remountPeriod = 30 * time.Second

// Retrier is a kubelet that starts a mended pod without waiting for its back-off.
type Retrier interface {
	// Retry tries the pod's mounts and containers again, without back-off.
	Retry(ctx context.Context, uid types.UID)
	// KeepWatching has the caches follow an object for a minute, even if it is immutable.
	KeepWatching(namespace, name string)
}

// isFreed reports whether a site that had faults has none now, and has yet to get through.
func isFreed(pod *v1.Pod, status *v1.PodStatus, before, after facts) bool {
	return slices.ContainsFunc(before.faults, func(f cause.Fault) bool {
		return after.holdsUp(pod, status, f.Site) && !slices.ContainsFunc(after.faults, func(g cause.Fault) bool { return g.Site == f.Site })
	})
}

func (t *Tracker) retryIfDue(ctx context.Context, p *podState, f facts) {
	if t.opts.Retrier == nil {
		return
	}
	p.mu.Lock()
	freed := p.freed
	p.freed = false
	p.mu.Unlock()
	if due := p.isRemountDue(f.faults, t.opts.Clock.Now()); freed || due {
		t.opts.Retrier.Retry(ctx, p.uid)
	}
}

func (p *podState) isRemountDue(faults []cause.Fault, now time.Time) bool {
	if !slices.ContainsFunc(faults, func(f cause.Fault) bool { return f.Step == cause.StepMount && mayBeMendedUnseen(f) }) {
		p.remountAt = time.Time{}
		return false
	}
	due := !p.remountAt.IsZero() && !now.Before(p.remountAt)
	if due || p.remountAt.IsZero() {
		p.remountAt = now.Add(remountPeriod)
	}
	return due
}

// followIfImmutable has the view read such an object again, if it is to blame. The
// kubelet stops watching an immutable object, so its copy may be of one that has been replaced.
func (t *Tracker) followIfImmutable(ctx context.Context, p *podState, pod *v1.Pod, object cause.Object, seen *view, blamed func(cause.Content) bool) {
	if t.opts.Retrier == nil {
		return
	}
	if content, _ := t.readObject(ctx, p, pod, object, seen); content.Immutable && blamed(content) {
		t.opts.Retrier.KeepWatching(pod.Namespace, object.Name)
		delete(seen.objects, object)
	}
}
