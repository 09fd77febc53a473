package diagnose

import (
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

var keptAnnotations = map[string]bool{
	revisionAnnotation:                   true,
	appsv1.DeprecatedTemplateGeneration:  true,
	batchv1.JobCompletionIndexAnnotation: true,
	v1.MirrorPodAnnotationKey:            true,
}

// Strip clears, in place, the large fields that no diagnosis reads. Call it on
// each object as it arrives to hold a big cluster in little memory.
func Strip(obj runtime.Object) {
	if meta, ok := obj.(metav1.Object); ok {
		meta.SetManagedFields(nil)
		annotations := meta.GetAnnotations()
		maps.DeleteFunc(annotations, func(key, _ string) bool {
			return !keptAnnotations[key] && !isOurs(key) && !cause.IsRuntimeAnnotation(key)
		})
		if len(annotations) == 0 {
			meta.SetAnnotations(nil)
		}
	}
	switch obj := obj.(type) {
	case *v1.Pod:
		stripPod(obj)
	case *v1.Event:
		obj.Source, obj.ReportingController, obj.ReportingInstance = v1.EventSource{}, "", ""
		if obj.Type == v1.EventTypeNormal {
			obj.Message = ""
		}
	case *v1.Node:
		obj.Status = v1.NodeStatus{}
	case *appsv1.ReplicaSet:
		obj.Spec.Template = v1.PodTemplateSpec{}
	case *appsv1.Deployment:
		obj.Spec.Template = v1.PodTemplateSpec{}
	case *appsv1.StatefulSet:
		obj.Spec.Template, obj.Spec.VolumeClaimTemplates = v1.PodTemplateSpec{}, nil
	case *appsv1.DaemonSet:
		obj.Spec.Template = v1.PodTemplateSpec{}
	case *batchv1.Job:
		obj.Spec.Template = v1.PodTemplateSpec{ObjectMeta: ourAnnotations(obj.Spec.Template.Annotations)}
	case *batchv1.CronJob:
		job := &obj.Spec.JobTemplate
		*job = batchv1.JobTemplateSpec{ObjectMeta: ourAnnotations(job.Annotations), Spec: batchv1.JobSpec{
			PodFailurePolicy: job.Spec.PodFailurePolicy, Template: v1.PodTemplateSpec{ObjectMeta: ourAnnotations(job.Spec.Template.Annotations)},
		}}
	}
}

func ourAnnotations(all map[string]string) (meta metav1.ObjectMeta) {
	for key, value := range all {
		if isOurs(key) {
			metav1.SetMetaDataAnnotation(&meta, key, value)
		}
	}
	return meta
}

func stripPod(pod *v1.Pod) {
	pod.Spec.EphemeralContainers, pod.Status.EphemeralContainerStatuses = nil, nil
	if pod.Spec.NodeName != "" {
		pod.Spec.Affinity, pod.Spec.Tolerations, pod.Spec.NodeSelector = nil, nil, nil
	}
	ready := condition(pod, v1.PodReady)
	isReady := ready != nil && ready.Status == v1.ConditionTrue
	if isReady {
		pod.Spec.Volumes = nil
	}
	for _, containers := range [][]v1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for i, c := range containers {
			containers[i] = v1.Container{Name: c.Name, Image: c.Image, RestartPolicy: c.RestartPolicy}
			if !isReady && pod.Spec.NodeName != "" {
				containers[i] = startingContainer(&c)
			}
		}
	}
	for _, statuses := range [][]v1.ContainerStatus{pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses} {
		for i, s := range statuses {
			statuses[i] = v1.ContainerStatus{
				Name: s.Name, State: s.State, LastTerminationState: s.LastTerminationState, Ready: s.Ready,
			}
		}
	}
}

// startingContainer keeps what an error on the node is checked against, which includes no variable's value.
func startingContainer(c *v1.Container) v1.Container {
	kept := v1.Container{
		Name: c.Name, Image: c.Image, RestartPolicy: c.RestartPolicy, RestartPolicyRules: c.RestartPolicyRules,
		SecurityContext: c.SecurityContext, VolumeMounts: c.VolumeMounts, VolumeDevices: c.VolumeDevices, Resources: c.Resources,
	}
	for _, env := range c.Env {
		if env.ValueFrom != nil && env.ValueFrom.FileKeyRef != nil {
			kept.Env = append(kept.Env, env)
		}
	}
	return kept
}
