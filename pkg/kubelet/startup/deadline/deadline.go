// Package deadline fails a pod that has been unable to start for as long as its annotation
// allows, and answers podstartup-controller's requests. Either takes a fault that is seen afresh.
package deadline

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/record"
	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/apiobject"
)

// The wait between tries to confirm an overdue pod's faults doubles from the first to the second.
const (
	minConfirmDelay = 500 * time.Millisecond
	maxConfirmDelay = 10 * time.Second
)

// Kubelet is the rest of the kubelet.
type Kubelet interface {
	startup.Kubelet
	checks.Node
	apiobject.Node
	IsStatic(pod *v1.Pod) bool
	// Retry tries the pod's mounts and containers again, without back-off.
	Retry(ctx context.Context, uid types.UID)
	// SetFinalCondition hands the status manager a condition that no later verdict may replace.
	SetFinalCondition(ctx context.Context, uid types.UID, condition *v1.PodCondition)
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
	registerMetric = sync.OnceFunc(func() { legacyregistry.MustRegister(deadlinesExceeded) })
)

// Enforcer is a startup.Listener. The methods that the kubelet calls do nothing on a nil one.
type Enforcer struct {
	kubelet  Kubelet
	tracker  *startup.Tracker
	recorder record.EventRecorder

	// endings has the status message of each pod that is to fail, by UID. It is written under mu.
	endings sync.Map
	// mu guards the maps, and puts a decision either before a step's check for it, or after the step's result.
	mu    sync.Mutex
	pods  map[types.UID]*overdue
	waits map[types.UID]*longStep
}

// overdue is what has been tried since a pod fell due. It belongs to the pod's reconcile.
type overdue struct {
	// request is the controller's, if that is why the pod is due. It then fell due when the request came.
	request      api.Request
	due, lastTry time.Time
	delay        time.Duration
	// untried holds the sites whose attempt the last try asked for.
	untried             []startup.Site
	interrupted, failed bool
	// away is whether the last try found no API server, and back is when one first found it again.
	away bool
	back time.Time
}

// New returns an Enforcer that listens to the tracker.
func New(kubelet Kubelet, tracker *startup.Tracker, recorder record.EventRecorder) *Enforcer {
	registerMetric()
	e := &Enforcer{kubelet: kubelet, tracker: tracker, recorder: recorder, pods: map[types.UID]*overdue{}, waits: map[types.UID]*longStep{}}
	tracker.AddListener(e)
	return e
}

// HasEnded reports whether the decision to fail the pod has been made. The tracker's verdicts no longer count then.
func (e *Enforcer) HasEnded(uid types.UID) bool {
	if e == nil {
		return false
	}
	_, ended := e.endings.Load(uid)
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

// PodAdded takes up an earlier kubelet's decision, which the condition's lastProbeTime records:
// phase Failed is held back while containers stop. Call it after the tracker has inherited the condition.
func (e *Enforcer) PodAdded(pod *v1.Pod) {
	if e == nil {
		return
	}
	e.warnOfIgnoredDeadline(pod)
	_, asked, err := e.failAfter(pod)
	c, requested := api.Condition(&pod.Status), api.RequestIn(pod.Annotations).Step != ""
	if (asked && err == nil || requested) && c != nil && c.Status == v1.ConditionTrue && !c.LastProbeTime.IsZero() {
		e.endings.Store(pod.UID, endingMessage(c.LastProbeTime.Sub(c.LastTransitionTime.Time), c.Message))
	}
}

// PodUpdated warns of a deadline that an edit has asked for, and that the pod cannot have.
func (e *Enforcer) PodUpdated(old, pod *v1.Pod) {
	if e != nil && old != nil && !sameDeadline(old, pod) {
		e.warnOfIgnoredDeadline(pod)
	}
}

// RemoveOrphans forgets every pod that is not among the given ones.
func (e *Enforcer) RemoveOrphans(uids map[types.UID]bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	maps.DeleteFunc(e.pods, func(uid types.UID, _ *overdue) bool { return !uids[uid] })
	for uid := range e.endings.Range {
		if !uids[uid.(types.UID)] {
			e.endings.Delete(uid)
		}
	}
}

func (e *Enforcer) state(uid types.UID) *overdue {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.pods[uid] == nil {
		e.pods[uid] = &overdue{}
	}
	return e.pods[uid]
}

// failAfter returns the pod's deadline, whether it asks for one, and why it cannot have it.
func (e *Enforcer) failAfter(pod *v1.Pod) (time.Duration, bool, error) {
	value, asked := pod.Annotations[api.FailAfterAnnotation]
	if !asked {
		return 0, false, nil
	}
	limit, err := time.ParseDuration(value)
	switch {
	case e.kubelet.IsStatic(pod):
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

func (e *Enforcer) warnOfIgnoredDeadline(pod *v1.Pod) {
	if _, _, err := e.failAfter(pod); err != nil && startup.IsStarting(pod, &pod.Status) {
		e.recorder.Eventf(pod, v1.EventTypeWarning, api.EventStartupDeadlineIgnored, "Annotation %s is ignored: %v", api.FailAfterAnnotation, err)
	}
}

// Judged ends the pod if it is due and one of its faults is seen afresh, or answers the controller's request.
func (e *Enforcer) Judged(ctx context.Context, r startup.Report) time.Duration {
	pod, o := r.Pod, e.state(r.Pod.UID)
	if e.HasEnded(pod.UID) {
		e.fail(ctx, o, pod)
		return 0
	}
	if len(r.Verdict.Faults) == 0 {
		return 0
	}
	limit, asked, err := e.failAfter(pod)
	hasDeadline, now, due := asked && err == nil, time.Now(), r.Verdict.Since.Add(limit)
	switch request, requested := e.openRequest(pod, r.Verdict); {
	case hasDeadline && !now.Before(due):
		if !o.due.Equal(due) {
			*o = overdue{due: due}
		}
	case requested:
		if o.request != request {
			*o = overdue{request: request, due: now, interrupted: o.interrupted && o.request.Since.Equal(request.Since)}
		}
		limit = now.Sub(r.Verdict.Since).Truncate(time.Second)
	case hasDeadline:
		return due.Sub(now)
	default:
		return 0
	}
	retryAt := o.lastTry.Add(o.delay)
	attempted := slices.ContainsFunc(r.Standing, func(s startup.Suspect) bool { return slices.Contains(o.untried, s.Site) && o.hasJustFailed(s) })
	if now.Before(retryAt) && !attempted {
		return retryAt.Sub(now)
	}

	result, err := e.confirm(ctx, o, r)
	switch {
	case err != nil:
	case o.request.Step == api.StepConfirm:
		if err = e.answer(ctx, o.request, result); err == nil {
			o.lastTry, o.delay, o.untried = now, maxConfirmDelay, nil
			return 0
		}
	case e.decide(ctx, r, result, limit):
		e.fail(ctx, o, pod)
		return 0
	}
	klog.FromContext(ctx).V(2).Info("Pod is past its start-up deadline, but its errors are unconfirmed", "pod", klog.KObj(pod), "err", err)
	if o.untried = result.untried; !now.Before(retryAt) {
		o.lastTry, o.delay = now, min(max(minConfirmDelay, 2*o.delay), maxConfirmDelay)
		if len(result.untried) > 0 {
			e.kubelet.Retry(ctx, pod.UID)
			// Only once, since a pod that goes on has to pull again.
			o.interrupted = o.interrupted || e.interrupt(pod.UID, func(s *longStep) bool {
				return s.step == startup.StepImage && !slices.Contains(result.untried, s.site)
			})
		}
	}
	return max(time.Until(o.lastTry.Add(o.delay)), time.Nanosecond)
}

// decide ends the pod, unless it has moved on since the confirmation began.
// From here on the condition is final, and every step is refused.
func (e *Enforcer) decide(ctx context.Context, r startup.Report, result confirmation, limit time.Duration) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	pod, known := e.kubelet.Pod(r.Pod.UID)
	status, _ := e.kubelet.Status(r.Pod.UID)
	faults := slices.DeleteFunc(e.tracker.Faults(r.Pod.UID), func(f startup.Fault) bool { return slices.Contains(result.mended, f) })
	if !known || !startup.IsStarting(pod, &status) || !sameDemands(pod, r.Pod) || !slices.Contains(faults, result.fault) {
		return false
	}
	verdict := startup.Verdict{Faults: faults}
	message := endingMessage(limit, verdict.Message())
	e.endings.Store(pod.UID, message)
	e.kubelet.SetFinalCondition(ctx, pod.UID, &v1.PodCondition{
		Type: api.PodFailedToStartup, Status: v1.ConditionTrue, Reason: verdict.Reason(), Message: verdict.Message(), ObservedGeneration: pod.Generation,
		LastTransitionTime: metav1.NewTime(r.Verdict.Since).Rfc3339Copy(), LastProbeTime: metav1.Now().Rfc3339Copy(),
	})
	klog.FromContext(ctx).Info("Failing pod at its start-up deadline", "pod", klog.KObj(pod), "podUID", pod.UID, "reason", verdict.Reason())
	deadlinesExceeded.WithLabelValues(verdict.Reason()).Inc()
	e.recorder.Event(pod, v1.EventTypeWarning, api.StatusStartupDeadlineExceeded, message)
	return true
}

func endingMessage(waited time.Duration, faults string) string {
	return fmt.Sprintf("Pod could not start for %s: %s", waited, faults)
}

func (e *Enforcer) fail(ctx context.Context, o *overdue, pod *v1.Pod) {
	if message, ended := e.endings.Load(pod.UID); ended && !o.failed {
		o.failed = true
		e.kubelet.Fail(ctx, pod, api.StatusStartupDeadlineExceeded, message.(string))
		e.interrupt(pod.UID, func(*longStep) bool { return true })
	}
}
