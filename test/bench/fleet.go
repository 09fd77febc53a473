package main

import (
	"context"
	"errors"
	"fmt"

	"golang.org/x/sync/errgroup"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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
	spec := examples.NewPod("", "", examples.WithSecretEnv("absent")).Spec
	spec.RestartPolicy, spec.NodeName = v1.RestartPolicyNever, f.node
	// The node is never Ready, which would get the pods evicted.
	spec.Tolerations = []v1.Toleration{{Operator: v1.TolerationOpExists}}
	f.job, err = c.Client.BatchV1().Jobs(namespace).Create(ctx, &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Name: "stuck"},
		// The Job controller leaves a Job that has another manager alone.
		Spec: batchv1.JobSpec{ManagedBy: new("podstartup.test/bench"), Template: v1.PodTemplateSpec{Spec: spec}},
	}, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	node := &v1.Node{ObjectMeta: metav1.ObjectMeta{Name: f.node}, Spec: v1.NodeSpec{Unschedulable: true}}
	_, err = c.Client.CoreV1().Nodes().Create(ctx, node, metav1.CreateOptions{})
	return f, err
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
		Waiting: &v1.ContainerStateWaiting{Reason: "CreateContainerConfigError", Message: `secret "absent" not found`},
	}}}
	_, err = pods.UpdateStatus(ctx, pod, metav1.UpdateOptions{})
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
	// More would only starve the control plane's leases on a small machine.
	const inFlight = 8
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(inFlight)
	for i := from; i < to; i++ {
		group.Go(func() error { return do(ctx, fmt.Sprintf("%s-%d", f.job.Name, i)) })
	}
	return group.Wait()
}
