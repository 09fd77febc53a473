package controller

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	clocktesting "k8s.io/utils/clock/testing"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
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

	// siblings are the Job's other pods, and podEvents are the pod's events.
	siblings  []v1.Pod
	podEvents []v1.Event
	cronJob   *batchv1.CronJob
	hasClaim  bool
	// hasNamed means that the ServiceAccount or class which a refusal names exists.
	hasNamed bool
	quota    *v1.ResourceQuota
	// key is what is reconciled, if that is not the pod.
	key string
	// cutOff means that the kubelet answers no request. Its Lease has had no gap since leaseSince.
	cutOff     bool
	leaseSince time.Time

	// warnings has the events that come before an action, and events the rest.
	events, warnings []*v1.Event
	namespace        labels.Set
	deleted          bool
	nodeReads        int
	podLists         int
	// before runs ahead of each request, and may fail it.
	before func(request string) error
}

func newWorld(t *testing.T) *world {
	return &world{
		t: t, policy: DefaultPolicy(), clock: clocktesting.NewFakeClock(epoch), pod: failingPod(),
		job: &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "job", UID: "job-uid", ResourceVersion: "1"}, Spec: batchv1.JobSpec{BackoffLimit: new(int32(6))}},
		node: &v1.Node{Status: v1.NodeStatus{DeclaredFeatures: []string{"PodFailedToStartupCondition", "PodStartupDeadline"}, Conditions: []v1.NodeCondition{
			{Type: v1.NodeReady, Status: v1.ConditionTrue, LastTransitionTime: metav1.NewTime(epoch.Add(-time.Hour))},
		}}},
		before: func(string) error { return nil },
	}
}

func (w *world) condition() *v1.PodCondition { return api.Condition(&w.pod.Status) }

// restart drops all that the controller holds in memory.
func (w *world) restart() { w.r = nil }

func (w *world) start() {
	live := interceptor.NewClient(nil, interceptor.Funcs{Get: w.get, List: w.list, Patch: w.patch, SubResourcePatch: w.patchStatus, Create: w.create, Delete: w.delete})
	cached := interceptor.NewClient(nil, interceptor.Funcs{Get: w.getCached, List: w.listCached})
	marked := interceptor.NewClient(nil, interceptor.Funcs{Get: w.getMarked, List: w.listCached})
	w.r = newReconciler(w.policy, cached, marked, live, w.clock)
	w.r.policyIn = func(string) Policy { return w.policy }
	w.r.contact, w.r.leases = &contact{live: live, clock: w.clock}, w
}

func (*world) follow(string, time.Time) {}

func (w *world) unbrokenSince(string) time.Time {
	if w.cutOff {
		return w.clock.Now()
	}
	return w.leaseSince
}

// answer is the kubelet's part, for a cause that holds.
func (w *world) answer() {
	if request := api.RequestIn(w.pod.Annotations); request.Step == api.StepConfirm && !w.cutOff {
		request.Step = api.StepConfirmed
		w.pod.Annotations[api.RequestAnnotation] = request.String()
		w.pod.ResourceVersion += "+"
	}
}

// pass moves the clock on to that time after the epoch, with the controller in touch with the API server.
func (w *world) pass(until time.Duration) {
	for end := epoch.Add(until); w.clock.Now().Before(end); {
		w.clock.Step(min(contactPeriod, end.Sub(w.clock.Now())))
		w.r.contact.ask(w.t.Context())
	}
}

// try reconciles at the given time after the epoch, and again whenever that changes the pod. A controller that is not running started an hour before.
func (w *world) try(at time.Duration) (time.Duration, error) {
	if w.r == nil {
		w.clock.SetTime(epoch.Add(at - time.Hour))
		w.start()
	}
	w.pass(at)
	for range 10 {
		before := w.pod.DeepCopy()
		result, err := w.r.Reconcile(w.t.Context(), reconcile.Request{NamespacedName: client.ObjectKey{Namespace: "team", Name: cmp.Or(w.key, "pod")}})
		if err != nil || w.pod == nil || before == nil || w.deleted {
			return result.RequeueAfter, err
		}
		if w.answer(); w.pod.ResourceVersion == before.ResourceVersion {
			return result.RequeueAfter, nil
		}
	}
	return 0, errors.New("the controller keeps changing the pod")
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
	if w.deleted || w.isMarked() || len(w.events) > 0 || w.job != nil && w.job.Annotations[api.ReasonAnnotation] != "" {
		w.t.Fatalf("deleted = %v with %d events and the Job %v, want the pod left alone", w.deleted, len(w.events), w.job)
	}
}

func (w *world) isMarked() bool {
	if w.pod == nil {
		return false
	}
	_, marked := api.Aborted(w.pod)
	return marked
}

func (w *world) jobFailed() bool { return w.job != nil && jobrules.IsEnding(w.job) }

func (w *world) wantJobFailed() {
	w.t.Helper()
	if !w.jobFailed() || !w.isMarked() || w.deleted || len(w.events) == 0 {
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
	if !w.deleted || !w.isMarked() || len(w.events) == 0 || w.jobFailed() {
		w.t.Fatalf("deleted = %v with %d events, want the pod deleted and the cause recorded", w.deleted, len(w.events))
	}
}

var errAbsent = apierrors.NewNotFound(v1.Resource("objects"), "name")

func (w *world) getCached(_ context.Context, _ client.WithWatch, _ client.ObjectKey, object client.Object, _ ...client.GetOption) error {
	pod := cmp.Or(w.stale, w.pod)
	if pod == nil || pod.Status.Phase != v1.PodPending {
		return errAbsent
	}
	w.policy.strip(pod.DeepCopy()).DeepCopyInto(object.(*v1.Pod))
	return nil
}

func (w *world) getMarked(_ context.Context, _ client.WithWatch, _ client.ObjectKey, object client.Object, _ ...client.GetOption) error {
	if w.pod == nil || w.pod.Labels[markLabel] == "" || w.pod.Status.Phase == v1.PodFailed {
		return errAbsent
	}
	slim, err := markedCacheOptions(Scope{}).DefaultTransform(w.pod.DeepCopy())
	slim.(*v1.Pod).DeepCopyInto(object.(*v1.Pod))
	return err
}

func (w *world) listCached(_ context.Context, _ client.WithWatch, list client.ObjectList, _ ...client.ListOption) error {
	events := list.(*v1.EventList)
	for i := range w.podEvents {
		if w.podEvents[i].Type == v1.EventTypeWarning {
			events.Items = append(events.Items, *stripEvent(&w.podEvents[i]))
		}
	}
	return nil
}

func (w *world) get(_ context.Context, _ client.WithWatch, key client.ObjectKey, object client.Object, _ ...client.GetOption) error {
	switch object := object.(type) {
	case *v1.Node:
		if key.Name == Name {
			return cmp.Or(w.before("contact"), error(errAbsent))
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
	case *v1.Namespace:
		object.Labels = w.namespace
		return w.before("get namespace")
	case *batchv1.CronJob:
		if w.cronJob != nil {
			w.cronJob.DeepCopyInto(object)
			return nil
		}
	case *v1.ServiceAccount, *schedulingv1.PriorityClass, *nodev1.RuntimeClass:
		if err := w.before("get named"); err != nil || w.hasNamed {
			return err
		}
	case *v1.ResourceQuota:
		if w.quota != nil {
			w.quota.DeepCopyInto(object)
			return nil
		}
	case *v1.PersistentVolumeClaim:
		if err := w.before("get claim"); err != nil || w.hasClaim {
			return err
		}
	}
	return errAbsent
}

func (w *world) list(_ context.Context, _ client.WithWatch, list client.ObjectList, opts ...client.ListOption) error {
	switch list := list.(type) {
	case *v1.EventList:
		list.Items = w.podEvents
		return w.before("list events")
	case *v1.NodeList:
		list.Items = []v1.Node{*w.node}
	case *v1.PodList:
		if options := (&client.ListOptions{}).ApplyOptions(opts); options.FieldSelector == nil {
			w.podLists++
			list.Items = slices.DeleteFunc(slices.Clone(w.siblings), func(pod v1.Pod) bool {
				return !metav1.IsControlledBy(&pod, w.job) && options.LabelSelector.String() != jobSetLabel+"=set"
			})
		}
		if w.pod != nil {
			list.Items = append(list.Items, *w.pod.DeepCopy())
		}
		return w.before("list pods")
	}
	return nil
}

func (w *world) patch(_ context.Context, _ client.WithWatch, object client.Object, patch client.Patch, opts ...client.PatchOption) error {
	return w.apply("", object, patch, (&client.PatchOptions{}).ApplyOptions(opts).DryRun)
}

func (w *world) patchStatus(_ context.Context, _ client.Client, _ string, object client.Object, patch client.Patch, opts ...client.SubResourcePatchOption) error {
	return w.apply("/status", object, patch, (&client.SubResourcePatchOptions{}).ApplyOptions(opts).DryRun)
}

func (w *world) apply(subresource string, object client.Object, patch client.Patch, dryRun []string) error {
	request, stored := "patch job", client.Object(w.job)
	if _, isPod := object.(*v1.Pod); isPod {
		if request, stored = "patch pod", w.pod; w.pod == nil {
			return errAbsent
		}
	}
	data, err := patch.Data(object)
	if err := cmp.Or(err, w.before(request+subresource)); err != nil {
		return err
	}
	if strings.Contains(string(data), `"spec"`) && request+subresource != "patch pod" {
		w.t.Errorf("%s%s writes the spec: %s", request, subresource, data)
	}
	if strings.Contains(string(data), "resourceVersion") && object.GetResourceVersion() != stored.GetResourceVersion() {
		return apierrors.NewConflict(v1.Resource("objects"), object.GetName(), errors.New("it has changed"))
	}
	if len(dryRun) > 0 {
		return nil
	}
	original, err := json.Marshal(stored)
	if err != nil {
		return err
	}
	patched, err := strategicpatch.StrategicMergePatch(original, data, stored)
	version := stored.GetResourceVersion() + "+"
	for _, into := range []client.Object{stored, object} {
		reflect.ValueOf(into).Elem().SetZero()
		err = cmp.Or(err, json.Unmarshal(patched, into))
		into.SetResourceVersion(version)
	}
	return err
}

func (w *world) create(_ context.Context, _ client.WithWatch, object client.Object, _ ...client.CreateOption) error {
	event := object.(*v1.Event)
	if event.Action == "Warn" {
		w.warnings = append(w.warnings, event)
		return nil
	}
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
