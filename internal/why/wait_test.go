package why

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/kubernetes/fake"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	clienttesting "k8s.io/client-go/testing"

	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

var namespace = &v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "ns"}}

// podIn has the state of its one container. A time in it is that of the call.
func podIn(state string) *v1.Pod {
	status, now := v1.ContainerStatus{Name: "main"}, metav1.Now()
	p := &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "p"},
		Spec:       v1.PodSpec{NodeName: "node", RestartPolicy: v1.RestartPolicyOnFailure, Containers: []v1.Container{{Name: "main", Image: "app"}}},
		Status:     v1.PodStatus{Phase: v1.PodPending},
	}
	switch state {
	case "running":
		status.State.Running, status.Ready = &v1.ContainerStateRunning{StartedAt: now}, true
		p.Status = v1.PodStatus{Phase: v1.PodRunning, Conditions: []v1.PodCondition{{Type: v1.PodReady, Status: v1.ConditionTrue}}}
	case "crashed":
		status.State.Terminated, p.Status.Phase = &v1.ContainerStateTerminated{ExitCode: 137, Reason: "OOMKilled"}, v1.PodRunning
	case "no Secret":
		status.State.Waiting = &v1.ContainerStateWaiting{Reason: "CreateContainerConfigError", Message: `secret "db" not found`}
	case "Succeeded", "Failed":
		p.Status.Phase = v1.PodPhase(state)
	default:
		status.State.Waiting = &v1.ContainerStateWaiting{Reason: state}
	}
	p.Status.ContainerStatuses = []v1.ContainerStatus{status}
	return p
}

// The times are seconds of the bubble's fake clock.
func TestWait(t *testing.T) {
	const creating = "ContainerCreating"
	type states = map[int]string
	for name, test := range map[string]struct {
		states      states
		change      func(*Options)
		code, after int
	}{
		"comes up":             {states{0: creating, 20: "running"}, nil, ExitFine, 30},
		"never does":           {states{0: creating}, nil, ExitWait, 600},
		"Terminal":             {states{0: "InvalidImageName"}, nil, ExitAct, 0},
		"Secret is late":       {states{0: "no Secret", 100: "running"}, nil, ExitFine, 110},
		"Secret never comes":   {states{0: "no Secret"}, nil, ExitAct, 180},
		"time is up first":     {states{0: "no Secret"}, func(o *Options) { o.Wait = time.Minute }, ExitAct, 60},
		"no grace":             {states{0: "no Secret"}, func(o *Options) { o.Grace = 0 }, ExitAct, 0},
		"no grace, and up":     {states{0: "running"}, func(o *Options) { o.Grace = 0 }, ExitFine, 0},
		"up, at the last":      {states{0: "running"}, func(o *Options) { o.Wait = 5 * time.Second }, ExitFine, 5},
		"one crash":            {states{0: "crashed", 15: "running"}, nil, ExitFine, 25},
		"crashes at once":      {states{0: "running", 2: "crashed"}, nil, ExitAct, 182},
		"crashes now and then": {states{0: "crashed", 60: creating, 200: "crashed"}, nil, ExitAct, 320},
		"two brief crashes":    {states{0: "crashed", 10: creating, 200: "crashed", 210: "running"}, nil, ExitFine, 220},
		"another cause":        {states{0: "no Secret", 100: "crashed"}, nil, ExitAct, 280},
		"completes":            {states{0: "running", 300: "Succeeded"}, func(o *Options) { o.For = "complete" }, ExitFine, 300},
		"fails":                {states{0: "running", 30: "Failed"}, func(o *Options) { o.For = "complete" }, ExitAct, 30},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				client := fake.NewClientset(podIn(test.states[0]))
				for at, state := range test.states {
					if at > 0 {
						defer time.AfterFunc(time.Duration(at)*time.Second, func() {
							if _, err := client.CoreV1().Pods("ns").UpdateStatus(t.Context(), podIn(state), metav1.UpdateOptions{}); err != nil {
								t.Error(err)
							}
						}).Stop()
					}
				}
				start := time.Now()
				report, err := ask(t, client, "pod/p", func(o *Options) {
					if o.Wait, o.Grace = 10*time.Minute, DefaultGrace; test.change != nil {
						test.change(o)
					}
				})
				if late := time.Since(start) - time.Duration(test.after)*time.Second; err != nil || report.ExitCode() != test.code || late < 0 || late > 2*time.Second {
					t.Errorf("got %+v, %v after %s", report, err, time.Since(start))
				}
			})
		})
	}
}

func ask(t *testing.T, client kubernetes.Interface, args string, change func(*Options)) (*Report, error) {
	t.Helper()
	o, _, _, _ := newOptions()
	if change != nil {
		change(o)
	}
	q, err := o.question(strings.Fields(args))
	if err != nil {
		t.Fatal(err)
	}
	q.namespace = "ns"
	return o.ask(t.Context(), &lookup.Cluster{Client: client}, q)
}

func TestWatchPrintsEachAnswerOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		stuck := podIn("no Secret")
		stuck.CreationTimestamp = metav1.Now()
		if _, err := ask(t, fake.NewClientset(stuck), "pod/p", func(o *Options) {
			o.Out, o.Watch, o.Output, o.Wait, o.Grace = &out, true, "json", time.Minute, time.Hour
		}); err != nil {
			t.Fatal(err)
		}
		if strings.Count(out.String(), `"kind": "Report"`) != 1 || !strings.Contains(out.String(), `"since"`) {
			t.Errorf("got %s", &out)
		}
	})
}

func TestWaitForAMatch(t *testing.T) {
	for wait, want := range map[time.Duration]int{30 * time.Second: ExitWait, time.Hour: ExitFine} {
		synctest.Test(t, func(t *testing.T) {
			client := fake.NewClientset(namespace)
			defer time.AfterFunc(time.Minute, func() {
				if _, err := client.CoreV1().Pods("ns").Create(t.Context(), podIn("Succeeded"), metav1.CreateOptions{}); err != nil {
					t.Error(err)
				}
			}).Stop()
			if report, err := ask(t, client, "", func(o *Options) { o.Wait = wait }); err != nil || report.ExitCode() != want {
				t.Errorf("--wait %s: got %+v, %v", wait, report, err)
			}
		})
	}
}

func TestAJobThatIsDeletedAsItCompletes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "j"}}
		client := fake.NewClientset(namespace, job.DeepCopy())
		defer time.AfterFunc(time.Minute, func() {
			job.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobComplete, Status: v1.ConditionTrue}}
			_, err := client.BatchV1().Jobs("ns").UpdateStatus(t.Context(), job, metav1.UpdateOptions{})
			if err := errors.Join(err, client.BatchV1().Jobs("ns").Delete(t.Context(), "j", metav1.DeleteOptions{})); err != nil {
				t.Error(err)
			}
		}).Stop()
		if report, err := ask(t, client, "job/j", func(o *Options) { o.Wait, o.For = time.Hour, "complete" }); err != nil || report.Verdict != diagnose.Fine {
			t.Errorf("got %+v, %v", report, err)
		}
	})
}

func TestNothingInSightIsNotFine(t *testing.T) {
	for name, test := range map[string]struct {
		objects   []runtime.Object
		forbidden string
		want      diagnose.Verdict
	}{
		"empty namespace":        {[]runtime.Object{namespace}, "", diagnose.Fine},
		"no such namespace":      {nil, "", ""},
		"namespace is hidden":    {nil, "namespaces", diagnose.Wait},
		"Deployments are hidden": {[]runtime.Object{podIn("Succeeded")}, "deployments", diagnose.Wait},
	} {
		client := fake.NewClientset(test.objects...)
		client.PrependReactor("*", test.forbidden, func(clienttesting.Action) (bool, runtime.Object, error) {
			return true, nil, apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("no"))
		})
		switch report, err := ask(t, client, "", nil); {
		case test.want == "" && (err == nil || err.Error() != `namespace "ns" does not exist`),
			test.want != "" && (err != nil || report.Verdict != test.want || strings.Join(report.Lacked, "") != test.forbidden):
			t.Errorf("%s: got %+v, %v", name, report, err)
		}
	}
}

func TestProgressIsOneLine(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var out strings.Builder
		p := &progress{out: &out, printer: printer{question: &question{}}, began: time.Now().Add(-time.Minute), limit: time.Hour, width: func() int { return 50 }}
		p.show(newReport([]diagnose.Diagnosis{
			{Verdict: diagnose.Fine},
			{Object: diagnose.Ref{Kind: "Pod", Name: "p"}, Verdict: diagnose.Wait, Blocker: &diagnose.Blocker{Message: strings.Repeat("x", 100)}},
		}))
		if p.clear(); out.String() != eraseLine+"[60s of 60m] 1 of 2 fine; pod/p: Wait: xxxxxxxxxx"+eraseLine {
			t.Errorf("got %q", &out)
		}
	})
}

// These are a client whose lists of events never end.
type (
	hangingClient struct{ kubernetes.Interface }
	hangingCore   struct{ corev1.CoreV1Interface }
	hangingEvents struct{ corev1.EventInterface }
)

func (c hangingClient) CoreV1() corev1.CoreV1Interface { return hangingCore{c.Interface.CoreV1()} }
func (c hangingCore) Events(namespace string) corev1.EventInterface {
	return hangingEvents{c.CoreV1Interface.Events(namespace)}
}

func (hangingEvents) List(ctx context.Context, _ metav1.ListOptions) (*v1.EventList, error) {
	<-ctx.Done()
	return nil, ctx.Err()
}

func TestWaitAnswersWhileEventsHang(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		report, err := ask(t, hangingClient{fake.NewClientset(podIn("no Secret"))}, "pod/p", func(o *Options) { o.Wait, o.Grace = 5*time.Second, time.Hour })
		if err != nil || report.Verdict != diagnose.Act || strings.Join(report.Lacked, "") != "events" {
			t.Errorf("got %+v, %v", report, err)
		}
	})
}
