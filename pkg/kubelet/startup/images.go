package startup

import (
	"context"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const (
	yieldPeriod = 50 * time.Millisecond
	maxYield    = 5 * time.Second
)

// CheckImages judges the pod's image names. Call it just before setting the
// pod's status, which then carries the verdict.
func (m *Manager) CheckImages(pod *v1.Pod) {
	if m == nil || !m.isStarting(pod) {
		return
	}
	if m.lookUp(pod.UID) == nil && len(cause.InvalidImages(pod, m.config.Host.ParseImage)) == 0 {
		return
	}
	m.checkImages(m.track(pod.UID, pod))
}

// PodUpdated takes an edit of the pod at once, since its worker may be waiting
// for a volume or a pull.
func (m *Manager) PodUpdated(ctx context.Context, old, pod *v1.Pod) {
	if m == nil || old == nil {
		return
	}
	if !sameDeadline(old, pod) {
		m.warnOfIgnoredDeadline(pod)
	}
	if st := m.lookUp(pod.UID); st != nil {
		if m.checkImages(st) {
			m.config.Host.Publish(ctx, pod.UID)
		}
		m.queue.Add(pod.UID)
	}
}

// checkImages brings the causes into line with the latest spec's images.
func (m *Manager) checkImages(st *podState) (changed bool) {
	// The spec is read under the lock, so that the last to look sees the newest.
	st.judgingSpec.Lock()
	defer st.judgingSpec.Unlock()
	pod, ok := m.config.Host.Pod(st.uid)
	if !ok {
		return false
	}
	found := cause.InvalidImages(pod, m.config.Host.ParseImage)
	m.locked(func() {
		changed = st.replace(func(c cause.Cause) bool {
			image, hasImage := c.Site.Image(pod)
			return c.Step() == cause.StepSpec || hasImage && c.BlamesOtherImage(image)
		}, found)
		st.seen(found)
		st.yield = st.yield || changed && len(found) > 0
	})
	return changed
}

// Yield holds back a pod whose image name was just found invalid, until such
// verdicts have reached the API server. In a burst, setting up sandboxes that
// nothing will run in would otherwise take the CPU from the verdicts.
func (m *Manager) Yield(ctx context.Context, pod *v1.Pod) {
	if m == nil {
		return
	}
	var yield bool
	m.locked(func() {
		if st := m.pods[pod.UID]; st != nil {
			yield, st.yield = st.yield && len(st.published) > 0, false
		}
	})
	// A static pod's status has nowhere to go until later in this sync.
	if !yield || m.config.Host.IsStatic(pod) {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, maxYield)
	defer cancel()
	until := func(done func() bool) {
		// Running out of time only ends the wait.
		_ = wait.PollUntilContextCancel(ctx, yieldPeriod, true, func(context.Context) (bool, error) { return done(), nil })
	}
	m.unsent.Add(1)
	until(func() bool {
		latest, ok := m.config.Host.Pod(pod.UID)
		return !ok || api.Condition(&latest.Status) != nil
	})
	m.unsent.Add(-1)
	until(func() bool { return m.unsent.Load() == 0 })
}
