package startup

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const (
	// lastRetryLead is how long before its deadline a pod is tried once more,
	// so that a fix on the node is not lost in the back-off.
	lastRetryLead = time.Second
	// confirmPeriod is the least time between tries to confirm an overdue pod's causes.
	confirmPeriod = 500 * time.Millisecond
)

// failAfter returns the pod's deadline, whether it asks for one, and why it cannot have it.
func (m *Manager) failAfter(pod *v1.Pod) (time.Duration, bool, error) {
	value, asked := pod.Annotations[api.FailAfterAnnotation]
	if !asked || !m.deadline {
		return 0, false, nil
	}
	limit, err := time.ParseDuration(value)
	switch {
	case m.config.Host.IsStatic(pod):
		err = errors.New("a static pod cannot be failed")
	case pod.Spec.RestartPolicy != v1.RestartPolicyNever:
		err = fmt.Errorf("it needs restartPolicy Never, and this pod has %s", pod.Spec.RestartPolicy)
	case err != nil:
		err = fmt.Errorf("%.64q is not a duration such as 90s or 5m", value)
	case limit < 0:
		err = fmt.Errorf("%s is negative", limit)
	}
	return limit, true, err
}

func sameDeadline(a, b *v1.Pod) bool {
	valueA, askedA := a.Annotations[api.FailAfterAnnotation]
	valueB, askedB := b.Annotations[api.FailAfterAnnotation]
	return valueA == valueB && askedA == askedB
}

func (m *Manager) warnOfIgnoredDeadline(pod *v1.Pod) {
	if _, _, err := m.failAfter(pod); err != nil && !hasRun(pod, &pod.Status) && !isTerminating(pod, &pod.Status) {
		m.config.Recorder.Eventf(pod, v1.EventTypeWarning, api.EventStartupDeadlineIgnored,
			"Annotation %s is ignored: %v", api.FailAfterAnnotation, err)
	}
}

// enforceDeadline fails the pod if it is due. Otherwise it returns when to look
// again, if the pod has a deadline.
func (m *Manager) enforceDeadline(ctx context.Context, pod *v1.Pod, st *podState) (wait time.Duration, pending bool) {
	limit, asked, err := m.failAfter(pod)
	if !asked || err != nil {
		return 0, false
	}
	var since time.Time
	var witnessed []cause.Cause
	var retry, expired bool
	now := m.config.Clock.Now()
	m.locked(func() {
		since, expired = st.since, st.expired
		// References are read afresh, so it does not matter who found them.
		witnessed = filter(st.published, func(c cause.Cause) bool { return c.IsReference() || !slices.Contains(st.inherited, c) })
		due := since.Add(limit)
		wait = due.Sub(now)
		if retry = wait > 0 && wait <= lastRetryLead && !st.lastRetry.Equal(due); retry {
			st.lastRetry = due
		}
	})
	switch {
	case expired:
		return 0, false
	case wait > lastRetryLead:
		return wait - lastRetryLead, true
	case wait > 0:
		if retry {
			m.config.Host.Retry(ctx, pod.UID)
		}
		return wait, true
	}

	logger := klog.FromContext(ctx)
	if err := m.confirm(ctx, pod, witnessed); err != nil {
		logger.V(2).Info("Pod is past its start-up deadline, but its errors are unconfirmed", "pod", klog.KObj(pod), "err", err)
		// Ask less often as the delay grows.
		return max(confirmPeriod, -wait/4), true
	}
	var causes []cause.Cause
	m.locked(func() {
		// The pod may have recovered, or failed anew, during the confirmation.
		if st.since.Equal(since) && len(st.published) > 0 {
			st.expired, causes = true, st.published
		}
	})
	if causes == nil {
		return 0, false
	}
	message := fmt.Sprintf("Pod could not start for %s: %s", limit, formatMessage(causes))
	logger.Info("Failing pod at its start-up deadline", "pod", klog.KObj(pod), "podUID", pod.UID, "reason", causes[0].Reason)
	deadlinesExceeded.WithLabelValues(string(causes[0].Reason)).Inc()
	m.config.Recorder.Event(pod, v1.EventTypeWarning, api.StatusStartupDeadlineExceeded, message)
	m.config.Host.Fail(ctx, pod, api.StatusStartupDeadlineExceeded, message)
	return 0, false
}
