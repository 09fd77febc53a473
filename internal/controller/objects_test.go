package controller

import (
	"fmt"
	"maps"
	"slices"
	"testing/synctest"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
)

const lacksDB = `container "main" needs Secret "db", which does not exist`

func newNode(name string, features ...string) *v1.Node {
	return &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: name}, Status: v1.NodeStatus{
		DeclaredFeatures: features, Allocatable: v1.ResourceList{v1.ResourceCPU: resource.MustParse("4")},
		Conditions: []v1.NodeCondition{{Type: v1.NodeReady, Status: v1.ConditionTrue, LastTransitionTime: metav1.NewTime(time.Now().Add(-time.Hour))}},
	}}
}

func ownedBy(apiVersion, kind, name string) []metav1.OwnerReference {
	return []metav1.OwnerReference{{APIVersion: apiVersion, Kind: kind, Name: name, UID: types.UID(name + "-uid"), Controller: new(true)}}
}

// addJob stores a Job in the namespace "team", whose one container needs the Secret "db".
func (w *world) addJob(name string, changes ...func(*batchv1.Job)) *batchv1.Job {
	own := map[string]string{batchv1.JobNameLabel: name}
	job := &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: name, UID: types.UID(name + "-uid"), CreationTimestamp: metav1.Now(), Annotations: map[string]string{}},
		Spec: batchv1.JobSpec{
			BackoffLimit: new(int32(6)), Completions: new(int32(1)), Selector: &metav1.LabelSelector{MatchLabels: own},
			Template: v1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: maps.Clone(own), Annotations: map[string]string{}}, Spec: v1.PodSpec{
				RestartPolicy: v1.RestartPolicyNever, Containers: []v1.Container{{Name: "main", Image: "registry.example.com/team/app:1", EnvFrom: fromSecret("db")}},
			}},
		},
		Status: batchv1.JobStatus{StartTime: new(metav1.Now())},
	}
	for _, change := range changes {
		change(job)
	}
	w.put(job)
	return job
}

func fromSecret(name string) []v1.EnvFromSource {
	return []v1.EnvFromSource{{SecretRef: &v1.SecretEnvSource{LocalObjectReference: v1.LocalObjectReference{Name: name}}}}
}

func parallel(n int32) func(*batchv1.Job) {
	return func(job *batchv1.Job) { job.Spec.Parallelism, job.Spec.Completions = &n, &n }
}

func indexed(job *batchv1.Job) { job.Spec.CompletionMode = new(batchv1.IndexedCompletion) }

// withInit gives the pods a first container that needs nothing, and so can run.
func withInit(job *batchv1.Job) {
	job.Spec.Template.Spec.InitContainers = []v1.Container{{Name: "init", Image: "busybox"}}
}

func inJobSet(job *batchv1.Job) {
	const label = "jobset.sigs.k8s.io/jobset-name"
	job.OwnerReferences, job.Labels = ownedBy("jobset.x-k8s.io/v1alpha2", "JobSet", "set"), map[string]string{label: "set"}
	job.Spec.Template.Labels[label] = "set"
}

func failsOnTheMark(job *batchv1.Job) {
	job.Spec.PodFailurePolicy = &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{
		Action: "FailJob", OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: api.PodStartupAborted, Status: v1.ConditionTrue}},
	}}}
}

// state puts a pod in some state.
type state func(*world, *v1.Pod)

// addPod stores one more pod of the Job.
func (w *world) addPod(job *batchv1.Job, states ...state) *v1.Pod {
	template := job.Spec.Template.DeepCopy()
	pod := &v1.Pod{ObjectMeta: template.ObjectMeta, Spec: template.Spec, Status: v1.PodStatus{Phase: v1.PodPending, ObservedGeneration: 1}}
	w.mu.Lock()
	pod.Name = fmt.Sprintf("%s-%d", job.Name, len(w.objects["pods"]))
	w.mu.Unlock()
	pod.Namespace, pod.UID, pod.Generation, pod.CreationTimestamp = job.Namespace, types.UID(pod.Name), 1, metav1.Now()
	pod.OwnerReferences, pod.Finalizers = ownedBy("batch/v1", "Job", job.Name), []string{batchv1.JobTrackingFinalizer}
	for _, state := range states {
		state(w, pod)
	}
	w.put(pod)
	return pod
}

func (w *world) set(pod *v1.Pod, states ...state) {
	pod = latest(w.apiServer, pod)
	for _, state := range states {
		state(w, pod)
	}
	w.put(pod)
}

// edit makes a state of any other change.
func edit(change func(*v1.Pod)) state { return func(_ *world, pod *v1.Pod) { change(pod) } }

func annotated(key, value string) state {
	return edit(func(pod *v1.Pod) { metav1.SetMetaDataAnnotation(&pod.ObjectMeta, key, value) })
}

func waiting(node, reason, message string) state {
	return edit(func(pod *v1.Pod) {
		pod.Spec.NodeName = node
		pod.Status.Conditions = []v1.PodCondition{{Type: v1.PodReadyToStartContainers, Status: v1.ConditionFalse}}
		pod.Status.ContainerStatuses = []v1.ContainerStatus{{Name: "main", State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason, Message: message}}}}
		pod.Status.InitContainerStatuses = nil
		for _, c := range pod.Spec.InitContainers {
			done := &v1.ContainerStateTerminated{StartedAt: metav1.Now()}
			pod.Status.InitContainerStatuses = append(pod.Status.InitContainerStatuses, v1.ContainerStatus{Name: c.Name, State: v1.ContainerState{Terminated: done}})
		}
	})
}

// reports is a True condition, on the patched node.
func reports(reason api.Reason, message string) state {
	return func(w *world, pod *v1.Pod) {
		waiting("patched", "ContainerCreating", "")(w, pod)
		pod.Status.Conditions = []v1.PodCondition{{Type: api.PodFailedToStartup, Status: v1.ConditionTrue, Reason: string(reason), Message: message, LastTransitionTime: metav1.Now()}}
	}
}

func lacksSecret(name string) state {
	return reports(api.ReasonSecretNotFound, fmt.Sprintf(`container "main" needs Secret %q, which does not exist`, name))
}

var (
	stuck     = lacksSecret("db")
	lacksPath = reports(api.ReasonHostPathUnavailable, `volume "data" needs host path "/srv", which does not exist`)
	pulling   = waiting("patched", "ContainerCreating", "")
	gated     = edit(func(pod *v1.Pod) { pod.Spec.SchedulingGates = []v1.PodSchedulingGate{{Name: "example.com/hold"}} })
	counted   = edit(func(pod *v1.Pod) { pod.Finalizers = nil })
	succeeded = inPhase(v1.PodSucceeded, v1.ContainerState{Terminated: &v1.ContainerStateTerminated{}})
	failed    = inPhase(v1.PodFailed, v1.ContainerState{Terminated: &v1.ContainerStateTerminated{ExitCode: 1}})
	running   = inPhase(v1.PodRunning, v1.ContainerState{Running: &v1.ContainerStateRunning{}})
)

func inPhase(phase v1.PodPhase, container v1.ContainerState) state {
	return func(w *world, pod *v1.Pod) {
		w.fix(pod)
		container := *container.DeepCopy()
		if container.Running != nil {
			container.Running.StartedAt = metav1.Now()
		} else {
			container.Terminated.StartedAt = metav1.Now()
		}
		pod.Status.Conditions = slices.DeleteFunc(pod.Status.Conditions, func(c v1.PodCondition) bool { return c.Type == api.PodFailedToStartup })
		pod.Spec.NodeName, pod.Status.Phase, pod.Status.ContainerStatuses = "stock", phase, []v1.ContainerStatus{{Name: "main", State: container}}
	}
}

func newEvent(about client.Object, reason, message string) *v1.Event {
	kind := kindOf(about)
	event := &v1.Event{
		ObjectMeta:     metav1.ObjectMeta{Namespace: about.GetNamespace(), Name: about.GetName() + "." + reason},
		InvolvedObject: v1.ObjectReference{APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Namespace: about.GetNamespace(), Name: about.GetName(), UID: about.GetUID()},
		Type:           v1.EventTypeWarning, Reason: reason, Message: message, FirstTimestamp: metav1.Now(), LastTimestamp: metav1.Now(), Count: 2,
	}
	if pod, ok := about.(*v1.Pod); ok {
		if event.Source.Host = pod.Spec.NodeName; reason == "Failed" {
			event.InvolvedObject.FieldPath = "spec.containers{main}"
		}
	}
	return event
}

// failsMount has a stock kubelet fail to mount that Secret, over and over.
func failsMount(node, secret string) state {
	return func(w *world, pod *v1.Pod) {
		pod.Spec.Volumes = []v1.Volume{{Name: "tls", VolumeSource: v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: secret}}}}
		waiting(node, "ContainerCreating", "")(w, pod)
		w.put(pod)
		synctest.Wait()
		w.keepsFailing(newEvent(pod, "FailedMount", fmt.Sprintf(`MountVolume.SetUp failed for volume "tls" : secret %q not found`, secret)))
	}
}

// failsPull has the stock kubelet get that answer to each pull.
func failsPull(answer string) state {
	return func(w *world, pod *v1.Pod) {
		waiting("stock", "ImagePullBackOff", fmt.Sprintf("Back-off pulling image %q", pod.Spec.Containers[0].Image))(w, pod)
		w.keepsFailing(newEvent(pod, "Failed", fmt.Sprintf("Failed to pull image %q: %s", pod.Spec.Containers[0].Image, answer)))
	}
}

// reportsPull is an Unknown condition on the patched node, which has had that answer to its pull.
func reportsPull(answer string) state {
	return func(w *world, pod *v1.Pod) {
		waiting("patched", "ErrImagePull", answer)(w, pod)
		pod.Status.Conditions = []v1.PodCondition{{Type: api.PodFailedToStartup, Status: v1.ConditionUnknown, Reason: string(api.ReasonImagePullFailing), LastTransitionTime: metav1.Now()}}
	}
}

const (
	noClaim  = `persistentvolumeclaim "data" not found`
	noLabel  = "3 node(s) didn't match Pod's node affinity/selector"
	noCPU    = "3 Insufficient cpu"
	tooLarge = noCPU + ". preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling."
)

func unschedulable(message string) state {
	return edit(func(pod *v1.Pod) {
		pod.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Message: "0/3 nodes are available: " + message}}
	})
}

var (
	wantsGPUNode = edit(func(pod *v1.Pod) { pod.Spec.NodeSelector = map[string]string{"gpu": "yes"} })
	wants8CPUs   = wants(v1.ResourceCPU, "8")
)

func wants(name v1.ResourceName, amount string) state {
	return edit(func(pod *v1.Pod) {
		pod.Spec.Containers[0].Resources.Requests = v1.ResourceList{name: resource.MustParse(amount)}
	})
}

// addRefusedJob stores a Job that gets that answer each time that it asks for a pod.
func (w *world) addRefusedJob(answer string, changes ...func(*batchv1.Job)) *batchv1.Job {
	job := w.addJob("job", append(changes, func(job *batchv1.Job) {
		job.Spec.Template.Spec.ServiceAccountName, job.Spec.Template.Spec.PriorityClassName = "runner", "high"
	})...)
	w.keepsFailing(newEvent(job, "FailedCreate", "Error creating: "+answer))
	return job
}

func (w *world) setQuota(cpus string) {
	w.put(&v1.ResourceQuota{
		ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "small"},
		Spec:       v1.ResourceQuotaSpec{Hard: v1.ResourceList{v1.ResourceRequestsCPU: resource.MustParse(cpus)}},
		Status:     v1.ResourceQuotaStatus{Used: v1.ResourceList{v1.ResourceRequestsCPU: resource.MustParse("1")}},
	})
}
