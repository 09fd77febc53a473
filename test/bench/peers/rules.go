package peers

import (
	"regexp"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Condition gives up once FailedToStartup has been True for the failure's grace.
func Condition(name string, grace func(api.Failure) time.Duration) Rule {
	return Rule{Name: name, deadlines: func(seen Observation) []time.Time {
		failure, failing := api.Failing(seen.Pod)
		if !failing {
			return nil
		}
		return []time.Time{failure.Since.Add(grace(failure))}
	}}
}

// Stock lists the rules that need no patched kubelet.
func Stock() []Rule { return []Rule{proposal, armada, flyte, tekton, airflow} }

var proposal = Rule{
	Name: "Reason matching",
	Summary: "The proposal's design: InvalidImageName, ErrImageNeverPull or CreateContainerConfigError on any container. " +
		"It leaves a reason for mount errors to be designed, so none is matched.",
	Sources: []Source{{Repo: "kannon92/PendingPodChecks", Path: "README.md"}},
	deadlines: func(seen Observation) []time.Time {
		status := seen.Pod.Status
		return atOnceOn(seen, waiting(status.InitContainerStatuses, status.ContainerStatuses),
			"InvalidImageName", "ErrImageNeverPull", "CreateContainerConfigError")
	},
}

var armadaPullFailure = regexp.MustCompile(
	`Failed to pull image.*(desc = failed to pull and unpack image|code = Unknown desc = Error response from daemon)`)

var armada = Rule{
	Name: "Armada",
	Summary: "InvalidImageName at once. Counted from the pod's last change of condition: a failed-pull event after 90 s, " +
		"a pull reason after 15 min, and no node, any other Warning or any other waiting reason after 5 min.",
	Sources: []Source{
		{"armadaproject/armada", "config/executor/config.yaml", "048e91132148239d009597060f872780c7c8c520"},
		{"armadaproject/armada", "internal/executor/podchecks/pod_checks.go", "211d3cc77da3e864bab7658ef69d1f1f68760381"},
		{"armadaproject/armada", "internal/executor/podchecks/event_checks.go", "0db529b770c056347ac38751f071e7e6d44248b0"},
		{"armadaproject/armada", "internal/executor/podchecks/container_state_checks.go", "11bc6072f9f2439c0fc66d7d45403d4921f9526d"},
	},
	deadlines: func(seen Observation) (deadlines []time.Time) {
		after := func(grace time.Duration) { deadlines = append(deadlines, lastChange(seen.Pod).Add(grace)) }
		if seen.Pod.Spec.NodeName == "" {
			after(5 * time.Minute)
		}
		for _, event := range seen.Events {
			switch {
			case event.Type != v1.EventTypeWarning:
			case armadaPullFailure.MatchString(event.Message):
				after(90 * time.Second)
			case !strings.Contains(event.Message, "nodes are available"):
				after(5 * time.Minute)
			}
		}
		for _, state := range waiting(seen.Pod.Status.InitContainerStatuses, seen.Pod.Status.ContainerStatuses) {
			switch state.Reason {
			case "InvalidImageName":
				after(0)
			case "ImagePullBackOff", "ErrImagePull":
				after(15 * time.Minute)
			default:
				after(5 * time.Minute)
			}
		}
		return deadlines
	},
}

// lastChange is when the pod was created, changed a condition, or started or ended a container.
func lastChange(pod *v1.Pod) time.Time {
	times := []time.Time{pod.CreationTimestamp.Time}
	for _, condition := range pod.Status.Conditions {
		times = append(times, condition.LastTransitionTime.Time)
	}
	for _, status := range pod.Status.ContainerStatuses {
		if running := status.State.Running; running != nil {
			times = append(times, running.StartedAt.Time)
		}
		if ended := status.State.Terminated; ended != nil {
			times = append(times, ended.FinishedAt.Time)
		}
	}
	return latest(times...)
}

var flyte = Rule{
	Name: "Flyte",
	Summary: "The first waiting container decides; init containers are not read. ContainerCreating, PodInitializing and " +
		"ErrImagePull wait. CreateContainerError and ImagePullBackOff fail 3 min after the pod turned unready, and any other reason at once.",
	Sources: []Source{
		{"flyteorg/flyte", "flyteplugins/go/tasks/pluginmachinery/flytek8s/pod_helper.go", "01a131ba616235adfbba602fbeddecf38ca68322"},
		{"flyteorg/flyte", "flyteplugins/go/tasks/pluginmachinery/flytek8s/config/config.go", "07d1f87de2659770fa94c803e7c781d0f1c094d1"},
	},
	deadlines: func(seen Observation) []time.Time {
		conditions, states := seen.Pod.Status.Conditions, waiting(seen.Pod.Status.ContainerStatuses)
		unready := slices.IndexFunc(conditions, func(c v1.PodCondition) bool {
			return c.Type == v1.PodReady && c.Status == v1.ConditionFalse
		})
		if unready < 0 || len(states) == 0 {
			return nil
		}
		switch states[0].Reason {
		case "ContainerCreating", "PodInitializing", "ErrImagePull":
			return nil
		case "CreateContainerError", "ImagePullBackOff":
			return []time.Time{conditions[unready].LastTransitionTime.Add(3 * time.Minute)}
		default:
			return []time.Time{seen.At}
		}
	},
}

var tekton = Rule{
	Name: "Tekton",
	Summary: "InvalidImageName, CreateContainerConfigError, CreateContainerError or ImagePullBackOff on a step or sidecar, at once. " +
		"Every container but the init containers is taken for a step. The TaskRun's overall timeout is left out.",
	Sources: []Source{
		{"tektoncd/pipeline", "pkg/reconciler/taskrun/taskrun.go", "008715b0d6a573fd20272cc32b9ee37f7bfe9404"},
		{"tektoncd/pipeline", "pkg/pod/status.go", "004d2d4e873fb0c9a4d488e23a2202c34d903d49"},
	},
	deadlines: func(seen Observation) []time.Time {
		return atOnceOn(seen, waiting(seen.Pod.Status.ContainerStatuses),
			"InvalidImageName", "CreateContainerConfigError", "CreateContainerError", "ImagePullBackOff")
	},
}

var airflow = Rule{
	Name: "Airflow",
	Summary: "The Kubernetes executor: InvalidImageName, CreateContainerConfigError, CreateContainerError, ImageInspectError or " +
		"ErrImagePull (unless rate-limited) on an init container or the first container, at once. The timeout for queued tasks is left out.",
	Sources: []Source{
		{"apache/airflow", "providers/cncf/kubernetes/src/airflow/providers/cncf/kubernetes/executors/kubernetes_executor_utils.py", "0148534dcb6a367269b617d2154bd330e7dd46de"},
		{"apache/airflow", "providers/cncf/kubernetes/provider.yaml", "02726aaff78a38efcf0a2ec363997ef6872e7b31"},
	},
	deadlines: func(seen Observation) []time.Time {
		status := seen.Pod.Status
		first := status.ContainerStatuses[:min(1, len(status.ContainerStatuses))]
		states := slices.DeleteFunc(waiting(status.InitContainerStatuses, first), func(s v1.ContainerStateWaiting) bool {
			return s.Reason == "ErrImagePull" && s.Message == "pull QPS exceeded"
		})
		return atOnceOn(seen, states,
			"InvalidImageName", "CreateContainerConfigError", "CreateContainerError", "ImageInspectError", "ErrImagePull")
	},
}
