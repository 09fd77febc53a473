package controller

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clocktesting "k8s.io/utils/clock/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podstartup/podstartup/pkg/api"
)

// epoch is when the test pod's condition turned True.
var epoch = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

const testMessage = `container "main" needs Secret "db", which does not exist`

func ownedBy(apiVersion, kind, name string) []metav1.OwnerReference {
	return []metav1.OwnerReference{{APIVersion: apiVersion, Kind: kind, Name: name, UID: types.UID(name + "-uid"), Controller: new(true)}}
}

func failingPod() *v1.Pod {
	return &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: "team", Name: "pod", UID: "pod-uid", ResourceVersion: "1", Generation: 1,
			CreationTimestamp: metav1.NewTime(epoch),
			Annotations:       map[string]string{},
			OwnerReferences:   ownedBy("batch/v1", "Job", "job"),
		},
		Spec: v1.PodSpec{NodeName: "node", RestartPolicy: v1.RestartPolicyNever},
		Status: v1.PodStatus{
			Phase: v1.PodPending, ObservedGeneration: 1,
			Conditions: []v1.PodCondition{{
				Type: api.PodFailedToStartup, Status: v1.ConditionTrue, LastTransitionTime: metav1.NewTime(epoch),
				Reason: string(api.ReasonSecretNotFound), Message: testMessage,
			}},
		},
	}
}

// world is an API server with one pod, and a cache of it. The library's fake
// client is not used because it ignores UID preconditions.
type world struct {
	t      *testing.T
	policy Policy
	clock  *clocktesting.FakeClock
	r      *reconciler

	pod  *v1.Pod
	node *v1.Node
	job  *batchv1.Job
	// stale, if set, is what the cache still holds.
	stale *v1.Pod

	// siblings are the Job's other pods, and warnings are the pod's events.
	siblings []v1.Pod
	warnings []v1.Event
	cronJob  *batchv1.CronJob
	hasClaim bool

	events    []*v1.Event
	deleted   bool
	nodeReads int
	// before runs ahead of each request, and may fail it.
	before func(request string) error
}

func newWorld(t *testing.T) *world {
	return &world{
		t: t, policy: DefaultPolicy(), clock: clocktesting.NewFakeClock(epoch), pod: failingPod(),
		job: &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "job", UID: "job-uid", ResourceVersion: "1"}},
		node: &v1.Node{Status: v1.NodeStatus{Conditions: []v1.NodeCondition{
			{Type: v1.NodeReady, Status: v1.ConditionTrue, LastTransitionTime: metav1.NewTime(epoch.Add(-time.Hour))},
		}}},
		before: func(string) error { return nil },
	}
}

func (w *world) condition() *v1.PodCondition { return api.Condition(&w.pod.Status) }

// restart drops all that the controller holds in memory.
func (w *world) restart() { w.r = nil }

func (w *world) start() {
	c := interceptor.NewClient(nil, interceptor.Funcs{Get: w.get, List: w.list, Patch: w.patch, Create: w.create, Delete: w.delete})
	w.r = newReconciler(w.policy, c, c, w.clock)
}

// pass moves the clock on to that time after the epoch, with the controller in touch with the API server.
func (w *world) pass(until time.Duration) {
	for end := epoch.Add(until); w.clock.Now().Before(end); {
		w.clock.Step(min(contactPeriod, end.Sub(w.clock.Now())))
		w.r.contact.ask(w.t.Context())
	}
}

// try reconciles at the given time after the epoch. A controller that is not running started an hour before.
func (w *world) try(at time.Duration) (time.Duration, error) {
	if w.r == nil {
		w.clock.SetTime(epoch.Add(at - time.Hour))
		w.start()
	}
	w.pass(at)
	result, err := w.r.Reconcile(w.t.Context(), reconcile.Request{NamespacedName: client.ObjectKeyFromObject(failingPod())})
	return result.RequeueAfter, err
}

func (w *world) reconcile(at time.Duration) time.Duration {
	w.t.Helper()
	wait, err := w.try(at)
	if err != nil {
		w.t.Fatal(err)
	}
	return wait
}

func (w *world) wantUntouched() {
	w.t.Helper()
	if w.deleted || len(w.events) > 0 || w.job != nil && w.job.Annotations[api.ReasonAnnotation] != "" {
		w.t.Fatalf("deleted = %v with %d events and the Job %v, want the pod left alone", w.deleted, len(w.events), w.job)
	}
}

func (w *world) jobFailed() bool {
	return w.job != nil && w.job.Spec.ActiveDeadlineSeconds != nil && *w.job.Spec.ActiveDeadlineSeconds == 1
}

func (w *world) wantJobFailed() {
	w.t.Helper()
	if !w.jobFailed() || w.deleted || len(w.events) == 0 {
		w.t.Fatalf("deleted = %v with %d events and the Job %v, want only the Job failed", w.deleted, len(w.events), w.job)
	}
}

// load takes the rules of a policy file.
func (w *world) load(rules string) {
	w.t.Helper()
	if err := w.policy.LoadRules([]byte(fileHead+rules), Scope{}); err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) wantDeleted() {
	w.t.Helper()
	if !w.deleted || len(w.events) == 0 || w.jobFailed() {
		w.t.Fatalf("deleted = %v with %d events, want the pod deleted and the cause recorded", w.deleted, len(w.events))
	}
}

func (w *world) get(_ context.Context, _ client.WithWatch, key client.ObjectKey, object client.Object, _ ...client.GetOption) error {
	switch object := object.(type) {
	case *v1.Pod:
		pod := w.pod
		if w.stale != nil {
			pod = w.stale
		}
		if pod != nil {
			w.policy.strip(pod.DeepCopy()).DeepCopyInto(object)
			return nil
		}
	case *v1.Node:
		if key.Name == Name {
			return cmp.Or(w.before("contact"), error(apierrors.NewNotFound(v1.Resource("nodes"), Name)))
		}
		w.nodeReads++
		if w.node != nil {
			w.node.DeepCopyInto(object)
			return w.before("get node")
		}
	case *batchv1.Job:
		if w.job != nil {
			w.job.DeepCopyInto(object)
			return w.before("get job")
		}
	case *batchv1.CronJob:
		if w.cronJob != nil {
			w.cronJob.DeepCopyInto(object)
			return nil
		}
	case *v1.PersistentVolumeClaim:
		if err := w.before("get claim"); err != nil || w.hasClaim {
			return err
		}
	}
	return apierrors.NewNotFound(v1.Resource("objects"), key.Name)
}

func (w *world) list(_ context.Context, _ client.WithWatch, list client.ObjectList, _ ...client.ListOption) error {
	switch list := list.(type) {
	case *v1.EventList:
		for i := range w.warnings {
			list.Items = append(list.Items, *stripEvent(&w.warnings[i]))
		}
	case *v1.NodeList:
		list.Items = []v1.Node{*w.node}
	case *v1.PodList:
		if list.Items = w.siblings; w.pod != nil {
			list.Items = append(list.Items, *w.pod)
		}
		return w.before("list pods")
	}
	return nil
}

func (w *world) patch(_ context.Context, _ client.WithWatch, object client.Object, patch client.Patch, _ ...client.PatchOption) error {
	data, err := patch.Data(object)
	if err := cmp.Or(err, w.before("patch job")); err != nil {
		return err
	}
	if strings.Contains(string(data), "resourceVersion") && object.GetResourceVersion() != w.job.ResourceVersion {
		return apierrors.NewConflict(batchv1.Resource("jobs"), object.GetName(), errors.New("it has changed"))
	}
	w.job = object.(*batchv1.Job)
	return nil
}

func (w *world) create(_ context.Context, _ client.WithWatch, object client.Object, _ ...client.CreateOption) error {
	event := object.(*v1.Event)
	if err := w.before("record on " + event.InvolvedObject.Kind); err != nil {
		return err
	}
	for _, old := range w.events {
		if old.Name == event.Name {
			return apierrors.NewAlreadyExists(v1.Resource("events"), event.Name)
		}
	}
	w.events = append(w.events, event)
	return nil
}

func (w *world) delete(_ context.Context, _ client.WithWatch, object client.Object, opts ...client.DeleteOption) error {
	options := (&client.DeleteOptions{}).ApplyOptions(opts)
	if options.GracePeriodSeconds != nil {
		w.t.Error("the deletion overrides the pod's termination grace period")
	}
	request := "delete"
	if len(options.DryRun) > 0 {
		request = "rehearse"
	}
	if err := w.before(request); err != nil {
		return err
	}
	if w.pod == nil {
		return apierrors.NewNotFound(v1.Resource("pods"), object.GetName())
	}
	if p := options.Preconditions; p != nil &&
		(p.UID != nil && *p.UID != w.pod.UID || p.ResourceVersion != nil && *p.ResourceVersion != w.pod.ResourceVersion) {
		return apierrors.NewConflict(v1.Resource("pods"), object.GetName(), errors.New("precondition failed"))
	}
	w.deleted = w.deleted || request == "delete"
	return nil
}
