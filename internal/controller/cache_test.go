package controller

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/podstartup/podstartup/pkg/api"
)

func pick[T any](r *rand.Rand, values ...T) T { return values[r.IntN(len(values))] }

func randomPod(r *rand.Rand) *v1.Pod {
	pod := failingPod()
	pod.Status.Phase = pick(r, v1.PodPending, v1.PodPending, v1.PodRunning, v1.PodFailed)
	pod.DeletionTimestamp = pick(r, nil, nil, &metav1.Time{Time: epoch})
	pod.Spec.RestartPolicy = pick(r, v1.RestartPolicyNever, v1.RestartPolicyAlways)
	pod.OwnerReferences = pick(r, nil, pod.OwnerReferences, ownedBy("apps/v1", "ReplicaSet", "web"))
	pod.Annotations[pick(r, "other", api.KeepAnnotation, v1.MirrorPodAnnotationKey)] = pick(r, "", "true", "false")
	pod.Labels = map[string]string{pick(r, "team", "other"): pick(r, "a", "b")}
	pod.Status.Conditions[0].Status = pick(r, v1.ConditionTrue, v1.ConditionTrue, v1.ConditionFalse)
	pod.Status.Conditions = append([]v1.PodCondition{{Type: v1.PodScheduled}}, pod.Status.Conditions[:pick(r, 0, 1, 1, 1)]...)
	states := []v1.ContainerState{
		{},
		{Waiting: &v1.ContainerStateWaiting{}},
		{Running: &v1.ContainerStateRunning{}},
		{Terminated: &v1.ContainerStateTerminated{}},
		{Terminated: &v1.ContainerStateTerminated{StartedAt: metav1.NewTime(epoch)}},
	}
	for _, statuses := range []*[]v1.ContainerStatus{&pod.Status.InitContainerStatuses, &pod.Status.ContainerStatuses} {
		for range r.IntN(3) {
			*statuses = append(*statuses, v1.ContainerStatus{State: pick(r, states...), LastTerminationState: pick(r, states...)})
		}
	}
	return pod
}

func TestStripChangesNoDecision(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	policy := DefaultPolicy()
	failing := 0
	for range 2000 {
		pod := randomPod(r)
		policy.BarePods = pick(r, false, true)
		policy.Rules = pick(r, nil, []Rule{{Name: "some", Action: Keep, Selector: labels.Set{"team": "a"}.AsSelector(), Inferred: pick(r, false, true)}})
		slim := policy.strip(pod.DeepCopy())
		want, wantOK := api.Failing(pod)
		if got, ok := api.Failing(slim); got != want || ok != wantOK {
			t.Fatalf("Failing = %v, %v when stripped, but %v, %v for %v", got, ok, want, wantOK, pod)
		}
		if !wantOK {
			continue
		}
		failing++
		if c := (cause{Failure: want}); policy.decide(facts{pod: slim, cause: c}) != policy.decide(facts{pod: pod, cause: c}) {
			t.Fatalf("stripping changes the decision on %v", pod)
		}
		// An informer may transform an object twice.
		if diff := cmp.Diff(slim, policy.strip(slim.DeepCopy())); diff != "" {
			t.Fatalf("stripping again changes the pod:\n%s", diff)
		}
	}
	if failing < 100 {
		t.Errorf("only %d of the pods were failing", failing)
	}
}

func TestCachedSizeIgnoresThePodsSize(t *testing.T) {
	filler := strings.Repeat("x", 4096)
	pod := failingPod()
	pod.Labels = map[string]string{"a": filler}
	pod.Annotations["a"] = filler
	pod.ManagedFields = []metav1.ManagedFieldsEntry{{Manager: filler}}
	pod.Spec.Containers = []v1.Container{{Env: []v1.EnvVar{{Value: filler}}}}
	pod.Status.ContainerStatuses = []v1.ContainerStatus{{Image: filler}}
	cached, err := pendingCacheOptions(Scope{}, new(Policy).strip).DefaultTransform(pod)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(new(Policy).strip(failingPod()), cached); diff != "" {
		t.Errorf("the cache holds more than it needs:\n%s", diff)
	}
}

func TestCacheOptions(t *testing.T) {
	all := pendingCacheOptions(Scope{}, new(Policy).strip)
	if got := all.DefaultFieldSelector.String(); got != "status.phase=Pending" || all.DefaultNamespaces != nil {
		t.Errorf("default scope: fields %q, namespaces %v", got, all.DefaultNamespaces)
	}
	some := pendingCacheOptions(Scope{Namespaces: []string{"a", "b"}, ExcludeNamespaces: []string{"c"}, Selector: labels.Set{"k": "v"}.AsSelector()}, nil)
	if got := some.DefaultFieldSelector.String(); got != "status.phase=Pending,metadata.namespace!=c" ||
		len(some.DefaultNamespaces) != 2 || some.DefaultLabelSelector.String() != "k=v" {
		t.Errorf("narrow scope: fields %q, namespaces %v, labels %v", got, some.DefaultNamespaces, some.DefaultLabelSelector)
	}
}

func TestOnlyMarkedPodsThatMayYetRunAreCached(t *testing.T) {
	options := markedCacheOptions(Scope{Selector: labels.Set{"k": "v"}.AsSelector()})
	if fields, labels := options.DefaultFieldSelector.String(), options.DefaultLabelSelector.String(); fields != "status.phase!=Failed,status.phase!=Succeeded" || labels != "k=v,"+markLabel+"=true" {
		t.Errorf("fields %q, labels %q", fields, labels)
	}
}
