//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// The addresses that a node can be told to pull from.
const nothingListens, nodesRegistry = "http://127.0.0.1:5001", "http://127.0.0.1:5000"

// serveFrom says where the scene's own registry is, and returns that registry's name.
func (s scene) serveFrom(t *testing.T, address string) string {
	t.Helper()
	s.writeHosts(t, "server = %q\n[host]\n", address)
	return s.registry()
}

func withPullDeadline(after time.Duration) examples.PodOption {
	return together(withRestartPolicy(v1.RestartPolicyNever), examples.WithAnnotation(api.FailPullAfterAnnotation, after.String()))
}

// waitPullFailing returns when the first of the scene's pods began to fail its pull.
func (s scene) waitPullFailing(t *testing.T) time.Time {
	t.Helper()
	failure, _ := api.PullFailing(s.waitAnyPod(t, examples.IsPullFailing).Pod)
	return failure.Since
}

func TestAFailingPullHasOneClockAndEndsNothing(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	image := s.serveFrom(t, nothingListens) + "/public/busybox:1.36"
	s.create(t, "pod", withPull(image, v1.PullAlways), withDeadline("0s"))
	s.wait(t, "pod", examples.IsWaiting("ErrImagePull"), examples.IsPullFailing)
	s.wait(t, "pod", examples.IsWaiting("ImagePullBackOff"), examples.IsPullFailing)
	s.wantSteady(t, "pod")
	if got, want := s.history("pod").Conditions()[0].Message, fmt.Sprintf("container \"main\" needs image %q, which the node has failed to pull", image); got != want {
		t.Errorf("the message is %q", got)
	}
	s.serveFrom(t, nodesRegistry)
	s.wait(t, "pod", examples.IsReady)
	s.wantTransitions(t, "pod", "Unknown/ImagePullFailing", "False/Resolved")
}

func TestATrueOutranksAFailingPull(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", examples.WithImage(cluster.AbsentImage), withSibling("second", examples.WithSecretEnv("db")))
	s.wait(t, "pod", examples.IsTrue, examples.IsWaiting("ErrImagePull", "ImagePullBackOff"))
	s.setSecret(t, "db")
	s.wait(t, "pod", examples.IsPullFailing, func(pod *v1.Pod) bool { return pod.Status.ContainerStatuses[1].State.Running != nil })
	if s.history("pod").Ever(examples.IsResolved) {
		t.Error("the condition was Resolved while the pull failed")
	}
}

// The test is serial, since it has to act within a few seconds of a deadline.
func TestThePullDeadline(t *testing.T) {
	buildWhy(t)
	// The kubelet's second pull comes within 15 s, and its third no sooner than 30 s.
	const limit = 20 * time.Second
	t.Run("a mistyped tag", func(t *testing.T) {
		t.Parallel()
		s := newScene(t, cluster.Patched)
		s.createJob(t, failingOn(api.PodStartupAborted), examples.On(s.role), examples.WithImage(cluster.PublicImage+"0"), withPullDeadline(limit))
		deadline := s.waitPullFailing(t).Add(limit)
		job := s.waitJobEnds(t, "job", batchv1.JobReasonPodFailurePolicy)
		pod := s.waitAnyPod(t, examples.IsFailed)
		checkDeadlineEvidence(t, pod.Pod)
		s.waitNothingRuns(t, pod.Name)
		s.wantTransitions(t, pod.Name, "Unknown/ImagePullFailing")
		failed := job.Status.Conditions[slices.IndexFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool { return c.Type == batchv1.JobFailed })]
		late := failed.LastTransitionTime.Sub(deadline)
		if t.Logf("the Job failed %v after the deadline", late); late < 0 || late > 5*time.Second {
			t.Error("want that within 5 s")
		}
		awaitWhyText(t, why.ExitAct, []string{`ImagePullFailing: container "main" needs image`}, "--namespace", s.namespace, "job/job")
	})
	t.Run("a registry that comes back just before it", func(t *testing.T) {
		t.Parallel()
		s := newScene(t, cluster.Patched)
		s.create(t, "pod", withPull(s.serveFrom(t, nothingListens)+"/public/busybox:1.36", v1.PullAlways), withPullDeadline(limit))
		time.Sleep(time.Until(s.waitPullFailing(t).Add(limit - 3*time.Second)))
		s.serveFrom(t, nodesRegistry)
		s.wait(t, "pod", examples.IsReady)
		s.wantTransitions(t, "pod", "Unknown/ImagePullFailing", "False/Resolved")
	})
	t.Run("a pull that takes longer", func(t *testing.T) {
		t.Parallel()
		s := newScene(t, cluster.Patched)
		s.create(t, "slow", examples.WithImage(cluster.SlowImage), withPullDeadline(time.Second))
		s.create(t, "failed-once", withPull(s.serveFrom(t, nothingListens)+"/slow/busybox:1.36", v1.PullAlways), withPullDeadline(limit/4))
		s.waitPullFailing(t)
		s.serveFrom(t, nodesRegistry)
		time.Sleep(limit)
		s.wantTransitions(t, "slow")
		if checkStillPending(t, runner.Pods(s.namespace)); len(runner.Events(s.namespace, api.StatusStartupDeadlineExceeded)) > 0 {
			t.Error("the kubelet has decided to fail a pod")
		}
	})
}
