package diagnose

import (
	"cmp"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/utils/ptr"
)

// rollout has the pods that an owner means to replace. It is empty for an owner that stops a pod before it makes the next.
type rollout struct {
	old    []*entry
	byNode map[string][]*entry
	// mayStop means that the owner stops an old pod before a new one is ready.
	mayStop bool
	// nextIsComing means that some new pod has a node and is not yet available. An old one goes once it is.
	nextIsComing bool
	// unread means that the owner could not be read.
	unread bool
	// fix says how to let an old pod go first.
	fix string
}

// rolloutOf takes the owner of a new pod: a ReplicaSet or a DaemonSet.
func (q *question) rolloutOf(owner *entry) *rollout {
	if owner == nil || !owner.is(replicaSetKind, daemonSetKind) {
		return &rollout{}
	}
	readable := q.wantOwners()
	return remembered(&q.memory.rollouts, owner, func() *rollout {
		r := &rollout{unread: !readable, byNode: map[string][]*entry{}}
		if set, ok := owner.object.(*appsv1.DaemonSet); ok {
			r.ofDaemonSet(owner, set)
		} else if owner.parent != nil {
			r.ofDeployment(owner)
		}
		for _, old := range r.old {
			node := old.pod().Spec.NodeName
			r.byNode[node] = append(r.byNode[node], old)
		}
		delete(r.byNode, "")
		return r
	})
}

func (r *rollout) ofDeployment(set *entry) {
	d, ok := set.parent.object.(*appsv1.Deployment)
	if !ok || d.Spec.Paused {
		return
	}
	for _, other := range set.parent.children {
		if revision(other) < revision(set) {
			r.old = append(r.old, slices.DeleteFunc(slices.Clone(other.children), func(e *entry) bool { return !e.isLivePod() })...)
		}
	}
	limit := cmp.Or(ptr.Deref(d.Spec.Strategy.RollingUpdate, appsv1.RollingUpdateDeployment{}).MaxUnavailable, new(intstr.FromString("25%")))
	mayStop, _ := intstr.GetScaledValueFromIntOrPercent(limit, int(ptr.Deref(d.Spec.Replicas, 1)), false)
	// With no surge, the controller stops one pod whatever the percentage comes to.
	surge := ptr.Deref(d.Spec.Strategy.RollingUpdate, appsv1.RollingUpdateDeployment{}).MaxSurge
	r.mayStop = mayStop > 0 || d.Spec.Strategy.Type == appsv1.RecreateDeploymentStrategyType || surge != nil && isZero(surge)

	rs, _ := set.object.(*appsv1.ReplicaSet)
	r.nextIsComing = rs != nil && rs.Status.AvailableReplicas < rs.Status.ReadyReplicas || slices.ContainsFunc(set.children, func(sibling *entry) bool {
		return sibling.isLivePod() && sibling.pod().Spec.NodeName != "" && !isReady(sibling.pod())
	})
	r.fix = "Let the old pod go first: set the Deployment's strategy.rollingUpdate.maxUnavailable to 1, or its strategy.type to Recreate."
}

func (r *rollout) ofDaemonSet(e *entry, set *appsv1.DaemonSet) {
	update := set.Spec.UpdateStrategy.RollingUpdate
	if update == nil || update.MaxSurge == nil || isZero(update.MaxSurge) {
		return
	}
	r.old = slices.DeleteFunc(slices.Clone(e.children), func(child *entry) bool { return !child.isLivePod() || !isOldDaemon(set, child.pod()) })
	r.fix = "Let the old pod go first: in the DaemonSet's updateStrategy.rollingUpdate, set maxSurge to 0 and maxUnavailable to 1."
}

func isOldDaemon(set *appsv1.DaemonSet, pod *v1.Pod) bool {
	return pod.Labels["pod-template-generation"] != set.Annotations[appsv1.DeprecatedTemplateGeneration]
}

func isZero(amount *intstr.IntOrString) bool {
	return amount.String() == "0" || amount.String() == "0%"
}

// isLeaving reports whether the old pods go with nobody's help, and isStuck whether they stay until a new pod runs.
func (r *rollout) isLeaving() bool { return len(r.old) > 0 && (r.mayStop || r.nextIsComing) }
func (r *rollout) isStuck() bool   { return len(r.old) > 0 && !r.isLeaving() }

func (r *rollout) isOld(e *entry) bool { return slices.Contains(r.byNode[e.pod().Spec.NodeName], e) }

// blocks completes a finding about something that an old pod has and the new one needs.
func (r *rollout) blocks(f finding, old *entry) finding {
	f.Message += fmt.Sprintf("; the rollout's old pod %q is in the way, and stays until a new one is ready", old.ref.Name)
	f.mayPass, f.Fix = true, r.fix
	return f
}

// fillsAll reports whether on each of the nodes the old pods alone leave too little for the requests.
func (r *rollout) fillsAll(all *Nodes, nodes nodeSet, requests v1.ResourceList) bool {
	isFilled := func(node *v1.Node) bool {
		for name, requested := range requests {
			needed := requested.DeepCopy()
			for _, old := range r.byNode[node.Name] {
				needed.Add(requestsOf(old.pod())[name])
			}
			if len(r.byNode[node.Name]) > 0 && needed.Cmp(node.Status.Allocatable[name]) > 0 {
				return true
			}
		}
		return false
	}
	for i := range nodes.members() {
		if !isFilled(all.list[i]) {
			return false
		}
	}
	return true
}

// doubt softens a finding that an unread rollout might put right.
func (r *rollout) doubt(f finding) finding {
	if r.unread {
		return f.unsure("its rollout")
	}
	return f
}
