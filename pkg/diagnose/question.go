package diagnose

import (
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// question is one query while it is being answered. The index that it reads never changes, so several can share one.
type question struct {
	*Index
	query Query
	// picked is the object that is being diagnosed.
	picked *entry
	// wanted, unless nil, collects the lists that the answer reads.
	wanted map[Need]bool
	memory memory
}

// Query picks objects. Its zero value picks every workload that has no owner.
type Query struct {
	// Kind picks the objects of one type, whether they have an owner or not.
	Kind schema.GroupKind
	// Namespace and Name narrow the choice when they are set.
	Namespace, Name string
	// Labels must match the object or, with no Kind, one of its pods.
	Labels labels.Selector

	// CustomKinds, with no Kind, are read too. Any other custom resource is found only through its pods.
	CustomKinds []schema.GroupKind

	// Complete asks that Jobs, and pods that can end, have finished. Otherwise it is enough that they run.
	Complete bool
	// Steady is how long a container with no readiness or startup probe must have run to count as up. If it is set,
	// one that has just failed its liveness probe does not count either.
	Steady time.Duration
	// Gate says that a deploy script is waiting for the answer. A suspended CronJob is then Fine, since someone has chosen that.
	Gate bool
	// Applied says that the object was named by a manifest. A custom resource that has no pod and no known status is then Fine, with a note,
	// and the list of a kind such as Role is [Need.Optional].
	Applied bool
	// LargestNode is the most of each resource that any node can have, now or after an autoscaler has added one. It says nothing of other resources.
	LargestNode v1.ResourceList
}

// Select diagnoses the objects that the query picks, sorted by namespace, kind and name.
func (x *Index) Select(query Query) []Diagnosis {
	return (&question{Index: x, query: query}).answers()
}

func (q *question) answers() (all []Diagnosis) {
	for _, e := range q.candidates() {
		if q.query.picks(e) {
			q.picked = e
			all = append(all, q.diagnose(e))
		}
	}
	return all
}

// candidates spares a query that names its object a walk through all the others.
func (q *question) candidates() (entries []*entry) {
	switch query := q.query; {
	case query.Kind == nodeKind:
		for _, node := range q.nodes.list {
			entries = append(entries, &entry{ref: newRef(nodeKind, "", node.Name), object: node})
		}
	case query.Kind.Empty() || query.Namespace == "" || query.Name == "":
		return q.sorted
	default:
		for _, namespace := range []string{"", query.Namespace} {
			if e := q.entries[newRef(query.Kind, namespace, query.Name)]; e != nil {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

func (q Query) picks(e *entry) bool {
	if q.Namespace != "" && e.ref.Namespace != "" && e.ref.Namespace != q.Namespace || q.Name != "" && e.ref.Name != q.Name {
		return false
	}
	if !q.Kind.Empty() {
		return e.ref.GroupKind() == q.Kind && q.matches(e)
	}
	isMatchingPod := func(e *entry) bool { return e.is(podKind) && q.matches(e) }
	return e.parent == nil && !e.isConsulted() && (e.isOfNote() || hasStatus(e)) && (q.matches(e) || e.contains(isMatchingPod))
}

func (q Query) matches(e *entry) bool {
	if q.Labels == nil || q.Labels.Empty() {
		return true
	}
	return e.object != nil && q.Labels.Matches(labels.Set(e.object.GetLabels()))
}
