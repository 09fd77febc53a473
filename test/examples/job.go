package examples

import (
	"context"
	"errors"
	"fmt"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/test/cluster"
)

// JobOutcome is how a Job ends on the patched kubelet.
type JobOutcome struct {
	Route Route `json:"route"`

	Condition     batchv1.JobConditionType `json:"condition,omitempty"`
	Reason        string                   `json:"reason,omitempty"`
	Failed        int32                    `json:"failed,omitempty"`
	Succeeded     int32                    `json:"succeeded,omitempty"`
	FailedIndexes string                   `json:"failedIndexes,omitempty"`

	// Untouched replaces the fields above, for a workload that the route must leave alone.
	Untouched bool `json:"untouched,omitempty"`
}

// Route says who ends a pod that fails to start.
type Route string

// The routes.
const (
	RouteKubelet    Route = "kubelet"
	RouteController Route = "controller"
)

func (o *JobOutcome) validate() error {
	switch {
	case o.Route != RouteKubelet && o.Route != RouteController:
		return errors.New("job: route must be kubelet or controller")
	case o.Untouched && *o != JobOutcome{Route: o.Route, Untouched: true}:
		return errors.New("job: untouched goes with route alone")
	case o.Untouched:
		return nil
	case o.Condition != batchv1.JobFailed && o.Condition != batchv1.JobComplete:
		return errors.New("job: condition must be Failed or Complete")
	case o.Reason == "":
		return errors.New("job: reason is required")
	}
	return nil
}

// OutcomeOf returns how a Job has ended. Its Condition is empty until then.
func OutcomeOf(job *batchv1.Job) JobOutcome {
	outcome := JobOutcome{Failed: job.Status.Failed, Succeeded: job.Status.Succeeded}
	if job.Status.FailedIndexes != nil {
		outcome.FailedIndexes = *job.Status.FailedIndexes
	}
	for _, c := range job.Status.Conditions {
		if c.Status == v1.ConditionTrue && (c.Type == batchv1.JobFailed || c.Type == batchv1.JobComplete) {
			outcome.Condition, outcome.Reason = c.Type, c.Reason
		}
	}
	return outcome
}

// WaitVerdict returns the first version of any of the run's pods that has the expected condition.
func (r *Run) WaitVerdict(ctx context.Context) (Version, error) {
	verdict := r.Example.Expect.FailedToStartup
	var first Version
	err := r.runner.Wait(ctx, r.Namespace, func() error {
		history := r.History()
		var found bool
		if first, found = history.First(func(pod *v1.Pod) bool { return verdict.Match(pod) == nil }); !found {
			return fmt.Errorf("want %s naming %q, got %s", verdict.Reason, verdict.Names, Describe(history.Last().Pod))
		}
		return nil
	})
	return first, err
}

// WaitJob waits until the run's Job, or one of its CronJob's, ends, and returns
// it. It is an error if the outcome is not the expected one.
func (r *Run) WaitJob(ctx context.Context) (*batchv1.Job, error) {
	var job *batchv1.Job
	err := cluster.Poll(ctx, "the Job in "+r.Namespace+" to end", func(ctx context.Context) error {
		jobs, err := r.runner.Cluster.Client.BatchV1().Jobs(r.Namespace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for i := range jobs.Items {
			job = &jobs.Items[i]
			if strings.HasPrefix(job.Name, r.Example.Subject().GetName()) && OutcomeOf(job).Condition != "" {
				return nil
			}
		}
		return fmt.Errorf("its pod has %s", Describe(r.History().Last().Pod))
	})
	if want := r.Example.Expect.Job; err == nil && want != nil {
		got := OutcomeOf(job)
		if got.Route = want.Route; got != *want {
			err = fmt.Errorf("job %s ended with %+v, want %+v", job.Name, got, *want)
		}
	}
	return job, err
}

func (r *Run) waitOutcome(ctx context.Context) (err error) {
	if r.Example.Expect.Job.Untouched {
		_, err = r.WaitVerdict(ctx)
	} else {
		_, err = r.WaitJob(ctx)
	}
	return err
}
