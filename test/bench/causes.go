package main

import (
	"context"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applyv1 "k8s.io/client-go/applyconfigurations/core/v1"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// cause is one way for a pod to be stuck. An object that the pod needs has the pod's name.
type cause struct {
	name string
	// event is the reason of the Warning event that any kubelet sends for it.
	event  string
	breaks examples.PodOption
	// put creates or replaces the object.
	put putFunc
	// keyOnly means that the object exists from the start, and lacks the key.
	keyOnly bool
}

type putFunc func(ctx context.Context, core corev1.CoreV1Interface, namespace, name string, data map[string]string) error

const (
	neededKey   = "needed"
	mountFailed = "FailedMount"
)

var (
	noCause     = &cause{name: "Healthy", breaks: func(*v1.Pod) {}}
	imageError  = &cause{name: "Image name", event: "InspectFailed", breaks: examples.WithImage("BUSYBOX")}
	envError    = &cause{name: "Secret, in env", event: "Failed", breaks: secretEnv, put: putSecret}
	volumeError = &cause{name: "Secret, in a volume", event: mountFailed, breaks: secretVolume, put: putSecret}

	// envErrorWithPull shows what holding a pod costs: the stock kubelet pulls while it waits.
	envErrorWithPull = &cause{name: "Secret, in env, with a 3 s pull", event: "Failed", put: putSecret, breaks: func(pod *v1.Pod) {
		secretEnv(pod)
		examples.WithImage(cluster.LateImage(pod.Namespace + "-" + pod.Name))(pod)
	}}

	// families has a cause for each place in the kubelet where errors arise.
	families = []*cause{imageError, envError, volumeError}

	fixable = []*cause{
		envError,
		{name: "Secret key, in env", event: "Failed", breaks: secretEnv, put: putSecret, keyOnly: true},
		{name: "ConfigMap, in env", event: "Failed", breaks: configMapEnv, put: putConfigMap},
		{name: "ConfigMap key, in env", event: "Failed", breaks: configMapEnv, put: putConfigMap, keyOnly: true},
		volumeError,
		{name: "Secret key, in a volume", event: mountFailed, breaks: secretVolume, put: putSecret, keyOnly: true},
		{name: "ConfigMap, in a volume", event: mountFailed, breaks: configMapVolume, put: putConfigMap},
		{name: "ConfigMap key, in a volume", event: mountFailed, breaks: configMapVolume, put: putConfigMap, keyOnly: true},
	}
)

func ownName(pod *v1.Pod) v1.LocalObjectReference { return v1.LocalObjectReference{Name: pod.Name} }

func setEnv(pod *v1.Pod, source v1.EnvVarSource) {
	pod.Spec.Containers[0].Env = []v1.EnvVar{{Name: "SETTING", ValueFrom: &source}}
}

func secretEnv(pod *v1.Pod) {
	setEnv(pod, v1.EnvVarSource{SecretKeyRef: &v1.SecretKeySelector{LocalObjectReference: ownName(pod), Key: neededKey}})
}

func configMapEnv(pod *v1.Pod) {
	setEnv(pod, v1.EnvVarSource{ConfigMapKeyRef: &v1.ConfigMapKeySelector{LocalObjectReference: ownName(pod), Key: neededKey}})
}

var neededItems = []v1.KeyToPath{{Key: neededKey, Path: neededKey}}

func secretVolume(pod *v1.Pod) {
	examples.WithVolume("settings", v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: pod.Name, Items: neededItems}})(pod)
}

func configMapVolume(pod *v1.Pod) {
	source := &v1.ConfigMapVolumeSource{LocalObjectReference: ownName(pod), Items: neededItems}
	examples.WithVolume("settings", v1.VolumeSource{ConfigMap: source})(pod)
}

var applyOptions = metav1.ApplyOptions{FieldManager: "bench"}

func putSecret(ctx context.Context, core corev1.CoreV1Interface, namespace, name string, data map[string]string) error {
	_, err := core.Secrets(namespace).Apply(ctx, applyv1.Secret(name, namespace).WithStringData(data), applyOptions)
	return err
}

func putConfigMap(ctx context.Context, core corev1.CoreV1Interface, namespace, name string, data map[string]string) error {
	_, err := core.ConfigMaps(namespace).Apply(ctx, applyv1.ConfigMap(name, namespace).WithData(data), applyOptions)
	return err
}
