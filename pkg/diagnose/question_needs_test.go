package diagnose_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

func kindOf(obj runtime.Object) schema.GroupKind {
	if kind := obj.GetObjectKind().GroupVersionKind(); kind.Kind != "" {
		return kind.GroupKind()
	}
	kinds, _, _ := scheme.Scheme.ObjectKinds(obj)
	return kinds[0].GroupKind()
}

// selects answers for the API server.
func selects(n diagnose.Need, obj runtime.Object) bool {
	meta, set := obj.(metav1.Object), fields.Set{}
	switch obj := obj.(type) {
	case *v1.Event:
		set = fields.Set{"reason": obj.Reason, "involvedObject.kind": obj.InvolvedObject.Kind, "involvedObject.name": obj.InvolvedObject.Name}
	case *v1.Pod:
		set = fields.Set{"spec.schedulerName": obj.Spec.SchedulerName, "spec.nodeName": obj.Spec.NodeName}
	}
	selector, err := labels.Parse(n.Labels)
	return err == nil && kindOf(obj) == n.GroupKind && (n.Name == "" || n.Name == meta.GetName()) && n.Keeps(obj) &&
		selector.Matches(labels.Set(meta.GetLabels())) && fields.ParseSelectorOrDie(n.Fields).Matches(set)
}

// readFor follows the needs of a query, as kubectl why does.
func readFor(all objects, q diagnose.Query, unread ...schema.GroupKind) (answers []diagnose.Diagnosis, read []diagnose.Need) {
	for s := (&diagnose.Snapshot{Now: now, Unread: unread}); ; {
		index := diagnose.NewIndex(s)
		needs := slices.DeleteFunc(index.Needs(q), func(n diagnose.Need) bool { return slices.Contains(read, n) || slices.Contains(unread, n.GroupKind) })
		if len(needs) == 0 {
			return index.Select(q), read
		}
		read = append(read, needs...)
		for _, obj := range all {
			if slices.ContainsFunc(needs, func(n diagnose.Need) bool { return selects(n, obj) }) {
				s.Add(obj)
			}
		}
	}
}

// isFindable leaves out what only a look at the whole namespace finds: an owner that
// is only named, and the events of a gone pod where its owner's have expired.
func isFindable(all objects, top diagnose.Ref) bool {
	has := func(kind, name string) bool {
		return slices.ContainsFunc(all, func(obj runtime.Object) bool {
			e, isEvent := obj.(*v1.Event)
			return kindOf(obj).Kind == kind && obj.(metav1.Object).GetName() == name || isEvent && kind == "Pod" && strings.Contains(e.Message, "od: "+name)
		})
	}
	return has(top.Kind, top.Name) && !slices.ContainsFunc(all, func(obj runtime.Object) bool {
		e, isEvent := obj.(*v1.Event)
		return isEvent && e.InvolvedObject.Kind == "Pod" && !has("Pod", e.InvolvedObject.Name) || isEvent && e.InvolvedObject.Kind == "Job" && !has("Job", e.InvolvedObject.Name)
	})
}

func checkNeedsSuffice(t *testing.T, all objects, want diagnose.Diagnosis) {
	t.Helper()
	if !isFindable(all, want.Object) {
		return
	}
	if got, read := readFor(all, about(want.Object)); len(got) != 1 || !cmp.Equal(got[0], want) {
		t.Errorf("from %+v (-whole +needed):\n%s", read, cmp.Diff([]diagnose.Diagnosis{want}, got))
	}
}

// checkEveryAsker wants the same verdict, or Wait, whichever kind may not be read.
func checkEveryAsker(t *testing.T, all objects, want diagnose.Diagnosis) {
	t.Helper()
	for _, obj := range all {
		if kind := kindOf(obj); kind.Kind != "Pod" && kind != want.Object.GroupKind() {
			got, _ := readFor(all, about(want.Object), kind)
			// Only a node says that its kubelet knows better than its own events.
			if len(got) == 1 && got[0].Verdict != want.Verdict && got[0].Verdict != diagnose.Wait && !strings.Contains(describe(want), "its kubelet expects") {
				t.Errorf("without %s: got %s, and with it %s", kind, describe(got[0]), describe(want))
			}
		}
	}
}

func TestOneDeploymentNeedsOnlyItsOwn(t *testing.T) {
	web := diagnose.Query{Kind: schema.GroupKind{Group: "apps", Kind: "Deployment"}, Namespace: "ns", Name: "web"}
	for name, test := range map[string]struct {
		replicas int32
		state    option
		// more is what it reads after the Deployment, its ReplicaSets and its pods.
		more []string
	}{
		"ready":       {50, ready, nil},
		"with probes": {50, func(p *v1.Pod) { ready(p); withMain(liveness)(p) }, []string{"Event reason=Killing"}},
		"one stuck":   {1, configError(`secret "db" not found`), []string{"Event involvedObject.kind=Pod,involvedObject.name=web-1-0", "Node node"}},
		"many stuck":  {50, configError(`secret "db" not found`), []string{"Event ", "Node node"}},
	} {
		set := replicaSet("web-1", "Deployment/web", 1, test.replicas, test.replicas)
		set.Labels = webSelector.MatchLabels
		all := objects{set, deployment("web", test.replicas, test.replicas, test.replicas, func(d *appsv1.Deployment) { d.Spec.Selector = webSelector }), pod("other")}
		for i := range test.replicas {
			all = append(all, pod(fmt.Sprint("web-1-", i), ownedBy("ReplicaSet/web-1"), isWeb, test.state))
		}
		var got []string
		_, read := readFor(all, web)
		for _, n := range read {
			got = append(got, n.Kind+" "+n.Name+n.Labels+n.Fields)
			if n.Kind == "Event" && n.Keeps(&v1.Event{InvolvedObject: v1.ObjectReference{Kind: "Pod", Name: "other"}}) {
				t.Errorf("%s: %+v keeps the events of other pods", name, n)
			}
		}
		if diff := cmp.Diff(append([]string{"Deployment web", "Pod app=web", "ReplicaSet app=web"}, test.more...), got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestManyListsAreWidenedWithinEachNamespace(t *testing.T) {
	var queries []diagnose.Query
	for i := range 20 {
		queries = append(queries, diagnose.Query{Kind: schema.GroupKind{Kind: "ConfigMap"}, Namespace: fmt.Sprint("ns", i%2), Name: fmt.Sprint("c", i)})
	}
	if got := diagnose.NewIndex(&diagnose.Snapshot{}).Needs(queries...); len(got) != 2 || got[0].Namespace != "ns0" || got[1].Namespace != "ns1" {
		t.Errorf("got %+v", got)
	}
}

func TestASecretIsNeverNeeded(t *testing.T) {
	owned := pod("p", func(p *v1.Pod) {
		p.OwnerReferences = []metav1.OwnerReference{{APIVersion: "v1", Kind: "Secret", Name: "s"}}
	})
	if _, read := readFor(objects{owned}, diagnose.Query{}); len(read) == 0 || slices.ContainsFunc(read, func(n diagnose.Need) bool { return n.Kind == "Secret" }) {
		t.Errorf("got %+v", read)
	}
}
