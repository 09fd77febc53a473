package controller

import (
	"errors"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus/testutil"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
)

func withSibling(change func(*v1.Pod)) func(*world) {
	return func(w *world) {
		pod := failingPod()
		pod.UID = "sibling"
		change(pod)
		w.siblings = append(w.siblings, *pod)
	}
}

func refusing(request string) func(*world) {
	return func(w *world) {
		w.before = func(made string) error {
			if made == request {
				return apierrors.NewForbidden(schema.GroupResource{}, "job", errors.New("no"))
			}
			return nil
		}
	}
}

func TestFailJob(t *testing.T) {
	tests := map[string]struct {
		setup   func(*world)
		instead retriedBecause
	}{
		"plain":             {func(*world) {}, ""},
		"no limit":          {func(w *world) { w.job.Spec.BackoffLimit = new(int32(math.MaxInt32)) }, ""},
		"a longer deadline": {func(w *world) { w.job.Spec.ActiveDeadlineSeconds = new(int64(3600)) }, ""},
		"Indexed":           {func(w *world) { w.job.Spec.CompletionMode = new(batchv1.IndexedCompletion) }, ""},
		"the usual manager": {func(w *world) { w.job.Spec.ManagedBy = new(batchv1.JobControllerName) }, ""},
		"a stuck sibling":   {withSibling(func(*v1.Pod) {}), ""},
		"a queued sibling":  {withSibling(func(p *v1.Pod) { p.Status.Conditions = nil }), ""},
		"a finished one":    {withSibling(func(p *v1.Pod) { p.Status.Phase = v1.PodSucceeded }), ""},

		"a Ready pod":       {func(w *world) { w.job.Status.Ready = new(int32(1)) }, retriedOthersAtWork},
		"a running sibling": {withSibling(func(p *v1.Pod) { p.Status.Phase = v1.PodRunning }), retriedOthersAtWork},
		"a kept sibling":    {withSibling(func(p *v1.Pod) { p.Annotations[api.KeepAnnotation] = "true" }), retriedOthersAtWork},
		"one in its init container": {withSibling(func(p *v1.Pod) {
			p.Spec.InitContainers = []v1.Container{{Name: "init"}}
			p.Status.InitContainerStatuses = []v1.ContainerStatus{{Name: "init", State: v1.ContainerState{Running: &v1.ContainerStateRunning{}}}}
		}), retriedOthersAtWork},
		"a limit for each index": {func(w *world) { w.job.Spec.BackoffLimitPerIndex = new(int32(1)) }, retriedLimitPerIndex},
		"another manager":        {func(w *world) { w.job.Spec.ManagedBy = new("example.com/other") }, retriedManagedElsewhere},
		"a bare pod":             {func(w *world) { w.policy.BarePods, w.pod.OwnerReferences = true, nil }, retriedNotAJob},
		"no permission":          {refusing("patch job"), retriedPatchRefused},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.load("[{name: quick, wait: 10s, action: FailJob}]")
			tt.setup(w)
			if wait := w.reconcile(10 * time.Second); wait != time.Second {
				t.Errorf("waits %v, want the remaining 1s", wait)
			}
			w.wantUntouched()
			w.reconcile(11 * time.Second)
			if tt.instead == "" {
				w.wantJobFailed()
			} else {
				w.wantDeleted()
			}
			if message := w.events[0].Message; !strings.Contains(message, "[rule quick") || !strings.HasSuffix(message, string(tt.instead)+"]") {
				t.Errorf("the event says %q", message)
			}
		})
	}
}

func TestFailJobWaitsWhileOthersWorkIfARetryWouldNeverEnd(t *testing.T) {
	w := newWorld(t)
	w.load(failEveryJob)
	w.job.Spec.BackoffLimit, w.job.Status.Ready = new(int32(math.MaxInt32)), new(int32(1))
	if wait := w.reconcile(time.Hour); wait != jobRecheck {
		t.Errorf("waits %v, want %v", wait, jobRecheck)
	}
	w.wantUntouched()
	w.job.Status.Ready = nil
	w.reconcile(2 * time.Hour)
	w.wantJobFailed()
}

func TestAJobThatIsSuspendedAtTheLastMomentGetsNoDeadline(t *testing.T) {
	w := newWorld(t)
	w.load(failEveryJob)
	w.before = func(request string) error {
		if request == "patch job" {
			w.job.Spec.Suspend, w.job.ResourceVersion = new(true), "2"
		}
		return nil
	}
	for _, want := range []time.Duration{time.Second, jobRecheck} {
		if wait := w.reconcile(time.Hour); wait != want {
			t.Errorf("waits %v, want %v", wait, want)
		}
	}
	w.wantUntouched()
}

func TestTheCauseStaysOnTheJob(t *testing.T) {
	for _, rules := range []string{failEveryJob, "[{action: Retry}]"} {
		for _, off := range []bool{false, true} {
			w := newWorld(t)
			w.load(rules)
			w.policy.NoJobRecord, w.job.Annotations = off, map[string]string{"theirs": "", api.InferredAnnotation: "true"}
			want := map[string]string{
				"theirs": "", api.ReasonAnnotation: "SecretNotFound", api.MessageAnnotation: testMessage,
				api.PodAnnotation: "pod", api.TimeAnnotation: "2026-01-01T13:00:00Z",
			}
			if off {
				want = w.job.Annotations
			}
			w.before = func(request string) error {
				if request == "delete" && !cmp.Equal(want, w.job.Annotations) {
					t.Error("the pod is deleted before the cause is on the Job")
				}
				return nil
			}
			w.reconcile(time.Hour)
			if diff := cmp.Diff(want, w.job.Annotations); diff != "" || len(w.events) != 1 {
				t.Errorf("%s: %d events, and annotations (-want +got):\n%s", rules, len(w.events), diff)
			}
		}
	}
}

func TestReportsNearMissesOnce(t *testing.T) {
	w := newWorld(t)
	w.job.Spec.Suspend, w.job.OwnerReferences = new(true), ownedBy("batch/v1", "CronJob", "cron")
	w.cronJob = &batchv1.CronJob{ObjectMeta: metav1.ObjectMeta{UID: "cron-uid", Annotations: map[string]string{api.FailAfterAnnotation: "1m"}}}
	w.reconcile(time.Hour)
	w.reconcile(3 * time.Hour)
	if len(w.events) != 1 || w.events[0].Reason != api.EventSettingIgnored || w.events[0].InvolvedObject.Kind != "CronJob" {
		t.Errorf("got the events %v", w.events)
	}
}

func TestTheGaugeHasEveryStuckPodUntilItIsGone(t *testing.T) {
	stuckPods.Reset()
	failingPods.Reset()
	w := newWorld(t)
	w.pod.OwnerReferences = ownedBy("apps/v1", "ReplicaSet", "web")
	w.reconcile(0)
	w.reconcile(time.Second)
	if got := testutil.ToFloat64(stuckPods.WithLabelValues("team", "SecretNotFound")); got != 1 || testutil.CollectAndCount(failingPods) != 0 {
		t.Errorf("%v stuck pods, want 1 that the policy does not cover", got)
	}
	w.pod = nil
	w.reconcile(time.Minute)
	if n := testutil.CollectAndCount(stuckPods); n != 0 {
		t.Errorf("%d series are left", n)
	}
}
