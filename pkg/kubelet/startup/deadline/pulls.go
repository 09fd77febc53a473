package deadline

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/pull"
)

// A pod that falls due for a failing pull gets one more attempt, past its back-off. Only that attempt's failure counts.

// pullFreshFor is how long a failed pull counts as just seen. It leaves time for the pod's other containers to be tried.
const pullFreshFor = 10 * time.Second

// pullAttempt is the attempt that an overdue pod has been given.
type pullAttempt struct {
	// from is when the kubelet's copies of the pull Secrets were known to be current. Only a sync that begins later counts.
	from time.Time
	// secrets has the versions of those Secrets.
	secrets []string
	// judged is the time of the last failure that was put to the API server, to no avail.
	judged time.Time
}

// fresh returns those of the failures that the attempt has just had, and the time of the last.
func (a pullAttempt) fresh(failures []pull.Failure, now time.Time) (fresh []pull.Failure, latest time.Time) {
	for _, f := range failures {
		if a.from.IsZero() || f.SyncBegan.Before(a.from) {
			continue
		}
		if fresh = append(fresh, f); f.At.After(latest) {
			latest = f.At
		}
	}
	if now.Sub(latest) > pullFreshFor {
		return nil, time.Time{}
	}
	return fresh, latest
}

func (e *Enforcer) judgePulls(ctx context.Context, o *overdue, pod *startup.Pod) time.Duration {
	status, _ := e.kubelet.Status(pod.UID)
	condition, now := api.Condition(&status), time.Now()
	if condition == nil || condition.Reason != pull.Reason {
		return 0
	}
	// The condition's time has no fraction. Round up within the second, so that the wait does not end early.
	d := demand{since: condition.LastTransitionTime.Add(time.Second - 1)}
	d.request = e.requestAboutPulls(pod.Pod, d.since)
	d.limit, d.hasDeadline = e.limit(pod.Pod, api.FailPullAfterAnnotation)
	if wait, isDue := o.isDue(d, now); !isDue {
		return wait
	}
	if e.isPulling(pod.UID) {
		// The pull's result brings the next reconcile.
		return maxConfirmDelay
	}
	failures := e.pulls.Failures(pod, &status)
	fresh, latest := o.pull.fresh(failures, now)
	if isNews := latest.After(o.pull.judged); !isNews && now.Before(o.nextTry()) {
		return o.untilNextTry()
	}

	live, secrets, err := e.readPullInputs(ctx, o, pod)
	if err == nil && (o.pull.from.IsZero() || !slices.Equal(secrets, o.pull.secrets)) {
		o.pull, fresh = pullAttempt{from: time.Now(), secrets: secrets}, nil
	}
	switch isRequest := o.request.Step != ""; {
	case err != nil:
	// The controller's request does not say which of the pod's images it is about.
	case len(fresh) == 0 || (isRequest && len(fresh) < len(failures)):
		for _, f := range failures {
			e.kubelet.EndPullBackOff(pod.UID, f.Image.Name)
		}
		e.kubelet.Retry(ctx, pod.UID, nil)
	case isRequest && !showsErrors(live, fresh):
		// The controller reads the cause from the waiting message, which only the next sync brings up to date.
		e.kubelet.Retry(ctx, pod.UID, nil)
	case isRequest:
		if err = e.answer(ctx, o.request, live); err == nil {
			o.lastTry, o.delay, o.pull.judged = now, maxConfirmDelay, latest
			return 0
		}
	case e.decidePull(ctx, pod, *condition, fresh, d.limit):
		e.fail(ctx, o, pod.Pod)
		return 0
	default:
		// The pod has moved on, perhaps only to a sibling's pull. The failure is judged again when that is over.
		return maxConfirmDelay
	}
	if err != nil {
		klog.FromContext(ctx).V(2).Info("Pod is past its pull deadline, but the failure is unconfirmed", "pod", klog.KObj(pod), "err", err)
	}
	o.pull.judged = latest
	o.noteTry(now)
	return o.untilNextTry()
}

// readPullInputs returns the pod as the API server has it, and the versions of its pull Secrets.
// It fails unless the kubelet's own copies, with which it pulls, are the same.
func (e *Enforcer) readPullInputs(ctx context.Context, o *overdue, pod *startup.Pod) (live *v1.Pod, versions []string, _ error) {
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	live, err := e.readLivePod(ctx, o, pod.Pod)
	if err != nil {
		return nil, nil, err
	}
	if time.Since(o.back) < outageGrace {
		return nil, nil, errors.New("the API server has only just come back")
	}
	for _, ref := range pod.Spec.ImagePullSecrets {
		if ref.Name == "" {
			continue
		}
		version, err := currentVersion(ctx, pullingKubelet{e.kubelet}, pod, startup.Object{Kind: startup.Secret, Name: ref.Name})
		if err != nil {
			return nil, nil, err
		}
		versions = append(versions, version)
	}
	return live, versions, nil
}

// pullingKubelet has the copies of Secrets that pulls are made with.
type pullingKubelet struct{ Kubelet }

func (k pullingKubelet) Secret(pod *v1.Pod, name string) (*v1.Secret, error) {
	return k.PullSecret(pod, name)
}

// showsErrors reports whether the pod's waiting messages have the errors of all these failures.
func showsErrors(pod *v1.Pod, failures []pull.Failure) bool {
	var messages strings.Builder
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if c.State.Waiting != nil {
			messages.WriteString(c.State.Waiting.Message + "\n")
		}
	}
	return !slices.ContainsFunc(failures, func(f pull.Failure) bool { return !strings.Contains(messages.String(), f.Error) })
}

// decidePull ends the pod, unless a pull is under way, or those that failed have been tried again since.
func (e *Enforcer) decidePull(ctx context.Context, pod *startup.Pod, condition v1.PodCondition, fresh []pull.Failure, waited time.Duration) bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	status, _ := e.kubelet.Status(pod.UID)
	if e.isPullingLocked(pod.UID) || !e.isUnchanged(pod.Pod) || !slices.Contains(e.pulls.Failures(pod, &status), fresh[0]) {
		return false
	}
	e.endLocked(ctx, pod.Pod, condition, waited)
	return true
}
