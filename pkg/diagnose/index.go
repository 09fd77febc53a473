package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// Index is a snapshot arranged by ownership. It is safe for concurrent use.
type Index struct {
	now time.Time
	// guessedNow means that now may be long before the snapshot was taken.
	guessedNow bool
	entries    map[Ref]*entry
	sorted     []*entry
	// events are sorted with the newest first.
	events map[Ref][]*v1.Event
	nodes  *Nodes
	// pods has those of each namespace.
	pods     map[string][]*entry
	complete []Need
	unread   []schema.GroupKind
	// schedulers has the names of those that have been seen to act.
	schedulers map[string]bool

	// These are made on first use, since most questions need neither.
	podGroups func() *podGroups
	addOns    func() *addOns
}

// entry is a pod or an owner.
type entry struct {
	ref Ref
	// object is nil for an owner that is known only from references to it.
	object   metav1.Object
	parent   *entry
	children []*entry
	// gone are its pods of which only events are left.
	gone []Ref
}

// NewIndex arranges the snapshot. Of two versions of an object it keeps the later.
func NewIndex(s *Snapshot) *Index {
	x := &Index{
		now: s.now(), guessedNow: s.Now.IsZero(), entries: map[Ref]*entry{}, events: map[Ref][]*v1.Event{},
		pods: map[string][]*entry{}, complete: s.Complete, unread: s.Unread, schedulers: map[string]bool{},
	}
	x.podGroups, x.addOns = sync.OnceValue(x.groupPods), sync.OnceValue(x.readAddOns)
	var nodes []*v1.Node
	for _, obj := range s.Objects {
		switch typed := obj.(type) {
		case *v1.Event:
			about := &typed.InvolvedObject
			// Anyone who may edit one namespace can write events there about the objects of another.
			if about.Namespace != "" && typed.Namespace != "" && about.Namespace != typed.Namespace {
				continue
			}
			ref := newRef(groupKind(about.APIVersion, about.Kind), about.Namespace, about.Name)
			x.events[ref] = append(x.events[ref], typed)
		case *v1.Node:
			nodes = append(nodes, typed)
		case metav1.Object:
			e := x.entry(newRef(kindOf(obj), typed.GetNamespace(), typed.GetName()))
			if e.object == nil || compareVersions(typed, e.object) > 0 {
				e.object = typed
			}
		}
	}
	x.nodes = NewNodes(nodes)
	for ref, events := range x.events {
		x.events[ref] = newestFirst(events)
	}
	// Linking in a fixed order breaks a cycle of owners at the same place every time.
	x.sort()
	for _, e := range x.sorted {
		x.link(e)
		if pod, ok := e.object.(*v1.Pod); ok {
			x.pods[pod.Namespace] = append(x.pods[pod.Namespace], e)
			if condition(pod, v1.PodScheduled) != nil && len(pod.Spec.SchedulingGates) == 0 {
				x.schedulers[pod.Spec.SchedulerName] = true
			}
		}
	}
	x.sort()
	x.linkGone()
	return x
}

// WithNodes returns the index with these nodes in place of its own. Many small indexes can then share one large list.
func (x *Index) WithNodes(nodes *Nodes) *Index {
	with := *x
	with.nodes = nodes
	return &with
}

func (x *Index) sort() {
	slices.SortFunc(x.sorted, func(a, b *entry) int { return compareRefs(a.ref, b.ref) })
}

func (x *Index) entry(ref Ref) *entry {
	e := x.entries[ref]
	if e == nil {
		e = &entry{ref: ref}
		x.entries[ref] = e
		x.sorted = append(x.sorted, e)
	}
	return e
}

func compareVersions(a, b metav1.Object) int {
	va, vb := a.GetResourceVersion(), b.GetResourceVersion()
	return cmp.Or(cmp.Compare(len(va), len(vb)), strings.Compare(va, vb))
}

func (x *Index) link(e *entry) {
	// A pod or its owner may own what it depends on, which is no part of the workload.
	owner, ok := ownerOf(e.object)
	if !ok || e.isConsulted() || e.is(serviceKind) {
		return
	}
	kind := groupKind(owner.APIVersion, owner.Kind)
	parent := x.entries[newRef(kind, "", owner.Name)]
	if parent == nil {
		parent = x.entry(newRef(kind, e.ref.Namespace, owner.Name))
	}
	if parent.object != nil && parent.object.GetUID() != owner.UID && parent.object.GetUID() != "" && owner.UID != "" {
		return // It belongs to an earlier owner of that name.
	}
	adopt(parent, e)

	// Without the ReplicaSet at hand, its name still leads to the Deployment.
	if parent.object == nil && parent.parent == nil && kind == replicaSetKind {
		name, ok := strings.CutSuffix(owner.Name, "-"+e.object.GetLabels()[appsv1.DefaultDeploymentUniqueLabelKey])
		if deployment := x.entries[newRef(deploymentKind, e.ref.Namespace, name)]; ok && deployment != nil {
			adopt(deployment, parent)
		}
	}
}

func adopt(parent, child *entry) {
	for e := parent; e != nil; e = e.parent {
		if e == child {
			return
		}
	}
	child.parent = parent
	parent.children = append(parent.children, child)
}

// Kinds lists the types of the objects that the index knows.
func (x *Index) Kinds() []schema.GroupKind {
	var kinds []schema.GroupKind
	if len(x.nodes.list) > 0 {
		kinds = append(kinds, nodeKind)
	}
	for _, e := range x.sorted {
		if kind := e.ref.GroupKind(); !slices.Contains(kinds, kind) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

// contains reports whether the entry, or anything under it, passes the test.
func (e *entry) contains(test func(*entry) bool) bool {
	return test(e) || slices.ContainsFunc(e.children, func(child *entry) bool { return child.contains(test) })
}

func (e *entry) is(kinds ...schema.GroupKind) bool { return slices.Contains(kinds, e.ref.GroupKind()) }

// isConsulted reports whether the entry is read to explain a workload, and is no part of one.
func (e *entry) isConsulted() bool {
	return e.is(quotaKind, accountKind, volumeKind, volumeClaimKind, driverKind, deviceClaimKind, deviceSliceKind, NodeClaimKind, queuedKind)
}

// isOfNote reports whether there is anything to say of the entry.
func (e *entry) isOfNote() bool { return e.contains(isWorkload) || e.contains(isCustomWorkload) }

func (e *entry) isLivePod() bool {
	pod, ok := e.object.(*v1.Pod)
	return ok && isLive(pod)
}

func (e *entry) created() time.Time {
	if e.object == nil {
		return time.Time{}
	}
	return e.object.GetCreationTimestamp().Time
}
