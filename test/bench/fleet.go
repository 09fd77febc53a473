package main

import (
	"context"
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// fleet is a Job's stuck pods on a Node that has no kubelet. The fleet writes their status itself.
type fleet struct {
	cluster *cluster.Cluster
	job     *batchv1.Job
	node    string
	pods    int
}

func newFleet(ctx context.Context, c *cluster.Cluster) (*fleet, error) {
	namespace, err := c.NewNamespace(ctx, "bench-controller")
	if err != nil {
		return nil, err
	}
	f := &fleet{cluster: c, node: namespace}
	f.job, err = c.Client.BatchV1().Jobs(namespace).Create(ctx, &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Name: "stuck"},
		// The Job controller leaves a Job that has another manager alone.
		Spec: batchv1.JobSpec{ManagedBy: new("podstartup.test/bench"), Template: stuckTemplate(f.node)},
	}, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	return f, createEmptyNode(ctx, c, f.node)
}

// createEmptyNode makes a Node that has no kubelet, and reads Ready for the cluster's grace period.
func createEmptyNode(ctx context.Context, c *cluster.Cluster, name string) error {
	_, err := c.Client.CoreV1().Nodes().Create(ctx, &v1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       v1.NodeSpec{Unschedulable: true},
		Status: v1.NodeStatus{
			Conditions:       []v1.NodeCondition{{Type: v1.NodeReady, Status: v1.ConditionTrue, LastHeartbeatTime: metav1.Now()}},
			DeclaredFeatures: []string{string(cluster.GateCondition), string(cluster.GateDeadline)},
		},
	}, metav1.CreateOptions{})
	return err
}

// declareNothing makes the node a stock one.
func (f *fleet) declareNothing(ctx context.Context) error {
	_, err := f.cluster.Client.CoreV1().Nodes().PatchStatus(ctx, f.node, []byte(`{"status":{"declaredFeatures":null}}`))
	return err
}

func stuckTemplate(node string) v1.PodTemplateSpec {
	spec := examples.NewPod("", "", examples.WithSecretEnv("absent")).Spec
	spec.RestartPolicy, spec.NodeName = v1.RestartPolicyNever, node
	// Or the pods would be evicted once the node has been silent for long.
	spec.Tolerations = []v1.Toleration{{Operator: v1.TolerationOpExists}}
	return v1.PodTemplateSpec{Spec: spec}
}

func (f *fleet) growTo(ctx context.Context, pods int) error {
	err := f.each(ctx, f.pods, pods, f.add)
	f.pods = pods
	return err
}

func (f *fleet) add(ctx context.Context, name string) error {
	pods := f.cluster.Client.CoreV1().Pods(f.job.Namespace)
	pod, err := pods.Create(ctx, &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name:            name,
			Labels:          f.job.Spec.Template.Labels,
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(f.job, batchv1.SchemeGroupVersion.WithKind("Job"))},
		},
		Spec: f.job.Spec.Template.Spec,
	}, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	return markStuck(ctx, f.cluster, pod)
}

const stockError = `secret "absent" not found`

// asOnStock takes the pod's condition away, and gives it the event that a stock kubelet would.
func (f *fleet) asOnStock(ctx context.Context, name string) error {
	core := f.cluster.Client.CoreV1()
	patch := fmt.Appendf(nil, `{"status":{"conditions":[{"type":%q,"$patch":"delete"}]}}`, api.PodFailedToStartup)
	pod, err := core.Pods(f.job.Namespace).Patch(ctx, name, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, "status")
	if err != nil {
		return err
	}
	_, err = core.Events(pod.Namespace).Create(ctx, &v1.Event{
		ObjectMeta:     metav1.ObjectMeta{GenerateName: name + "."},
		InvolvedObject: v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: name, UID: pod.UID, FieldPath: "spec.containers{main}"},
		Type:           v1.EventTypeWarning, Reason: "Failed", Message: "Error: " + stockError,
		Source: v1.EventSource{Component: "kubelet", Host: f.node}, Count: 2, FirstTimestamp: pod.CreationTimestamp, LastTimestamp: metav1.Now(),
	}, metav1.CreateOptions{})
	return err
}

// markStuck writes the status that the patched kubelet would.
func markStuck(ctx context.Context, c *cluster.Cluster, pod *v1.Pod) error {
	now := metav1.Now()
	condition := func(kind v1.PodConditionType, status v1.ConditionStatus, reason, message string) {
		pod.Status.Conditions = append(pod.Status.Conditions,
			v1.PodCondition{Type: kind, Status: status, Reason: reason, Message: message, LastTransitionTime: now})
	}
	for _, kind := range []v1.PodConditionType{v1.PodScheduled, v1.PodReadyToStartContainers, v1.PodInitialized} {
		condition(kind, v1.ConditionTrue, "", "")
	}
	for _, kind := range []v1.PodConditionType{v1.PodReady, v1.ContainersReady} {
		condition(kind, v1.ConditionFalse, "ContainersNotReady", "containers with unready status: [main]")
	}
	condition(api.PodFailedToStartup, v1.ConditionTrue, string(api.ReasonSecretNotFound), `container "main" needs Secret "absent", which does not exist`)
	pod.Status.StartTime = &now
	pod.Status.ContainerStatuses = []v1.ContainerStatus{{Name: "main", Image: cluster.BusyboxImage, State: v1.ContainerState{
		Waiting: &v1.ContainerStateWaiting{Reason: "CreateContainerConfigError", Message: stockError},
	}}}
	_, err := c.Client.CoreV1().Pods(pod.Namespace).UpdateStatus(ctx, pod, metav1.UpdateOptions{})
	return err
}

// remove deletes the pods one by one: a single request for all of them would time out.
func (f *fleet) remove(ctx context.Context) error {
	core, now := f.cluster.Client.CoreV1(), *metav1.NewDeleteOptions(0)
	return errors.Join(
		f.each(ctx, 0, f.pods, func(ctx context.Context, name string) error {
			return client.IgnoreNotFound(core.Pods(f.job.Namespace).Delete(ctx, name, now))
		}),
		core.Nodes().Delete(ctx, f.node, now),
		f.cluster.Client.BatchV1().Jobs(f.job.Namespace).Delete(ctx, f.job.Name, metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}),
	)
}

func (f *fleet) each(ctx context.Context, from, to int, do func(ctx context.Context, name string) error) error {
	return inParallel(ctx, to-from, func(ctx context.Context, i int) error { return do(ctx, fmt.Sprintf("%s-%d", f.job.Name, from+i)) })
}

// inFlight requests are made at once. More would only starve the control plane's leases on a small machine.
const inFlight = 8

func inParallel(ctx context.Context, n int, do func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(inFlight)
	for i := range n {
		group.Go(func() error { return do(ctx, i) })
	}
	return group.Wait()
}
