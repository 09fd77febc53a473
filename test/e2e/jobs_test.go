//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// overdue is how long a pod that must be left alone is watched: several times the short deadlines here.
const overdue = 15 * time.Second

// jobScripts holds the examples that need more than [testJobEnds], by their name less the route.
var jobScripts = map[string]func(*testing.T, *examples.Example){
	"job-cron":        testCronJobRunsAgain,
	"job-quota":       testQuotaIsFreed,
	"job-late-secret": testLateSecret,
	"job-deployment":  testDeploymentIsLeftAlone,
}

func TestKubeletRoute(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	runJobExamples(t, examples.RouteKubelet)
}

var buildWhyOnce = sync.OnceValues(func() (string, error) { return testCluster.Build(suite, "kubectl-why") })

// buildWhy comes before t.Parallel, so that the compiler does not starve running tests.
func buildWhy(t *testing.T) {
	t.Helper()
	if _, err := buildWhyOnce(); err != nil {
		t.Fatal(err)
	}
}

func runJobExamples(t *testing.T, route examples.Route) {
	all, err := examples.All()
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range all {
		if example.Expect.Job == nil || example.Expect.Job.Route != route {
			continue
		}
		t.Run(example.Name, func(t *testing.T) {
			t.Parallel()
			script, ok := jobScripts[strings.TrimSuffix(example.Name, "-"+string(route))]
			if !ok {
				script = testJobEnds
			}
			script(t, example)
		})
	}
}

// startJobRun applies an example, and does not wait.
func startJobRun(t *testing.T, example *examples.Example) *examples.Run {
	t.Helper()
	run, err := runner.Start(t.Context(), example, cluster.Patched)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := run.Stop(suite); err != nil {
			t.Error(err)
		}
	})
	return run
}

func testJobEnds(t *testing.T, example *examples.Example) {
	waitFailedJob(t, startJobRun(t, example))
}

// waitFailedJob checks the Job's outcome, and what the route leaves behind of each failed pod.
func waitFailedJob(t *testing.T, run *examples.Run) *batchv1.Job {
	t.Helper()
	expect := &run.Example.Expect
	job, err := run.WaitJob(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	var failed map[types.UID]examples.Version
	err = runner.Wait(t.Context(), run.Namespace, func() error {
		failed = map[types.UID]examples.Version{}
		for _, version := range run.History() {
			if metav1.IsControlledBy(version.Pod, job) && examples.IsFailed(version.Pod) {
				failed[version.UID] = version
			}
		}
		if len(failed) != int(expect.Job.Failed) {
			return fmt.Errorf("%d pods reached phase Failed, want %d", len(failed), expect.Job.Failed)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}

	for _, pod := range failed {
		if err := expect.FailedToStartup.Match(pod.Pod); err != nil {
			t.Fatal(err)
		}
		if aborted, _ := api.Aborted(pod.Pod); aborted.Reason != expect.FailedToStartup.Reason {
			t.Errorf("pod %s is marked with %+v", pod.Name, aborted)
		}
		if expect.Job.Route == examples.RouteKubelet {
			checkDeadlineEvidence(t, pod.Pod)
			continue
		}
		checkDeletionEvent(t, job.UID, pod.Pod)
		if cronJob := metav1.GetControllerOf(job); cronJob != nil {
			checkDeletionEvent(t, cronJob.UID, pod.Pod)
		}
		if _, err := runner.WaitGone(t.Context(), pod.Namespace, pod.Name); err != nil {
			t.Error(err)
		}
	}

	if expect.Why != "" {
		cluster.Eventually(t, "kubectl why to give the cause", func(ctx context.Context) error {
			// It exits with an error when it finds a cause, so only the output counts.
			out, err := testCluster.Kubectl(ctx, "why", "--namespace", run.Namespace, run.Subject())
			if !strings.Contains(out, string(expect.Why)) {
				return errors.Join(fmt.Errorf("it says %q", out), err)
			}
			return nil
		})
	}
	return job
}

func testCronJobRunsAgain(t *testing.T, example *examples.Example) {
	// Keep the first Job, however long the checks on it take.
	if err := unstructured.SetNestedField(example.Subject().Object, int64(10), "spec", "failedJobsHistoryLimit"); err != nil {
		t.Fatal(err)
	}
	run := startJobRun(t, example)
	// A CronJob that has missed a run starts it at once, which saves the wait for the first full minute.
	cluster.Eventually(t, "the CronJob to be backdated", func(ctx context.Context) error {
		cronJobs := testCluster.Client.BatchV1().CronJobs(run.Namespace)
		cronJob, err := cronJobs.Get(ctx, example.Subject().GetName(), metav1.GetOptions{})
		if err != nil || cronJob.Status.LastScheduleTime != nil {
			return err
		}
		cronJob.Status.LastScheduleTime = &metav1.Time{Time: cronJob.CreationTimestamp.Add(-time.Minute)}
		_, err = cronJobs.UpdateStatus(ctx, cronJob, metav1.UpdateOptions{})
		return err
	})
	first := waitFailedJob(t, run)
	waitForJob(t, run.Namespace, "the CronJob to run again", func(job batchv1.Job) bool { return job.UID != first.UID })
}

func testQuotaIsFreed(t *testing.T, example *examples.Example) {
	// Fix the order: the broken pod takes the quota, and a gate holds it back until the next Job was refused.
	last := len(example.Manifest) - 1
	next := example.Manifest[last].GetName()
	example.Manifest, example.Fix = example.Manifest[:last], example.Manifest[last:]
	gates := []any{map[string]any{"name": "podstartup.test/hold"}}
	if err := unstructured.SetNestedSlice(example.Subject().Object, gates, "spec", "template", "spec", "schedulingGates"); err != nil {
		t.Fatal(err)
	}
	run := startJobRun(t, example)
	example.Manifest = append(example.Manifest, example.Fix...) // so that both Jobs are cleaned up

	cluster.Eventually(t, "the broken pod", func(context.Context) error {
		if len(run.History()) == 0 {
			return errors.New("there is none")
		}
		return nil
	})
	if err := run.Fix(t.Context()); err != nil {
		t.Fatal(err)
	}
	cluster.Eventually(t, "the next Job's pod to be refused", func(context.Context) error {
		for _, event := range run.Events("FailedCreate") {
			if event.InvolvedObject.Name == next && strings.Contains(event.Message, "exceeded quota") {
				return nil
			}
		}
		return errors.New("no event says so")
	})
	sceneOf(run).patch(t, run.History()[0].Name, `{"spec": {"schedulingGates": null}}`)

	waitFailedJob(t, run)
	waitForJob(t, run.Namespace, "the next Job to complete", func(job batchv1.Job) bool {
		return job.Name == next && examples.OutcomeOf(&job).Condition == batchv1.JobComplete
	})
}

func testDeploymentIsLeftAlone(t *testing.T, example *examples.Example) {
	checkLeftAlone(t, startJobRun(t, example))
}

// checkLeftAlone waits for the run's verdict, and then sees that nothing ends its pod.
func checkLeftAlone(t *testing.T, run *examples.Run) examples.Version {
	t.Helper()
	first, err := run.WaitVerdict(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	time.Sleep(time.Until(first.Seen.Add(overdue)))
	checkStillPending(t, run.History())
	if events := run.Events(api.EventPodDeleted, api.StatusStartupDeadlineExceeded); len(events) > 0 {
		t.Fatalf("unwanted event: %s", events[0].Message)
	}
	return first
}

func checkStillPending(t *testing.T, history examples.History) {
	t.Helper()
	if version, found := history.First(func(pod *v1.Pod) bool {
		return pod.Status.Phase != v1.PodPending || isEnded(pod)
	}); found {
		t.Fatalf("pod %s was ended: deleted at %v, %s", version.Name, version.DeletionTimestamp, examples.Describe(version.Pod))
	}
}

func waitForJob(t *testing.T, namespace, what string, match func(batchv1.Job) bool) {
	t.Helper()
	cluster.Eventually(t, what, func(ctx context.Context) error {
		jobs, err := testCluster.Client.BatchV1().Jobs(namespace).List(ctx, metav1.ListOptions{})
		if err == nil && !slices.ContainsFunc(jobs.Items, match) {
			return fmt.Errorf("none of %d Jobs matches", len(jobs.Items))
		}
		return err
	})
}
