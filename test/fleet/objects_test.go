//go:build fleet

package fleet

import (
	"context"
	"fmt"
	"testing"

	"golang.org/x/sync/errgroup"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/test/cluster"
)

func amounts(cpu, memory string) v1.ResourceList {
	return v1.ResourceList{v1.ResourceCPU: resource.MustParse(cpu), v1.ResourceMemory: resource.MustParse(memory)}
}

// newNode has as many labels and images as a cloud's nodes do, since those make up most of a node's size.
func newNode(i int, pool string) *v1.Node {
	name, has := fmt.Sprintf("%s-%d", pool, i), amounts("32", "128Gi")
	has[v1.ResourcePods], has[v1.ResourceEphemeralStorage] = resource.MustParse("110"), resource.MustParse("500Gi")
	node := &v1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{"pool": pool, v1.LabelHostname: name, v1.LabelTopologyZone: fmt.Sprint("zone-", i%3)}},
		Status:     v1.NodeStatus{Capacity: has, Allocatable: has},
	}
	for j := range 20 {
		node.Labels[fmt.Sprint("cloud.example.com/instance-property-", j)] = fmt.Sprint("value-of-property-", j)
	}
	for j := range 50 {
		// The fleet has 10,000 different images.
		n := (i*7 + j*199) % 10000
		repository := fmt.Sprint("registry.example.com/team/app-", n)
		node.Status.Images = append(node.Status.Images, v1.ContainerImage{Names: []string{fmt.Sprintf("%s@sha256:%064d", repository, n), repository + ":1.0"}, SizeBytes: 1 << 28})
	}
	if pool == "system" {
		node.Spec.Taints = []v1.Taint{{Key: cluster.ControlPlaneTaint, Effect: v1.TaintEffectNoSchedule}}
	}
	return node
}

// newJob has one pod, for the nodes of that pool.
func newJob(namespace, name, pool, cpu string) *batchv1.Job {
	main := v1.Container{Name: "main", Image: "registry.example.com/team/app-0:1.0", Resources: v1.ResourceRequirements{Requests: amounts(cpu, "256Mi")}}
	for i := range 10 {
		main.Env = append(main.Env, v1.EnvVar{Name: fmt.Sprint("SETTING_", i), Value: "some value of a usual length"})
	}
	return &batchv1.Job{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name},
		Spec: batchv1.JobSpec{Template: v1.PodTemplateSpec{Spec: v1.PodSpec{
			RestartPolicy: v1.RestartPolicyNever, NodeSelector: map[string]string{"pool": pool}, Containers: []v1.Container{main},
		}}},
	}
}

// createAll calls create with each number below n, several at a time.
func createAll(t *testing.T, n int, create func(context.Context, int) error) {
	t.Helper()
	group, ctx := errgroup.WithContext(t.Context())
	group.SetLimit(8)
	for i := range n {
		group.Go(func() error { return create(ctx, i) })
	}
	noError(t, group.Wait())
}

func (f *fleet) createNodes(t *testing.T, n int, pool string) {
	t.Helper()
	createAll(t, n, func(ctx context.Context, i int) error {
		_, err := f.Client.CoreV1().Nodes().Create(ctx, newNode(i, pool), metav1.CreateOptions{})
		return err
	})
}

func (f *fleet) createJobs(t *testing.T, n int, job func(int) *batchv1.Job) {
	t.Helper()
	createAll(t, n, func(ctx context.Context, i int) error {
		job := job(i)
		_, err := f.Client.BatchV1().Jobs(job.Namespace).Create(ctx, job, metav1.CreateOptions{})
		return err
	})
}

// createNamespaces waits until they are ready for pods.
func (f *fleet) createNamespaces(t *testing.T, names ...string) {
	t.Helper()
	createAll(t, len(names), func(ctx context.Context, i int) error {
		if _, err := f.Client.CoreV1().Namespaces().Create(ctx, &v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: names[i]}}, metav1.CreateOptions{}); err != nil {
			return err
		}
		return cluster.Poll(ctx, "the account of "+names[i], func(ctx context.Context) error {
			_, err := f.Client.CoreV1().ServiceAccounts(names[i]).Get(ctx, "default", metav1.GetOptions{})
			return err
		})
	})
}
