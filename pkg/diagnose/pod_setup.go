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

// mountRetry is the kubelet's longest mount back-off, 122 s, and some slack.
const mountRetry = 150 * time.Second

// setup reads the steps before any container, whose failures only events report.
func (q *question) setup(e *entry, pod *v1.Pod) []finding {
	events := q.eventsOf(e)
	current := currentFailures(events, pod)
	if len(current) == 0 {
		return nil
	}
	text, seen := eventText(current[0]), repeatsOf(current, current[0].Message)
	switch stages[current[0].Reason] {
	case stageNodeNetwork:
		return []finding{inferred(api.ProblemStartBlocked, api.ReasonNetworkNotReady, "the node's network is not ready: %s", infer.RootCause(text)).repeated(seen)}
	case stageVolumes:
		return q.volumes(e, pod, current, q.mountCutoff(events, lastSeen(current[0])))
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

// mountCutoff returns the time before which a volume's last error is stale: had the cause remained, a retry would have reported it again.
// While events are rate-limited, any volume's may take the place of all the others'. Then they go stale only together.
func (q *question) mountCutoff(events []*v1.Event, newest time.Time) time.Time {
	switch {
	case !mayBeRateLimited(events):
		return q.now.Add(-mountRetry)
	case q.now.Sub(newest) > eventRefill+mountRetry:
		return q.now
	}
	return time.Time{}
}
