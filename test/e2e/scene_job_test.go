//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// newJob returns a Job "job" whose pods end at once, unless an option says otherwise.
func newJob(spec batchv1.JobSpec, options ...examples.PodOption) *batchv1.Job {
	ends := together(withRestartPolicy(v1.RestartPolicyNever), withMain(func(c *v1.Container) { c.Command = []string{"true"} }))
	pod := examples.NewPod("", "", ends, together(options...))
	spec.Template = v1.PodTemplateSpec{ObjectMeta: pod.ObjectMeta, Spec: pod.Spec}
	return &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Name: "job"}, Spec: spec}
}

// createJob leaves it to the options where the pods run.
func (s scene) createJob(t *testing.T, spec batchv1.JobSpec, options ...examples.PodOption) *batchv1.Job {
	t.Helper()
	return s.submit(t, newJob(spec, options...))
}

func (s scene) submit(t *testing.T, job *batchv1.Job) *batchv1.Job {
	t.Helper()
	jobs := testCluster.Client.BatchV1().Jobs(s.namespace)
	job, err := jobs.Create(t.Context(), job, metav1.CreateOptions{})
	noError(t, err)
	t.Cleanup(func() {
		noError(t, jobs.Delete(suite, job.Name, metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
	})
	return job
}

func (s scene) job(t *testing.T, name string) *batchv1.Job {
	t.Helper()
	job, err := testCluster.Client.BatchV1().Jobs(s.namespace).Get(t.Context(), name, metav1.GetOptions{})
	noError(t, err)
	return job
}

// waitJobEnds fails the test unless the Job ends for that reason.
func (s scene) waitJobEnds(t *testing.T, name, reason string) (job *batchv1.Job) {
	t.Helper()
	cluster.Eventually(t, "Job "+name+" to end", func(ctx context.Context) (err error) {
		if job, err = testCluster.Client.BatchV1().Jobs(s.namespace).Get(ctx, name, metav1.GetOptions{}); err == nil && examples.OutcomeOf(job).Condition == "" {
			return fmt.Errorf("its status is %+v, and a pod has %s", job.Status, examples.Describe(runner.Pods(s.namespace).Last().Pod))
		}
		return err
	})
	got := examples.OutcomeOf(job)
	// Before v1.31 the condition Complete has no reason.
	if got.Condition == batchv1.JobComplete {
		got.Reason = cmp.Or(got.Reason, batchv1.JobReasonCompletionsReached)
	}
	if got.Reason != reason {
		t.Fatalf("Job %s ended with %+v and %v, want %s", name, got, job.Annotations, reason)
	}
	return job
}

func (s scene) waitJobCompletes(t *testing.T, succeeded, failed int32) {
	t.Helper()
	if status := s.waitJobEnds(t, "job", batchv1.JobReasonCompletionsReached).Status; status.Succeeded != succeeded || status.Failed != failed {
		t.Errorf("the Job's status is %+v", status)
	}
}

// waitFailedByPolicy wants the Job failed by a FailJob rule, with the cause as its own, and the pod marked.
func (s scene) waitFailedByPolicy(t *testing.T, name string, reason api.Reason) *batchv1.Job {
	t.Helper()
	job := s.waitJobEnds(t, name, string(reason))
	got := job.Annotations
	if got[api.ReasonAnnotation] != string(reason) || !strings.HasPrefix(got[api.PodAnnotation], name+"-") {
		t.Fatalf("the Job has the annotations %v, want %s", got, reason)
	}
	aborted, _ := api.Aborted(s.waitAnyPod(t, isAborted, named(got[api.PodAnnotation])).Pod)
	if failed := job.Status.Conditions[len(job.Status.Conditions)-1]; aborted.Reason != reason || failed.Message != aborted.Message {
		t.Errorf("the Job has %+v, and its pod %+v", failed, aborted)
	}
	// A Job that is copied from this one must start as this one did.
	if job.Spec.ActiveDeadlineSeconds != nil || slices.ContainsFunc(job.ManagedFields, func(f metav1.ManagedFieldsEntry) bool {
		return f.Manager == controller.Name && strings.Contains(f.FieldsV1.String(), `"f:spec"`)
	}) {
		t.Errorf("the Job's spec was written: %v", job.ManagedFields)
	}
	return job
}

func (s scene) wantJobActive(t *testing.T) {
	t.Helper()
	if job := s.job(t, "job"); job.Status.Failed > 0 || jobrules.IsEnding(job) {
		t.Errorf("the Job's status is %+v", job.Status)
	}
}

// failingOn is a Job that fails at once on a pod with that condition. With StartupAborted it is the documented one.
func failingOn(condition v1.PodConditionType) batchv1.JobSpec {
	return batchv1.JobSpec{PodFailurePolicy: &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{
		Action:          batchv1.PodFailurePolicyActionFailJob,
		OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: condition, Status: v1.ConditionTrue}},
	}}}}
}

func isAborted(pod *v1.Pod) bool {
	_, aborted := api.Aborted(pod)
	return aborted
}

// isEnded reports whether anyone has ended the pod, or marked it for that.
func isEnded(pod *v1.Pod) bool {
	return pod.DeletionTimestamp != nil || examples.IsFailed(pod) || isAborted(pod)
}

func named(name string) examples.Predicate { return func(pod *v1.Pod) bool { return pod.Name == name } }

// waitAnyPod returns the first version of any pod that matches.
func (s scene) waitAnyPod(t *testing.T, all ...examples.Predicate) (found examples.Version) {
	t.Helper()
	match := func(pod *v1.Pod) bool {
		return !slices.ContainsFunc(all, func(match examples.Predicate) bool { return !match(pod) })
	}
	noError(t, runner.Wait(t.Context(), s.namespace, func() error {
		var ok bool
		if found, ok = runner.Pods(s.namespace).First(match); !ok {
			return fmt.Errorf("there is no such pod; the last has %s", examples.Describe(runner.Pods(s.namespace).Last().Pod))
		}
		return nil
	}))
	return found
}

func (s scene) kubectl(t *testing.T, args ...string) string {
	t.Helper()
	out, err := testCluster.Kubectl(t.Context(), append(args, "--namespace", s.namespace)...)
	noError(t, err)
	return out
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}
