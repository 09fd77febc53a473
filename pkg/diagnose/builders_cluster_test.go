package diagnose_test

import (
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"sigs.k8s.io/yaml"
)

// labelSet takes "a=b,c=d".
func labelSet(text string) labels.Set {
	set, err := labels.ConvertSelectorToLabelsMap(text)
	if err != nil {
		panic(err)
	}
	return set
}

// worker has 4 CPUs and 8Gi.
func worker(name, withLabels string, options ...func(*v1.Node)) *v1.Node {
	size := v1.ResourceList{v1.ResourceCPU: resource.MustParse("4"), v1.ResourceMemory: resource.MustParse("8Gi")}
	n := &v1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels.Merge(labelSet(withLabels), labels.Set{v1.LabelHostname: name})},
		Status:     v1.NodeStatus{Allocatable: size, Capacity: size.DeepCopy()},
	}
	for _, o := range options {
		o(n)
	}
	return n
}

func taint(key string) func(*v1.Node) {
	return func(n *v1.Node) {
		n.Spec.Taints = append(n.Spec.Taints, v1.Taint{Key: key, Effect: v1.TaintEffectNoSchedule})
	}
}

const gpu, controlPlane = "nvidia.com/gpu", "node-role.kubernetes.io/control-plane"

func gpus(capacity, allocatable string) func(*v1.Node) {
	return func(n *v1.Node) {
		n.Status.Capacity[gpu], n.Status.Allocatable[gpu] = resource.MustParse(capacity), resource.MustParse(allocatable)
	}
}

func on(node string) option { return func(p *v1.Pod) { p.Spec.NodeName = node } }
func selecting(labels string) option {
	return func(p *v1.Pod) { p.Spec.NodeSelector = labelSet(labels) }
}
func labelled(labels string) option { return func(p *v1.Pod) { p.Labels = labelSet(labels) } }

func uses(claim string) option {
	return volume(claim, v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: claim}})
}

// rejected takes the scheduler's whole message.
func rejected(message string) option {
	return func(p *v1.Pod) {
		unscheduled(p)
		withCondition(v1.PodScheduled, v1.ConditionFalse, v1.PodReasonUnschedulable, message)(p)
	}
}

// claimOf is bound to the volume of the same name with "pv-" in front.
func claimOf(name string, modes ...v1.PersistentVolumeAccessMode) *v1.PersistentVolumeClaim {
	return &v1.PersistentVolumeClaim{
		ObjectMeta: objectMeta(name), Spec: v1.PersistentVolumeClaimSpec{VolumeName: "pv-" + name, AccessModes: modes},
		Status: v1.PersistentVolumeClaimStatus{Phase: v1.ClaimBound},
	}
}

func pendingClaim(name, class, size string) *v1.PersistentVolumeClaim {
	return &v1.PersistentVolumeClaim{ObjectMeta: objectMeta(name), Status: v1.PersistentVolumeClaimStatus{Phase: v1.ClaimPending}, Spec: v1.PersistentVolumeClaimSpec{
		StorageClassName: &class, Resources: v1.VolumeResourceRequirements{Requests: v1.ResourceList{v1.ResourceStorage: resource.MustParse(size)}},
	}}
}

// volumeOf can be used only on nodes with that label.
func volumeOf(claim, label string) *v1.PersistentVolume {
	key, value, _ := strings.Cut(label, "=")
	term := v1.NodeSelectorTerm{MatchExpressions: []v1.NodeSelectorRequirement{{Key: key, Operator: v1.NodeSelectorOpIn, Values: []string{value}}}}
	return &v1.PersistentVolume{
		ObjectMeta: metav1.ObjectMeta{Name: "pv-" + claim}, Status: v1.PersistentVolumeStatus{Phase: v1.VolumeBound},
		Spec: v1.PersistentVolumeSpec{NodeAffinity: &v1.VolumeNodeAffinity{Required: &v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{term}}}},
	}
}

func service(selector string, targetPort intstr.IntOrString) *v1.Service {
	return &v1.Service{ObjectMeta: objectMeta("s"), Spec: v1.ServiceSpec{Selector: labelSet(selector), Ports: []v1.ServicePort{{Port: 80, TargetPort: targetPort}}}}
}

// rollingOut is a Deployment with so many old pods, each on the node of its number, and one new pod.
func rollingOut(replicas int32, old, next []option) objects {
	all := objects{
		deployment("web", replicas, 1, replicas, func(d *appsv1.Deployment) { d.Status.Replicas++ }),
		replicaSet("web-1", "Deployment/web", 1, replicas, replicas), replicaSet("web-2", "Deployment/web", 2, 1, 0),
		pod("new", append([]option{ownedBy("ReplicaSet/web-2"), isWeb}, next...)...),
	}
	for i := range replicas {
		name := fmt.Sprint("n", i)
		all = append(all, worker(name, ""), pod(fmt.Sprint("old-", i), append([]option{ownedBy("ReplicaSet/web-1"), ready, isWeb, on(name)}, old...)...))
	}
	return all
}

func fromYAML(text string) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(text), u); err != nil {
		panic(err)
	}
	return u
}

// queued is a Job that waits in Kueue's queue "team", and its Workload.
func queued(spec, status string) objects {
	j := job("j", "", 100, "")
	j.Labels, j.Spec.Suspend = labelSet("kueue.x-k8s.io/queue-name=team"), new(true)
	return objects{j, fromYAML(`{apiVersion: kueue.x-k8s.io/v1beta2, kind: Workload, spec: {` + spec + `}, status: {` + status + `}, metadata: {
		name: job-j, namespace: ns, labels: {kueue.x-k8s.io/job-uid: uid-j}, ownerReferences: [{apiVersion: batch/v1, kind: Job, name: j, uid: uid-j, controller: true}]}}`)}
}

// repeated says that the event has come so often, in that many seconds.
func repeated(count int32, seconds int) func(*v1.Event) {
	return func(e *v1.Event) { e.Count, e.FirstTimestamp = count, ago(seconds) }
}
