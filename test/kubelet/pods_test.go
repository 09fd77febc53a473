package kubelet

import (
	"fmt"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

var (
	mainSite = startup.ContainerSite("main")
	sideSite = startup.ContainerSite("side")
	dataSite = startup.VolumeSite("data")
)

type podOption = func(*v1.Pod)

// newPod has one container, "main", unless the options add more. Each of the others changes the newest container.
func newPod(options ...podOption) *v1.Pod {
	pod := &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "pod", UID: "uid", Generation: 1},
		Spec:       v1.PodSpec{RestartPolicy: v1.RestartPolicyNever},
	}
	for _, option := range append([]podOption{then("main")}, options...) {
		option(pod)
	}
	return pod
}

func newest(pod *v1.Pod) *v1.Container { return &pod.Spec.Containers[len(pod.Spec.Containers)-1] }

func then(name string) podOption {
	return func(pod *v1.Pod) {
		pod.Spec.Containers = append(pod.Spec.Containers, v1.Container{Name: name, Image: "busybox"})
	}
}

// asInit makes the newest container an init container.
func asInit(pod *v1.Pod) {
	pod.Spec.InitContainers = append(pod.Spec.InitContainers, *newest(pod))
	pod.Spec.Containers = pod.Spec.Containers[:len(pod.Spec.Containers)-1]
}

func secretKey(name string) *v1.EnvVarSource {
	return &v1.EnvVarSource{SecretKeyRef: &v1.SecretKeySelector{LocalObjectReference: v1.LocalObjectReference{Name: name}, Key: "k"}}
}

// reads takes the key "k" of each Secret.
func reads(secrets ...string) podOption {
	return func(pod *v1.Pod) {
		for _, name := range secrets {
			newest(pod).Env = append(newest(pod).Env, v1.EnvVar{Name: "V", ValueFrom: secretKey(name)})
		}
	}
}

func numbered(count int) (names []string) {
	for i := range count {
		names = append(names, fmt.Sprint("secret-", i))
	}
	return names
}

func image(name string, policy v1.PullPolicy) podOption {
	return func(pod *v1.Pod) { newest(pod).Image, newest(pod).ImagePullPolicy = name, policy }
}

func mounts(name string, source v1.VolumeSource) podOption {
	return func(pod *v1.Pod) {
		pod.Spec.Volumes = append(pod.Spec.Volumes, v1.Volume{Name: name, VolumeSource: source})
		newest(pod).VolumeMounts = append(newest(pod).VolumeMounts, v1.VolumeMount{Name: name})
	}
}

func secretVolume(secret string) podOption {
	return mounts("data", v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: secret}})
}

func hostPath(name, path string, pathType v1.HostPathType) podOption {
	return mounts(name, v1.VolumeSource{HostPath: &v1.HostPathVolumeSource{Path: path, Type: &pathType}})
}

func imageVolume(name string, policy v1.PullPolicy) podOption {
	return mounts("data", v1.VolumeSource{Image: &v1.ImageVolumeSource{Reference: name, PullPolicy: policy}})
}

// subPathFromAnnotation needs the annotation of that name.
func subPathFromAnnotation(name string) podOption {
	return subPath(name, &v1.EnvVarSource{FieldRef: &v1.ObjectFieldSelector{FieldPath: "metadata.annotations['" + name + "']"}})
}

// subPathFromSecret needs the key "k" of that Secret, which is optional for the variable itself.
func subPathFromSecret(name string) podOption {
	source := secretKey(name)
	source.SecretKeyRef.Optional = new(true)
	return subPath(name, source)
}

func subPath(variable string, source *v1.EnvVarSource) podOption {
	return func(pod *v1.Pod) {
		c := newest(pod)
		c.Env = append(c.Env, v1.EnvVar{Name: variable, ValueFrom: source})
		c.VolumeMounts = append(c.VolumeMounts, v1.VolumeMount{Name: "scratch", SubPathExpr: "$(" + variable + ")"})
	}
}

func seccompProfile(pod *v1.Pod) {
	newest(pod).SecurityContext = &v1.SecurityContext{SeccompProfile: &v1.SeccompProfile{Type: v1.SeccompProfileTypeLocalhost, LocalhostProfile: new("p.json")}}
}

func annotated(key, value string) podOption {
	return func(pod *v1.Pod) { metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value) }
}
