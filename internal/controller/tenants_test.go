package controller

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/util/workqueue"

	"github.com/podstartup/podstartup/internal/controller/apply"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
)

func inNamespace(name string) func(*batchv1.Job) {
	return func(job *batchv1.Job) { job.Namespace = name }
}

// failedBy counts the failed Jobs of each namespace.
func (w *world) failedBy() map[string]int {
	failed := map[string]int{}
	for _, job := range all[*batchv1.Job](w.apiServer) {
		if job.Annotations[api.ReasonAnnotation] != "" {
			failed[job.Namespace]++
		}
	}
	return failed
}

func TestManyCausesAtOnceAreHeld(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		held := metric(t, "spared_total", cluster.Labels{"because": "OverBudget"})
		add := func(namespace string, n int) {
			for i := range n {
				name := fmt.Sprint(namespace, i)
				w.addPod(w.addJob(name, inNamespace(namespace)), lacksSecret(name))
			}
		}
		want := func(after time.Duration, big, small int) {
			t.Helper()
			if w.pass(after); w.failedBy()["big"] != big || w.failedBy()["small"] != small {
				t.Fatalf("failed %v, want %d and %d", w.failedBy(), big, small)
			}
		}
		add("big", 30)
		want(time.Minute, 0, 0)
		add("small", 8)
		want(wait5m, 10, 0)
		w.wantTold(api.EventActionHeld, "OverBudget", "may be an outage")
		if metric(t, "spared_total", cluster.Labels{"because": "OverBudget"}) == held {
			t.Error("no hold was counted, so no alert fires")
		}
		// A new leader gets no new budget, and the namespaces then take turns.
		w.stop()
		want(8*time.Minute, 10, 0)
		want(8*time.Minute, 15, 5)
		want(time.Hour, 30, 8)
	})
}

func TestASpendIsStoredEvenIfItsFirstWriteFails(t *testing.T) {
	inWorld(t, anyCause+"\nbudget: {causes: 1}", func(w *world) {
		var refused atomic.Bool
		w.addPod(w.addJob("first"), lacksSecret("first"))
		w.pass(time.Minute)
		w.addPod(w.addJob("second"), lacksSecret("second"))
		// While its renewals pass, a leader reads its Lease only to store a spend.
		w.intercept(func(name string, request *http.Request) error {
			if name == "get leases" && strings.HasSuffix(request.URL.Path, apply.Name) && !refused.Swap(true) {
				return errors.New("the server is busy")
			}
			return nil
		})
		w.pass(wait5m)
		w.stop()
		if w.pass(7 * time.Minute); w.failedBy()["team"] != 1 || !refused.Load() {
			t.Errorf("failed %v:\n%s", w.failedBy(), w.log())
		}
	})
}

func TestOneSecretIsOneCauseHoweverManyJobsNeedIt(t *testing.T) {
	inWorld(t, anyCause+"\nbudget: {causes: 1}", func(w *world) {
		for i := range 30 {
			w.addPod(w.addJob(fmt.Sprint("job", i)), reports(api.ReasonSecretKeyNotFound, fmt.Sprintf(`container "c%d" needs key "k%[1]d" of Secret "db", which has no such key`, i)))
		}
		if w.pass(wait5m + time.Minute); w.failedBy()["team"] != 30 {
			t.Errorf("failed %v", w.failedBy())
		}
	})
}

// wantNeighbourServed has another namespace's Job fail on time.
func (w *world) wantNeighbourServed() {
	w.t.Helper()
	job := w.addJob("neighbour", inNamespace("other"))
	w.addPod(job, stuck)
	if w.pass(wait5m + 10*time.Second); !w.hasFailed(job) {
		w.t.Errorf("the neighbour's Job has not failed:\n%.2000s", w.log())
	}
}

func TestAnAmountWithAHugeExponentHoldsNoWorker(t *testing.T) {
	inWorld(t, "[{match: {reasons: [QuotaExceeded, SecretNotFound], inferred: true}, wait: 5m, action: FailJob}]", func(w *world) {
		w.setQuota("1")
		w.addRefusedJob(strings.Replace(overQuota, "requests.cpu=2", "requests.cpu=1e999999999", 1))
		w.wantNeighbourServed()
	})
}

func liveHeap() int {
	var stats runtime.MemStats
	// The second collection empties the libraries' pools of buffers.
	runtime.GC()
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestLargeEventsAreNotHeld(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		job := w.addJob("job")
		pod, large := w.addPod(job, failsMount("stock", "db")), strings.Repeat("x", 1<<20)
		w.pass(time.Second)
		before := liveHeap()
		for i := range 30 {
			absentPod, absentJob := pod.DeepCopy(), job.DeepCopy()
			absentPod.Name, absentJob.Name = fmt.Sprint("absent-", i), fmt.Sprint("absent-", i)
			// The stand-in holds one copy of the text, and the controller decodes each.
			w.put(newEvent(absentPod, "FailedMount", large), newEvent(absentJob, "FailedCreate", large))
			if i < 3 {
				w.put(newEvent(pod, fmt.Sprint("Noise", i), large))
			}
		}
		w.wantNeighbourServed()
		if grown := liveHeap() - before; grown > 16<<20 {
			t.Errorf("63 MiB of events have grown the heap by %d MiB", grown>>20)
		}
		if w.hasFailed(job) {
			t.Error("the Job was failed, though its events could not be read")
		}
	})
}

func TestNoNameForgesALogLine(t *testing.T) {
	const forged = "x\nI0101 00:00:00.000000 1 record.go:1] \"Failed Job\" \x1b[2J"
	inWorld(t, "[{match: {ownerKinds: [Run.example.com, Job.batch], inferred: true}, wait: 0s, action: FailJob, dryRun: true}]", func(w *world) {
		job := w.addJob("job")
		event := newEvent(job, "FailedCreate", "Error creating: "+noAccount)
		event.InvolvedObject.Name = forged
		w.put(event)
		w.addPod(job, stuck, edit(func(p *v1.Pod) { p.OwnerReferences[0].Name = forged }))
		w.addPod(job, stuck, edit(func(p *v1.Pod) { p.OwnerReferences = ownedBy("example.com/v1", "Run", forged) }))
		w.addPod(job, reports(forged, forged), edit(func(p *v1.Pod) {
			p.OwnerReferences = ownedBy("example.com/v1", "Run", "run")
			p.OwnerReferences[0].UID = forged
		}))
		w.addPod(w.addJob("answered"), stuck)
		w.intercept(func(_ string, r *http.Request) error {
			if strings.HasSuffix(r.URL.Path, "/answered") {
				return apierrors.NewBadRequest(forged)
			}
			return nil
		})
		w.pass(time.Minute)
		log := w.log()
		if strings.Contains(log, "\x1b") || strings.Contains(log, `"Failed Job"`) || !strings.Contains(log, "Would delete pod") || !strings.Contains(log, "May not do") {
			t.Errorf("the log has:\n%s", log)
		}
	})
}

func TestAnEventFromAnotherNamespaceChangesNothing(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		event := newEvent(w.addJob("job", func(j *batchv1.Job) { j.Spec.Template.Spec.ServiceAccountName = "runner" }), "FailedCreate", "Error creating: "+noAccount)
		event.Namespace = "attacker"
		w.keepsFailing(event)
		w.wantSpared()
		w.wantNeverWarned()
	})
}

func TestSubjectsShareOneListOfTheNodes(t *testing.T) {
	const nodes, jobs = 1000, 96
	inWorld(t, anyCause+fixedNodes+"\nbudget: {causes: 16}", func(w *world) {
		for i := range nodes - 3 {
			w.put(newNode(fmt.Sprint("node-", i)))
		}
		for i := range jobs {
			w.addPod(w.addJob(fmt.Sprint("job", i), inNamespace(fmt.Sprint("team", i%16))), wants8CPUs, unschedulable(tooLarge))
		}
		w.pass(wait5m + time.Minute)
		const pagesOfAList = nodes / 200
		if lists := w.count("list nodes") / pagesOfAList; len(w.failedBy()) != 16 || w.failedBy()["team0"] != jobs/16 || lists > 10 {
			t.Errorf("failed %v, and listed the nodes %d times", w.failedBy(), lists)
		}
	})
}

func TestALargeJobThatIsHeldUpCostsLittle(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		job := w.addJob("job", parallel(600))
		down := newNode("down", "PodFailedToStartupCondition", "PodStartupDeadline")
		down.Status.Conditions[0].Status = v1.ConditionUnknown
		w.put(down)
		w.addPod(job, lacksPath, edit(func(p *v1.Pod) { p.Spec.NodeName = "down" }))
		for range 599 {
			w.addPod(job, lacksPath)
		}
		w.pass(wait5m)
		w.wantUntouched()
		const pagesOfAList = 3
		if lists := w.count("list pods") / pagesOfAList; lists > 20 || w.count("patch pods/status") > 0 {
			t.Errorf("in five minutes its pods were listed %d times, and written %d times", lists, w.count("patch pods/status"))
		}
	})
}

func TestPodsThatOnlyWaitCostNoRequest(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		for i := range 30 {
			w.addPod(w.addJob(fmt.Sprint("job", i)), [][]state{{unschedulable(noCPU)}, {wantsGPUNode, unschedulable(noLabel)}, {pulling}}[i%3]...)
		}
		w.addRefusedJob(fullQuota)
		if w.pass(ample); w.count("get jobs")+w.count("list nodes")+w.count("list events") > 0 {
			t.Errorf("it has asked for %d Jobs, and listed nodes and events %d and %d times", w.count("get jobs"), w.count("list nodes"), w.count("list events"))
		}
	})
}

func TestANamespaceThatHangsHoldsUpNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		q := newFairQueue("", workqueue.DefaultTypedControllerRateLimiter[plan.Key]())
		defer q.ShutDown()
		hanging, release := context.WithCancel(t.Context())
		var hung, quick atomic.Int32
		for range workers {
			go func() {
				for key, over := q.Get(); !over; key, over = q.Get() {
					if strings.HasPrefix(key.Namespace, "hangs") {
						hung.Add(1)
						<-hanging.Done()
					} else {
						quick.Add(1)
					}
					q.Done(key)
				}
			}()
		}
		for namespace, subjects := range map[string]int{"hangs": 5000, "hangs-too": 100, "team": 20} {
			for i := range subjects {
				q.Add(plan.Key{Namespace: namespace, Name: fmt.Sprint(i)})
			}
		}
		if synctest.Wait(); hung.Load() != 2*workersPerNamespace || quick.Load() != 20 {
			t.Errorf("%d subjects hang, and %d others are done", hung.Load(), quick.Load())
		}
		release()
		if synctest.Wait(); hung.Load() != 5100 || len(q.lanes) > 0 {
			t.Errorf("%d of 5100 subjects had their turn, and %d lanes are left", hung.Load(), len(q.lanes))
		}
	})
}
