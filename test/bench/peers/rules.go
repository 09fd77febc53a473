package peers

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// Condition goes by FailedToStartup.
func Condition(name string) Rule {
	return Rule{Name: name, stuck: func(seen Observation) bool {
		_, failing := api.Failing(seen.Pod)
		return failing
	}}
}

// Stock lists the rules that need no patched kubelet, the strongest first.
func Stock() []Rule { return []Rule{diagnosis, armada, airflow, flyte, tekton, proposal} }

var diagnosis = Rule{
	Name: "Our diagnosis",
	Summary: "The code itself, which kubectl why and podstartup-controller share. It reads the text of waiting messages and events, " +
		"and counts here if it infers one of the condition's reasons.",
	stuck: func(seen Observation) bool {
		index := diagnose.NewIndex(&diagnose.Snapshot{Now: seen.At, Objects: append([]runtime.Object{seen.Pod}, seen.Context...)})
		answers := index.Select(diagnose.Query{Kind: schema.GroupKind{Kind: "Pod"}, Namespace: seen.Pod.Namespace, Name: seen.Pod.Name})
		return slices.ContainsFunc(answers, func(d diagnose.Diagnosis) bool {
			return d.Verdict == diagnose.Act && slices.ContainsFunc(api.ConditionTerms(), func(t api.Term) bool { return t.Reason == d.Blocker.Reason })
		})
	},
}

var proposal = Rule{
	Name: "Reason matching",
	Summary: "The proposal's design: InvalidImageName, ErrImageNeverPull or CreateContainerConfigError on any container. " +
		"It leaves a reason for mount errors to be designed, so none is matched.",
	Sources: []Source{{Repo: "kannon92/PendingPodChecks", Path: "README.md"}},
	stuck: func(seen Observation) bool {
		status := seen.Pod.Status
		return anyOf(waitingReasons(status.InitContainerStatuses, status.ContainerStatuses), "InvalidImageName", "ErrImageNeverPull", "CreateContainerConfigError")
	},
}

var armada = Rule{
	Name: "Armada",
	Summary: "Any waiting reason or Warning, or no node, counted from the pod's last change of condition. " +
		"By default it waits 5 min, but not for InvalidImageName, and 90 s or 15 min for a failed pull.",
	Sources: []Source{
		{"armadaproject/armada", "config/executor/config.yaml", "048e91132148239d009597060f872780c7c8c520"},
		{"armadaproject/armada", "internal/executor/podchecks/pod_checks.go", "211d3cc77da3e864bab7658ef69d1f1f68760381"},
		{"armadaproject/armada", "internal/executor/podchecks/event_checks.go", "0db529b770c056347ac38751f071e7e6d44248b0"},
		{"armadaproject/armada", "internal/executor/podchecks/container_state_checks.go", "11bc6072f9f2439c0fc66d7d45403d4921f9526d"},
	},
	stuck:      func(Observation) bool { return true },
	progressed: lastChange,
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
	Summary: "Any reason of the first waiting container but ContainerCreating and PodInitializing. Init containers are not read. " +
		"By default it waits 3 min for CreateContainerError and a failed pull, and otherwise not at all.",
	Sources: []Source{
		{"flyteorg/flyte", "flyteplugins/go/tasks/pluginmachinery/flytek8s/pod_helper.go", "01a131ba616235adfbba602fbeddecf38ca68322"},
		{"flyteorg/flyte", "flyteplugins/go/tasks/pluginmachinery/flytek8s/config/config.go", "07d1f87de2659770fa94c803e7c781d0f1c094d1"},
	},
	stuck: func(seen Observation) bool {
		reasons := waitingReasons(seen.Pod.Status.ContainerStatuses)
		return len(reasons) > 0 && !anyOf(reasons[:1], "ContainerCreating", "PodInitializing")
	},
}

var tekton = Rule{
	Name: "Tekton",
	Summary: "InvalidImageName, CreateContainerConfigError, CreateContainerError or a failed pull, on a step or sidecar. " +
		"Every container but the init containers is taken for a step. By default it does not wait.",
	Sources: []Source{
		{"tektoncd/pipeline", "pkg/reconciler/taskrun/taskrun.go", "008715b0d6a573fd20272cc32b9ee37f7bfe9404"},
		{"tektoncd/pipeline", "pkg/pod/status.go", "004d2d4e873fb0c9a4d488e23a2202c34d903d49"},
	},
	stuck: func(seen Observation) bool {
		return anyOf(waitingReasons(seen.Pod.Status.ContainerStatuses),
			"InvalidImageName", "CreateContainerConfigError", "CreateContainerError", "ErrImagePull", "ImagePullBackOff")
	},
}

var airflow = Rule{
	Name: "Airflow",
	Summary: "The Kubernetes executor: InvalidImageName, CreateContainerConfigError, CreateContainerError, ImageInspectError or " +
		"a failed pull, on an init container or the first container. By default it does not wait.",
	Sources: []Source{
		{"apache/airflow", "providers/cncf/kubernetes/src/airflow/providers/cncf/kubernetes/executors/kubernetes_executor_utils.py", "0148534dcb6a367269b617d2154bd330e7dd46de"},
		{"apache/airflow", "providers/cncf/kubernetes/provider.yaml", "02726aaff78a38efcf0a2ec363997ef6872e7b31"},
	},
	stuck: func(seen Observation) bool {
		status := seen.Pod.Status
		first := status.ContainerStatuses[:min(1, len(status.ContainerStatuses))]
		return anyOf(waitingReasons(status.InitContainerStatuses, first),
			"InvalidImageName", "CreateContainerConfigError", "CreateContainerError", "ImageInspectError", "ErrImagePull", "ImagePullBackOff")
	},
}
