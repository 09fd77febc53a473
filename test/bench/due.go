package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// dueQPS is the controller's default.
const dueQPS = 100

func (l *lab) due(ctx context.Context) error {
	if _, err := l.Cluster.Build(ctx, controller.Name); err != nil {
		return err
	}
	result := &report.Due{Run: l.run, Jobs: l.opts.dueJobs, QPS: dueQPS}
	for _, a := range []struct {
		action policy.Action
		metric string
	}{{policy.FailJob, "podstartup_controller_failed_jobs_total"}, {policy.Retry, "podstartup_controller_deleted_pods_total"}} {
		measured, err := l.fallDue(ctx, a.action, a.metric)
		if err != nil {
			return fmt.Errorf("%s: %w", a.action, err)
		}
		result.Actions = append(result.Actions, measured)
	}
	return l.store.Save(func(r *report.Results) { r.Due = result })
}

func (l *lab) fallDue(ctx context.Context, action policy.Action, metric string) (result report.DueAction, err error) {
	namespace, err := l.Cluster.NewNamespace(ctx, "bench-due")
	if err != nil {
		return result, err
	}
	jobs := l.Cluster.Client.BatchV1().Jobs(namespace)
	defer func() {
		ctx, gone := context.WithoutCancel(ctx), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}
		err = errors.Join(err, jobs.DeleteCollection(ctx, gone, metav1.ListOptions{}), l.Cluster.Client.CoreV1().Nodes().Delete(ctx, namespace, gone))
	}()
	rules, err := writePolicy(fmt.Sprintf("{action: %s, wait: 0s}", action))
	if err := errors.Join(err, l.createStuckJobs(ctx, namespace)); err != nil {
		return result, err
	}

	result.Action = string(action)
	err = l.withController(ctx, []string{rules, "--namespaces=" + namespace, "--outage-settle=0s"}, func(ctx context.Context, c *runningController) error {
		stop, err := l.answerRequests(ctx, namespace)
		if err != nil {
			return err
		}
		defer stop()
		metrics, err := c.waitFor(ctx, metric, l.opts.dueJobs)
		if err != nil {
			return err
		}
		result.Acted, result.Requests = time.Since(c.started).Seconds(), int(metrics.Sum("rest_client_requests_total", nil))
		return wait.PollUntilContextTimeout(ctx, time.Second, cluster.Patience, true, func(ctx context.Context) (bool, error) {
			list, err := jobs.List(ctx, metav1.ListOptions{})
			if err != nil {
				return false, err
			}
			result.Failed = time.Since(c.started).Seconds()
			return !slices.ContainsFunc(list.Items, func(job batchv1.Job) bool { return examples.OutcomeOf(&job).Condition != batchv1.JobFailed }), nil
		})
	})
	return result, err
}

// answerRequests confirms each cause that the controller asks about, as the missing kubelet would.
func (l *lab) answerRequests(ctx context.Context, namespace string) (stop func(), _ error) {
	pods := l.Cluster.Client.CoreV1().Pods(namespace)
	w, err := pods.Watch(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	for range inFlight {
		go func() {
			for event := range w.ResultChan() {
				pod, ok := event.Object.(*v1.Pod)
				if !ok {
					continue
				}
				if request := api.RequestIn(pod.Annotations); request.Step == api.StepConfirm {
					request.Step = api.StepConfirmed
					pod.Annotations[api.RequestAnnotation] = request.String()
					// The controller asks again if an answer is lost.
					_, _ = pods.UpdateStatus(ctx, pod, metav1.UpdateOptions{})
				}
			}
		}()
	}
	return w.Stop, nil
}

// createStuckJobs puts their pods on an empty node that is named after the namespace.
func (l *lab) createStuckJobs(ctx context.Context, namespace string) error {
	if err := createEmptyNode(ctx, l.Cluster, namespace); err != nil {
		return err
	}
	err := inParallel(ctx, l.opts.dueJobs, func(ctx context.Context, i int) error {
		_, err := l.Cluster.Client.BatchV1().Jobs(namespace).Create(ctx, &batchv1.Job{
			ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("job-", i)},
			Spec:       batchv1.JobSpec{BackoffLimit: new(int32), Template: stuckTemplate(namespace)},
		}, metav1.CreateOptions{})
		return err
	})
	if err != nil {
		return err
	}
	var pods *v1.PodList
	err = cluster.Poll(ctx, "the Jobs' pods", func(ctx context.Context) (err error) {
		if pods, err = l.Cluster.Client.CoreV1().Pods(namespace).List(ctx, metav1.ListOptions{}); err == nil && len(pods.Items) < l.opts.dueJobs {
			return fmt.Errorf("there are %d", len(pods.Items))
		}
		return err
	})
	if err != nil {
		return err
	}
	return inParallel(ctx, len(pods.Items), func(ctx context.Context, i int) error { return markStuck(ctx, l.Cluster, &pods.Items[i]) })
}
