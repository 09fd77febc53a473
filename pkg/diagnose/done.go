package diagnose

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/podstartup/podstartup/pkg/api"
)

// These have the last word on an object in which nothing was found to be wrong.

// notCurrent asks kstatus, so that Fine never comes sooner than it does in the tools that are built on that.
func notCurrent(e *entry) []finding {
	obj := e.object
	if d, ok := obj.(*appsv1.Deployment); ok && d.Spec.Paused {
		// A pause hides the end of the last rollout from kstatus, for good. With no deadline it goes by the counts.
		d = new(*d)
		d.Spec.ProgressDeadlineSeconds, obj = nil, d
	}
	u, ok := obj.(*unstructured.Unstructured)
	if !ok {
		if obj == nil || !isWorkload(e) {
			return nil
		}
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
		if err != nil {
			return nil
		}
		u = &unstructured.Unstructured{Object: fields}
		u.SetGroupVersionKind(e.ref.GroupKind().WithVersion("v1"))
	}
	// It fails on a status that has its field names with other types, and then has nothing to say.
	if result, err := kstatus.Compute(u); err == nil && result.Status != kstatus.CurrentStatus {
		return []finding{starting("%s", joinCause("the "+e.ref.Kind+" is not done by its own status", result.Message)).at(e.ref, 0)}
	}
	return nil
}

// notDone is for a pod whose containers are all ready, or have completed.
func (q *question) notDone(e *entry, pod *v1.Pod, containers []container) (finding, bool) {
	var completed, running []string
	for _, c := range containers {
		if !c.init && c.done(pod) {
			completed = append(completed, c.spec.Name)
		} else if !c.init {
			running = append(running, c.spec.Name)
		}
	}
	switch gates, seen := closedGates(pod), pod.Status.ObservedGeneration; {
	case len(completed) > 0 && len(running) > 0:
		return found(api.ProblemNotReady, api.ReasonHeldByContainer, "the pod cannot complete while it still runs %s, though %s completed",
			named("container", running), named("container", completed)), true
	case len(completed) > 0:
		return starting("the pod's containers have completed, and it is about to"), true
	case len(gates) > 0:
		return found(api.ProblemNotReady, api.ReasonReadinessGatePending, "the pod waits for %s", named("readiness gate", gates)), true
	case !isReady(pod) || pod.Status.Phase != v1.PodRunning:
		return starting("the pod is not ready yet"), true
	case seen != 0 && seen != pod.Generation:
		return starting("the kubelet has not acted on the pod's latest change yet"), true
	case q.query.Complete && pod.Spec.RestartPolicy != v1.RestartPolicyAlways:
		return found(api.ProblemNotReady, api.ReasonStillRunning, "the pod is still running"), true
	case q.query.Complete && q.query.Name != "" && e == q.picked:
		f := found(api.ProblemNotReady, "", "the pod never completes, since its restartPolicy is Always")
		f.Class = api.Terminal
		return f, true
	}
	for _, c := range containers {
		if f, ok := q.unproven(e, c); ok {
			return f, true
		}
	}
	return finding{}, false
}

// unproven finds a ready container that may be about to fail.
func (q *question) unproven(e *entry, c container) (finding, bool) {
	if c.status.State.Running == nil {
		return finding{}, false
	}
	if c.spec.LivenessProbe != nil && !q.canRead(eventKind) {
		return unseen("the events, which tell of its liveness probe,"), true
	}
	if q.query.Steady == 0 {
		return finding{}, false
	}
	started := c.status.State.Running.StartedAt.Time
	if c.spec.LivenessProbe != nil {
		for _, p := range probesOf(c, c.events(q.probeEvents(e, "Unhealthy"))) {
			if p.reason == api.ReasonLivenessProbeFailed && len(p.failures) > 0 && !lastSeen(p.failures[0]).Before(later(started, q.now.Add(-p.period()-2*time.Second))) {
				return p.finding(api.ProblemNotReady, api.ReasonStillStarting, "%s is running, but has just failed its %s", c), true
			}
		}
	}
	// With no probe, a container is ready from its first instant.
	if c.spec.ReadinessProbe == nil && c.spec.StartupProbe == nil && q.now.Sub(started).Abs() < q.query.Steady {
		return starting("%s has only just started, and has no probe to show that it works", c), true
	}
	return finding{}, false
}
