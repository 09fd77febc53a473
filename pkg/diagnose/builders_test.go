package diagnose_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

type objects = []runtime.Object

var now = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

func ago(seconds int) metav1.Time {
	return metav1.NewTime(now.Add(-time.Duration(seconds) * time.Second))
}

func objectMeta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: "ns", Name: name, UID: types.UID("uid-" + name), CreationTimestamp: ago(1000)}
}

var apiVersions = map[string]string{
	"Pod": "v1", "PersistentVolumeClaim": "v1", "Node": "v1", "Service": "v1", "PodGroup": "scheduling.volcano.sh/v1beta1", "ReplicationController": "v1", "Job": "batch/v1", "CronJob": "batch/v1", "Flow": "example.com/v1",
	"ReplicaSet": "apps/v1", "Deployment": "apps/v1", "StatefulSet": "apps/v1", "DaemonSet": "apps/v1",
}

// ownerRefs takes "Kind/name".
func ownerRefs(owner string) []metav1.OwnerReference {
	kind, name, _ := strings.Cut(owner, "/")
	return []metav1.OwnerReference{{APIVersion: apiVersions[kind], Kind: kind, Name: name, UID: types.UID("uid-" + name), Controller: new(true)}}
}

type option func(*v1.Pod)

// pod is scheduled, and its one container is being created.
func pod(name string, options ...option) *v1.Pod {
	p := &v1.Pod{
		ObjectMeta: objectMeta(name),
		Spec:       v1.PodSpec{NodeName: "node", RestartPolicy: v1.RestartPolicyAlways, Containers: []v1.Container{{Name: "main", Image: "app:1"}}},
		Status:     v1.PodStatus{Phase: v1.PodPending, ContainerStatuses: []v1.ContainerStatus{{Name: "main"}}},
	}
	waiting("ContainerCreating", "")(p)
	for _, o := range options {
		o(p)
	}
	return p
}

func ownedBy(owner string) option { return func(p *v1.Pod) { p.OwnerReferences = ownerRefs(owner) } }
func created(seconds int) option  { return func(p *v1.Pod) { p.CreationTimestamp = ago(seconds) } }
func phase(ph v1.PodPhase) option { return func(p *v1.Pod) { p.Status.Phase = ph } }
func deleting(p *v1.Pod)          { p.DeletionTimestamp = new(ago(1)) }
func neverRestarts(p *v1.Pod)     { p.Spec.RestartPolicy = v1.RestartPolicyNever }

func label(key, value string) option {
	return func(p *v1.Pod) { metav1.SetMetaDataLabel(&p.ObjectMeta, key, value) }
}

func annotation(key, value string) option {
	return func(p *v1.Pod) { metav1.SetMetaDataAnnotation(&p.ObjectMeta, key, value) }
}

func withCondition(kind v1.PodConditionType, status v1.ConditionStatus, reason api.Reason, message string) option {
	return func(p *v1.Pod) {
		p.Status.Conditions = slices.DeleteFunc(p.Status.Conditions, func(c v1.PodCondition) bool { return c.Type == kind })
		p.Status.Conditions = append(p.Status.Conditions, v1.PodCondition{Type: kind, Status: status, Reason: string(reason), Message: message, LastTransitionTime: ago(20)})
	}
}

func failing(reason api.Reason, message string) option {
	return withCondition(api.PodFailedToStartup, v1.ConditionTrue, reason, message)
}

func waiting(reason, message string) option {
	return func(p *v1.Pod) {
		p.Status.ContainerStatuses[0].State = v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason, Message: message}}
	}
}

func configError(message string) option { return waiting("CreateContainerConfigError", message) }

func ready(p *v1.Pod) {
	p.Status.Phase = v1.PodRunning
	p.Status.ContainerStatuses[0].State, p.Status.ContainerStatuses[0].Ready = v1.ContainerState{Running: &v1.ContainerStateRunning{}}, true
	withCondition(v1.PodReady, v1.ConditionTrue, "", "")(p)
}

func terminated(code int32, reason string) v1.ContainerState {
	return v1.ContainerState{Terminated: &v1.ContainerStateTerminated{ExitCode: code, Reason: reason, StartedAt: ago(9), FinishedAt: ago(7), Message: secretValue}}
}

func exits(code int32, reason string) option {
	return func(p *v1.Pod) {
		p.Status.Phase, p.Status.ContainerStatuses[0].State = v1.PodRunning, terminated(code, reason)
	}
}

func crashLoops(code int32, reason string) option {
	return func(p *v1.Pod) {
		waiting("CrashLoopBackOff", "back-off 10s")(p)
		p.Status.Phase, p.Status.ContainerStatuses[0].LastTerminationState = v1.PodRunning, terminated(code, reason)
	}
}

func restarted(seconds int) option {
	return func(p *v1.Pod) {
		ready(p)
		p.Status.ContainerStatuses[0].State.Running.StartedAt = ago(seconds)
	}
}

func unscheduled(p *v1.Pod) { p.Spec.NodeName, p.Status.ContainerStatuses = "", nil }

func inMain(e *v1.Event) { e.InvolvedObject.FieldPath = "spec.containers{main}" }
func normal(e *v1.Event) { e.Type = v1.EventTypeNormal }

func withMain(change func(*v1.Container)) option {
	return func(p *v1.Pod) { change(&p.Spec.Containers[0]) }
}

func unschedulable(message string) option {
	return func(p *v1.Pod) {
		unscheduled(p)
		withCondition(v1.PodScheduled, v1.ConditionFalse, v1.PodReasonUnschedulable, "0/3 nodes are available: "+message+
			". no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.")(p)
	}
}

func volume(name string, source v1.VolumeSource) option {
	return func(p *v1.Pod) { p.Spec.Volumes = append(p.Spec.Volumes, v1.Volume{Name: name, VolumeSource: source}) }
}

var secretVolume = volume("tls", v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: "cert", Items: []v1.KeyToPath{{Key: "k"}}}})

const (
	secretValue  = "hunter2"
	needsDB      = `container "main" needs Secret "db", which does not exist`
	mountFailure = `MountVolume.SetUp failed for volume "tls" : secret "cert" not found`
)

// event is about "Kind/name".
func event(about, reason string, seconds int, message string, options ...func(*v1.Event)) *v1.Event {
	ref := ownerRefs(about)[0]
	e := &v1.Event{
		ObjectMeta:     objectMeta(fmt.Sprintf("%s.%s.%d", ref.Name, reason, seconds)),
		InvolvedObject: v1.ObjectReference{APIVersion: ref.APIVersion, Kind: ref.Kind, Namespace: "ns", Name: ref.Name, UID: ref.UID},
		Type:           v1.EventTypeWarning, Reason: reason, Message: message, LastTimestamp: ago(seconds), Count: 1,
	}
	for _, o := range options {
		o(e)
	}
	return e
}

func lackedSecret(about string, seconds int) *v1.Event {
	return event(about, api.EventFailedToStartup, seconds, "SecretNotFound: "+needsDB)
}

func deletionEvent(about, podName string, seconds int) *v1.Event {
	return event(about, api.EventPodDeleted, seconds, "Deleting pod", func(e *v1.Event) {
		e.Related = &v1.ObjectReference{Kind: "Pod", Name: podName}
		e.Annotations = map[string]string{api.ReasonAnnotation: string(api.ReasonSecretNotFound), api.MessageAnnotation: needsDB}
	})
}

func deployment(name string, replicas, updated, readyPods int32, options ...func(*appsv1.Deployment)) *appsv1.Deployment {
	d := &appsv1.Deployment{
		ObjectMeta: objectMeta(name), Spec: appsv1.DeploymentSpec{Replicas: &replicas},
		Status: appsv1.DeploymentStatus{Replicas: replicas, UpdatedReplicas: updated, ReadyReplicas: readyPods, AvailableReplicas: readyPods,
			Conditions: []appsv1.DeploymentCondition{{Type: appsv1.DeploymentAvailable, Status: v1.ConditionTrue}}},
	}
	for _, o := range options {
		o(d)
	}
	return d
}

func replicaSet(name, owner string, revision int, replicas, readyPods int32) *appsv1.ReplicaSet {
	rs := &appsv1.ReplicaSet{
		ObjectMeta: objectMeta(name), Spec: appsv1.ReplicaSetSpec{Replicas: &replicas},
		Status: appsv1.ReplicaSetStatus{Replicas: replicas, FullyLabeledReplicas: replicas, ReadyReplicas: readyPods, AvailableReplicas: readyPods},
	}
	rs.OwnerReferences, rs.Annotations = ownerRefs(owner), map[string]string{"deployment.kubernetes.io/revision": fmt.Sprint(revision)}
	return rs
}

// job has the given condition, if any.
func job(name, owner string, age int, condition batchv1.JobConditionType) *batchv1.Job {
	j := &batchv1.Job{ObjectMeta: objectMeta(name)}
	if j.CreationTimestamp = ago(age); owner != "" {
		j.OwnerReferences = ownerRefs(owner)
	}
	j.Status.StartTime = new(ago(age))
	if condition != "" {
		j.Status.Conditions = []batchv1.JobCondition{{Type: condition, Status: v1.ConditionTrue, Reason: "DeadlineExceeded"}}
	}
	return j
}

func flow(name, owner string) *metav1.PartialObjectMetadata {
	f := &metav1.PartialObjectMetadata{TypeMeta: metav1.TypeMeta{APIVersion: apiVersions["Flow"], Kind: "Flow"}, ObjectMeta: objectMeta(name)}
	if owner != "" {
		f.OwnerReferences = ownerRefs(owner)
	}
	return f
}

// scenario holds one workload. want is the start of what [describe] gives for it.
type scenario struct {
	objects objects
	want    string
}

// describe gives "Verdict Problem/Reason xPods [flags]: message | other blockers".
func describe(d diagnose.Diagnosis) string {
	if d.Blocker == nil {
		return string(d.Verdict)
	}
	var parts []string
	for _, b := range append([]diagnose.Blocker{*d.Blocker}, d.Others...) {
		text := fmt.Sprintf("%s/%s x%d", b.Problem, b.Reason, b.Pods)
		if b.Inferred {
			text += " inferred"
		}
		if b.Outdated {
			text += " outdated"
		}
		parts = append(parts, text+": "+b.Message)
	}
	return string(d.Verdict) + " " + strings.Join(parts, " | ")
}

func diagnoseAll(s *diagnose.Snapshot) []diagnose.Diagnosis {
	return diagnose.NewIndex(s).Select(diagnose.Query{})
}

func about(ref diagnose.Ref) diagnose.Query {
	return diagnose.Query{Kind: ref.GroupKind(), Namespace: ref.Namespace, Name: ref.Name}
}

func only(t *testing.T, all objects) diagnose.Diagnosis {
	t.Helper()
	// What is called "other…" is in the workload's way.
	got := slices.DeleteFunc(diagnoseAll(&diagnose.Snapshot{Objects: all, Now: now}), func(d diagnose.Diagnosis) bool { return strings.HasPrefix(d.Object.Name, "other") })
	if len(got) != 1 {
		t.Fatalf("want one workload, got %+v", got)
	}
	return got[0]
}

// run checks each scenario as it is, stripped, with only what it needs, and for askers who may not read everything. A want that ends in "$" is the whole text.
func run(t *testing.T, scenarios map[string]scenario) {
	for name, s := range scenarios {
		t.Run(name, func(t *testing.T) {
			answer := only(t, s.objects)
			got := describe(answer)
			checkNeedsSuffice(t, s.objects, answer)
			checkEveryAsker(t, s.objects, answer)
			if !strings.HasPrefix(got+"$", s.want) || strings.Contains(got, secretValue) {
				t.Errorf("\n got %s\nwant %s", got, s.want)
			}
			var stripped objects
			for _, obj := range s.objects {
				obj = obj.DeepCopyObject()
				diagnose.Strip(obj)
				stripped = append(stripped, obj)
			}
			if after := describe(only(t, stripped)); after != got {
				t.Errorf("Strip changed the answer to %s", after)
			}
		})
	}
}
