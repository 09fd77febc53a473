// Package deadline fails a pod that has been unable to start, or to pull an image, for as long as its
// annotations allow. It also answers podstartup-controller's requests. Each takes a failure that is seen afresh.
package deadline

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/record"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/apiobject"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/pull"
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
	// Retry has the pod synced. Each of the sites that is a volume gets one more try, whatever its back-off.
	Retry(ctx context.Context, uid types.UID, sites []startup.Site)
	// PullSecret reads a Secret as the kubelet does for a pull.
	PullSecret(pod *v1.Pod, name string) (*v1.Secret, error)
	// EndPullBackOff lets the pod's next sync pull the image.
	EndPullBackOff(uid types.UID, image string)
	// SetFinalCondition hands the status manager a condition that no later verdict may replace. nil takes it back.
	SetFinalCondition(ctx context.Context, uid types.UID, condition *v1.PodCondition)
	// Fail stops the pod and moves it to phase Failed. It does not block.
	Fail(ctx context.Context, pod *v1.Pod, reason, message string)
}

// Enforcer is a startup.Listener. The methods that the kubelet calls do nothing on a nil one.
type Enforcer struct {
	kubelet Kubelet
	tracker *startup.Tracker
	// pulls is nil if the kubelet does not report failing pulls.
	pulls    *pull.Tracker
	recorder record.EventRecorder

	// endings has the ending of each pod that is to fail, by UID.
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
	untried             sets.Set[startup.Site]
	interrupted, failed bool
	// away is whether the last try found no API server, and back is when one first found it again.
	away bool
	back time.Time
	pull pullAttempt
}

// New returns an Enforcer that listens to the tracker. pulls may be nil.
func New(kubelet Kubelet, tracker *startup.Tracker, pulls *pull.Tracker, recorder record.EventRecorder) *Enforcer {
	registerMetric()
	e := &Enforcer{kubelet: kubelet, tracker: tracker, pulls: pulls, recorder: recorder, pods: map[types.UID]*overdue{}, waits: map[types.UID]*longStep{}}
	tracker.AddListener(e)
	return e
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

// Judged ends the pod if it is due and its failure is seen afresh, or answers the controller's request.
func (e *Enforcer) Judged(ctx context.Context, r startup.Report) time.Duration {
	switch o := e.state(r.Pod.UID); {
	case e.HasEnded(r.Pod.UID):
		e.fail(ctx, o, r.Pod.Pod)
		return 0
	case len(r.Verdict.Faults) > 0:
		return e.judgeFaults(ctx, o, r)
	default:
		return e.judgePulls(ctx, o, r.Pod)
	}
}

// demand is what a pod's author and the controller ask for, about a condition that has held since some time.
type demand struct {
	since       time.Time
	limit       time.Duration
	hasDeadline bool
	// request is the zero value if there is none.
	request api.Request
}

// isDue starts afresh if the pod has fallen due for something new. If it is not due, wait is how soon it will be, or zero.
func (o *overdue) isDue(d demand, now time.Time) (wait time.Duration, _ bool) {
	switch due := d.since.Add(d.limit); {
	case d.hasDeadline && !now.Before(due):
		if !o.due.Equal(due) {
			*o = overdue{due: due}
		}
	case d.request.Step != "":
		if o.request != d.request {
			*o = overdue{request: d.request, due: now, interrupted: o.interrupted && o.request.Since.Equal(d.request.Since)}
		}
	case d.hasDeadline:
		return due.Sub(now), false
	default:
		return 0, false
	}
	return 0, true
}

func (o *overdue) nextTry() time.Time { return o.lastTry.Add(o.delay) }

func (o *overdue) noteTry(now time.Time) {
	o.lastTry, o.delay = now, min(max(minConfirmDelay, 2*o.delay), maxConfirmDelay)
}

// untilNextTry is never zero, which would ask for no reconcile.
func (o *overdue) untilNextTry() time.Duration { return max(time.Until(o.nextTry()), time.Nanosecond) }

func (e *Enforcer) judgeFaults(ctx context.Context, o *overdue, r startup.Report) time.Duration {
	pod, now := r.Pod.Pod, time.Now()
	d := demand{since: r.Verdict.Since, request: e.requestAboutFaults(pod, r.Verdict)}
	d.limit, d.hasDeadline = e.limit(pod, api.FailAfterAnnotation)
	if wait, isDue := o.isDue(d, now); !isDue {
		return wait
	}
	if o.request.Step != "" {
		d.limit = now.Sub(d.since).Truncate(time.Second)
	}
	isTryDue := !now.Before(o.nextTry())
	attempted := slices.ContainsFunc(r.Standing, func(s startup.Suspect) bool { return o.untried.Has(s.Site) && o.hasJustFailed(s) })
	if !isTryDue && !attempted {
		return o.untilNextTry()
	}

	result, err := e.confirm(ctx, o, r)
	switch {
	case err != nil:
	case o.request.Step == api.StepConfirm:
		if err = e.answerAboutFaults(ctx, o.request, result); err == nil {
			o.lastTry, o.delay, o.untried = now, maxConfirmDelay, nil
			return 0
		}
	case e.decide(ctx, r, result, d.limit):
		e.fail(ctx, o, pod)
		return 0
	}
	klog.FromContext(ctx).V(2).Info("Pod is past its start-up deadline, but its errors are unconfirmed", "pod", klog.KObj(pod), "err", err)
	if o.untried = sets.New(result.untried...); isTryDue {
		o.noteTry(now)
		if len(result.untried) > 0 {
			e.kubelet.Retry(ctx, pod.UID, result.untried)
			// Only once, since a pod that goes on has to pull again.
			o.interrupted = o.interrupted || e.interrupt(pod.UID, func(s *longStep) bool {
				return s.step == startup.StepImage && !o.untried.Has(s.site)
			})
		}
	}
	return o.untilNextTry()
}

// isUnchanged reports whether the pod is still starting, and still asks for the same.
func (e *Enforcer) isUnchanged(judged *v1.Pod) bool {
	pod, known := e.kubelet.Pod(judged.UID)
	status, _ := e.kubelet.Status(judged.UID)
	return known && startup.IsStarting(pod, &status) && sameDemands(pod, judged)
}

// decide ends the pod, unless it has moved on since the confirmation began.
func (e *Enforcer) decide(ctx context.Context, r startup.Report, result confirmation, waited time.Duration) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	faults := slices.DeleteFunc(e.tracker.Faults(r.Pod.UID), sets.New(result.mended...).Has)
	if !e.isUnchanged(r.Pod.Pod) || !slices.Contains(faults, result.fault) {
		return false
	}
	verdict := startup.Verdict{Faults: faults}
	e.endLocked(ctx, r.Pod.Pod, v1.PodCondition{
		Type: api.PodFailedToStartup, Status: v1.ConditionTrue, Reason: verdict.Reason(), Message: verdict.Message(),
		LastTransitionTime: metav1.NewTime(r.Verdict.Since).Rfc3339Copy(),
	}, waited)
	return true
}
