package startup

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Result is the outcome of one step at one site.
type Result struct {
	Site cause.Site
	Step cause.Step
	// Err is nil if the step succeeded.
	Err error
	// HostPath is the source of a hostPath volume, inline or behind a claim.
	HostPath *v1.HostPathVolumeSource
}

// Report takes the result of a step, and publishes the condition if that changes it.
func (m *Manager) Report(ctx context.Context, pod *v1.Pod, result Result) {
	if m == nil || !result.Site.In(pod) {
		return
	}
	var changed bool
	if result.Err != nil {
		changed = m.judge(ctx, pod, result)
	} else if st := m.lookUp(pod.UID); st != nil {
		m.locked(func() { changed = st.replace(result.disproves, nil) })
	}
	if changed {
		m.config.Host.Publish(ctx, pod.UID)
	}
}

// disproves reports whether the start could not have got this far with the cause still there.
func (r Result) disproves(c cause.Cause) bool {
	step := c.Step()
	switch {
	case step == cause.StepSpec:
		return false
	case c.Site == r.Site:
		return step < r.Step || step == r.Step && r.Err == nil
	default:
		// Mounts and the sandbox hold up the whole pod.
		return step < r.Step && step <= cause.StepSandbox
	}
}

// judge finds the causes of a failed step and stores them.
func (m *Manager) judge(ctx context.Context, pod *v1.Pod, result Result) (changed bool) {
	if !m.isStarting(pod) {
		return false
	}
	st := m.track(pod.UID, pod)
	st.judging.Lock()
	defer st.judging.Unlock()

	site := result.Site
	if result.Step == cause.StepMount || result.Step == cause.StepConfig {
		changed = m.checkReferences(pod, st, site)
		changed = m.store(st, site, api.ReasonInvalidFieldReference, cause.InvalidFields(pod, site)) || changed
	}
	if result.HostPath != nil {
		changed = m.checkHostPath(st, site, result.HostPath) || changed
	}
	typed, known := cause.Of(pod, site, result.Step, result.Err)
	known = known && m.isCurrent(ctx, pod, typed)
	m.locked(func() {
		changed = st.replace(result.disproves, nil) || changed
		if !known {
			return
		}
		// A step stops at its first error, so a typed error replaces the step's last one.
		changed = st.replace(func(c cause.Cause) bool {
			return c.Site == site && c.Step() == result.Step && !c.IsReference() && c.Reason != api.ReasonInvalidFieldReference
		}, []cause.Cause{typed}) || changed
		st.seen([]cause.Cause{typed})
	})
	return changed
}

// isCurrent guards against an image that was edited or removed during the step.
func (m *Manager) isCurrent(ctx context.Context, pod *v1.Pod, c cause.Cause) bool {
	latest, ok := m.config.Host.Pod(pod.UID)
	if !ok {
		return false
	}
	image, hasImage := c.Site.Image(latest)
	if !hasImage {
		return true
	}
	// The kubelet takes an image that has just vanished for one that runs as root.
	return !c.BlamesOtherImage(image) && (c.Reason != api.ReasonInvalidSecurityContext || m.config.Host.HasImage(ctx, image))
}

// store replaces the site's causes of one reason.
func (m *Manager) store(st *podState, site cause.Site, reason api.Reason, found []cause.Cause) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	st.seen(found)
	return st.replace(func(c cause.Cause) bool { return c.Site == site && c.Reason == reason }, found)
}

func (m *Manager) checkReferences(pod *v1.Pod, st *podState, site cause.Site) (changed bool) {
	var known []cause.Cause
	m.locked(func() { known = slices.Clone(st.causes) })
	found := cause.MissingReferences(pod, site, m.config.Host, known)
	m.locked(func() {
		// The site may have passed the step during the look.
		found = filter(found, func(c cause.Cause) bool { return slices.Contains(st.causes, c) || !slices.Contains(known, c) })
		changed = st.replace(func(c cause.Cause) bool { return c.Site == site && c.IsReference() }, found)
	})
	return changed
}

func (m *Manager) checkHostPath(st *podState, site cause.Site, source *v1.HostPathVolumeSource) bool {
	found, err := cause.UnavailableHostPath(site, source)
	if err != nil {
		return false
	}
	m.locked(func() {
		if st.hostPaths == nil {
			st.hostPaths = map[cause.Site]*v1.HostPathVolumeSource{}
		}
		st.hostPaths[site] = source
	})
	changed := m.store(st, site, api.ReasonHostPathUnavailable, found)
	if len(found) > 0 {
		m.queue.AddAfter(st.uid, hostPathPeriod)
	}
	return changed
}

// isStarting reports whether the pod has neither run nor begun to terminate.
func (m *Manager) isStarting(pod *v1.Pod) bool {
	latest, ok := m.config.Host.Pod(pod.UID)
	if !ok {
		return false
	}
	status, ok := m.config.Host.Status(pod.UID)
	if !ok {
		status = latest.Status
	}
	return !isTerminating(latest, &status) && !hasRun(latest, &status)
}
