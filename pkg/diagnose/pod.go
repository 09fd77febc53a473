package diagnose

import (
	"cmp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// pod returns the pod's own finding, if it has one, and those of the pods that it runs.
func (q *question) pod(e *entry, pod *v1.Pod) []finding {
	findings := q.podItself(e, pod)
	if pod.Status.Phase == v1.PodRunning && pod.DeletionTimestamp == nil {
		if q.wantOwnedPods(pod); slices.ContainsFunc(e.children, (*entry).isOfNote) {
			findings = append(findings, q.attempts(e, false)...)
		}
	}
	return findings
}

func (q *question) podItself(e *entry, pod *v1.Pod) []finding {
	failure, failing := q.failing(pod)
	var findings []finding
	// Beside a True condition, events add only when the node last tried. That is not worth a request if its kubelet can be asked.
	if !failing || q.cannotAsk(pod) {
		findings = q.infer(e, pod)
	}
	if failing {
		findings = []finding{q.ofCondition(pod, failure, findings)}
	}
	if len(findings) == 0 {
		return nil
	}
	// As in the condition, a configuration error outranks a failing pull.
	slices.SortStableFunc(findings, func(a, b finding) int {
		return cmp.Or(compareUrgency(a, b), falseFirst(isConfigError(b), isConfigError(a)))
	})
	top := findings[0]
	if q.now.Sub(top.seen.last) <= eventRefill+mountRetry {
		top = top.failingFor(top.seen.span)
	}
	// Like the condition, list every configuration error.
	if isConfigError(top) {
		for _, f := range findings[1:] {
			if !isConfigError(f) {
				continue
			}
			// Once the kubelet rate-limits a pod's events, only one of its errors may get any.
			switch cause, other := causeOfSentence(f.Reason, f.Message), &top.Evidence.Other; {
			case cause == causeOfSentence(top.Reason, top.Message):
				top.Evidence.Attempt = top.Evidence.Attempt.Or(f.Evidence.Attempt)
			case cause.IsShared() && f.Evidence.Attempt.At.After(other.Attempt.At):
				other.Reason, other.Attempt = f.Reason, f.Evidence.Attempt
			}
			if len(top.Message) < api.MaxMessageBytes && !strings.Contains(top.Message, f.Message) {
				top.Message += "; " + f.Message
			}
		}
	}
	if top.Container.Name == "" {
		top.Container = Container{Name: top.logs, Previous: top.restarted}
	}
	top.edited = pod.Spec.NodeName != "" && pod.Status.ObservedGeneration != 0 && pod.Status.ObservedGeneration < pod.Generation
	if !isLive(pod) && top.Problem != api.ProblemDeleting {
		top.ended = "pod"
	}
	top.Evidence = q.podEvidence(pod, top)
	return []finding{top.from(podSince(pod, top.Problem)).at(e.ref, 1)}
}

var conditionTerms = api.ConditionTerms()

func isConfigError(f finding) bool {
	return slices.ContainsFunc(conditionTerms, func(term api.Term) bool { return term.Reason == f.Reason })
}

// infer lists what holds up a pod, with no regard to a True condition.
func (q *question) infer(e *entry, pod *v1.Pod) []finding {
	switch f, gaveUp := q.gaveUp(pod); {
	case gaveUp:
		return []finding{f}
	// One that is deleted as soon as it ends has still ended.
	case pod.DeletionTimestamp != nil && (!q.query.Complete || !hasEnded(pod)):
		return []finding{q.deletion(e)}
	case pod.Status.Phase == v1.PodSucceeded:
		return nil
	case pod.Status.Phase == v1.PodFailed:
		return q.failedPod(e, pod)
	case pod.Spec.NodeName == "" && pod.Status.Phase != v1.PodRunning:
		return []finding{q.scheduling(e, pod)}
	}

	containers := containersOf(pod)
	var findings []finding
	// The kubelet withdraws the condition before it updates waiting reasons.
	c := api.Condition(&pod.Status)
	resolved := pod.Status.Phase == v1.PodPending && c != nil && c.Status == v1.ConditionFalse && !q.isLeftover(pod)
	add := func(site startup.Site, more ...finding) {
		more = slices.DeleteFunc(more, func(f finding) bool { return resolved && isConfigError(f) })
		findings = append(findings, q.deferToKubelet(pod, site, more...)...)
	}
	if invalid := invalidImages(pod, containers); len(invalid) > 0 && q.runsKubelet(pod) {
		findings = invalid
	}
	blocked := false
	for _, c := range containers {
		if f, ok := q.container(e, pod, c); ok {
			if blocked = true; f.Problem == api.ProblemRestarting || f.Problem == api.ProblemFailed {
				f.Container = Container{Name: c.spec.Name, Previous: f.restarted}
			}
			add(c.site(), f)
		}
	}
	idle, isIdle := q.notReady(e, pod, containers)
	if !blocked && isIdle && !hasSandbox(pod, containers) {
		setup := q.setup(e, pod)
		if len(setup) == 0 {
			setup = q.unexplained(e)
		}
		add(startup.Site{}, setup...)
	}
	if len(findings) == 0 && isIdle {
		return []finding{idle}
	}
	return findings
}

func joinCause(reason, message string) string {
	if reason == "" || message == "" {
		return reason + message
	}
	return reason + ": " + message
}

// notReady says what a scheduled pod is waiting for, if anything.
func (q *question) notReady(e *entry, pod *v1.Pod, containers []container) (finding, bool) {
	if f, ok := q.silentNode(pod); ok {
		return f, true
	}
	for _, c := range containers {
		running := c.status.State.Running != nil
		switch {
		case c.done(pod):
		case c.init && !c.sidecar() && running:
			f := starting("%s is still running", c)
			f.logs = c.spec.Name
			return f, true
		case !running:
			return notStarted(c, c.events(q.eventsOf(e))), true
		case !c.status.Ready:
			return q.unready(pod, c, c.events(q.eventsOf(e))), true
		}
	}
	return q.notDone(e, pod, containers)
}

func notStarted(c container, events []*v1.Event) finding {
	switch {
	case len(events) == 0:
	case events[0].Reason == "Pulling":
		return starting("%s is waiting for image %q to be pulled", c, c.spec.Image)
	case events[0].Reason == "Started" && c.spec.Lifecycle != nil && c.spec.Lifecycle.PostStart != nil:
		return starting("%s is waiting for its postStart hook to end", c)
	}
	return starting("%s has not started yet", c)
}

// hasSandbox reports whether the pod is past its volumes and its network.
func hasSandbox(pod *v1.Pod, containers []container) bool {
	if c := condition(pod, v1.PodReadyToStartContainers); c != nil && c.Status == v1.ConditionTrue {
		return true
	}
	return slices.ContainsFunc(containers, func(c container) bool { return c.status.State.Running != nil })
}

func condition(pod *v1.Pod, kind v1.PodConditionType) *v1.PodCondition {
	for i := range pod.Status.Conditions {
		if pod.Status.Conditions[i].Type == kind {
			return &pod.Status.Conditions[i]
		}
	}
	return nil
}

func isReady(pod *v1.Pod) bool {
	ready := condition(pod, v1.PodReady)
	return ready != nil && ready.Status == v1.ConditionTrue
}

func hasEnded(pod *v1.Pod) bool {
	return pod.Status.Phase == v1.PodFailed || pod.Status.Phase == v1.PodSucceeded
}

func isLive(pod *v1.Pod) bool { return pod.DeletionTimestamp == nil && !hasEnded(pod) }
