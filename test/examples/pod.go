package examples

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
)

// PodOption changes a pod that [NewPod] builds.
type PodOption func(*v1.Pod)

// NewPod builds a pod with one sleeping container, "main", that stops at once when deleted.
func NewPod(namespace, name string, options ...PodOption) *v1.Pod {
	pod := &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec: v1.PodSpec{
			TerminationGracePeriodSeconds: new(int64),
			Containers:                    []v1.Container{{Name: "main", Image: cluster.BusyboxImage, Command: []string{"sleep", "3600"}}},
		},
	}
	for _, option := range options {
		option(pod)
	}
	return pod
}

// On pins the pod to the node with this role.
func On(role cluster.Role) PodOption {
	return func(pod *v1.Pod) { pod.Spec.NodeSelector, pod.Spec.Tolerations = role.Selector(), role.Tolerations() }
}

// WithImage sets the image of "main".
func WithImage(image string) PodOption {
	return func(pod *v1.Pod) { pod.Spec.Containers[0].Image = image }
}

// WithAnnotation annotates the pod.
func WithAnnotation(key, value string) PodOption {
	return func(pod *v1.Pod) { metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value) }
}

// WithSecretEnv takes the environment of "main" from a Secret.
func WithSecretEnv(name string) PodOption {
	return withEnvFrom(v1.EnvFromSource{SecretRef: &v1.SecretEnvSource{LocalObjectReference: v1.LocalObjectReference{Name: name}}})
}

// WithConfigMapEnv takes the environment of "main" from a ConfigMap.
func WithConfigMapEnv(name string) PodOption {
	return withEnvFrom(v1.EnvFromSource{ConfigMapRef: &v1.ConfigMapEnvSource{LocalObjectReference: v1.LocalObjectReference{Name: name}}})
}

// WithSecretVolume mounts a Secret in "main", as a volume of the same name.
func WithSecretVolume(name string) PodOption {
	return WithVolume(name, v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: name}})
}

// WithVolume mounts a volume in "main".
func WithVolume(name string, source v1.VolumeSource) PodOption {
	return func(pod *v1.Pod) {
		pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: name, VolumeSource: source})
		main := &pod.Spec.Containers[0]
		main.VolumeMounts = append(main.VolumeMounts, v1.VolumeMount{Name: name, MountPath: "/mnt/" + name})
	}
}

func withEnvFrom(source v1.EnvFromSource) PodOption {
	return func(pod *v1.Pod) { pod.Spec.Containers[0].EnvFrom = append(pod.Spec.Containers[0].EnvFrom, source) }
}

// Predicate is a test of one version of a pod.
type Predicate func(*v1.Pod) bool

// HasCondition reports whether the pod carries FailedToStartup, with any status.
func HasCondition(pod *v1.Pod) bool { return api.Condition(&pod.Status) != nil }

// HasSandbox reports whether the pod has got one.
func HasSandbox(pod *v1.Pod) bool {
	return ConditionStatus(pod, v1.PodReadyToStartContainers) == v1.ConditionTrue
}

// HoldLimit is how long the precheck holds a pod.
const HoldLimit = time.Minute

// HasEscapedItsHold reports whether the pod has got a sandbox before any hold could have ended.
func HasEscapedItsHold(pod *v1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c v1.PodCondition) bool {
		return c.Type == v1.PodReadyToStartContainers && c.Status == v1.ConditionTrue && c.LastTransitionTime.Sub(pod.CreationTimestamp.Time) < HoldLimit
	})
}

// IsPullFailing reports whether FailedToStartup is Unknown for a failing pull.
func IsPullFailing(pod *v1.Pod) bool {
	_, failing := api.PullFailing(pod)
	return failing
}

// IsTrue reports whether FailedToStartup is True, whatever the phase.
func IsTrue(pod *v1.Pod) bool {
	return ConditionStatus(pod, api.PodFailedToStartup) == v1.ConditionTrue
}

// IsTrueFor matches a pod whose FailedToStartup is True with this reason.
func IsTrueFor(reason api.Reason) Predicate {
	return func(pod *v1.Pod) bool { return IsTrue(pod) && api.Condition(&pod.Status).Reason == string(reason) }
}

// IsResolved reports whether FailedToStartup is False with reason Resolved.
func IsResolved(pod *v1.Pod) bool {
	c := api.Condition(&pod.Status)
	return c != nil && c.Status == v1.ConditionFalse && c.Reason == string(api.ReasonResolved)
}

// IsRunning reports whether the pod is in phase Running.
func IsRunning(pod *v1.Pod) bool { return pod.Status.Phase == v1.PodRunning }

// IsFailed reports whether the pod is in phase Failed.
func IsFailed(pod *v1.Pod) bool { return pod.Status.Phase == v1.PodFailed }

// IsReady reports whether the pod is Ready.
func IsReady(pod *v1.Pod) bool { return ConditionStatus(pod, v1.PodReady) == v1.ConditionTrue }

// IsWaiting matches a pod in which some container waits for one of these reasons.
func IsWaiting(reasons ...string) Predicate {
	return func(pod *v1.Pod) bool {
		return slices.ContainsFunc(WaitingReasons(pod), func(reason string) bool { return slices.Contains(reasons, reason) })
	}
}

// ConditionStatus returns the status of a condition, or "" if the pod lacks it.
func ConditionStatus(pod *v1.Pod, conditionType v1.PodConditionType) v1.ConditionStatus {
	for _, c := range pod.Status.Conditions {
		if c.Type == conditionType {
			return c.Status
		}
	}
	return ""
}

// ContainerStatuses returns the statuses of init, regular and ephemeral containers, in that order.
func ContainerStatuses(pod *v1.Pod) []v1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses, pod.Status.EphemeralContainerStatuses)
}

// WaitingReasons returns the reason of each waiting container.
func WaitingReasons(pod *v1.Pod) []string {
	var reasons []string
	for _, status := range ContainerStatuses(pod) {
		if status.State.Waiting != nil {
			reasons = append(reasons, status.State.Waiting.Reason)
		}
	}
	return reasons
}
