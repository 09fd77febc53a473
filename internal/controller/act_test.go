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
		"a deadline":        {func(w *world) { w.job.Spec.ActiveDeadlineSeconds = new(int64(3600)) }, ""},
		"Indexed":           {func(w *world) { w.job.Spec.CompletionMode = new(batchv1.IndexedCompletion) }, ""},
		"the usual manager": {func(w *world) { w.job.Spec.ManagedBy = new(batchv1.JobControllerName) }, ""},

		"a limit for each index": {func(w *world) { w.job.Spec.BackoffLimitPerIndex = new(int32(1)) }, retriedLimitPerIndex},
		"another manager":        {func(w *world) { w.job.Spec.ManagedBy = new("example.com/other") }, retriedManagedElsewhere},
		"a bare pod":             {func(w *world) { w.policy.BarePods, w.pod.OwnerReferences = true, nil }, retriedNotAJob},
		"no permission":          {refusing("patch job/status"), retriedPatchRefused},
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
				if c := w.job.Status.Conditions[0]; c.Type != batchv1.JobFailureTarget || c.Reason != "SecretNotFound" || c.Message != testMessage {
					t.Errorf("the Job has %+v", c)
				}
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
	w.job.Spec.BackoffLimit = new(int32(math.MaxInt32))
	withPeer(running)(w)
	if wait := w.reconcile(time.Hour); wait != jobRecheck {
		t.Errorf("waits %v, want %v", wait, jobRecheck)
	}
	w.wantUntouched()
	w.siblings = nil
	w.reconcile(2 * time.Hour)
	w.wantJobFailed()
}

func TestAJobThatIsSuspendedAtTheLastMomentIsNotFailed(t *testing.T) {
	w := newWorld(t)
	w.load(failEveryJob)
	w.before = func(request string) error {
		if request == "patch job/status" && w.isMarked() {
			w.job.Spec.Suspend, w.job.ResourceVersion = new(true), "2"
		}
		return nil
	}
	if wait := w.reconcile(time.Hour); wait != jobRecheck || w.jobFailed() {
		t.Errorf("waits %v, want %v", wait, jobRecheck)
	}
	w.wantUntouched()
}

func TestFailPod(t *testing.T) {
	const rules = "[{action: FailPod, wait: 0s, match: {inferred: true}}]"
	t.Run("the kubelet is told, and told no more if it does not follow", func(t *testing.T) {
		w := newWorld(t)
		w.load(rules)
		w.reconcile(time.Hour)
		request := api.RequestIn(w.pod.Annotations)
		if request.Step != api.StepFail || request.Reason != api.ReasonSecretNotFound || !request.Since.Equal(epoch) || w.deleted || w.events[0].Action != "FailPod" {
			t.Fatalf("the request is %v, and deleted = %v", request, w.deleted)
		}
		w.pod.Annotations[api.KeepAnnotation] = "true"
		w.reconcile(time.Hour + requestLife)
		if request := api.RequestIn(w.pod.Annotations); request.Step != api.StepWithdrawn {
			t.Errorf("the request is %v", request)
		}
	})
	t.Run("on a stock node the pod gets a deadline, and keeps its mark", func(t *testing.T) {
		w := stockWorld(t)
		w.load(rules)
		w.pod.Spec.Containers[0].Image = "APP"
		w.reconcile(0)
		w.restart()
		w.reconcile(time.Hour)
		if !isEnding(w.pod) || w.pod.Status.Phase != v1.PodPending || w.deleted || len(w.events) != 1 {
			t.Errorf("%d events, and the pod is %v", len(w.events), w.pod)
		}
	})
	t.Run("without the permission it is not even marked", func(t *testing.T) {
		w := stockWorld(t)
		w.load(rules)
		refusing("patch pod")(w)
		w.pod.Spec.Containers[0].Image = "APP"
		if w.reconcile(0); w.pod.ResourceVersion != "1" {
			t.Errorf("the pod is %v", w.pod)
		}
	})
	t.Run("a pod with no node is failed directly", func(t *testing.T) {
		w := stockWorld(t)
		w.load(rules)
		unschedulable(noClaim, func(*world) {})(w, 0)
		w.reconcile(0)
		if failure, _ := api.Failed(w.pod); failure.Reason != api.ReasonClaimNotFound {
			t.Errorf("the pod is %v", w.pod)
		}
	})
}

func TestAMarkWhoseEndingNeverCameIsWithdrawn(t *testing.T) {
	for name, mended := range map[string]func(*v1.Pod){
		"it runs":    func(pod *v1.Pod) { pod.Status.Phase = v1.PodRunning },
		"it pulls":   func(pod *v1.Pod) { api.Condition(&pod.Status).Status = v1.ConditionFalse },
		"it is kept": func(pod *v1.Pod) { pod.Annotations[api.KeepAnnotation] = "true" },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.before = func(request string) error {
				if request == "delete" {
					return errors.New("the leader dies")
				}
				return nil
			}
			if _, err := w.try(time.Hour); err == nil || !w.isMarked() {
				t.Fatalf("err = %v, marked = %v", err, w.isMarked())
			}
			w.restart()
			mended(w.pod)
			if w.reconcile(2 * time.Hour); w.isMarked() || w.pod.Labels[markLabel] != "" {
				t.Errorf("the pod is %v", w.pod)
			}
		})
	}
}

func TestTheMarkStaysWhileTheJobControllerEndsThePod(t *testing.T) {
	w := newWorld(t)
	w.load(failEveryJob)
	w.reconcile(time.Hour)
	w.restart()
	w.reconcile(2 * time.Hour)
	w.wantJobFailed()
}

func TestWithoutThePermissionToMarkOnlyWhatTheSpecProvesIsEnded(t *testing.T) {
	for reason, want := range map[string]bool{"SecretNotFound": false, "InvalidImageName": true} {
		w := newWorld(t)
		w.condition().Reason = reason
		refusing("patch pod/status")(w)
		if w.reconcile(time.Hour); w.deleted != want {
			t.Errorf("%s: deleted = %v", reason, w.deleted)
		}
	}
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
	if w.reconcile(0); len(w.events) != 1 {
		t.Error("nothing was said during the wait")
	}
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
