package startup

import (
	"context"
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const (
	// hostPathPeriod is how often a missing host path is looked for. The mount's
	// own back-off grows to two minutes.
	hostPathPeriod = time.Second
	// idlePeriod keeps a stuck pod's watches alive: the kubelet stops those
	// that nobody has read for five minutes.
	idlePeriod = 30 * time.Second
)

// ObjectChanged takes word from a watch that a Secret or ConfigMap appeared or changed.
func (m *Manager) ObjectChanged(namespace, name string) {
	if m == nil {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for uid, st := range m.pods {
		if st.namespace == namespace && st.objects.Has(name) {
			st.objectChanged = true
			m.queue.Add(uid)
		}
	}
}

// reconcile looks at a tracked pod's causes and deadline, and plans the next look.
func (m *Manager) reconcile(ctx context.Context, uid types.UID) {
	st := m.lookUp(uid)
	pod, ok := m.config.Host.Pod(uid)
	if st == nil || !ok {
		return
	}
	changed, retry := m.recheck(pod, st)
	if changed {
		m.config.Host.Publish(ctx, uid)
	}
	if retry {
		m.config.Host.Retry(ctx, uid)
	}

	var published []cause.Cause
	m.locked(func() { published = st.published })
	if len(published) == 0 {
		return
	}
	next := idlePeriod
	if hasReason(published, api.ReasonHostPathUnavailable) {
		next = hostPathPeriod
	}
	if wait, pending := m.enforceDeadline(ctx, pod, st); pending {
		next = min(next, wait)
	}
	m.queue.AddAfter(uid, next)
}

// recheck looks again at the causes that can be checked without starting
// anything. It asks for a retry when a site may now get further.
func (m *Manager) recheck(pod *v1.Pod, st *podState) (changed, retry bool) {
	st.judging.Lock()
	defer st.judging.Unlock()
	var before []cause.Cause
	var hostPaths map[cause.Site]*v1.HostPathVolumeSource
	m.locked(func() {
		before, hostPaths = slices.Clone(st.causes), maps.Clone(st.hostPaths)
		// Only another try shows what a subPathExpr expands to now.
		retry = st.objectChanged && hasReason(before, api.ReasonInvalidSubPath)
		st.objectChanged = false
	})

	if m.config.ObjectsWatched {
		for _, site := range referenceSites(before) {
			changed = m.checkReferences(pod, st, site) || changed
		}
	}
	for _, c := range before {
		if source := hostPaths[c.Site]; source != nil {
			changed = m.checkHostPath(st, c.Site, source) || changed
		}
	}

	m.locked(func() {
		for _, was := range before {
			retry = retry || changed && !slices.ContainsFunc(st.causes, func(c cause.Cause) bool { return c.Site == was.Site })
		}
	})
	return changed, retry
}

func hasReason(causes []cause.Cause, reason api.Reason) bool {
	return slices.ContainsFunc(causes, func(c cause.Cause) bool { return c.Reason == reason })
}
