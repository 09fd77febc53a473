//go:build e2e

package e2e

import (
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func withSecretKey(secret, key string) examples.PodOption {
	return func(pod *v1.Pod) {
		c := &pod.Spec.Containers[0]
		c.Env = append(c.Env, v1.EnvVar{Name: secret + "_" + key, ValueFrom: &v1.EnvVarSource{
			SecretKeyRef: &v1.SecretKeySelector{LocalObjectReference: v1.LocalObjectReference{Name: secret}, Key: key},
		}})
	}
}

func withRestartPolicy(policy v1.RestartPolicy) examples.PodOption {
	return func(pod *v1.Pod) { pod.Spec.RestartPolicy = policy }
}

func lacksCondition(pod *v1.Pod) bool { return !examples.HasCondition(pod) }

func together(options ...examples.PodOption) examples.PodOption {
	return func(pod *v1.Pod) {
		for _, option := range options {
			option(pod)
		}
	}
}

func withDeadline(failAfter string) examples.PodOption {
	return together(withRestartPolicy(v1.RestartPolicyNever), examples.WithAnnotation(api.FailAfterAnnotation, failAfter))
}

func withMain(change func(*v1.Container)) examples.PodOption {
	return func(pod *v1.Pod) { change(&pod.Spec.Containers[0]) }
}

func withPull(image string, policy v1.PullPolicy) examples.PodOption {
	return withMain(func(c *v1.Container) { c.Image, c.ImagePullPolicy = image, policy })
}

func withSeccompProfile(name string) examples.PodOption {
	return withMain(func(c *v1.Container) {
		c.SecurityContext = &v1.SecurityContext{SeccompProfile: &v1.SeccompProfile{Type: v1.SeccompProfileTypeLocalhost, LocalhostProfile: &name}}
	})
}

func withHostPath(name, path string, pathType v1.HostPathType) examples.PodOption {
	return examples.WithVolume(name, v1.VolumeSource{HostPath: &v1.HostPathVolumeSource{Path: path, Type: &pathType}})
}

func withImageVolume(image string, policy v1.PullPolicy) examples.PodOption {
	return examples.WithVolume("model", v1.VolumeSource{Image: &v1.ImageVolumeSource{Reference: image, PullPolicy: policy}})
}

// withSubPathFrom mounts a volume at a subPathExpr that is the variable's value.
func withSubPathFrom(source v1.EnvVarSource) examples.PodOption {
	return together(examples.WithVolume("data", v1.VolumeSource{}), withMain(func(c *v1.Container) {
		c.Env = append(c.Env, v1.EnvVar{Name: "DIR", ValueFrom: &source})
		c.VolumeMounts[len(c.VolumeMounts)-1].SubPathExpr = "$(DIR)"
	}))
}

// dirAnnotation is what [withSubPathAnnotation] needs.
const dirAnnotation = "dir"

func withSubPathAnnotation() examples.PodOption {
	return withSubPathFrom(v1.EnvVarSource{FieldRef: &v1.ObjectFieldSelector{FieldPath: "metadata.annotations['" + dirAnnotation + "']"}})
}

// withSibling adds a container after the others. The options are applied to it as if it were "main".
func withSibling(name string, options ...examples.PodOption) examples.PodOption {
	return func(pod *v1.Pod) { pod.Spec.Containers = append(pod.Spec.Containers, container(name, options...)) }
}

func withInit(name string, options ...examples.PodOption) examples.PodOption {
	return func(pod *v1.Pod) {
		pod.Spec.InitContainers = append(pod.Spec.InitContainers, container(name, options...))
	}
}

func container(name string, options ...examples.PodOption) v1.Container {
	c := examples.NewPod("", "", options...).Spec.Containers[0]
	c.Name = name
	return c
}

// withSlowSibling adds a container whose pull never ends.
func withSlowSibling() examples.PodOption {
	return withSibling("slow", examples.WithImage(cluster.SlowImage))
}

// mainLast comes after the options that change "main".
func mainLast(pod *v1.Pod) {
	pod.Spec.Containers = append(pod.Spec.Containers[1:], pod.Spec.Containers[0])
}

func hasInMessage(text string) examples.Predicate {
	return func(pod *v1.Pod) bool {
		return examples.HasCondition(pod) && strings.Contains(api.Condition(&pod.Status).Message, text)
	}
}
