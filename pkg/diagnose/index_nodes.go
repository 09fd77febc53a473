package diagnose

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Nodes is a list of nodes, arranged so that a pod can be checked against thousands at once. It is safe for concurrent use.
type Nodes struct {
	// list is sorted by name.
	list []*v1.Node
	// groups is made on first use, since only a pod that has no node needs it.
	groups func() *nodeGroups
}

// nodeGroups has the nodes that share each label, taint and size. A check then costs as much as there are kinds of node.
type nodeGroups struct {
	all    nodeSet
	labels map[string]map[string]nodeGroup
	// taints are sorted by their text.
	taints []taintGroup
	sizes  map[v1.ResourceName][]sizeGroup
}

type taintGroup struct {
	v1.Taint
	// passing means that whoever set the taint will lift it.
	passing bool
	nodes   nodeGroup
}

// sizeGroup has the nodes that list so much of one resource.
type sizeGroup struct {
	allocatable, capacity resource.Quantity
	nodes                 nodeGroup
}

// NewNodes takes over the slice.
func NewNodes(list []*v1.Node) *Nodes {
	slices.SortStableFunc(list, func(a, b *v1.Node) int {
		if order := strings.Compare(a.Name, b.Name); order != 0 {
			return order
		}
		return compareVersions(b, a)
	})
	list = slices.CompactFunc(list, func(a, b *v1.Node) bool { return a.Name != "" && a.Name == b.Name })
	return &Nodes{list: list, groups: sync.OnceValue(func() *nodeGroups { return groupNodes(list) })}
}

// List returns the nodes, sorted by name.
func (n *Nodes) List() []*v1.Node { return n.list }

func groupNodes(list []*v1.Node) *nodeGroups {
	type size struct {
		name                  v1.ResourceName
		allocatable, capacity float64
	}
	g := &nodeGroups{all: make(nodeSet, (len(list)+wordBits-1)/wordBits), labels: map[string]map[string]nodeGroup{}, sizes: map[v1.ResourceName][]sizeGroup{}}
	taints, sizeAt := map[v1.Taint]nodeGroup{}, map[size]int{}
	for i, node := range list {
		g.all.add(nodeGroup{}.with(i))
		for key, value := range node.Labels {
			if g.labels[key] == nil {
				g.labels[key] = map[string]nodeGroup{}
			}
			g.labels[key][value] = g.labels[key][value].with(i)
		}
		for _, taint := range taintsOf(node) {
			taint.TimeAdded = nil
			taints[taint] = taints[taint].with(i)
		}
		listed := v1.ResourceList{}
		maps.Copy(listed, node.Status.Allocatable)
		maps.Copy(listed, node.Status.Capacity)
		for name, capacity := range listed {
			allocatable := node.Status.Allocatable[name]
			key := size{name, allocatable.AsApproximateFloat64(), capacity.AsApproximateFloat64()}
			if _, seen := sizeAt[key]; !seen {
				sizeAt[key], g.sizes[name] = len(g.sizes[name]), append(g.sizes[name], sizeGroup{allocatable: allocatable, capacity: capacity})
			}
			group := &g.sizes[name][sizeAt[key]]
			group.nodes = group.nodes.with(i)
		}
	}
	for _, taint := range slices.SortedFunc(maps.Keys(taints), func(a, b v1.Taint) int { return strings.Compare(a.ToString(), b.ToString()) }) {
		g.taints = append(g.taints, taintGroup{taint, isPassingTaint(taint.Key), taints[taint]})
	}
	return g
}

// taintsOf includes the one that a cordon brings a moment later.
func taintsOf(node *v1.Node) []v1.Taint {
	if !node.Spec.Unschedulable {
		return node.Spec.Taints
	}
	return append(slices.Clip(node.Spec.Taints), v1.Taint{Key: v1.TaintNodeUnschedulable, Effect: v1.TaintEffectNoSchedule})
}

func (n *Nodes) all() nodeSet  { return n.groups().all }
func (n *Nodes) none() nodeSet { return make(nodeSet, len(n.all())) }

// place returns where the node is in the list.
func (n *Nodes) place(name string) (_ int, found bool) {
	return slices.BinarySearchFunc(n.list, name, func(node *v1.Node, name string) int { return strings.Compare(node.Name, name) })
}

// first returns a node of the set, or nil if it is empty.
func (n *Nodes) first(set nodeSet) *v1.Node {
	for i := range set.members() {
		return n.list[i]
	}
	return nil
}

// withLabel returns the nodes that meet one requirement of a node selector.
func (n *Nodes) withLabel(r v1.NodeSelectorRequirement) nodeSet {
	set, byValue := n.none(), n.groups().labels[r.Key]
	if r.Operator == v1.NodeSelectorOpIn || r.Operator == v1.NodeSelectorOpNotIn {
		for _, value := range r.Values {
			set.add(byValue[value])
		}
	} else {
		for value, nodes := range byValue {
			if isWithinBound(r, value) {
				set.add(nodes)
			}
		}
	}
	return n.negatedIfAsked(r, set)
}

// isWithinBound is true for any operator but Gt and Lt.
func isWithinBound(r v1.NodeSelectorRequirement, value string) bool {
	if r.Operator != v1.NodeSelectorOpGt && r.Operator != v1.NodeSelectorOpLt {
		return true
	}
	has, errHas := strconv.ParseInt(value, 10, 64)
	bound, errBound := strconv.ParseInt(strings.Join(r.Values, ","), 10, 64)
	if errHas != nil || errBound != nil {
		return false
	}
	return has != bound && has > bound == (r.Operator == v1.NodeSelectorOpGt)
}

// withField is for a node's name, which is the only field that a selector may ask for.
func (n *Nodes) withField(r v1.NodeSelectorRequirement) nodeSet {
	set := n.none()
	for _, name := range r.Values {
		if i, found := n.place(name); found && r.Key == metav1.ObjectNameField {
			set.add(nodeGroup{}.with(i))
		}
	}
	return n.negatedIfAsked(r, set)
}

func (n *Nodes) negatedIfAsked(r v1.NodeSelectorRequirement, set nodeSet) nodeSet {
	if r.Operator == v1.NodeSelectorOpNotIn || r.Operator == v1.NodeSelectorOpDoesNotExist {
		return n.all().without(set)
	}
	return set
}

// selectedBy returns the nodes that meet all the requirements of some term. An empty term selects none.
func (n *Nodes) selectedBy(selector *v1.NodeSelector) nodeSet {
	selected := n.none()
	for _, term := range selector.NodeSelectorTerms {
		if len(term.MatchExpressions)+len(term.MatchFields) == 0 {
			continue
		}
		set := n.all()
		for _, r := range term.MatchExpressions {
			set = set.and(n.withLabel(r))
		}
		for _, r := range term.MatchFields {
			set = set.and(n.withField(r))
		}
		selected = selected.or(set)
	}
	return selected
}

// withTaint returns the nodes that have a taint which passes the test.
func (n *Nodes) withTaint(test func(*taintGroup) bool) nodeSet {
	set, taints := n.none(), n.groups().taints
	for i := range taints {
		if test(&taints[i]) {
			set.add(taints[i].nodes)
		}
	}
	return set
}

// withSize returns the nodes that list the resource, in an amount that passes the test.
func (n *Nodes) withSize(name v1.ResourceName, test func(sizeGroup) bool) nodeSet {
	set := n.none()
	for _, size := range n.groups().sizes[name] {
		if test(size) {
			set.add(size.nodes)
		}
	}
	return set
}

// listing returns the nodes that have the resource in their status, even if they have none of it now.
func (n *Nodes) listing(name v1.ResourceName) nodeSet {
	return n.withSize(name, func(sizeGroup) bool { return true })
}
