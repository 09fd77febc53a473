package controller

import (
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

const mayAskForLonger = "[{name: late, match: {inferred: true}, wait: 5m, maxWait: 20m, action: FailJob}]"

func TestTheOwnerIsWarnedOnce(t *testing.T) {
	inWorld(t, mayAskForLonger, func(w *world) {
		job := w.addJob("job", parallel(2))
		w.addPod(job, stuck)
		w.pass(time.Minute)
		w.addPod(job, stuck)
		w.stop()
		w.wantFailedAfter(4*time.Minute, job, api.ReasonSecretNotFound)
		const want = "podstartup-controller will fail the Job at 2000-01-01T00:05:00Z [rule late], unless this is fixed: pod job-0 cannot start (SecretNotFound): " + lacksDB + ". " +
			"To make it wait for up to 20m0s in all, give the Job the annotation podstartup.alpha.kubernetes.io/wait=20m0s."
		if got := w.told(api.EventActionPending); len(got) != 1 || got[0] != want {
			t.Errorf("got %q", got)
		}
		if late := time.Since(job.CreationTimestamp.Time) - wait5m; late > 10*time.Second {
			t.Errorf("the new leader has acted %v late", late)
		}
	})
}

func TestTheClockStartsAgain(t *testing.T) {
	const before = 4 * time.Minute
	for name, change := range map[string]func(*world, *batchv1.Job, *v1.Pod){
		"for another Secret": func(w *world, _ *batchv1.Job, pod *v1.Pod) {
			w.set(pod, edit(func(p *v1.Pod) { p.Status.Conditions[0].Message = strings.Replace(lacksDB, "db", "tls", 1) }))
		},
		"after a recovery that no leader saw": func(w *world, _ *batchv1.Job, pod *v1.Pod) {
			w.stop()
			w.set(pod, stuck)
		},
		"for a new pod": func(w *world, job *batchv1.Job, pod *v1.Pod) {
			w.set(pod, failed)
			w.addPod(job, stuck)
		},
		"after a peer has worked": func(w *world, job *batchv1.Job, _ *v1.Pod) {
			peer := w.addPod(job, pulling)
			w.pass(2 * time.Minute)
			w.set(peer, failed)
		},
		"after a dry run": func(w *world, _ *batchv1.Job, _ *v1.Pod) {
			w.load(strings.Replace(anyCause, "wait", "dryRun: true, wait", 1))
			w.pass(time.Minute)
			w.stop()
			w.load(anyCause)
		},
		"after a policy with a fault": func(w *world, _ *batchv1.Job, _ *v1.Pod) {
			w.policy.Refused = true
			w.takeUp()
			w.wantSpared()
			w.load(anyCause)
		},
		"after a long time with no leader": func(w *world, _ *batchv1.Job, _ *v1.Pod) {
			w.stop()
			time.Sleep(time.Hour)
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, anyCause, func(w *world) {
				job := w.addJob("job")
				pod := w.addPod(job, stuck)
				w.pass(before)
				change(w, job, pod)
				w.wantFailedAfter(wait5m, job, api.ReasonSecretNotFound)
			})
		})
	}
}

func TestTimeInADryRunDoesNotCount(t *testing.T) {
	const rules = "[{match: {namespaceSelector: podstartup=on}, wait: 5m, action: FailJob}, {name: trial, wait: 5m, action: FailJob, dryRun: true}]"
	inWorld(t, rules, func(w *world) {
		job := w.addJob("job")
		pod := w.addPod(job, stuck)
		w.wantSpared()
		if n := strings.Count(w.log(), "Would fail Job (dry run)"); n != 1 || !strings.Contains(w.log(), "Would warn (dry run)") || w.count("create events")+w.count("patch jobs")+w.count("patch pods/status") > 0 {
			t.Errorf("the pod is %v, and the log has:\n%s", latest(w.apiServer, pod), w.log())
		}

		w.put(&v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "team", Labels: map[string]string{"podstartup": "on"}}})
		w.passUntil("a warning", func() bool { return len(w.told(api.EventActionPending)) > 0 })
		w.wantFailedAfter(wait5m-time.Second, job, api.ReasonSecretNotFound)
	})
}

func TestNothingIsEndedIfTheWarningCannotBeGiven(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		w.refuse("create events")
		w.addPod(w.addJob("job"), stuck)
		w.wantSpared()
	})
}

func TestAShorterWaitKeepsThePromiseOfANewWarning(t *testing.T) {
	inWorld(t, strings.Replace(anyCause, "5m", "24h", 1), func(w *world) {
		job := w.addJob("job")
		w.addPod(job, stuck)
		w.pass(time.Hour)
		w.load(anyCause)
		w.wantFailedAfter(wait5m, job, api.ReasonSecretNotFound)
		w.wantTold(api.EventActionPending, "at 2000-01-01T01:05:00Z")
	})
}

func TestAnOwnerAsksForLonger(t *testing.T) {
	for request, want := range map[string]time.Duration{"10m": 10 * time.Minute, "1s": wait5m, "-1h": wait5m, "9h": 20 * time.Minute, "soon": 20 * time.Minute} {
		for _, onJob := range []bool{false, true} {
			inWorld(t, mayAskForLonger, func(w *world) {
				job := w.addJob("job")
				pod := w.addPod(job, stuck)
				if w.pass(time.Minute); onJob {
					update(w.apiServer, job, func(j *batchv1.Job) { j.Annotations[api.WaitAnnotation] = request })
				} else {
					w.set(pod, annotated(api.WaitAnnotation, request))
				}
				w.wantFailedAfter(want-time.Minute, job, api.ReasonSecretNotFound)
				if late := time.Since(job.CreationTimestamp.Time) - want; late > 10*time.Second {
					t.Errorf("asked for %s, the Job has failed %v late", request, late)
				}
			})
		}
	}
}

func TestKeepOverridesEverything(t *testing.T) {
	for name, keep := range map[string]func(*world, *batchv1.Job, *v1.Pod){
		"on the pod": func(w *world, _ *batchv1.Job, pod *v1.Pod) { w.set(pod, annotated(api.KeepAnnotation, "Yes")) },
		"on the Job": func(w *world, job *batchv1.Job, _ *v1.Pod) { update(w.apiServer, job, keptJob) },
		"its template": func(w *world, job *batchv1.Job, _ *v1.Pod) {
			update(w.apiServer, job, func(j *batchv1.Job) { j.Spec.Template.Annotations = map[string]string{api.KeepAnnotation: "true"} })
		},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, "[{wait: 5m, action: FailJob, gang: true}]", func(w *world) {
				job := w.addJob("job")
				pod := w.addPod(job, stuck)
				w.pass(wait5m - time.Second)
				keep(w, job, pod)
				w.wantSpared()
				if warning := latest(w.apiServer, job).Annotations[api.WarningAnnotation]; warning != "" || len(w.told(api.EventSettingIgnored)) > 0 {
					t.Errorf("the Job has the warning %q, and was told %q", warning, w.told(api.EventSettingIgnored))
				}
			})
		})
	}
}

func TestANearMissIsToldToTheCronJobOnce(t *testing.T) {
	inWorld(t, "", func(w *world) {
		w.put(&batchv1.CronJob{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "cron", UID: "cron-uid", Annotations: map[string]string{api.FailAfterAnnotation: "1m"}}})
		for _, name := range []string{"first", "second"} {
			w.addPod(w.addJob(name, func(j *batchv1.Job) { j.OwnerReferences = ownedBy("batch/v1", "CronJob", "cron") }), stuck)
		}
		w.pass(time.Minute)
		if told := w.told(api.EventSettingIgnored); len(told) != 1 || !strings.Contains(told[0], "the CronJob's own metadata") {
			t.Errorf("got %q", told)
		}
	})
}

func TestADeadlineThatNoKubeletReads(t *testing.T) {
	for node, want := range map[string]int{"patched": 0, "stock": 1} {
		inWorld(t, "", func(w *world) {
			w.addPod(w.addJob("job"), waiting(node, "ContainerCreating", ""), annotated(api.FailAfterAnnotation, "1m"))
			if w.pass(5 * time.Second); len(w.told(api.EventStartupDeadlineIgnored)) > 0 {
				t.Error("a new pod was told")
			}
			if w.pass(time.Minute); len(w.told(api.EventStartupDeadlineIgnored)) != want {
				t.Errorf("on %s it was told %q", node, w.told(api.EventStartupDeadlineIgnored))
			}
		})
	}
}
