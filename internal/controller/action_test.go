package controller

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
)

func TestTheFlagsDeleteAPodAfterItsGracePeriod(t *testing.T) {
	for reason, grace := range map[api.Reason]time.Duration{"SecretNotFound": wait5m, "InvalidImageName": 30 * time.Second, "ClaimNotFound": time.Minute} {
		inWorld(t, "", func(w *world) {
			w.policy.ReasonGrace = map[api.Reason]time.Duration{"ClaimNotFound": time.Minute}
			pod := w.addPod(w.addJob("job"), reports(reason, "it cannot start"), annotated(api.KeepAnnotation, "false"))
			w.pass(grace - time.Second)
			w.wantUntouched()
			if w.pass(3 * time.Second); latest(w.apiServer, pod).DeletionTimestamp == nil || !w.isMarked(pod) {
				t.Errorf("%s: the pod is %v", reason, latest(w.apiServer, pod))
			}
		})
	}
}

func TestWhatTheOperatorDidNotAskForIsLeftAlone(t *testing.T) {
	ofJob := func(change func(*batchv1.Job)) state {
		return func(w *world, _ *v1.Pod) { update(w.apiServer, all[*batchv1.Job](w.apiServer)[0], change) }
	}
	owned := func(apiVersion, kind string) state {
		return edit(func(p *v1.Pod) { p.OwnerReferences = ownedBy(apiVersion, kind, "owner") })
	}
	for name, change := range map[string]state{
		"no rule of the file matches": func(w *world, _ *v1.Pod) { w.load(naming(api.ReasonConfigMapNotFound)) },
		"no rule infers":              failsMount("stock", "db"),
		"a dry run":                   func(w *world, _ *v1.Pod) { w.policy.DryRun = true },
		"an excluded namespace":       func(w *world, _ *v1.Pod) { w.policy.Scope.ExcludeNamespaces = []string{"team"} },
		"another namespace":           func(w *world, _ *v1.Pod) { w.policy.Scope.Namespaces = []string{"other"} },
		"another label":               func(w *world, _ *v1.Pod) { w.policy.Scope.Selector = labels.Set{"a": "b"}.AsSelector() },
		"its namespace may be kept": func(w *world, _ *v1.Pod) {
			w.load("[{match: {namespaceSelector: tier=gold}, action: Keep}, {action: FailJob}]")
			w.refuse("get namespaces")
		},
		"a bare pod":             edit(func(p *v1.Pod) { p.OwnerReferences = nil }),
		"a Job of another group": owned("example.com/v1", "Job"),
		"a ReplicaSet":           owned("apps/v1", "ReplicaSet"),
		"a static pod": func(w *world, pod *v1.Pod) {
			w.policy.BarePods, pod.OwnerReferences, pod.Annotations[v1.MirrorPodAnnotationKey] = true, nil, "hash"
		},
		"a listed owner's pod that never ends": func(w *world, pod *v1.Pod) {
			w.policy.OwnerKinds = []schema.GroupKind{{Group: "example.com", Kind: "Fleet"}}
			pod.OwnerReferences, pod.Spec.RestartPolicy = ownedBy("example.com/v1", "Fleet", "web"), v1.RestartPolicyAlways
		},
		"the kubelet is ending it": edit(func(p *v1.Pod) { p.Status.Conditions[0].LastProbeTime = metav1.Now() }),
		"its Job is gone":          func(w *world, _ *v1.Pod) { w.remove(all[*batchv1.Job](w.apiServer)[0]) },
		"its Job is another":       ofJob(func(j *batchv1.Job) { j.UID = "other" }),
		"its Job is being deleted": ofJob(func(j *batchv1.Job) { j.DeletionTimestamp = new(metav1.Now()) }),
		"its Job is suspended":     ofJob(func(j *batchv1.Job) { j.Spec.Suspend = new(true) }),
		"its Job is failing": ofJob(func(j *batchv1.Job) {
			j.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobFailureTarget, Status: v1.ConditionTrue}}
		}),
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, "", func(w *world) {
				w.addPod(w.addJob("job"), stuck, change)
				w.wantSpared()
				w.wantNeverWarned()
			})
		})
	}
}

func TestEachActionRecordsItsCause(t *testing.T) {
	for action, words := range map[string][3]string{
		"FailJob": {"FailJob", "Failing the Job, since pod job-0 cannot start", "Failed Job"},
		"FailPod": {"FailPod", "Failing pod job-0, which cannot start", "Failed pod"},
		"Retry":   {"DeletePod", "Deleting pod job-0, which cannot start", "Deleted pod"},
	} {
		for _, noJobRecord := range []bool{false, true} {
			inWorld(t, "[{name: quick, wait: 10s, action: "+action+"}]", func(w *world) {
				w.policy.NoJobRecord = noJobRecord
				job := w.addJob("job", func(j *batchv1.Job) {
					j.OwnerReferences, j.Annotations = ownedBy("batch/v1", "CronJob", "cron"), map[string]string{"theirs": "", api.InferredAnnotation: "true"}
				})
				pod := w.addPod(job, stuck)
				w.pass(ample)

				want, got := job.Annotations, latest(w.apiServer, job).Annotations
				if !noJobRecord {
					want = map[string]string{
						"theirs": "", api.ReasonAnnotation: "SecretNotFound", api.MessageAnnotation: lacksDB, api.PodAnnotation: pod.Name, api.TimeAnnotation: got[api.TimeAnnotation],
						api.RuleAnnotation: "quick", api.ActionAnnotation: action,
					}
				}
				if diff := cmp.Diff(want, got); diff != "" {
					t.Errorf("%s: annotations (-want +got):\n%s", action, diff)
				}
				owners := map[string]int{}
				for _, e := range all[*v1.Event](w.apiServer) {
					if e.Reason != api.EventPodDeleted {
						continue
					}
					owners[e.InvolvedObject.Kind]++
					if e.Action != words[0] || e.Message != words[1]+" (SecretNotFound): "+lacksDB+" [rule quick]" || e.Related.UID != pod.UID || e.Annotations[api.MessageAnnotation] != lacksDB {
						t.Errorf("%s: the event is %v", action, e)
					}
				}
				line := fmt.Sprintf(`namespace="team" subject="Job/job" name="job-0" action=%q dryRun=false`, action)
				if owners["Job"] != 1 || owners["CronJob"] != 1 || strings.Count(w.log(), line) != 1 || !strings.Contains(w.log(), words[2]) || !strings.Contains(w.log(), `wait="10s" proof="Kubelet"`) {
					t.Errorf("%s: events on %v, and the log has:\n%s", action, owners, w.log())
				}
			})
		}
	}
}

func TestAJobThatMayNotBeFailedIsWarnedOfARetry(t *testing.T) {
	inWorld(t, anyCause, func(w *world) {
		w.refuse("patch jobs/status")
		pod := w.addPod(w.addJob("job"), stuck)
		w.passUntil("the pod to be deleted", func() bool { return w.isEnded(pod) })
		w.wantTold(api.EventActionPending, "will delete the pod")
		w.wantTold(api.EventPodDeleted, "not FailJob because of PatchRefused")
	})
}

func TestFailPod(t *testing.T) {
	const rules = "[{match: {ownerKinds: [TaskRun.tekton.dev], inferred: true}, wait: 5m, action: FailPod}]"
	ofTask := edit(func(p *v1.Pod) { p.OwnerReferences = ownedBy("tekton.dev/v1", "TaskRun", "build") })
	t.Run("a pod with no node is failed directly", func(t *testing.T) {
		inWorld(t, rules, func(w *world) {
			pod := w.addPod(w.addJob("job"), ofTask, unschedulable(noClaim))
			w.pass(ample)
			if failure, _ := api.Failed(latest(w.apiServer, pod)); failure.Reason != api.ReasonClaimNotFound {
				t.Errorf("the pod is %v", latest(w.apiServer, pod))
			}
		})
	})
	t.Run("without the permission a stock node's pod is not even marked", func(t *testing.T) {
		inWorld(t, rules, func(w *world) {
			w.refuse("patch pods")
			w.addPod(w.addJob("job"), ofTask, failsMount("stock", "db"))
			w.wantSpared()
		})
	})
	t.Run("an order that the kubelet does not follow is withdrawn", func(t *testing.T) {
		inWorld(t, rules, func(w *world) {
			pod := w.addPod(w.addJob("job"), ofTask, stuck)
			step := func() api.RequestStep { return api.RequestIn(latest(w.apiServer, pod).Annotations).Step }
			w.intercept(func(name string, _ *http.Request) error {
				if name == "patch pods/status" && step() == api.StepConfirmed {
					w.cut("patched", true)
				}
				return nil
			})
			w.passUntil("the order", func() bool { return step() == api.StepFail })
			if w.pass(6 * time.Second); step() != api.StepWithdrawn {
				t.Errorf("the request is at %s", step())
			}
			w.wantSpared()
		})
	})
}

func metric(t *testing.T, name string, labels cluster.Labels) float64 {
	t.Helper()
	families, err := metrics.Registry.Gather()
	if err != nil {
		t.Fatal(err)
	}
	byName := cluster.Metrics{}
	for _, family := range families {
		byName[family.GetName()] = family
	}
	return byName.Sum("podstartup_controller_"+name, labels)
}

func TestTheGaugesHaveEachStuckPodUntilItIsGone(t *testing.T) {
	inWorld(t, "", func(w *world) {
		job := w.addJob("job", parallel(2))
		pods := []*v1.Pod{w.addPod(job, stuck), w.addPod(job, reports("FromTheFuture", "")), w.addPod(job, stuck, edit(func(p *v1.Pod) { p.OwnerReferences = nil }))}
		want := func(stuck, failing, other float64) {
			t.Helper()
			w.pass(time.Minute)
			got := []float64{
				metric(t, "stuck_pods", cluster.Labels{"namespace": "team"}),
				metric(t, "failing_pods", cluster.Labels{"reason": "SecretNotFound"}), metric(t, "failing_pods", cluster.Labels{"reason": "Other"}),
			}
			if diff := cmp.Diff([]float64{stuck, failing, other}, got); diff != "" {
				t.Error(diff)
			}
		}
		want(3, 1, 1)
		for _, pod := range pods {
			w.remove(pod)
		}
		want(0, 0, 0)
	})
}

func TestThePreviewSaysOnlyWhatWillHappen(t *testing.T) {
	inWorld(t, anyCause+fixedNodes+"\nbudget: {causes: 2}", func(w *world) {
		w.addPod(w.addJob("a-fails"), stuck)
		busy := w.addJob("b-busy", parallel(2))
		w.addPod(busy, stuck)
		w.addPod(busy, running)
		w.addPod(w.addJob("c-intolerant"), lacksAToleration)
		w.addPod(w.addJob("d-kept", keptJob), stuck)
		w.addPod(w.addJob("e-healthy"), pulling)
		w.addRefusedJob(noAccount)
		w.addPod(w.addJob("k-third"), lacksSecret("third"))

		outlooks, err := preview(w.t.Context(), w.clients().cluster, &w.policy)
		var got []string
		for _, o := range outlooks {
			got = append(got, fmt.Sprintf("%s %s %s %s", o.Pod, o.Reason, o.Action, o.Because))
			if o.Action != policy.Keep && time.Until(o.Due) != wait5m {
				t.Errorf("%s is due at %v", o.Pod, o.Due)
			}
		}
		want := []string{
			"a-fails-0 SecretNotFound FailJob ", "b-busy-1 SecretNotFound Keep OthersAtWork", "c-intolerant-3 NodeConstraints Keep NoEvidence",
			"d-kept-4 SecretNotFound Keep Kept", "job/job ServiceAccountNotFound FailJob ", "k-third-6 SecretNotFound FailJob OverBudget",
		}
		if diff := cmp.Diff(want, got); err != nil || diff != "" {
			t.Errorf("%v (-want +got):\n%s", err, diff)
		}
		if w.count("create events")+w.count("patch jobs")+w.count("patch pods/status") > 0 {
			t.Error("it has written something")
		}
	})
}
