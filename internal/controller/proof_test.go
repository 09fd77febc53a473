package controller

import (
	"errors"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

func TestAnErrorFromBeforeTheEndOfTheWaitProvesNothing(t *testing.T) {
	for name, ahead := range map[string]time.Duration{"by a true clock": 0, "by a clock that is ahead": 3 * time.Minute} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, anyCause, func(w *world) {
				pod := w.addPod(w.addJob("job"), failsMount("stock", "db"))
				w.pass(wait5m - time.Second)
				w.fix(pod)
				last := newEvent(pod, "FailedMount", `MountVolume.SetUp failed for volume "tls" : secret "db" not found`)
				last.LastTimestamp = metav1.NewTime(time.Now().Add(ahead))
				w.put(last)
				w.wantSpared()
			})
		})
	}
}

// One pod was proved long ago, while the Job was held up. Its node is then cut off, and still reads Ready.
func TestEachCauseNeedsItsOwnFreshProof(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		job := w.addJob("job", parallel(2))
		w.addPod(job, lacksPath)
		w.addPod(job, failsMount("stock", "db"))
		w.cut("stock", true)
		w.pass(2 * time.Hour)
		w.cut("patched", true)
		w.cut("stock", false)
		w.wantSpared()
		w.cut("patched", false)
		w.passUntil("the Job to fail", func() bool { return w.hasFailed(job) })
	})
}

func TestAFailureSoonAfterAGapInTheLeaseProvesNothing(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		job := w.addJob("job")
		w.addPod(job, failsMount("stock", "db"))
		w.pass(wait5m - time.Minute)
		w.cut("stock", true)
		w.pass(2 * time.Minute)
		// It fails once more at once, from its stale cache.
		w.cut("stock", false)
		w.wantFailedAfter(policy.DefaultOutageSettle, job, api.ReasonSecretNotFound)
	})
}

func TestThereIsTimeForAFixAfterAnOutage(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		job := w.addJob("job")
		w.addPod(job, stuck)
		w.pass(time.Minute)
		w.intercept(func(string, *http.Request) error { return errors.New("connection refused") })
		w.pass(time.Hour)
		w.intercept(nil)
		w.wantFailedAfter(policy.DefaultOutageSettle, job, api.ReasonSecretNotFound)
	})
}

// Every other question to the API server fails, and never two in a row.
func TestOneFailedProbeIsNoOutage(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		job := w.addJob("job")
		w.addPod(job, stuck)
		var probes atomic.Int64
		w.intercept(func(_ string, r *http.Request) error {
			if strings.HasSuffix(r.URL.Path, "/nodes/"+Name) && probes.Add(1)%2 == 0 {
				return apierrors.NewInternalError(errors.New("etcd has a new leader"))
			}
			return nil
		})
		if w.pass(wait5m + 10*time.Second); !w.hasFailed(job) || probes.Load() < 100 {
			t.Errorf("after %d probes the Job was not failed:\n%s", probes.Load(), w.log())
		}
	})
}

func TestAKubeletThatReportsAPullConfirmsItAtOnce(t *testing.T) {
	inWorld(t, anyCause+registries, func(w *world) {
		job := w.addJob("job")
		w.addPod(job, reportsPull(absentImage))
		w.wantFailedAfter(wait5m, job, api.ReasonImageUnavailable)
	})
}

func TestOnlyAnAnswerToThisLeaderCounts(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		pod := w.addPod(w.addJob("job"), stuck)
		w.cut("patched", true)
		w.pass(wait5m + 10*time.Second)
		w.stop()
		request := api.RequestIn(latest(w.apiServer, pod).Annotations)
		if request.Step != api.StepConfirm {
			t.Fatalf("the request is %v", request)
		}
		request.Step = api.StepConfirmed
		w.set(pod, annotated(api.RequestAnnotation, request.String()))
		w.wantSpared()
	})
}

// The write is held up on its way, where the client cannot call it off. The pod starts meanwhile, and the Job stays as it was.
func TestAWriteThatIsHeldUpEndsNothing(t *testing.T) {
	for action, request := range map[string]string{"FailJob": "patch jobs/status", "Retry": "delete pods"} {
		t.Run(action, func(t *testing.T) {
			inWorld(t, "[{wait: 5m, action: "+action+"}]", func(w *world) {
				job := w.addJob("job")
				pod := w.addPod(job, stuck)
				w.intercept(func(name string, _ *http.Request) error {
					if name == request {
						time.Sleep(25 * time.Second)
					}
					return nil
				})
				w.passUntil("the write", func() bool { return w.count(request) > 0 })
				w.pass(10 * time.Second)
				w.set(pod, running)
				if w.wantSpared(); w.hasFailed(job) || w.isEnded(pod) {
					t.Error("the late write has landed")
				}
			})
		})
	}
}

func TestAPodThatStartsAtTheLastMomentLeavesNoTrace(t *testing.T) {
	inWorld(t, "[{action: Retry}]", func(w *world) {
		job := w.addJob("job", failsOnTheMark)
		pod := w.addPod(job, stuck)
		w.intercept(func(name string, _ *http.Request) error {
			if name == "delete pods" {
				w.set(pod, running)
			}
			return nil
		})
		w.wantSpared()
		if warning := latest(w.apiServer, job).Annotations[api.WarningAnnotation]; w.count("delete pods") != 1 || w.isEnded(pod) || warning != "" {
			t.Errorf("after %d deletions the pod is ended: %v; the Job has the warning %q", w.count("delete pods"), w.isEnded(pod), warning)
		}
	})
}

// The leader dies at each of its writes in turn. A pod that is not ended by then must carry nothing that could fail its Job.
func TestACrashBetweenTwoWritesLeavesNothingThatEndsWork(t *testing.T) {
	for _, action := range []string{"FailJob", "FailPod", "Retry"} {
		for lastWrite, ended := 0, false; !ended; lastWrite++ {
			inWorld(t, "[{match: {inferred: true}, wait: 5m, action: "+action+"}]", func(w *world) {
				job := w.addJob("job", failsOnTheMark)
				pod := w.addPod(job, failsMount("stock", "db"))
				writes := make(chan bool, lastWrite)
				w.intercept(func(name string, r *http.Request) error {
					if r.Method == http.MethodGet || name == "create selfsubjectaccessreviews" {
						return nil
					}
					select {
					case writes <- true:
						return nil
					default:
						return errors.New("the leader is dead")
					}
				})
				w.pass(10 * time.Minute)
				if ended = w.hasFailed(job) || w.isEnded(pod); !ended {
					w.wantUntouched()
				}
			})
		}
	}
}

func TestWhatAnEarlierLeaderHasLeftIsTakenBack(t *testing.T) {
	inWorld(t, "", func(w *world) {
		marked := w.addPod(w.addJob("marked"), running, edit(func(pod *v1.Pod) {
			pod.Labels[api.AbortedLabel], pod.Status.Conditions = "true", []v1.PodCondition{{Type: api.PodStartupAborted, Status: v1.ConditionTrue}}
		}))
		w.cut("patched", true)
		order := api.Request{Step: api.StepFail, Reason: api.ReasonSecretNotFound, Since: time.Now(), ID: "old"}
		ordered := w.addPod(w.addJob("ordered"), stuck, annotated(api.RequestAnnotation, order.String()))
		w.pass(time.Second)
		if pod := latest(w.apiServer, marked); pod.Status.Conditions[0].Reason != "Withdrawn" || w.isMarked(pod) || pod.Labels[api.AbortedLabel] != "" {
			t.Errorf("the pod is %v", pod)
		}
		if request := api.RequestIn(latest(w.apiServer, ordered).Annotations); request.Step != api.StepWithdrawn {
			t.Errorf("the request is %v", request)
		}
	})
}

// A stock kubelet that waits for a volume sees a deadline up to two minutes late. No mount may come before then.
func TestADeadlineIsSetJustAfterAMountWhoseNextTryIsFarOff(t *testing.T) {
	inWorld(t, "[{match: {inferred: true}, wait: 0s, action: FailPod}]", func(w *world) {
		w.policy.OutageSettle = time.Second
		pod := w.addPod(w.addJob("job"), failsMount("stock", "db"))
		early := newEvent(pod, "FailedMount", `MountVolume.SetUp failed for volume "tls" : secret "db" not found`)
		w.pass(time.Minute)
		early.LastTimestamp = metav1.Now()
		w.put(early)
		w.pass(attemptPeriod - time.Minute - time.Second)
		w.wantUntouched()
		if w.pass(2 * time.Second); !w.isEnded(pod) || !w.isMarked(pod) {
			t.Errorf("the pod is %v", latest(w.apiServer, pod))
		}
	})
}
