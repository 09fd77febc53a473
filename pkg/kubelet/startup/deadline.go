package startup //series:ours

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// The wait between tries to confirm an overdue pod's faults doubles from the first to the second.
const (
	minConfirmDelay = 500 * time.Millisecond
	maxConfirmDelay = 10 * time.Second
)

// Ender is a kubelet that fails pods at their deadlines.
type Ender interface {
	Retrier
	IsStatic(pod *v1.Pod) bool
	// Fail stops the pod and moves it to phase Failed. It does not block.
	Fail(ctx context.Context, pod *v1.Pod, reason, message string)
}

var (
	deadlinesExceeded = metrics.NewCounterVec(&metrics.CounterOpts{
		Subsystem:      "kubelet",
		Name:           "startup_deadline_exceeded_total",
		Help:           "Number of pods failed at their start-up deadline, by the condition's reason.",
		StabilityLevel: metrics.ALPHA,
	}, []string{"reason"})
	registerDeadlineMetric = sync.OnceFunc(func() { legacyregistry.MustRegister(deadlinesExceeded) })
)

// deadlines is the deadline's part of a Tracker.
type deadlines struct {
	// outageGrace delays the end of a pod that fell due in an outage.
	outageGrace time.Duration
	// The Tracker's mu guards waits.
	waits map[types.UID]*longStep
}

func newDeadlines() *deadlines {
	registerDeadlineMetric()
	return &deadlines{outageGrace: outageGrace, waits: map[types.UID]*longStep{}}
}

// deadlineState is the deadline's part of a podState.
type deadlineState struct {
	// ending, once set, is the status message of a pod that is to fail. It is set under the pod's mu.
	ending atomic.Pointer[string]
	// The rest belongs to the pod's reconcile.
	judged  *v1.Pod
	overdue overdue
	failed  bool
}

// errEnded reads as a waiting reason, which a start error's text is.
var errEnded = errors.New(api.StatusStartupDeadlineExceeded)

// Refusal returns an error if the pod has been ended, and must take no further step. Ask after [Tracker.Record].
func (t *Tracker) Refusal(uid types.UID) error {
	if p := t.lookUp(uid); p != nil && p.ending.Load() != nil {
		return errEnded
	}
	return nil
}

// DeadlineUpdated warns of a deadline that an edit has asked for, and that the pod cannot have.
func (t *Tracker) DeadlineUpdated(old, pod *v1.Pod) {
	if t != nil && old != nil && !sameDeadline(old, pod) {
		t.warnOfIgnoredDeadline(pod)
	}
}

// overdue is what has been tried since a pod fell due.
type overdue struct {
	// request is the controller's, if that is why the pod is due. It then fell due when the request came.
	request      api.Request
	due, lastTry time.Time
	delay        time.Duration
	// untried holds the sites whose attempt the last try asked for.
	untried     []cause.Site
	interrupted bool
	// away is whether the last try found no API server, and back is when one first found it again.
	away bool
	back time.Time
}

// failAfter returns the pod's deadline, whether it asks for one, and why it cannot have it.
func (t *Tracker) failAfter(pod *v1.Pod) (time.Duration, bool, error) {
	value, asked := pod.Annotations[api.FailAfterAnnotation]
	if !asked || t.opts.Ender == nil {
		return 0, false, nil
	}
	limit, err := time.ParseDuration(value)
	switch {
	case t.opts.Ender.IsStatic(pod):
		err = errors.New("a static pod cannot be failed")
	case pod.Spec.RestartPolicy != v1.RestartPolicyNever && pod.Spec.RestartPolicy != v1.RestartPolicyOnFailure:
		err = fmt.Errorf("it needs restartPolicy Never or OnFailure, and this pod has %s", pod.Spec.RestartPolicy)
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

// sameDemands reports whether two versions of a pod have the same spec, deadline and request.
func sameDemands(a, b *v1.Pod) bool {
	return a.Generation == b.Generation && sameDeadline(a, b) && a.Annotations[api.RequestAnnotation] == b.Annotations[api.RequestAnnotation]
}

func (t *Tracker) warnOfIgnoredDeadline(pod *v1.Pod) {
	if _, _, err := t.failAfter(pod); err != nil && isStarting(pod, &pod.Status) {
		t.opts.Recorder.Eventf(pod, v1.EventTypeWarning, api.EventStartupDeadlineIgnored,
			"Annotation %s is ignored: %v", api.FailAfterAnnotation, err)
	}
}

// enforceDeadline ends the pod if it is due and one of its faults is seen afresh, or answers
// the controller's request. Otherwise it returns when to look again, if there is a time for that.
func (t *Tracker) enforceDeadline(ctx context.Context, p *podState, f facts) (wait time.Duration, pending bool) {
	pod := p.judged
	if p.ending.Load() != nil {
		t.fail(ctx, p, pod)
		return 0, false
	}
	if len(f.faults) == 0 {
		return 0, false
	}
	limit, asked, err := t.failAfter(pod)
	hasDeadline, o := asked && err == nil, &p.overdue
	now, due := t.opts.Clock.Now(), f.since.Add(limit)
	switch request, requested := t.openRequest(pod, f); {
	case hasDeadline && !now.Before(due):
		if !o.due.Equal(due) {
			*o = overdue{due: due}
		}
	case requested:
		if o.request != request {
			*o = overdue{request: request, due: now, interrupted: o.interrupted && o.request.Since.Equal(request.Since)}
		}
		due, limit = o.due, now.Sub(f.since).Truncate(time.Second)
	default:
		return due.Sub(now), hasDeadline
	}
	retryAt := o.lastTry.Add(o.delay)
	attempted := slices.ContainsFunc(f.faults, func(g cause.Fault) bool { return slices.Contains(o.untried, g.Site) && isFresh(f, g, due, now) })
	if now.Before(retryAt) && !attempted {
		return retryAt.Sub(now), true
	}

	result, err := t.confirm(ctx, p, pod, f)
	switch {
	case err != nil:
	case o.request.Step == api.StepConfirm:
		if err = t.answer(ctx, o.request, result); err == nil {
			o.lastTry, o.delay, o.untried = now, maxConfirmDelay, nil
			return 0, false
		}
	case t.decide(ctx, p, pod, f, result, limit):
		t.fail(ctx, p, pod)
		return 0, false
	}
	klog.FromContext(ctx).V(2).Info("Pod is past its start-up deadline, but its errors are unconfirmed", "pod", klog.KObj(pod), "err", err)
	if o.untried = result.untried; !now.Before(retryAt) {
		o.lastTry, o.delay = now, min(max(minConfirmDelay, 2*o.delay), maxConfirmDelay)
		if len(result.untried) > 0 {
			t.opts.Ender.Retry(ctx, pod.UID)
			// Only once, since a pod that goes on has to pull again.
			o.interrupted = o.interrupted || t.interrupt(pod.UID, func(s *longStep) bool { return s.step == cause.StepImage && !slices.Contains(result.untried, s.site) })
		}
	}
	return o.lastTry.Add(o.delay).Sub(t.opts.Clock.Now()), true
}

// decide ends the pod, unless it has moved on since the confirmation began.
// From here on the verdict is final, and every step is refused.
func (t *Tracker) decide(ctx context.Context, p *podState, pod *v1.Pod, f facts, result confirmation, limit time.Duration) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	latest, status, _, known := t.latest(pod.UID)
	if !known || !isStarting(latest, status) || !sameDemands(latest, pod) ||
		!p.facts.since.Equal(f.since) || !slices.Contains(p.facts.faults, result.fault) {
		return false
	}
	verdict := cause.Verdict{
		Faults: slices.DeleteFunc(slices.Clone(f.faults), func(g cause.Fault) bool {
			return slices.Contains(result.mended, g) || !slices.Contains(p.facts.faults, g)
		}),
		Since: f.since, Generation: pod.Generation, EndedAt: t.opts.Clock.Now(),
	}
	message := endingMessage(limit, verdict.Message())
	p.ending.Store(&message)
	t.publishLocked(ctx, p, pod, verdict)
	klog.FromContext(ctx).Info("Failing pod at its start-up deadline", "pod", klog.KObj(pod), "podUID", pod.UID, "reason", verdict.Reason())
	deadlinesExceeded.WithLabelValues(string(verdict.Reason())).Inc()
	t.opts.Recorder.Event(pod, v1.EventTypeWarning, api.StatusStartupDeadlineExceeded, message)
	return true
}

// resumeEnding takes up an earlier kubelet's decision, which the condition's
// lastProbeTime records: phase Failed is held back while containers stop.
func (t *Tracker) resumeEnding(p *podState, pod *v1.Pod, c *v1.PodCondition) {
	_, asked, err := t.failAfter(pod)
	requested := t.opts.Ender != nil && api.RequestIn(pod.Annotations).Step != ""
	if (asked && err == nil || requested) && c.Status == v1.ConditionTrue && !c.LastProbeTime.IsZero() {
		message := endingMessage(c.LastProbeTime.Sub(c.LastTransitionTime.Time), c.Message)
		p.ending.Store(&message)
	}
}

func endingMessage(waited time.Duration, faults string) string {
	return fmt.Sprintf("Pod could not start for %s: %s", waited, faults)
}

func (t *Tracker) fail(ctx context.Context, p *podState, pod *v1.Pod) {
	if !p.failed {
		p.failed = true
		t.opts.Ender.Fail(ctx, pod, api.StatusStartupDeadlineExceeded, *p.ending.Load())
		t.interrupt(pod.UID, func(*longStep) bool { return true })
	}
}
