package diagnose

import (
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/internal/nearmiss"
	"github.com/podstartup/podstartup/pkg/api"
	cri "github.com/podstartup/podstartup/pkg/kubelet/startup/checks/runtime"
)

var keptAnnotations = map[string]bool{
	revisionAnnotation:                   true,
	appsv1.DeprecatedTemplateGeneration:  true,
	batchv1.JobCompletionIndexAnnotation: true,
	volcanoGroupAnnotation:               true,
	workAnnotation:                       true,
	v1.MirrorPodAnnotationKey:            true,
}

// Strip clears, in place, the large fields that no diagnosis reads. Call it on
// each object as it arrives to hold a big cluster in little memory.
func Strip(obj runtime.Object) {
	if meta, ok := obj.(metav1.Object); ok {
		stripMetadata(meta)
	}
	switch obj := obj.(type) {
	case *v1.Pod:
		stripPod(obj)
	case *v1.Event:
		obj.Source, obj.ReportingController, obj.ReportingInstance = v1.EventSource{}, "", ""
		if obj.Type == v1.EventTypeNormal && !isTelling(obj) {
			obj.Message = ""
		}
	case *v1.Node:
		telling := slices.DeleteFunc(obj.Status.Conditions, func(c v1.NodeCondition) bool { return c.Type != v1.NodeReady && !isUnderPressure(c) })
		obj.Status = v1.NodeStatus{
			Capacity: obj.Status.Capacity, Allocatable: obj.Status.Allocatable, Conditions: slices.Clone(telling), DeclaredFeatures: obj.Status.DeclaredFeatures,
			NodeInfo: v1.NodeSystemInfo{ContainerRuntimeVersion: obj.Status.NodeInfo.ContainerRuntimeVersion},
		}
	case *unstructured.Unstructured:
		stripCustom(obj)
	case *v1.PersistentVolume:
		obj.Spec.PersistentVolumeSource, obj.Spec.MountOptions = v1.PersistentVolumeSource{}, nil
	case *v1.ReplicationController:
		obj.Spec.Template = nil
	case *appsv1.ReplicaSet:
		obj.Spec.Template = v1.PodTemplateSpec{ObjectMeta: templateMeta(&obj.Spec.Template)}
	case *appsv1.Deployment:
		obj.Spec.Template = v1.PodTemplateSpec{ObjectMeta: templateMeta(&obj.Spec.Template)}
	case *appsv1.StatefulSet:
		obj.Spec.Template, obj.Spec.VolumeClaimTemplates = v1.PodTemplateSpec{ObjectMeta: templateMeta(&obj.Spec.Template)}, nil
	case *appsv1.DaemonSet:
		spec := &obj.Spec.Template.Spec
		obj.Spec.Template = v1.PodTemplateSpec{ObjectMeta: templateMeta(&obj.Spec.Template), Spec: v1.PodSpec{NodeSelector: spec.NodeSelector, Affinity: spec.Affinity}}
	case *batchv1.Job:
		stripJob(obj)
	case *batchv1.CronJob:
		job := &obj.Spec.JobTemplate
		*job = batchv1.JobTemplateSpec{ObjectMeta: ourAnnotations(job.Annotations), Spec: batchv1.JobSpec{
			PodFailurePolicy: job.Spec.PodFailurePolicy, Template: v1.PodTemplateSpec{ObjectMeta: templateMeta(&job.Spec.Template)},
		}}
	}
}

func stripMetadata(meta metav1.Object) {
	annotations := meta.GetAnnotations()
	maps.DeleteFunc(annotations, func(key, _ string) bool {
		return !keptAnnotations[key] && !nearmiss.IsOurs(key) && !cri.ReadsAnnotation(key)
	})
	if work := workOf(meta); work != "" {
		annotations = labels.Merge(annotations, labels.Set{workAnnotation: work})
	}
	if len(annotations) == 0 {
		annotations = nil
	}
	meta.SetAnnotations(annotations)
	meta.SetManagedFields(nil)
}

// templateMeta keeps the labels, by which a Service finds the workload that should make its pods.
func templateMeta(template *v1.PodTemplateSpec) metav1.ObjectMeta {
	meta := ourAnnotations(template.Annotations)
	meta.Labels = template.Labels
	return meta
}

func ourAnnotations(all map[string]string) (meta metav1.ObjectMeta) {
	for key, value := range all {
		if nearmiss.IsOurs(key) {
			metav1.SetMetaDataAnnotation(&meta, key, value)
		}
	}
	return meta
}

// isTelling reports whether a diagnosis reads the text of this Normal event.
func isTelling(event *v1.Event) bool {
	switch event.Reason {
	case "ExternalProvisioning", "FailedBinding", "SuccessfulAttachVolume", "TriggeredScaleUp", "NotTriggerScaleUp", "Nominated", "Unschedulable":
		return true
	case "Pulled":
		return infer.EndsAPull(event.Message)
	case "Killing":
		return infer.FailedProbe(event.Message) != ""
	}
	// These owners' events name their pods, which may be gone.
	kind := event.InvolvedObject.Kind
	return kind == statefulSetKind.Kind || kind == jobKind.Kind || kind == daemonSetKind.Kind
}

// stripJob keeps the template of a Job that has failed, since its pods may be gone. Of any other it keeps what a refusal can name.
func stripJob(job *batchv1.Job) {
	template := &job.Spec.Template
	template.ObjectMeta = templateMeta(template)
	if jobCondition(job, batchv1.JobFailed, batchv1.JobFailureTarget) == nil && ptr.Deref(job.Status.FailedIndexes, "") == "" {
		spec := &template.Spec
		*spec = v1.PodSpec{ServiceAccountName: spec.ServiceAccountName, PriorityClassName: spec.PriorityClassName, RuntimeClassName: spec.RuntimeClassName}
	}
	for _, containers := range [][]v1.Container{template.Spec.InitContainers, template.Spec.Containers} {
		for i := range containers {
			containers[i] = startedContainer(&containers[i])
		}
	}
}

func stripPod(pod *v1.Pod) {
	pod.Spec.EphemeralContainers = nil
	if pod.Spec.NodeName != "" {
		pod.Spec.Tolerations, pod.Spec.TopologySpreadConstraints = nil, nil
		if affinity := pod.Spec.Affinity; pod.Status.Reason == "" {
			// What it repels explains why other pods have no node.
			if pod.Spec.Affinity, pod.Spec.NodeSelector = nil, nil; affinity != nil && affinity.PodAntiAffinity != nil {
				pod.Spec.Affinity = &v1.Affinity{PodAntiAffinity: affinity.PodAntiAffinity}
			}
		}
	}
	// A probe's first kill shows in no field of the status.
	all := containersOf(pod)
	healthy := isReady(pod) && !slices.ContainsFunc(all, func(c container) bool { return c.status.LastTerminationState.Terminated != nil })
	for _, c := range all {
		kept := v1.Container{Name: c.spec.Name, Image: c.spec.Image, RestartPolicy: c.spec.RestartPolicy, Resources: c.spec.Resources}
		switch {
		case healthy:
			stripProbes(&kept, c.spec)
		case pod.Spec.NodeName == "":
		case pod.Status.Phase == v1.PodPending && !api.HasStarted(c.status):
			kept = startingContainer(c.spec)
		default:
			kept = startedContainer(c.spec)
		}
		// Another pod may need a host port, and a Service a port's name.
		kept.Ports = append([]v1.ContainerPort(nil), slices.DeleteFunc(c.spec.Ports, func(p v1.ContainerPort) bool { return p.HostPort == 0 && p.Name == "" })...)
		*c.spec = kept
		s := c.status
		*s = v1.ContainerStatus{Name: s.Name, State: s.State, LastTerminationState: s.LastTerminationState, Ready: s.Ready, Started: s.Started}
	}
	if healthy || pod.Spec.NodeName == "" {
		// Only a claim can keep a pod from a node, or be in another pod's way.
		isOther := func(v v1.Volume) bool { return v.PersistentVolumeClaim == nil && v.Ephemeral == nil }
		pod.Spec.Volumes = append([]v1.Volume(nil), slices.DeleteFunc(pod.Spec.Volumes, isOther)...)
	}
	s := &pod.Status
	*s = v1.PodStatus{
		ObservedGeneration: s.ObservedGeneration, Phase: s.Phase, Conditions: s.Conditions, Reason: s.Reason, Message: s.Message,
		NominatedNodeName: s.NominatedNodeName, StartTime: s.StartTime, ResourceClaimStatuses: s.ResourceClaimStatuses,
		InitContainerStatuses: s.InitContainerStatuses, ContainerStatuses: s.ContainerStatuses,
	}
}

// startingContainer keeps what an error on the node is checked against, which includes no variable's value.
func startingContainer(c *v1.Container) v1.Container {
	kept := v1.Container{
		Name: c.Name, Image: c.Image, RestartPolicy: c.RestartPolicy, RestartPolicyRules: c.RestartPolicyRules, WorkingDir: c.WorkingDir,
		ImagePullPolicy: c.ImagePullPolicy, SecurityContext: c.SecurityContext, VolumeMounts: c.VolumeMounts, VolumeDevices: c.VolumeDevices, Resources: c.Resources,
	}
	if first := firstWord(c); strings.Contains(first, "$(") {
		kept.Command = []string{first}
	}
	if c.Lifecycle != nil && c.Lifecycle.PostStart != nil {
		kept.Lifecycle = &v1.Lifecycle{PostStart: &v1.LifecycleHandler{}}
	}
	for _, env := range c.Env {
		if env.ValueFrom != nil && env.ValueFrom.FileKeyRef != nil {
			kept.Env = append(kept.Env, env)
		}
	}
	if hasSecretVariable(c) {
		kept.EnvFrom = anySecret
	}
	return kept
}

// anySecret stands for the variables that come from Secrets.
var anySecret = []v1.EnvFromSource{{SecretRef: &v1.SecretEnvSource{}}}

// startedContainer also keeps the probes.
func startedContainer(c *v1.Container) v1.Container {
	kept := startingContainer(c)
	stripProbes(&kept, c)
	return kept
}

func stripProbes(kept, c *v1.Container) {
	kept.StartupProbe, kept.LivenessProbe, kept.ReadinessProbe = c.StartupProbe, c.LivenessProbe, c.ReadinessProbe
	for _, p := range []*v1.Probe{c.StartupProbe, c.LivenessProbe, c.ReadinessProbe} {
		if p != nil && p.HTTPGet != nil {
			p.HTTPGet.HTTPHeaders = nil
		}
	}
}
