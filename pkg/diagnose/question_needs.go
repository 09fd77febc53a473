package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
)

// Need is one list of objects that an answer reads. An empty field does not narrow it.
type Need struct {
	schema.GroupKind
	Namespace string `json:",omitempty"`
	Name      string `json:",omitempty"`
	// Labels and Fields are selectors, as the API server takes them.
	Labels string `json:",omitempty"`
	Fields string `json:",omitempty"`
	// OwnerKind is the kind of the objects' owner. The API server cannot select by that: see [Need.Keeps].
	OwnerKind string `json:",omitempty"`
	// About is how the names of the events' objects begin. Nor can it select by that.
	About string `json:",omitempty"`
	// OnePage says that the list is not worth more than one request.
	OnePage bool `json:",omitempty"`
	// Optional says that the list only helps to name a cause. No proof rests on it, and the answer does without it if it cannot be read.
	Optional bool `json:",omitempty"`
}

// Keeps reports whether an object that the API server has selected is of use.
func (n Need) Keeps(obj runtime.Object) bool {
	if event, ok := obj.(*v1.Event); ok {
		return strings.HasPrefix(event.InvolvedObject.Name, n.About)
	}
	object, ok := obj.(metav1.Object)
	if !ok || n.OwnerKind == "" {
		return ok
	}
	owner, _ := ownerOf(object)
	return owner.Kind == n.OwnerKind
}

func needOf(ref Ref) Need {
	return Need{GroupKind: ref.GroupKind(), Namespace: ref.Namespace, Name: ref.Name}
}

func (n Need) terms() [6]string {
	return [...]string{n.Namespace, n.Name, n.Labels, n.Fields, n.OwnerKind, n.About}
}

func (n Need) covers(other Need) bool {
	for i, term := range n.terms() {
		if term != "" && term != other.terms()[i] {
			return false
		}
	}
	return n.GroupKind == other.GroupKind && (!n.OnePage || other.OnePage)
}

// Needs returns the lists that the answers to the queries read. What one list holds may call for another, so start
// with an empty snapshot, add the lists that it lacks, and ask again until there is no new one. No list is of Secrets.
func (x *Index) Needs(queries ...Query) []Need {
	wanted := map[Need]bool{}
	for _, q := range queries {
		asked := &question{Index: x, query: q, wanted: wanted}
		found := len(asked.answers()) > 0
		if !q.Kind.Empty() {
			root := Need{GroupKind: q.Kind, Namespace: q.Namespace, Name: q.Name, Optional: q.Applied && isSetting(q.Kind)}
			if q.Labels != nil {
				root.Labels = q.Labels.String()
			}
			asked.want(root)
		}
		switch {
		case q.Kind.Empty():
			asked.want(Need{GroupKind: eventKind, Namespace: q.Namespace})
			asked.wantNamespace()
			for _, kind := range q.CustomKinds {
				asked.want(Need{GroupKind: kind, Namespace: q.Namespace, Optional: true})
			}
		case found && q.mayOwnWorkloads():
			asked.wantNamespace()
		case !found && q.Kind == podKind && q.Name != "":
			asked.wantEvents(newRef(podKind, q.Namespace, q.Name))
		}
	}
	return fewest(slices.Collect(maps.Keys(wanted)))
}

// mayOwnWorkloads reports whether only a look at the whole namespace can tell. Even a ConfigMap can own pods, but hardly one that a manifest has made.
func (q Query) mayOwnWorkloads() bool { return !isBuiltIn(q.Kind) || isSetting(q.Kind) && !q.Applied }

// isSetting reports whether the kind is one of Kubernetes' own that has no rule here, such as a Role. Most are ready as soon as they exist.
func isSetting(kind schema.GroupKind) bool {
	return isBuiltIn(kind) && !isWorkloadKind(kind) && kind != serviceKind && kind != volumeClaimKind && kind != nodeKind
}

// want notes a list for [Index.Needs], and reports whether it can be read.
func (q *question) want(n Need) (readable bool) {
	if q.wanted != nil && n.GroupKind != secretKind {
		q.wanted[n] = true
	}
	return q.canRead(n.GroupKind)
}

func (x *Index) canRead(kind schema.GroupKind) bool { return !slices.Contains(x.unread, kind) }

// wantNamespace is for a question that no selector narrows. Owners are found from their pods upwards.
func (q *question) wantNamespace() {
	all := func(kind schema.GroupKind) { q.want(Need{GroupKind: kind, Namespace: q.query.Namespace}) }
	for _, kind := range usualKinds {
		all(kind)
	}
	for _, e := range q.sorted {
		if len(e.children) > 0 && (q.query.Namespace == "" || e.children[0].ref.Namespace == q.query.Namespace) {
			all(e.ref.GroupKind())
		}
	}
	// One whose pods are all refused has only its events to show for itself.
	for ref := range q.events {
		if ref.GroupKind() == controllerKind {
			all(controllerKind)
		}
	}
}

func (q *question) wantEvents(ref Ref) {
	if q.wanted != nil {
		about := fields.AndSelectors(fields.OneTermEqualSelector("involvedObject.kind", ref.Kind), fields.OneTermEqualSelector("involvedObject.name", ref.Name))
		q.want(q.eventNeed(ref, about.String()))
	}
}

// eventNeed notes that the object is named after the workload, so that a wider list in its place can drop the events of all others.
func (q *question) eventNeed(ref Ref, selector string) Need {
	n := Need{GroupKind: eventKind, Namespace: ref.Namespace, Fields: selector}
	if strings.HasPrefix(ref.Name, q.query.Name) {
		n.About = q.query.Name
	}
	return n
}

// wantSelected asks for the objects of a kind that a selector picks in the entry's namespace.
func (q *question) wantSelected(e *entry, kind schema.GroupKind, selector *metav1.LabelSelector) (readable bool) {
	n := Need{GroupKind: kind, Namespace: e.ref.Namespace}
	if parsed, err := metav1.LabelSelectorAsSelector(selector); err == nil {
		n.Labels = parsed.String()
	}
	return q.want(n)
}

// wantPods asks for what the workload's selector picks.
func (q *question) wantPods(e *entry) {
	switch obj := e.object.(type) {
	case *appsv1.Deployment:
		q.wantSelected(e, replicaSetKind, obj.Spec.Selector)
		q.wantSelected(e, podKind, obj.Spec.Selector)
	case *appsv1.ReplicaSet:
		// Its Deployment's selector covers it.
		if e == q.picked || e.parent == nil || e.parent.object == nil && !e.parent.is(deploymentKind) {
			q.wantSelected(e, podKind, obj.Spec.Selector)
		}
	case *v1.ReplicationController:
		q.wantSelected(e, podKind, &metav1.LabelSelector{MatchLabels: obj.Spec.Selector})
	case *appsv1.StatefulSet:
		q.wantSelected(e, podKind, obj.Spec.Selector)
	case *appsv1.DaemonSet:
		q.wantSelected(e, podKind, obj.Spec.Selector)
	case *batchv1.Job:
		if jobCondition(obj, batchv1.JobComplete) == nil || e.isDeleted() {
			q.wantSelected(e, podKind, obj.Spec.Selector)
		}
	case *batchv1.CronJob:
		q.want(Need{GroupKind: jobKind, Namespace: e.ref.Namespace, OwnerKind: cronJobKind.Kind})
	}
}

// wantOwners asks for the workloads above the object that was asked about, with the rest of its Deployment or DaemonSet.
func (q *question) wantOwners() (readable bool) {
	readable = q.canRead(replicaSetKind)
	for owner := q.picked.parent; owner != nil && isWorkload(owner); owner = owner.parent {
		readable = q.want(needOf(owner.ref)) && readable
		if owner.is(deploymentKind, daemonSetKind) {
			q.wantPods(owner)
		}
	}
	return readable
}

// wantOwnedPods asks for the pods that a running pod may own, which takes a look at all in the namespace.
func (q *question) wantOwnedPods(pod *v1.Pod) {
	if kind := q.query.Kind; kind == podKind || kind == jobKind || kind == cronJobKind {
		q.want(Need{GroupKind: podKind, Namespace: pod.Namespace, OwnerKind: podKind.Kind, OnePage: kind != podKind})
	}
}

// lookUp returns an object that a workload depends on, or nil. absent says that it is known not to exist.
func (q *question) lookUp(kind schema.GroupKind, namespace, name string) (_ metav1.Object, absent bool) {
	ref := newRef(kind, namespace, name)
	q.want(needOf(ref))
	if e := q.entries[ref]; e != nil && e.object != nil {
		return e.object, false
	}
	return nil, q.hasAll(needOf(ref))
}

// detail returns an object that helps to name a cause, or nil.
func (q *question) detail(kind schema.GroupKind, namespace, name string) metav1.Object {
	ref := newRef(kind, namespace, name)
	need := needOf(ref)
	if need.Optional = true; name != "" {
		q.want(need)
	}
	if e := q.entries[ref]; e != nil {
		return e.object
	}
	return nil
}

func (x *Index) hasAll(n Need) bool {
	return slices.ContainsFunc(x.complete, func(read Need) bool { return read.covers(n) })
}

// unsure turns a call to act into one to wait, since something that could not be read might have said otherwise.
func (f finding) unsure(unread string) finding {
	if f.Class.NeedsAction() {
		f.Class, f.Final = api.Transient, false
		f.Message += fmt.Sprintf("; but %s could not be read, so this may pass", unread)
	}
	return f
}

// unseen stands in for Fine where something that could not be read might have said otherwise.
func unseen(unread string) finding {
	return found(api.ProblemNotReady, "", "nothing is wrong in what could be read, but %s could not be", unread)
}

// maxLists is how many lists of one kind are worth their requests. One wider list takes the place of more.
const maxLists = 8

// fewest leaves out the lists that others cover.
func fewest(needs []Need) (kept []Need) {
	// An empty term sorts first, so a list comes before those that it covers.
	slices.SortFunc(needs, func(a, b Need) int {
		x, y := a.terms(), b.terms()
		return cmp.Or(strings.Compare(a.Kind, b.Kind), strings.Compare(a.Group, b.Group), falseFirst(a.Optional, b.Optional),
			slices.Compare(x[:], y[:]), falseFirst(a.OnePage, b.OnePage))
	})
	for _, ofKind := range runsOf(needs, func(a, b Need) bool { return a.GroupKind == b.GroupKind && a.Optional == b.Optional }) {
		// Few users may read the whole cluster, so that list comes only in place of many namespaces.
		parts := runsOf(ofKind, func(a, b Need) bool { return a.Namespace == b.Namespace })
		if len(parts) > maxLists {
			parts = [][]Need{ofKind}
		}
		for _, part := range parts {
			kept = append(kept, fewestOf(part, kept)...)
		}
	}
	return kept
}

// fewestOf takes lists of one kind.
func fewestOf(needs, kept []Need) (narrow []Need) {
	wide := Need{GroupKind: needs[0].GroupKind, Namespace: needs[0].Namespace, About: needs[0].About, Optional: needs[0].Optional}
	for _, n := range needs {
		if n.Namespace != wide.Namespace {
			wide.Namespace = ""
		}
		if n.About != wide.About {
			wide.About = ""
		}
		covers := func(other Need) bool { return other.covers(n) }
		if len(narrow) <= maxLists && !slices.ContainsFunc(narrow, covers) && !slices.ContainsFunc(kept, covers) {
			narrow = append(narrow, n)
		}
	}
	if len(narrow) > maxLists {
		return []Need{wide}
	}
	return narrow
}

// runsOf cuts a sorted list where its items stop being alike.
func runsOf(needs []Need, alike func(a, b Need) bool) (runs [][]Need) {
	start := 0
	for i := range needs {
		if i+1 == len(needs) || !alike(needs[i], needs[i+1]) {
			runs, start = append(runs, needs[start:i+1]), i+1
		}
	}
	return runs
}
