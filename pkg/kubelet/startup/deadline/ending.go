package deadline

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

var (
	deadlinesExceeded = metrics.NewCounterVec(&metrics.CounterOpts{
		Subsystem:      "kubelet",
		Name:           "startup_deadline_exceeded_total",
		Help:           "Number of pods failed at their start-up deadline, by the condition's reason.",
		StabilityLevel: metrics.ALPHA,
	}, []string{"reason"})
	registerMetric = sync.OnceFunc(func() { legacyregistry.MustRegister(deadlinesExceeded) })
)

// ending is the decision to fail a pod.
type ending struct {
	message string
	// inheritedAt is when an earlier kubelet made the decision, until this one has checked that it still applies.
	inheritedAt time.Time
}

func endingMessage(waited time.Duration, cause string) string {
	return fmt.Sprintf("Pod could not start for %s: %s", waited, cause)
}

func (e *Enforcer) endingOf(uid types.UID) (_ ending, ended bool) {
	if e == nil {
		return ending{}, false
	}
	value, ended := e.endings.Load(uid)
	decision, _ := value.(ending)
	return decision, ended
}

// HasEnded reports whether the decision to fail the pod has been made. The tracker's verdicts no longer count then.
func (e *Enforcer) HasEnded(uid types.UID) bool {
	_, ended := e.endingOf(uid)
	return ended
}

// errEnded reads as a waiting reason, which a start error's text is.
var errEnded = errors.New(api.StatusStartupDeadlineExceeded)

// Refusal returns an error if the pod has been ended, and must take no further step. Ask after recording the step.
func (e *Enforcer) Refusal(uid types.UID) error {
	if e == nil {
		return nil
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.HasEnded(uid) {
		return errEnded
	}
	return nil
}

// endLocked makes the decision. From here on the condition is final, and every step is refused.
func (e *Enforcer) endLocked(ctx context.Context, pod *v1.Pod, condition v1.PodCondition, waited time.Duration) {
	message := endingMessage(waited, condition.Message)
	e.endings.Store(pod.UID, ending{message: message})
	condition.ObservedGeneration, condition.LastProbeTime = pod.Generation, metav1.Now().Rfc3339Copy()
	e.kubelet.SetFinalCondition(ctx, pod.UID, &condition)
	klog.FromContext(ctx).Info("Failing pod at its start-up deadline", "pod", klog.KObj(pod), "podUID", pod.UID, "reason", condition.Reason)
	deadlinesExceeded.WithLabelValues(condition.Reason).Inc()
	e.recorder.Event(pod, v1.EventTypeWarning, api.StatusStartupDeadlineExceeded, message)
}

// fail carries the decision out.
func (e *Enforcer) fail(ctx context.Context, o *overdue, pod *v1.Pod) {
	if decision, ended := e.endingOf(pod.UID); ended && !o.failed {
		o.failed = true
		e.kubelet.Fail(ctx, pod, api.StatusStartupDeadlineExceeded, decision.message)
		e.interrupt(pod.UID, func(*longStep) bool { return true })
	}
}

// PodAdded takes up an earlier kubelet's decision, which the condition's lastProbeTime records:
// phase Failed is held back while containers stop. Call it after the trackers have inherited the condition.
func (e *Enforcer) PodAdded(ctx context.Context, pod *v1.Pod) {
	if e == nil {
		return
	}
	for _, annotation := range api.DeadlinesIn(pod.Annotations) {
		e.warnIfIgnored(pod, annotation)
	}
	c := api.Condition(&pod.Status)
	if c == nil || c.LastProbeTime.IsZero() || !e.mayHaveEnded(pod, c) {
		return
	}
	e.endings.Store(pod.UID, ending{endingMessage(c.LastProbeTime.Sub(c.LastTransitionTime.Time), c.Message), c.LastProbeTime.Time})
	e.kubelet.SetFinalCondition(ctx, pod.UID, c.DeepCopy())
	e.tracker.Track(pod.UID)
}

// mayHaveEnded reports whether the pod has asked for an end on that condition, or the controller has.
func (e *Enforcer) mayHaveEnded(pod *v1.Pod, c *v1.PodCondition) bool {
	_, hasDeadline := e.limit(pod, api.FailAfterAnnotation)
	_, hasPullDeadline := e.limit(pod, api.FailPullAfterAnnotation)
	if c.Status == v1.ConditionTrue {
		return hasDeadline || api.RequestIn(pod.Annotations).Step != ""
	}
	return hasPullDeadline && c.Reason == string(api.ReasonImagePullFailing)
}

// SyncStarted takes the status that the pod worker has read from the runtime. It drops an earlier
// decision if a container has started since, as under a kubelet that knew nothing of the decision.
func (e *Enforcer) SyncStarted(ctx context.Context, pod *v1.Pod, status *v1.PodStatus) {
	decision, _ := e.endingOf(pod.UID)
	if decision.inheritedAt.IsZero() {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if !startup.HasRun(pod, status) && !hasStartAfter(status, decision.inheritedAt) {
		e.endings.Store(pod.UID, ending{message: decision.message})
		return
	}
	e.endings.Delete(pod.UID)
	e.kubelet.SetFinalCondition(ctx, pod.UID, nil)
}

func hasStartAfter(status *v1.PodStatus, decided time.Time) bool {
	// The decision's time has lost its fraction, and a container that was created just before it may start just after.
	const margin = 5 * time.Second
	return slices.ContainsFunc(slices.Concat(status.InitContainerStatuses, status.ContainerStatuses), func(c v1.ContainerStatus) bool {
		var started time.Time
		if running := c.State.Running; running != nil {
			started = running.StartedAt.Time
		} else if end := c.State.Terminated; end != nil {
			started = end.StartedAt.Time
		}
		return started.After(decided.Add(margin))
	})
}
