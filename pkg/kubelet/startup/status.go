package startup

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const resolvedMessage = "the errors that kept the pod from starting are gone"

// UpdateStatus writes the condition into a status that is about to replace old.
// Every writer of status passes here, so none can drop the condition or bring
// back a stale one. For a healthy pod it allocates nothing.
//
// It also reports whether the transition time moved, as it does when a mirror pod
// brings an earlier one. The status manager would not see that alone as a change.
func (m *Manager) UpdateStatus(logger klog.Logger, pod *v1.Pod, old, status v1.PodStatus) (_ v1.PodStatus, retimed bool) {
	if m == nil {
		return status, false
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.pods[pod.UID] != nil || api.Condition(&old) != nil {
		// Only these copies escape to the heap.
		old, status := old, status
		m.updateStatusLocked(logger, pod, &old, &status)
		was, now := api.Condition(&old), api.Condition(&status)
		return status, was != nil && now != nil && !was.LastTransitionTime.Equal(&now.LastTransitionTime)
	}
	return status, false
}

func (m *Manager) updateStatusLocked(logger klog.Logger, pod *v1.Pod, old, status *v1.PodStatus) {
	st, previous := m.pods[pod.UID], api.Condition(old)
	if st != nil && st.restored != nil {
		previous, st.restored = st.restored, nil
	}

	next := previous
	var causes []cause.Cause
	switch {
	case hasRun(pod, old) || hasRun(pod, status):
		next = generateCondition(pod, previous, nil, m.config.Clock.Now())
		m.forgetLocked(pod.UID)
	case isTerminating(pod, status):
		m.forgetLocked(pod.UID)
	case st != nil && !st.expired:
		now := m.config.Clock.Now()
		causes = rank(pod, filter(st.causes, func(c cause.Cause) bool { return holdsUp(c.Site, pod, status) }))
		next = generateCondition(pod, previous, causes, now)
		m.notePublishedLocked(st, causes, previous, now)
	case st != nil:
		causes = st.published
	}
	if next == nil {
		return
	}
	if current := api.Condition(status); current != nil {
		*current = *next
	} else {
		status.Conditions = append(status.Conditions, *next)
	}
	if m.volumeReason {
		setVolumeWaitingReason(pod, status, causes)
	}
	if previous == nil || previous.Reason != next.Reason {
		m.recordTransition(logger, pod, next)
	}
}

// generateCondition returns the condition for the ranked causes, or nil for a pod that never had any.
func generateCondition(pod *v1.Pod, previous *v1.PodCondition, causes []cause.Cause, now time.Time) *v1.PodCondition {
	if previous == nil && len(causes) == 0 {
		return nil
	}
	next := &v1.PodCondition{
		Type:               api.PodFailedToStartup,
		ObservedGeneration: pod.Generation,
		Status:             v1.ConditionFalse,
		LastTransitionTime: metav1.NewTime(now),
		Reason:             string(api.ReasonResolved),
		Message:            resolvedMessage,
	}
	if len(causes) > 0 {
		next.Status, next.Reason, next.Message = v1.ConditionTrue, string(causes[0].Reason), formatMessage(causes)
	}
	if previous != nil {
		next.ObservedGeneration = max(next.ObservedGeneration, previous.ObservedGeneration)
		if previous.Status == next.Status {
			next.LastTransitionTime = previous.LastTransitionTime
		}
	}
	return next
}

func (m *Manager) notePublishedLocked(st *podState, causes []cause.Cause, previous *v1.PodCondition, now time.Time) {
	if slices.Equal(st.published, causes) {
		return
	}
	if len(st.published) == 0 {
		st.since = now
		if previous != nil && previous.Status == v1.ConditionTrue {
			// The API dropped the fraction. Round up, so that no deadline comes early.
			st.since = previous.LastTransitionTime.Add(time.Second)
		}
	}
	st.setPublished(causes)
	m.queue.Add(st.uid)
}

func (m *Manager) recordTransition(logger klog.Logger, pod *v1.Pod, c *v1.PodCondition) {
	transitions.WithLabelValues(c.Reason).Inc()
	if c.Status == v1.ConditionTrue {
		logger.Info("Pod cannot start", "pod", klog.KObj(pod), "podUID", pod.UID, "reason", c.Reason, "message", c.Message)
		m.config.Recorder.Event(pod, v1.EventTypeWarning, api.EventFailedToStartup, c.Reason+": "+c.Message)
	} else {
		logger.Info("Pod's start-up errors are resolved", "pod", klog.KObj(pod), "podUID", pod.UID)
		m.config.Recorder.Event(pod, v1.EventTypeNormal, api.EventStartupResolved, c.Message)
	}
}
