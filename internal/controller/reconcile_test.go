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
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestDeletesWhenTheGracePeriodEnds(t *testing.T) {
	tests := map[string]struct {
		setup func(*world)
		grace time.Duration
	}{
		"Blocked":        {func(*world) {}, 5 * time.Minute},
		"Terminal":       {func(w *world) { w.condition().Reason = "InvalidImageName" }, 30 * time.Second},
		"unknown reason": {func(w *world) { w.condition().Reason = "FromTheFuture" }, 5 * time.Minute},
		"override":       {func(w *world) { w.policy.ReasonGrace = map[api.Reason]time.Duration{"SecretNotFound": time.Hour} }, time.Hour},
		"override of 0":  {func(w *world) { w.policy.ReasonGrace = map[api.Reason]time.Duration{"SecretNotFound": 0} }, 0},
		"keep is false":  {func(w *world) { w.pod.Annotations[api.KeepAnnotation] = "false" }, 5 * time.Minute},
		"OnFailure":      {func(w *world) { w.pod.Spec.RestartPolicy = v1.RestartPolicyOnFailure }, 5 * time.Minute},
		"node clock behind": {func(w *world) {
			w.condition().LastTransitionTime = metav1.NewTime(epoch.Add(-time.Hour))
		}, 5 * time.Minute},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			tt.setup(w)
			due := tt.grace + time.Second
			if wait := w.reconcile(0); wait != due {
				t.Errorf("waits %v, want %v", wait, due)
			}
			w.restart()
			if wait := w.reconcile(due - time.Millisecond); wait != time.Millisecond {
				t.Errorf("after a restart it waits %v, want the remaining 1ms", wait)
			}
			w.wantUntouched()
			w.reconcile(due)
			w.wantDeleted()
		})
	}
}

func TestLeavesAlone(t *testing.T) {
	staleCache := func(change func(*world)) func(*world) {
		return func(w *world) {
			w.stale = w.pod.DeepCopy()
			change(w)
		}
	}
	tests := map[string]func(*world){
		"no condition":       func(w *world) { w.pod.Status.Conditions = nil },
		"resolved":           func(w *world) { w.condition().Status = v1.ConditionFalse },
		"no transition time": func(w *world) { w.condition().LastTransitionTime = metav1.Time{} },
		"Running":            func(w *world) { w.pod.Status.Phase = v1.PodRunning },
		"terminating":        func(w *world) { w.pod.DeletionTimestamp = &metav1.Time{Time: epoch} },
		"stale condition, containers started": func(w *world) {
			w.pod.Status.ContainerStatuses = []v1.ContainerStatus{{State: v1.ContainerState{Running: &v1.ContainerStateRunning{}}}}
		},
		"spec edited, not yet seen by the kubelet": func(w *world) { w.pod.Generation++ },

		"opted out":           func(w *world) { w.pod.Annotations[api.KeepAnnotation] = "true" },
		"opted out, misspelt": func(w *world) { w.pod.Annotations[api.KeepAnnotation] = "Yes" },
		"dry run":             func(w *world) { w.policy.DryRun = true },
		"bare pod":            func(w *world) { w.pod.OwnerReferences = nil },
		"Job of another group": func(w *world) {
			w.pod.OwnerReferences = ownedBy("example.com/v1", "Job", "job")
		},
		"static pod, bare pods allowed": func(w *world) {
			w.policy.BarePods, w.pod.OwnerReferences = true, nil
			w.pod.Annotations[v1.MirrorPodAnnotationKey] = "hash"
		},
		"ReplicaSet, even if listed": func(w *world) {
			w.policy.OwnerKinds = []schema.GroupKind{{Group: "apps", Kind: "ReplicaSet"}}
			w.pod.OwnerReferences = ownedBy("apps/v1", "ReplicaSet", "web")
		},
		"listed owner of a pod that never ends": func(w *world) {
			w.policy.OwnerKinds = []schema.GroupKind{{Group: "example.com", Kind: "Fleet"}}
			w.pod.OwnerReferences = ownedBy("example.com/v1", "Fleet", "web")
			w.pod.Spec.RestartPolicy = v1.RestartPolicyAlways
		},

		"Job gone":          func(w *world) { w.job = nil },
		"Job replaced":      func(w *world) { w.job.UID = "other" },
		"Job being deleted": func(w *world) { w.job.DeletionTimestamp = &metav1.Time{Time: epoch} },
		"Job suspended":     func(w *world) { w.job.Spec.Suspend = new(true) },
		"Job failing already": func(w *world) {
			w.job.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobFailureTarget, Status: v1.ConditionTrue}}
		},
		"Job without limit": func(w *world) { w.job.Spec.BackoffLimit = new(int32(math.MaxInt32)) },

		"node cut off":     func(w *world) { w.cutOff = true },
		"node rolled back": func(w *world) { w.node.Status.DeclaredFeatures = nil },
		"node cannot be asked, and has not tried again": func(w *world) { w.node.Status.DeclaredFeatures = w.node.Status.DeclaredFeatures[:1] },
		"the kubelet is ending it":                      func(w *world) { w.condition().LastProbeTime = metav1.NewTime(epoch) },
		"node not Ready":                                func(w *world) { w.node.Status.Conditions[0].Status = v1.ConditionFalse },
		"node unreachable":                              func(w *world) { w.node.Status.Conditions[0].Status = v1.ConditionUnknown },
		"node never reported":                           func(w *world) { w.node.Status.Conditions = nil },
		"node gone":                                     func(w *world) { w.node = nil },
		"no node":                                       func(w *world) { w.pod.Spec.NodeName = "" },

		"changed since it was cached":  staleCache(func(w *world) { w.pod.ResourceVersion = "2" }),
		"replaced since it was cached": staleCache(func(w *world) { w.pod.UID, w.pod.ResourceVersion = "other", "2" }),
		"gone since it was cached":     staleCache(func(w *world) { w.pod = nil }),
	}
	for name, setup := range tests {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			setup(w)
			w.reconcile(24 * time.Hour)
			w.wantUntouched()
		})
		if name == "Job without limit" {
			continue
		}
		t.Run(name+" under FailJob", func(t *testing.T) {
			w := newWorld(t)
			w.load(failEveryJob)
			setup(w)
			w.reconcile(24 * time.Hour)
			w.wantUntouched()
		})
	}
}

func TestSparesAPodThatRecoversAtTheLastMoment(t *testing.T) {
	w := newWorld(t)
	w.before = func(request string) error {
		if request == "delete" {
			w.pod.ResourceVersion, w.pod.Status.Phase = "2", v1.PodRunning
		}
		return nil
	}
	w.reconcile(time.Hour)
	if w.deleted || w.isMarked() {
		t.Errorf("deleted = %v, marked = %v", w.deleted, w.isMarked())
	}
}

func TestBelievesANodeOnlyOnceItHasSettled(t *testing.T) {
	w := newWorld(t)
	w.condition().Reason = "InvalidImageName"
	ready := &w.node.Status.Conditions[0]
	ready.Status = v1.ConditionUnknown
	for range 3 {
		if wait := w.reconcile(time.Hour); wait != nodeLife {
			t.Errorf("waits %v for the node, want %v", wait, nodeLife)
		}
	}
	if w.nodeReads != 1 {
		t.Errorf("read the node %d times in one instant, want once", w.nodeReads)
	}

	ready.Status, ready.LastTransitionTime = v1.ConditionTrue, metav1.NewTime(epoch.Add(2*time.Hour))
	if wait := w.reconcile(2*time.Hour + time.Second); wait != DefaultNodeSettle-time.Second {
		t.Errorf("waits %v, want the rest of the settling time", wait)
	}
	w.wantUntouched()
	w.reconcile(2*time.Hour + DefaultNodeSettle)
	w.wantDeleted()
}

func TestGracePeriodStartsAgain(t *testing.T) {
	const changed = 4 * time.Minute
	tests := map[string]struct {
		change func(*world)
		wait   time.Duration
	}{
		"for a Terminal reason":       {func(w *world) { w.condition().Reason = "InvalidImageName" }, DefaultTerminalGrace},
		"for another Blocked reason":  {func(w *world) { w.condition().Reason = "ConfigMapNotFound" }, DefaultBlockedGrace},
		"after an unseen recovery":    {func(w *world) { w.condition().LastTransitionTime.Time = epoch.Add(changed) }, DefaultBlockedGrace + time.Second},
		"but not for another message": {func(w *world) { w.condition().Message = "other" }, time.Minute + time.Second},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.reconcile(0)
			tt.change(w)
			if wait := w.reconcile(changed); wait != tt.wait {
				t.Errorf("waits %v, want %v", wait, tt.wait)
			}
			w.wantUntouched()
			w.reconcile(changed + tt.wait)
			w.wantDeleted()
		})
	}
}

func TestRecordsTheCause(t *testing.T) {
	tests := map[string]struct {
		setup func(*world)
		want  []string
	}{
		"Job":     {func(*world) {}, []string{"Job job-uid"}},
		"CronJob": {func(w *world) { w.job.OwnerReferences = ownedBy("batch/v1", "CronJob", "cron") }, []string{"Job job-uid", "CronJob cron-uid"}},
		"bare":    {func(w *world) { w.policy.BarePods, w.pod.OwnerReferences = true, nil }, []string{"Pod pod-uid"}},
		"listed kind": {func(w *world) {
			w.policy.OwnerKinds = []schema.GroupKind{{Group: "example.com", Kind: "Run"}}
			w.pod.OwnerReferences = ownedBy("example.com/v1", "Run", "run")
		}, []string{"Run run-uid"}},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			tt.setup(w)
			w.reconcile(time.Hour)
			w.wantDeleted()
			var got []string
			for _, e := range w.events {
				got = append(got, e.InvolvedObject.Kind+" "+string(e.InvolvedObject.UID))
				if e.Reason != api.EventPodDeleted || e.Related.UID != "pod-uid" || e.Namespace != e.InvolvedObject.Namespace ||
					e.Annotations[api.ReasonAnnotation] != "SecretNotFound" || e.Annotations[api.MessageAnnotation] != testMessage ||
					!strings.HasSuffix(e.Message, testMessage) {
					t.Errorf("incomplete event: %v", e)
				}
			}
			if diff := cmp.Diff(tt.want, got); diff != "" {
				t.Errorf("events (-want +got):\n%s", diff)
			}
		})
	}
}

func TestAFailedRequestDeletesNothingAndRepeatsNoEvent(t *testing.T) {
	errAway := errors.New("API server away")
	for _, broken := range []string{"get node", "patch pod/status", "list pods", "get job", "rehearse", "patch job", "record on Job", "record on CronJob", "delete"} {
		t.Run(broken, func(t *testing.T) {
			w := newWorld(t)
			w.job.OwnerReferences = ownedBy("batch/v1", "CronJob", "cron")
			w.before = func(request string) error {
				if request == broken {
					return errAway
				}
				return nil
			}
			if _, err := w.try(time.Hour); !errors.Is(err, errAway) || w.deleted {
				t.Fatalf("err = %v, deleted = %v; want the error, for a retry", err, w.deleted)
			}
			w.before = func(string) error { return nil }
			w.restart()
			w.reconcile(2 * time.Hour)
			if !w.deleted || len(w.events) != 2 {
				t.Errorf("deleted = %v with %d events, want one event for each owner", w.deleted, len(w.events))
			}
		})
	}
}

func TestMetricsCountAPodOnce(t *testing.T) {
	failingPods.Reset()
	deletedPods.Reset()
	w := newWorld(t)
	w.policy.DryRun = true
	w.reconcile(time.Hour)
	w.reconcile(2 * time.Hour)
	if got := testutil.ToFloat64(deletedPods.WithLabelValues("SecretNotFound", "true")); got != 1 {
		t.Errorf("counted %v deletions, want 1", got)
	}

	wantFailing := func(secret, other float64) {
		t.Helper()
		for reason, want := range map[string]float64{"SecretNotFound": secret, "Other": other} {
			if got := testutil.ToFloat64(failingPods.WithLabelValues(reason)); got != want {
				t.Errorf("%v failing pods with reason %s, want %v", got, reason, want)
			}
		}
	}
	wantFailing(1, 0)
	w.condition().Reason = "FromTheFuture"
	w.reconcile(3 * time.Hour)
	wantFailing(0, 1)
	w.pod = nil
	w.reconcile(3 * time.Hour)
	wantFailing(0, 0)
	if n := len(w.r.tracker.pods); n != 0 {
		t.Errorf("still tracks %d pods", n)
	}
}
