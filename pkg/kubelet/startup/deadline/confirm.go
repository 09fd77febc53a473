package deadline

import (
	"context"
	"errors"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/runtime"
)

const (
	confirmTimeout = 5 * time.Second
	// outageGrace is the time for a fix that could not be made while the API server was away.
	outageGrace = 30 * time.Second
	// maxLiveObjects bounds the requests for a pod whose objects have all come
	// while its watches lag. Those will catch up, and show what is left.
	maxLiveObjects = 3
	// freshFor is how long a failed attempt counts as just seen.
	freshFor = 2 * time.Second
)

// confirmation is one try at seeing a fault afresh.
type confirmation struct {
	// fault is the one that holds.
	fault  startup.Fault
	mended []startup.Fault
	// untried has the sites where only an attempt can tell.
	untried []startup.Site
	// live is the pod as the API server had it.
	live *v1.Pod
}

// readLivePod returns the pod as the API server has it, if that is still what the kubelet has judged. It notes an outage.
func (e *Enforcer) readLivePod(ctx context.Context, o *overdue, pod *v1.Pod) (*v1.Pod, error) {
	client := e.kubelet.Client()
	if client == nil {
		return nil, errors.New("the kubelet has no API server")
	}
	live, err := client.CoreV1().Pods(pod.Namespace).Get(ctx, pod.Name, metav1.GetOptions{})
	if o.away && err == nil {
		o.back = time.Now()
	}
	if o.away = err != nil; o.away {
		return nil, fmt.Errorf("reading the pod: %w", err)
	}
	if live.UID != pod.UID || live.DeletionTimestamp != nil || !sameDemands(live, pod) {
		return nil, errors.New("the pod has changed")
	}
	return live, nil
}

// confirm looks at the faults in order, past every cache, until one holds. After
// an outage the kubelet's watches can lag by minutes, and failing a pod cannot be undone.
func (e *Enforcer) confirm(ctx context.Context, o *overdue, r startup.Report) (result confirmation, _ error) {
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	live, err := e.readLivePod(ctx, o, r.Pod.Pod)
	if err != nil {
		return result, err
	}

	node := &liveNode{Kubelet: e.kubelet, ctx: ctx, cached: r.Pod, allowed: maxLiveObjects + len(live.Spec.ImagePullSecrets)}
	view := startup.NewView(node, startup.Index(live))
	standing := map[startup.Fault]startup.Suspect{}
	for _, s := range r.Standing {
		standing[s.Fault] = s
	}
	for _, f := range r.Verdict.Faults {
		switch {
		case f.Look != nil && time.Since(o.back) < outageGrace:
			continue
		// The controller has waited for that reason only. Another may have a longer wait, or none.
		case o.request.Step != "" && f.Reason != string(o.request.Reason):
			continue
		case f.Look == nil:
			result.fault, result.live = f, live
			return result, nil
		}
		s := standing[f]
		// Which objects the variables are checked against depends on the fault.
		node.fault = f
		view.ForgetEnvironments()
		found, err := f.Look(ctx, view, s)
		switch {
		case err != nil || !e.handlerIsCurrent(ctx, f):
		case !found.Holds:
			result.mended = append(result.mended, f)
		case found.Version == "" || isInImage(ctx, view, f, found) || o.hasJustFailed(s):
			result.fault, result.live = f, live
			return result, nil
		default:
			result.untried = append(result.untried, f.Site)
		}
	}
	return result, errors.New("none of them was seen afresh")
}

// hasJustFailed reports whether an attempt has failed with the fault just now, and since the pod fell due.
func (o *overdue) hasJustFailed(s startup.Suspect) bool {
	return s.Repeats > 0 && s.Others == 0 && !s.RepeatedAt.Before(o.due) && time.Since(s.RepeatedAt) <= freshFor
}

// isInImage reports whether the fault lies in an image that the next attempt would use again, so that none is needed.
func isInImage(ctx context.Context, view *startup.View, f startup.Fault, found startup.Finding) bool {
	if _, policy, _ := f.Site.Image(view.Pod); !f.Terminal || f.Image == "" || policy == v1.PullAlways {
		return false
	}
	id, err := view.ImageID(ctx, f.Image)
	return err == nil && id == found.Version
}

// handlerIsCurrent guards against a RuntimeClass that was made again with another handler.
func (e *Enforcer) handlerIsCurrent(ctx context.Context, f startup.Fault) bool {
	if f.Cause != runtime.HandlerNotFound {
		return true
	}
	class, err := e.kubelet.Client().NodeV1().RuntimeClasses().Get(ctx, f.Name, metav1.GetOptions{})
	return err == nil && class.Handler == f.Value
}
