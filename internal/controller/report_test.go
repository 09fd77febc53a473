package controller

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/controller/apply"
	"github.com/podstartup/podstartup/internal/controller/history"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
)

const dryRun = "[{name: usual, match: {inferred: true}, wait: 5m, action: FailJob, dryRun: true}]"

// report lets the controller save its history, and reads that as the command does.
func (w *world) report() *history.Report {
	w.t.Helper()
	w.pass(savePeriod + refreshPeriod)
	record, err := apply.HistoryStore{Client: w.clients().limited, Namespace: "home"}.Load(w.t.Context())
	if record == nil {
		w.t.Fatalf("there is no history: %v\n%s", err, w.log())
	}
	return record.Report(time.Time{})
}

// wantCounts compares all of the report's counts that are not zero, with the shortest safe wait in whole minutes.
func (w *world) wantCounts(want string) {
	w.t.Helper()
	total := w.report().Total
	var got []string
	add := func(name string, n int) {
		if n > 0 {
			got = append(got, fmt.Sprint(name, "=", n))
		}
	}
	add("ended", total.Ended.Jobs)
	add("wouldEnd", total.WouldEnd.Jobs)
	add("recovered", total.Recovered.Jobs)
	add("waiting", total.Waiting.Jobs)
	for _, spared := range total.Spared {
		add(string(spared.Because), spared.Jobs)
	}
	add("late", total.Late.Jobs)
	add("minutes", int(math.Round(float64(total.Late.ShortestSafeWaitSeconds)/60)))
	if strings.Join(got, " ") != want {
		w.t.Errorf("the report has %q, want %q", strings.Join(got, " "), want)
	}
}

// crash stops the controller, and undoes the save that it makes on its way out.
func (w *world) crash() {
	saved := all[*v1.ConfigMap](w.apiServer)[0]
	w.stop()
	w.put(saved)
}

// Each case is played with one leader, and again with a new one after each of its steps.
func TestTheReportHasWhatBecameOfAJob(t *testing.T) {
	type scene struct {
		*world
		job  *batchv1.Job
		pod  *v1.Pod
		step func(time.Duration)
	}
	const overdue = 6 * time.Minute
	const retry = "[{match: {inferred: true}, wait: 5m, action: Retry}]"
	neverRan := edit(func(pod *v1.Pod) {
		pod.Status = v1.PodStatus{Phase: v1.PodFailed, ContainerStatuses: []v1.ContainerStatus{{State: v1.ContainerState{Terminated: &v1.ContainerStateTerminated{ExitCode: 137}}}}}
	})
	replace := func(s scene, states ...state) *v1.Pod {
		s.remove(s.pod)
		s.step(time.Minute)
		return s.addPod(s.job, states...)
	}
	for name, test := range map[string]struct {
		rules string
		play  func(scene)
		want  string
	}{
		"in its wait":        {anyCause, func(scene) {}, "waiting=1"},
		"ended":              {anyCause, func(s scene) { s.step(overdue) }, "ended=1"},
		"broken for long":    {dryRun, func(s scene) { s.step(overdue); s.step(ample) }, "wouldEnd=1"},
		"fixed in time":      {dryRun, func(s scene) { s.step(time.Minute); s.set(s.pod, running) }, "FixedInTime=1 late=1 minutes=2"},
		"fixed late":         {dryRun, func(s scene) { s.step(overdue); s.set(s.pod, running) }, "wouldEnd=1 recovered=1 late=1 minutes=7"},
		"fixed, and crashes": {dryRun, func(s scene) { s.step(overdue); s.set(s.pod, failed) }, "wouldEnd=1 recovered=1 late=1 minutes=7"},
		"fixed, and pulls for long": {dryRun, func(s scene) {
			s.step(overdue)
			s.set(s.pod, pulling)
			s.step(20 * time.Minute)
			s.set(s.pod, running)
		}, "wouldEnd=1 recovered=1 late=1 minutes=7"},
		"fixed while no controller runs": {dryRun, func(s scene) {
			s.step(overdue)
			s.stop()
			s.set(s.pod, succeeded)
			time.Sleep(3 * time.Hour)
		}, "wouldEnd=1 recovered=1 late=1 minutes=7"},
		"fixed for its next pod": {dryRun, func(s scene) {
			s.step(overdue)
			replace(s, running)
			s.step(5 * time.Minute)
		}, "wouldEnd=1 recovered=1 late=1 minutes=7"},
		"given up by its owner": {dryRun, func(s scene) {
			s.step(overdue)
			s.remove(s.job)
			s.remove(s.pod)
		}, "wouldEnd=1"},
		"made again under its name, and healthy": {dryRun, func(s scene) {
			s.step(overdue)
			s.stop()
			s.remove(s.pod)
			job := s.addJob("job", func(job *batchv1.Job) { job.UID = "another" })
			s.addPod(job, running, edit(func(pod *v1.Pod) { pod.UID, pod.OwnerReferences[0].UID = "another", job.UID }))
		}, "wouldEnd=1"},
		"past its own deadline": {dryRun, func(s scene) {
			s.step(overdue)
			update(s.apiServer, s.job, func(job *batchv1.Job) {
				job.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobFailed, Status: v1.ConditionTrue}}
			})
			s.set(s.pod, neverRan)
		}, "wouldEnd=1"},
		"deleted in its wait": {dryRun, func(s scene) { s.remove(s.job); s.remove(s.pod) }, "JobGone=1"},
		"kept, and fixed much later": {dryRun, func(s scene) {
			s.set(s.pod, annotated(api.KeepAnnotation, "true"))
			s.step(overdue)
			s.set(s.pod, running)
		}, "Kept=1"},
		"beside a pod that provides for it": {anyCause, func(s scene) {
			s.addPod(s.job, running)
			s.step(overdue)
			s.set(s.pod, running)
		}, "OthersAtWork=1"},
		"whose pods start one by one": {anyCause, func(s scene) {
			sibling := s.addPod(s.job, stuck)
			s.step(time.Minute)
			s.set(sibling, running)
			s.step(time.Minute)
			s.set(s.pod, running)
		}, "FixedInTime=1 late=1 minutes=2"},
		"first in a dry run, and then for real": {dryRun, func(s scene) {
			s.step(overdue)
			s.load(anyCause)
			s.step(overdue)
		}, "ended=1 wouldEnd=1"},
		"retried twice, until its Secret came": {retry, func(s scene) {
			s.step(5 * time.Minute)
			s.pod = replace(s, stuck)
			s.step(6 * time.Minute)
			replace(s, running)
			s.step(5 * time.Minute)
		}, "ended=1 recovered=1 late=1 minutes=14"},
		"retried on a node that has the path": {retry, func(s scene) {
			s.set(s.pod, lacksPath)
			s.step(6 * time.Minute)
			replace(s, running)
			s.step(5 * time.Minute)
		}, "ended=1"},
		"under no rule": {"[{match: {reasons: [InvalidImageName], inferred: true}, action: FailJob}]", func(s scene) { s.step(overdue) }, "NotAsked=1"},
	} {
		for _, restarts := range []bool{false, true} {
			t.Run(fmt.Sprint(name, "/restarts=", restarts), func(t *testing.T) {
				inWorld(t, test.rules, func(w *world) {
					s := scene{world: w, job: w.addJob("job"), step: func(d time.Duration) {
						if w.pass(d); restarts {
							w.stop()
							w.pass(0)
						}
					}}
					s.pod = w.addPod(s.job, stuck)
					s.step(time.Minute)
					test.play(s)
					w.wantCounts(test.want)
					// The figures stay when the Job is no longer followed.
					if test.want != "waiting=1" {
						s.step(16 * time.Minute)
						w.wantCounts(test.want)
					}
				})
			})
		}
	}
}

func TestTheReportCountsJobsAndNotPods(t *testing.T) {
	inWorld(t, "[{match: {inferred: true}, wait: 5m, action: Retry, dryRun: true}]", func(w *world) {
		wide := w.addJob("wide", parallel(20))
		for range 20 {
			w.addPod(wide, stuck)
		}
		for _, name := range []string{"leader", "workers"} {
			w.addPod(w.addJob(name, inJobSet), stuck)
		}
		w.addRefusedJob(`pods "job-" is forbidden: error looking up service account team/runner: serviceaccount "runner" not found`)
		w.addPod(w.addJob("web"), stuck, edit(func(pod *v1.Pod) { pod.OwnerReferences = ownedBy("apps/v1", "ReplicaSet", "web") }))
		w.pass(10 * time.Minute)
		w.wantCounts("wouldEnd=2 NotAsked=1")
		want := []history.Example{{Namespace: "team", Name: "job/wide"}, {Namespace: "team", Name: "jobset/set"}}
		if got := w.report().Total.WouldEnd.Examples; !slices.Equal(got, want) {
			t.Errorf("got %v", got)
		}
	})
}

func TestADryRunKeepsItsClockAcrossRestarts(t *testing.T) {
	inWorld(t, dryRun, func(w *world) {
		w.addPod(w.addJob("job"), stuck)
		for range 3 {
			w.pass(2 * time.Minute)
			w.crash()
		}
		w.wantCounts("wouldEnd=1")
		if writes := w.count("patch jobs") + w.count("patch pods/status") + w.count("create events"); writes > 0 {
			t.Errorf("a dry run has made %d writes in the Job's namespace", writes)
		}
	})
}

func TestAnEndingIsCountedIfItsLeaderCrashesBeforeSaving(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		job := w.addJob("job")
		pod := w.addPod(job, stuck)
		w.pass(time.Minute)
		w.refuse("apply configmaps")
		w.passUntil("the Job to fail", func() bool { return w.hasFailed(job) })
		w.crash()
		w.refuse()
		w.remove(pod)
		w.wantCounts("ended=1")
	})
}

var wantsAGPU = edit(func(pod *v1.Pod) {
	pod.Spec.Containers[0].Resources.Requests = v1.ResourceList{
		v1.ResourceCPU: resource.MustParse("2"), v1.ResourceMemory: resource.MustParse("8Gi"), "nvidia.com/gpu": resource.MustParse("1"),
	}
})

func TestTheReportHasWhatStuckPodsHeld(t *testing.T) {
	for _, rules := range []string{"", dryRun} {
		inWorld(t, rules, func(w *world) {
			w.policy.DryRun = true
			job := w.addJob("job", parallel(2))
			first, second := w.addPod(job, stuck, wantsAGPU), w.addPod(job, stuck, wantsAGPU)
			w.addPod(w.addJob("unscheduled"), unschedulable(noClaim), wantsAGPU)
			w.pass(5 * time.Minute)
			w.crash()
			time.Sleep(50 * time.Minute)
			w.pass(5 * time.Minute)
			w.set(first, running)
			w.pass(6 * time.Minute)
			w.set(second, running)
			w.pass(6 * time.Minute)
			// Two pods for an hour, and one for a tenth more.
			got := w.report().Total.HeldHours
			if math.Abs(got.GPUs-2.1) > 0.01 || math.Abs(got.CPUs-4.2) > 0.02 || math.Abs(got.MemoryGiB-16.8) > 0.08 {
				t.Errorf("with the rules %q: got %+v", rules, got)
			}
			if got := metric(t, "report_held_hours", cluster.Labels{"namespace": "team", "resource": "gpu"}); math.Abs(got-2.1) > 0.01 {
				t.Errorf("the metric has %v", got)
			}
		})
	}
}

func TestTheReportListsWhatNoRuleCanEnd(t *testing.T) {
	initRuns := edit(func(pod *v1.Pod) {
		pod.Status.InitContainerStatuses[0].State = v1.ContainerState{Running: &v1.ContainerStateRunning{StartedAt: metav1.Now()}}
	})
	for _, rules := range []string{"", dryRun} {
		inWorld(t, rules, func(w *world) {
			w.policy.DryRun = true
			w.addPod(w.addJob("init", withInit), waiting("stock", "PodInitializing", ""), initRuns, wantsAGPU)
			w.pass(time.Minute)
			w.addPod(w.addJob("kept", func(job *batchv1.Job) { job.Annotations[api.KeepAnnotation] = "true" }), stuck)
			w.addPod(w.addJob("due"), stuck)
			w.pass(time.Minute)
			w.addPod(w.addJob("queued"), unschedulable(noCPU))
			w.pass(10 * time.Minute)
			var got []string
			for _, job := range w.report().LongestPending {
				got = append(got, fmt.Sprintf("%s %s %v: %s", job.Name, job.Because, job.Holds.GPUs, job.Message))
			}
			if len(got) != 3 || !strings.HasPrefix(got[0], `job/init  1: init container "init"`) || got[1] != "job/kept Kept 0: "+lacksDB || !strings.HasPrefix(got[2], "job/queued ") {
				t.Errorf("with the rules %q: got %q", rules, got)
			}
		})
	}
}

func TestAJobThatWasDueIsListedOnlyOnceNoRuleCanEndIt(t *testing.T) {
	inWorld(t, dryRun, func(w *world) {
		kept := w.addPod(w.addJob("kept"), stuck)
		// Its kubelet never says that it has tried again.
		w.fix(w.addPod(w.addJob("unproved"), waiting("stock", "CreateContainerConfigError", `secret "db" not found`)))
		w.pass(10 * time.Minute)
		if got := w.report().LongestPending; len(got) > 0 {
			t.Errorf("got %v", got)
		}
		w.set(kept, annotated(api.KeepAnnotation, "true"))
		w.pass(15 * time.Minute)
		if got := w.report().LongestPending; len(got) != 2 || got[0].Because != "Kept" || got[1].Because != "Unconfirmed" {
			t.Errorf("got %v", got)
		}
	})
}

func TestAHistoryThatCannotBeReadIsNotOverwritten(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		w.addPod(w.addJob("first"), stuck)
		w.pass(10 * time.Minute)
		w.stop()
		whole := all[*v1.ConfigMap](w.apiServer)[0]
		damaged := whole.DeepCopy()
		for key, data := range damaged.BinaryData {
			damaged.BinaryData[key] = data[:len(data)/2]
		}
		damaged.UID = types.UID("damaged")
		w.put(damaged)

		second := w.addJob("second")
		w.addPod(second, stuck)
		w.passUntil("the controller to act all the same", func() bool { return w.hasFailed(second) })
		w.pass(savePeriod)
		if latest(w.apiServer, whole).UID != damaged.UID || metric(t, "history_unsaved", nil) != 1 || strings.Count(w.log(), "it is damaged") != 1 {
			t.Fatalf("the history was overwritten, or nobody was told once:\n%s", w.log())
		}
		w.put(whole)
		w.wantCounts("ended=2")
		w.remove(whole)
		w.wantCounts("ended=2")
	})
}

func TestTheWarningAndTheRecordHaveTheContact(t *testing.T) {
	const contact = "https://wiki.example.com/view?page=1"
	inWorld(t, "[{name: usual, match: {inferred: true}, wait: 5m, maxWait: 2h, action: FailJob}]\ncontact: "+contact, func(w *world) {
		job := w.addJob("job")
		w.addPod(job, stuck)
		w.pass(time.Minute)
		w.wantTold(api.EventActionPending, "=2h0m0s. Contact: "+contact)
		if got := api.WarningIn(latest(w.apiServer, job).Annotations); got.Contact != contact || got.MaxWait != "2h0m0s" {
			t.Errorf("the warning is %+v", got)
		}
		w.pass(10 * time.Minute)
		w.wantTold(api.EventPodDeleted, "[rule usual]. Contact: "+contact)
		if got := latest(w.apiServer, job).Annotations; got[api.ContactAnnotation] != contact || got[api.RuleAnnotation] != "usual" || got[api.ActionAnnotation] != "FailJob" {
			t.Errorf("the Job has %v", got)
		}
	})
}
