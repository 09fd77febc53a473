package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const endingWait = 5 * time.Second

// ending times the controller and the patched kubelet together, from the end of a Job's wait to its condition Failed.
func (l *lab) ending(ctx context.Context) error {
	if _, err := l.Cluster.Build(ctx, controller.Name); err != nil {
		return err
	}
	result := &report.Ending{Run: l.run, Wait: endingWait.Seconds()}
	for _, action := range []policy.Action{policy.FailJob, policy.FailPod, policy.Retry} {
		late, err := l.endJobs(ctx, action)
		if err != nil {
			return fmt.Errorf("%s: %w", action, err)
		}
		result.Actions = append(result.Actions, report.EndingAction{Action: string(action), Late: report.Summarize(late)})
	}
	return l.store.Save(func(r *report.Results) { r.Ending = result })
}

func (l *lab) endJobs(ctx context.Context, action policy.Action) (late []float64, err error) {
	namespace, err := l.Cluster.NewNamespace(ctx, "bench-ending")
	if err != nil {
		return nil, err
	}
	defer func() {
		gone := metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}
		err = errors.Join(err, l.Cluster.Client.BatchV1().Jobs(namespace).DeleteCollection(context.WithoutCancel(ctx), gone, metav1.ListOptions{}))
	}()
	rules, err := writePolicy(fmt.Sprintf("{action: %s, wait: %v}", action, endingWait))
	if err != nil {
		return nil, err
	}
	causes := []examples.PodOption{examples.WithImage("BUSYBOX"), examples.WithSecretEnv("absent"), examples.WithSecretVolume("absent")}
	late = make([]float64, l.opts.deadlinePods)
	// The node may have been Ready for less than a minute.
	return late, l.withController(ctx, []string{rules, "--namespaces=" + namespace, "--node-settle=0s"}, func(ctx context.Context, c *runningController) error {
		if _, err := c.waitFor(ctx, "podstartup_controller_failing_pods", 0); err != nil {
			return err
		}
		group, ctx := errgroup.WithContext(ctx)
		for i := range late {
			group.Go(func() (err error) {
				late[i], err = l.endJob(ctx, examples.NewPod(namespace, fmt.Sprint("job-", i), causes[i%len(causes)]))
				return err
			})
			time.Sleep(pace)
		}
		return group.Wait()
	})
}

// endJob runs the pod as a Job with no retry.
func (l *lab) endJob(ctx context.Context, template *v1.Pod) (late float64, _ error) {
	template.Spec.RestartPolicy, template.Spec.NodeName = v1.RestartPolicyNever, l.Cluster.Node(cluster.Patched).Name
	jobs := l.Cluster.Client.BatchV1().Jobs(template.Namespace)
	job, err := jobs.Create(ctx, &batchv1.Job{
		ObjectMeta: template.ObjectMeta, Spec: batchv1.JobSpec{BackoffLimit: new(int32), Template: v1.PodTemplateSpec{Spec: template.Spec}},
	}, metav1.CreateOptions{})
	if err != nil {
		return 0, err
	}
	err = wait.PollUntilContextTimeout(ctx, 100*time.Millisecond, cluster.Patience, false, func(ctx context.Context) (bool, error) {
		latest, err := jobs.Get(ctx, job.Name, metav1.GetOptions{})
		return err == nil && examples.OutcomeOf(latest).Condition == batchv1.JobFailed, err
	})
	stuck, _ := l.Pods(job.Namespace).First(func(pod *v1.Pod) bool { return metav1.IsControlledBy(pod, job) && examples.IsTrue(pod) })
	return time.Since(stuck.Seen.Add(endingWait)).Seconds(), err
}
