package lookup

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
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/apimachinery/pkg/watch"
	dynamicfake "k8s.io/client-go/dynamic/fake"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

var (
	everything = diagnose.Query{Namespace: "ns"}
	busy       = apierrors.NewServiceUnavailable("busy")
	forbidden  = apierrors.NewForbidden(schema.GroupResource{}, "", errors.New("no"))
)

// client-go paces its error log by the real clock, which would stop a bubble's fake one.
func TestMain(m *testing.M) {
	utilruntime.ErrorHandlers = nil
	m.Run()
}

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

// A nil Dynamic and Mapper show that the Secret which owns the pods is never asked for.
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
	state, err := (&Cluster{Client: client}).Read(t.Context(), everything)
	if err != nil || len(state.Objects) != 1200 {
		t.Fatalf("want 1200 pods, got %v", err)
	}
	want := []string{"list cronjobs", "list daemonsets", "list deployments", "list events", "list jobs", "list pods", "list pods", "list pods", "list replicasets", "list statefulsets"}
	if got := requests(client); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestFailedLists(t *testing.T) {
	pod := newPod("p")
	pod.OwnerReferences = []metav1.OwnerReference{{APIVersion: "example.com/v1", Kind: "Flow", Name: "f"}}
	pod.Status.Conditions = []v1.PodCondition{{Type: v1.PodScheduled, Status: v1.ConditionFalse, Message: "1 node(s) had untolerated taint(s)"}}
	flows := schema.GroupVersionResource{Group: "example.com", Version: "v1", Resource: "flows"}
	mapper := meta.NewDefaultRESTMapper([]schema.GroupVersion{flows.GroupVersion()})
	mapper.Add(flows.GroupVersion().WithKind("Flow"), meta.RESTScopeNamespace)

	const always, fatal = 1000, "an error"
	for _, test := range []struct {
		resource string
		err      error
		times    int
		lacked   string
	}{
		{"events", forbidden, always, "events"}, {"nodes", forbidden, always, "nodes"}, {"deployments", forbidden, always, "deployments"},
		{"pods", forbidden, 1, fatal}, {"jobs", forbidden, 1, fatal},
		{"pods", busy, 3, ""}, {"pods", busy, always, fatal}, {"events", busy, always, "events"},
		{"flows", apierrors.NewNotFound(flows.GroupResource(), ""), always, "flows.example.com"},
		{"flows", apierrors.NewInternalError(errors.New("conversion failed")), always, "flows.example.com"},
	} {
		synctest.Test(t, func(t *testing.T) {
			client := fake.NewClientset(pod)
			dynamic := dynamicfake.NewSimpleDynamicClientWithCustomListKinds(runtime.NewScheme(), map[schema.GroupVersionResource]string{flows: "FlowList"})
			fail := func(clienttesting.Action) (bool, runtime.Object, error) {
				test.times--
				return test.times >= 0, nil, test.err
			}
			client.PrependReactor("list", test.resource, fail)
			dynamic.PrependReactor("list", test.resource, fail)
			state, err := (&Cluster{Client: client, Dynamic: dynamic, Mapper: mapper}).Read(t.Context(), everything, diagnose.Query{Kind: schema.GroupKind{Group: "batch", Kind: "Job"}})
			got := fatal
			if err == nil {
				got = ""
				for _, lack := range state.Lacked {
					got += lack.Resource
				}
			}
			if got != test.lacked {
				t.Errorf("%s: %v: got %q, %v", test.resource, test.err, got, err)
			}
		})
	}
}

// watchPods runs a watch until the test ends. Its result checks the pods and the warnings after two minutes of the bubble's fake clock.
func watchPods(t *testing.T, client *fake.Clientset) func(pods, warnings int64) {
	var pods, warnings atomic.Int64
	result := make(chan error)
	go func() {
		result <- (&Cluster{Client: client}).Watch(t.Context(), []diagnose.Query{everything},
			func(s *State) bool { pods.Store(int64(len(s.Objects))); return true },
			func(error) { warnings.Add(1) })
	}()
	t.Cleanup(func() {
		if err := <-result; !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		time.Sleep(time.Minute) // A retry may be asleep.
	})
	return func(wantPods, wantWarnings int64) {
		t.Helper()
		if time.Sleep(2 * time.Minute); pods.Load() != wantPods || warnings.Load() != wantWarnings {
			t.Errorf("got %d pods and %d warnings, want %d and %d", pods.Load(), warnings.Load(), wantPods, wantWarnings)
		}
	}
}

func TestWatchOutlastsAnOutage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, podWatch := fake.NewClientset(newPod("a")), watch.NewFake()
		var down, watched atomic.Bool
		client.PrependReactor("list", "pods", func(clienttesting.Action) (bool, runtime.Object, error) { return down.Load(), nil, busy })
		client.PrependWatchReactor("pods", func(clienttesting.Action) (bool, watch.Interface, error) {
			if down.Load() {
				return true, nil, apierrors.NewTooManyRequests("busy", 1)
			}
			return !watched.Swap(true), podWatch, nil
		})
		expect := watchPods(t, client)
		podWatch.Add(newPod("b"))
		podWatch.Add(newPod("c"))
		podWatch.Delete(newPod("a"))
		expect(2, 0)
		down.Store(true)
		podWatch.Stop()
		expect(2, 1)
		down.Store(false)
		expect(1, 1)
	})
}

func TestAWatchThatKeepsFailingBacksOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client := fake.NewClientset(newPod("a"))
		client.PrependWatchReactor("pods", func(clienttesting.Action) (bool, watch.Interface, error) { return true, nil, forbidden })
		expect := watchPods(t, client)
		expect(1, 0)
		if err := client.Tracker().Add(newPod("b")); err != nil {
			t.Fatal(err)
		}
		expect(2, 0)
		// Eight first lists, and then only the pods, ever more rarely.
		if lists := slices.DeleteFunc(requests(client), func(r string) bool { return r[0] != 'l' }); len(lists) > 8+15 {
			t.Errorf("got %d lists in four minutes: %q", len(lists), lists)
		}
	})
}
