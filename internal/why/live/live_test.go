package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
)

func newPod(name string) *v1.Pod {
	return &v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: name}}
}

func requests(client *fake.Clientset) []string {
	var all []string
	for _, action := range client.Actions() {
		all = append(all, action.GetVerb()+" "+action.GetResource().Resource)
	}
	slices.Sort(all)
	return all
}

// A nil Metadata and Mapper show that the Secret which owns the pods is never asked for.
func TestReadMakesOnlyPagedLists(t *testing.T) {
	client := fake.NewClientset()
	client.PrependReactor("list", "pods", func(action clienttesting.Action) (bool, runtime.Object, error) {
		opts := action.(clienttesting.ListActionImpl).ListOptions
		from, _ := strconv.Atoi(opts.Continue)
		page := &v1.PodList{}
		for i := from; i < min(from+int(opts.Limit), 1200); i++ {
			pod := newPod(fmt.Sprint(i))
			pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "Secret", Name: "s"}}
			page.Items = append(page.Items, *pod)
		}
		if next := from + len(page.Items); next < 1200 {
			page.Continue = strconv.Itoa(next)
		}
		return true, page, nil
	})
	state, err := (&Cluster{Client: client}).Read(t.Context())
	if err != nil || len(state.Objects) != 1200 {
		t.Fatalf("want 1200 pods, got %v", err)
	}
	want := []string{"list cronjobs", "list daemonsets", "list deployments", "list events", "list jobs", "list pods", "list pods", "list pods", "list replicasets", "list statefulsets"}
	if got := requests(client); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestRefusals(t *testing.T) {
	tainted := newPod("p")
	tainted.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Message: "1 node(s) had untolerated taint(s)"}}
	forbidden := apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("no"))
	for _, test := range []struct {
		resource string
		err      error
		fatal    bool
	}{
		{"events", forbidden, false}, {"nodes", forbidden, false}, {"deployments", forbidden, false},
		{"pods", forbidden, true}, {"jobs", forbidden, true}, {"events", apierrors.NewServiceUnavailable("busy"), true},
	} {
		client := fake.NewClientset(tainted)
		client.PrependReactor("list", test.resource, func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, test.err })
		c := &Cluster{Client: client, Required: []schema.GroupKind{{Group: "batch", Kind: "Job"}}}
		state, err := c.Read(t.Context())
		if test.fatal != (err != nil) || err == nil && !slices.Equal(state.Lacked, []string{test.resource}) {
			t.Errorf("%s: %v: got %+v, %v", test.resource, test.err, state, err)
		}
	}
}

func TestWatchOutlastsAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, podWatch := fake.NewClientset(newPod("a")), watch.NewFake()
		var down, watched atomic.Bool
		client.PrependReactor("list", "pods", func(clienttesting.Action) (bool, runtime.Object, error) {
			return down.Load(), nil, errors.New("down")
		})
		client.PrependWatchReactor("pods", func(clienttesting.Action) (bool, watch.Interface, error) {
			return !watched.Swap(true), podWatch, nil
		})

		var pods, warnings atomic.Int64
		ctx, cancel := context.WithCancel(t.Context())
		result := make(chan error)
		go func() {
			result <- (&Cluster{Client: client}).Watch(ctx,
				func(s *State) bool { pods.Store(int64(len(s.Objects))); return true },
				func(error) { warnings.Add(1) })
		}()
		expect := func(wantPods, wantWarnings int64) {
			t.Helper()
			time.Sleep(time.Minute) // On the bubble's fake clock.
			if pods.Load() != wantPods || warnings.Load() != wantWarnings {
				t.Errorf("got %d pods and %d warnings, want %d and %d", pods.Load(), warnings.Load(), wantPods, wantWarnings)
			}
		}
		podWatch.Add(newPod("b"))
		podWatch.Add(newPod("c"))
		podWatch.Delete(newPod("a"))
		expect(2, 0)
		down.Store(true)
		podWatch.Stop()
		expect(2, 1)
		down.Store(false)
		expect(1, 1)
		cancel()
		if err := <-result; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
	})
}
