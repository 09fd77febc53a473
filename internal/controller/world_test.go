package controller

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2/textlogger"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/controller/observe"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

// client-go paces its error log by the real clock, which would stop a bubble's fake one.
func TestMain(m *testing.M) {
	utilruntime.ErrorHandlers = nil
	m.Run()
}

const (
	fileHead = "apiVersion: controller.podstartup.io/v1alpha1\nkind: JobPolicy\nrules: "
	wait5m   = 5 * time.Minute
	// anyCause fails a Job for whatever can be proved, after that wait.
	anyCause = "[{name: usual, match: {inferred: true}, wait: 5m, action: FailJob}]"
	// ample is long enough for a wait, the settling of a node and a rate-limited event, twice over.
	ample = 30 * time.Minute
)

// world is the whole controller, with its caches and its queue, on a stand-in for a cluster and by a fake clock.
// It has the nodes "patched", "stock" and "other", which is a stock one too. No Job controller or scheduler runs.
type world struct {
	*apiServer
	t      *testing.T
	policy policy.Policy
	// process is nil until the first call of pass.
	process *process
	stop    func()

	stateMu sync.Mutex
	// cutOff has the nodes that renew no Lease, answer no request and send no event.
	cutOff map[string]bool
	// attempts has what each failing pod's kubelet says, every attemptPeriod.
	attempts map[string]*v1.Event
	logged   strings.Builder
}

const attemptPeriod = 122 * time.Second

// inWorld runs a test under those rules, or under the flags' if there are none.
func inWorld(t *testing.T, rules string, test func(*world)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		w := &world{apiServer: newAPIServer(), t: t, policy: policy.Default(), stop: func() {}, cutOff: map[string]bool{}, attempts: map[string]*v1.Event{}}
		if rules != "" {
			w.load(rules)
		}
		w.put(newNode("patched", "PodFailedToStartupCondition", "PodStartupDeadline"), newNode("stock"), newNode("other"),
			&v1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "team"}}, &coordinationv1.Lease{ObjectMeta: metav1.ObjectMeta{Namespace: "home", Name: Name}})
		go w.runKubelets(t.Context())
		defer func() { w.stop() }()
		test(w)
	})
}

// load takes the rules of a policy file, and any fields after them. A controller that runs takes them up.
func (w *world) load(rules string) {
	w.t.Helper()
	if err := w.policy.Load([]byte(fileHead + rules)); err != nil {
		w.t.Fatal(err)
	}
	w.takeUp()
}

func (w *world) takeUp() {
	if w.process != nil {
		w.process.policy.Store(new(w.policy))
		w.process.cache.TouchAll()
	}
}

func (w *world) clients() clients {
	c, err := connect(w.t.Context(), &rest.Config{Host: "http://127.0.0.1", Transport: w.apiServer}, 100)
	if err != nil {
		w.t.Fatal(err)
	}
	return c
}

// pass lets time go by, with the controller running.
func (w *world) pass(d time.Duration) {
	if w.process == nil {
		p := newProcess(w.clients(), Options{Policy: w.policy})
		ctx, cancel := context.WithCancel(log.IntoContext(w.t.Context(), textlogger.NewLogger(textlogger.NewConfig(textlogger.Output(w)))))
		stopped := make(chan error)
		p.start(ctx)
		synctest.Wait()
		go func() { stopped <- p.lead(ctx, "home") }()
		w.process, w.stop = p, func() {
			cancel()
			if err := <-stopped; err != nil && !errors.Is(err, context.Canceled) {
				w.t.Error(err)
			}
			w.process, w.stop = nil, func() {}
		}
	}
	time.Sleep(d)
	synctest.Wait()
}

// passUntil fails the test if that does not come about in ample time.
func (w *world) passUntil(what string, done func() bool) {
	w.t.Helper()
	for end := time.Now().Add(ample); !done(); w.pass(time.Second) {
		if time.Now().After(end) {
			w.t.Fatalf("waited in vain for %s; the log has:\n%s", what, w.log())
		}
	}
}

func (w *world) Write(line []byte) (int, error) {
	w.stateMu.Lock()
	defer w.stateMu.Unlock()
	return w.logged.Write(line)
}

func (w *world) log() string {
	w.stateMu.Lock()
	defer w.stateMu.Unlock()
	return w.logged.String()
}

func (w *world) cut(node string, off bool) {
	w.stateMu.Lock()
	defer w.stateMu.Unlock()
	w.cutOff[node] = off
}

func (w *world) isCut(node string) bool {
	w.stateMu.Lock()
	defer w.stateMu.Unlock()
	return w.cutOff[node]
}

// runKubelets renews Leases, answers the controller's requests, and tries failing pods again.
func (w *world) runKubelets(ctx context.Context) {
	ticker := time.NewTicker(time.Second)
	defer ticker.Stop()
	for tick := 0; ; tick++ {
		for _, node := range []string{"stock", "other"} {
			if tick%10 == 0 && !w.isCut(node) {
				w.put(&coordinationv1.Lease{
					ObjectMeta: metav1.ObjectMeta{Namespace: v1.NamespaceNodeLease, Name: node},
					Spec:       coordinationv1.LeaseSpec{LeaseDurationSeconds: new(int32(40)), RenewTime: new(metav1.NowMicro())},
				})
			}
		}
		w.answerRequests()
		w.retry()
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
	}
}

func (w *world) answerRequests() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, obj := range w.objects["pods"] {
		request := api.RequestIn(obj.GetAnnotations())
		if request.Step != api.StepConfirm && request.Step != api.StepFail {
			continue
		}
		pod := obj.(*v1.Pod).DeepCopy()
		_, failing := api.Failing(pod)
		_, pullFailing := api.PullFailing(pod)
		if !failing && !pullFailing || w.isCut(pod.Spec.NodeName) {
			continue
		}
		if request.Step == api.StepFail {
			pod.Status.Phase = v1.PodFailed
		} else {
			request.Step = api.StepConfirmed
			pod.Annotations[api.RequestAnnotation] = request.String()
		}
		w.putLocked(pod)
	}
}

func (w *world) retry() {
	var due []*v1.Event
	w.stateMu.Lock()
	for _, event := range w.attempts {
		if time.Since(event.LastTimestamp.Time) >= attemptPeriod && !w.cutOff[event.Source.Host] {
			event.LastTimestamp = metav1.Now()
			event.Count++
			due = append(due, event.DeepCopy())
		}
	}
	w.stateMu.Unlock()
	for _, event := range due {
		w.put(event)
	}
}

// keepsFailing has the object's kubelet or controller give that warning now, and at each later attempt.
func (w *world) keepsFailing(event *v1.Event) {
	w.put(event)
	w.stateMu.Lock()
	defer w.stateMu.Unlock()
	w.attempts[event.Namespace+"/"+event.InvolvedObject.Name] = event
}

// fix ends the attempts at that object, and leaves its last error showing.
func (w *world) fix(obj metav1.Object) {
	w.stateMu.Lock()
	defer w.stateMu.Unlock()
	delete(w.attempts, obj.GetNamespace()+"/"+obj.GetName())
}

// refuse answers the requests with those names as RBAC would.
func (w *world) refuse(names ...string) {
	w.intercept(func(name string, _ *http.Request) error {
		if slices.Contains(names, name) {
			return apierrors.NewForbidden(v1.Resource("objects"), "", errors.New("no"))
		}
		return nil
	})
}

// told returns the messages of the controller's events with that reason, oldest first.
func (w *world) told(reason string) (messages []string) {
	events := slices.DeleteFunc(all[*v1.Event](w.apiServer), func(e *v1.Event) bool { return e.Reason != reason })
	slices.SortStableFunc(events, func(a, b *v1.Event) int { return a.FirstTimestamp.Compare(b.FirstTimestamp.Time) })
	for _, event := range events {
		messages = append(messages, event.Message)
	}
	return messages
}

func (w *world) wantTold(reason string, parts ...string) {
	w.t.Helper()
	messages := w.told(reason)
	for _, part := range parts {
		if len(messages) == 0 || !strings.Contains(messages[len(messages)-1], part) {
			w.t.Fatalf("want a last %s with %q, got %q", reason, part, messages)
		}
	}
}

func (w *world) wantNeverWarned() {
	w.t.Helper()
	if warnings := w.told(api.EventActionPending); len(warnings) > 0 {
		w.t.Fatalf("the owner was warned of what will not happen: %q", warnings)
	}
}

func (w *world) hasFailed(job *batchv1.Job) bool { return jobrules.IsEnding(latest(w.apiServer, job)) }

func (w *world) isEnded(pod *v1.Pod) bool { return observe.IsEnding(latest(w.apiServer, pod)) }

func (w *world) isMarked(pod *v1.Pod) bool {
	_, marked := api.Aborted(latest(w.apiServer, pod))
	return marked
}

// untouched returns an error if the controller has ended or marked anything, or says that it has.
func (w *world) untouched() error {
	for _, job := range all[*batchv1.Job](w.apiServer) {
		if job.Annotations[api.ReasonAnnotation] != "" {
			return fmt.Errorf("the Job %s has %v", job.Name, job.Annotations)
		}
	}
	for _, pod := range all[*v1.Pod](w.apiServer) {
		if _, marked := api.Aborted(pod); marked {
			return fmt.Errorf("pod %s is marked", pod.Name)
		}
	}
	if ended := w.told(api.EventPodDeleted); len(ended) > 0 {
		return fmt.Errorf("an event says: %s", ended[0])
	}
	return nil
}

func (w *world) wantUntouched() {
	w.t.Helper()
	if err := w.untouched(); err != nil {
		w.t.Fatal(err)
	}
}

// wantSpared lets ample time pass.
func (w *world) wantSpared() {
	w.t.Helper()
	w.pass(ample)
	w.wantUntouched()
}

// wantFailedAfter wants the Job failed, and nothing touched before that time is over.
func (w *world) wantFailedAfter(wait time.Duration, job *batchv1.Job, reason api.Reason) {
	w.t.Helper()
	w.pass(wait - time.Second)
	w.wantUntouched()
	w.passUntil("the Job to fail", func() bool { return w.hasFailed(job) })
	if got := latest(w.apiServer, job); got.Status.Conditions[0].Reason != string(reason) || got.Annotations[api.ReasonAnnotation] != string(reason) {
		w.t.Fatalf("the Job has %+v and %v, want %s", got.Status.Conditions, got.Annotations, reason)
	}
}
