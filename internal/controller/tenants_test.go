package controller

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podstartup/podstartup/pkg/api"
)

func TestNamespaceSelector(t *testing.T) {
	w := newWorld(t)
	w.load("[{match: {namespaceSelector: tier=gold}, action: Keep}, {wait: 0s, action: FailJob}]")
	w.namespace = labels.Set{"tier": "gold"}
	if wait := w.reconcile(time.Hour); wait != namespaceRecheck {
		t.Errorf("the next look is in %s", wait)
	}
	w.wantUntouched()

	// A namespace that cannot be read might be the one that is kept.
	w.namespace, w.before = nil, func(request string) error {
		if request == "get namespace" {
			return apierrors.NewForbidden(v1.Resource("namespaces"), "", errors.New("no"))
		}
		return nil
	}
	if _, err := w.try(time.Hour + time.Minute); !apierrors.IsForbidden(err) {
		t.Errorf("got %v", err)
	}
	w.wantUntouched()

	w.before = func(string) error { return nil }
	w.reconcile(time.Hour + 2*time.Minute)
	w.wantJobFailed()
}

func TestOwnerKindsOfARule(t *testing.T) {
	const tasks = "{name: tasks, match: {ownerKinds: [TaskRun.tekton.dev]}, action: FailPod}"
	task := failingPod()
	task.OwnerReferences = ownedBy("tekton.dev/v1", "TaskRun", "build")
	for _, test := range []struct {
		rules       string
		task, ofJob Action
	}{
		{tasks, FailPod, Retry},
		{"{action: FailPod}", Keep, FailPod},
		{"{action: FailJob}, " + tasks, FailPod, FailJob},
		{"{match: {namespaces: [team]}, action: Keep}, " + tasks, Keep, Keep},
	} {
		w := newWorld(t)
		w.load("[" + test.rules + "]")
		c := cause{Failure: api.Failure{Reason: api.ReasonSecretNotFound}}
		if got, ofJob := w.policy.decide(facts{pod: task, cause: c}), w.policy.decide(facts{pod: w.pod, cause: c}); got.action != test.task || ofJob.action != test.ofJob {
			t.Errorf("%s: got %+v, and for a Job %+v", test.rules, got, ofJob)
		}
	}
}

func TestAPodAsksForLonger(t *testing.T) {
	for request, want := range map[string]time.Duration{"20m": 20 * time.Minute, "1s": 5 * time.Minute, "-1h": 5 * time.Minute, "9h": time.Hour, "soon": time.Hour} {
		w := newWorld(t)
		w.load("[{wait: 5m, maxWait: 1h, action: FailJob}]")
		w.pod.Annotations[api.WaitAnnotation] = request
		w.reconcile(want)
		w.wantUntouched()
		w.reconcile(want + time.Second)
		w.wantJobFailed()
	}
	w := newWorld(t)
	w.load("[{wait: 5m, action: FailJob}]")
	w.pod.Annotations[api.WaitAnnotation] = "1h"
	w.reconcile(5*time.Minute + time.Second)
	w.wantJobFailed()
}

func TestADryRunOfOneRuleEndsWithNoNewWait(t *testing.T) {
	w := newWorld(t)
	w.load("[{wait: 5m, action: FailJob, dryRun: true}]")
	counted := failedJobs.WithLabelValues(string(api.ReasonSecretNotFound), "true")
	before := testutil.ToFloat64(counted)
	for _, at := range []time.Duration{time.Minute, 6 * time.Minute, 7 * time.Minute} {
		w.reconcile(at)
		w.wantUntouched()
	}
	if got := testutil.ToFloat64(counted) - before; got != 1 || len(w.warnings) > 0 || w.pod.ResourceVersion != "1" {
		t.Errorf("counted %v times, with %d warnings and the pod %v", got, len(w.warnings), w.pod)
	}

	// The dry run asked no kubelet, so its proof does not count.
	w.load("[{wait: 5m, action: FailJob}]")
	w.cutOff = true
	w.reconcile(8 * time.Minute)
	w.wantUntouched()
	w.cutOff = false
	w.reconcile(9 * time.Minute)
	w.wantJobFailed()
}

func TestTheOwnerIsWarnedOnce(t *testing.T) {
	w := newWorld(t)
	w.load("[{name: late, wait: 5m, maxWait: 1h, action: FailJob}]")
	w.reconcile(time.Minute)
	w.reconcile(2 * time.Minute)
	const want = "podstartup-controller will fail the Job at 2026-01-01T12:05:01Z [rule late], unless this is mended: pod pod cannot start (SecretNotFound): " + testMessage + ". " +
		"To ask for up to 1h0m0s in all, give the pods the annotation podstartup.alpha.kubernetes.io/wait=1h0m0s."
	if len(w.warnings) != 1 || w.warnings[0].Message != want || w.warnings[0].InvolvedObject.Kind != "Job" {
		t.Errorf("got %v", w.warnings)
	}
}

func TestADeadlineThatNoKubeletReads(t *testing.T) {
	for declares, want := range map[bool]int{true: 0, false: 1} {
		w := newWorld(t)
		w.pod.Annotations[api.FailAfterAnnotation], w.pod.Status.Conditions = "1m", nil
		if !declares {
			w.node.Status.DeclaredFeatures = nil
		}
		if wait := w.reconcile(0); wait != newPod || len(w.warnings) > 0 {
			t.Errorf("a new pod has %v, and its next look is in %s", w.warnings, wait)
		}
		w.reconcile(newPod)
		if w.reconcile(time.Minute); len(w.warnings) != want {
			t.Errorf("declared = %t: got %v", declares, w.warnings)
		}
	}
}

func TestThePolicyFollowsItsFile(t *testing.T) {
	file := filepath.Join(t.TempDir(), "policy.yaml")
	synctest.Test(t, func(t *testing.T) {
		write := func(rules string) {
			if err := os.WriteFile(file, []byte(fileHead+rules), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		w := newWorld(t)
		w.load("[{name: first, action: Retry}]")
		write("[{name: first, action: Retry}]")
		p := newPolicies(w.policy)
		var changes atomic.Int32
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go p.follow(ctx, file, Scope{}, func() { changes.Add(1) })
		want := func(rule string, refused float64, changed int32) {
			t.Helper()
			time.Sleep(time.Minute + reloadPeriod/2)
			if got := p.current.Load().Rules[0].Name; got != rule || testutil.ToFloat64(policyRefused) != refused || changes.Load() != changed {
				t.Errorf("got rule %s, refused = %v, after %d changes", got, testutil.ToFloat64(policyRefused), changes.Load())
			}
		}
		want("first", 0, 0)
		write("[{name: half-written, action: Retry}]")
		time.Sleep(reloadPeriod)
		write("[{name: second, match: {inferred: true}, action: FailJob}]")
		want("second", 0, 1)
		<-p.inferring
		time.Sleep(reloadPeriod / 2)
		write("[{name: third, action: Explode}]")
		want("second", 1, 1)
		time.Sleep(reloadPeriod / 2)
		write("[{name: fourth, action: Keep}]")
		if want("fourth", 0, 2); !p.stripping.Load().Infers() {
			t.Error("the caches no longer suit a policy that infers")
		}
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
		want("fourth", 1, 2)
	})
}

func TestANamespaceThatHangsHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newFairQueue("", workqueue.DefaultTypedControllerRateLimiter[reconcile.Request]())
		defer q.ShutDown()
		release := make(chan struct{})
		var hung, quick atomic.Int32
		for range workers {
			go func() {
				for request, over := q.Get(); !over; request, over = q.Get() {
					if strings.HasPrefix(request.Namespace, "hangs") {
						hung.Add(1)
						<-release
					} else {
						quick.Add(1)
					}
					q.Done(request)
				}
			}()
		}
		for namespace, pods := range map[string]int{"hangs": 5000, "hangs-too": 100, "team": 20} {
			for i := range pods {
				q.Add(reconcile.Request{NamespacedName: types.NamespacedName{Namespace: namespace, Name: fmt.Sprint(i)}})
			}
		}
		if synctest.Wait(); hung.Load() != 2*workersPerNamespace || quick.Load() != 20 {
			t.Errorf("%d pods hang, and %d others are done", hung.Load(), quick.Load())
		}
		close(release)
		if synctest.Wait(); hung.Load() != 5100 || len(q.lanes) > 0 {
			t.Errorf("%d of 5100 pods had their turn, and %d lanes are left", hung.Load(), len(q.lanes))
		}
	})
}
