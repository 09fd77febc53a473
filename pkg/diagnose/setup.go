package diagnose

import (
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// stage is how far a pod had come when an event was recorded.
type stage int

const (
	stageNodeNetwork stage = iota + 1
	stageVolumes
	stageSandbox
	stageContainers
)

var stages = map[string]stage{
	"NetworkNotReady":               stageNodeNetwork,
	"FailedAttachVolume":            stageVolumes,
	"FailedMount":                   stageVolumes,
	"FailedMapVolume":               stageVolumes,
	"FailedCreatePodSandBox":        stageSandbox,
	"FailedPrepareDynamicResources": stageSandbox,
	"Pulling":                       stageContainers,
	"Pulled":                        stageContainers,
	"Created":                       stageContainers,
	"Started":                       stageContainers,
}

const (
	// mountRetry is the kubelet's longest mount back-off, 122 s, and some slack.
	mountRetry = 150 * time.Second
	// After eventBurst events about a pod, the kubelet sends one per eventRefill.
	eventBurst  = 25
	eventRefill = 5 * time.Minute
)

// setup reads the steps before any container, whose failures only events report.
func (x *Index) setup(e *entry, pod *v1.Pod) []finding {
	events := x.eventsOf(e)
	current := currentFailures(events, pod)
	if len(current) == 0 {
		return nil
	}
	text, seen := eventText(current[0]), repeatsOf(current, current[0].Message)
	switch stages[current[0].Reason] {
	case stageNodeNetwork:
		return []finding{inferred(api.ProblemStartBlocked, api.ReasonNetworkNotReady, "the node's network is not ready: %s", infer.RootCause(text)).repeated(seen)}
	case stageVolumes:
		return x.volumes(pod, current, x.now.Add(-mountEventLife(events)))
	}
	text = infer.SandboxError(text)
	if f, ok := recognise(pod, startup.Site{}, text, seen, nil); ok {
		return []finding{f}
	}
	if detail, ok := infer.NetworkError(text); ok {
		return []finding{inferred(api.ProblemStartBlocked, api.ReasonNetworkNotReady, "the pod's network cannot be set up: %s", infer.WithoutIDs(detail)).repeated(seen)}
	}
	return []finding{inferred(api.ProblemStartBlocked, "", "the pod's sandbox cannot be created yet: %s", infer.WithoutIDs(text)).repeated(seen)}
}

// currentFailures returns the events of the stage that the pod is stuck at,
// newest first, without those that later progress or a recovery has overtaken.
func currentFailures(events []*v1.Event, pod *v1.Pod) []*v1.Event {
	var at stage
	var last time.Time
	for _, event := range events {
		// Within one second, the later stage is the later event.
		if s := stages[event.Reason]; s > at && !lastSeen(event).Before(last) {
			at, last = s, lastSeen(event)
		}
	}
	if at == 0 || at == stageContainers {
		return nil
	}
	var recovered time.Time
	if c := api.Condition(&pod.Status); c != nil && c.Status == v1.ConditionFalse {
		recovered = c.LastTransitionTime.Time
	}
	var current []*v1.Event
	for _, event := range events {
		s := stages[event.Reason]
		if s > at || lastSeen(event).Before(recovered) {
			break
		}
		if s == at {
			current = append(current, event)
		}
	}
	return current
}

// mountEventLife is how long a mount that still fails can go without an event.
func mountEventLife(events []*v1.Event) time.Duration {
	if isThinned(events) {
		return eventRefill + mountRetry
	}
	return mountRetry
}

// isThinned reports whether the kubelet may be holding back further warnings.
func isThinned(events []*v1.Event) bool {
	var sent int32
	for _, event := range events {
		if event.Type == v1.EventTypeWarning {
			sent += max(event.Count, 1)
		}
	}
	return sent >= eventBurst
}
