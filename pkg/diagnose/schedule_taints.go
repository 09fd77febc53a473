package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

var (
	// managedTaint knows the taints that Kubernetes and the autoscalers set and lift.
	managedTaint = regexp.MustCompile(`(?i)^node\.(cloudprovider\.)?kubernetes\.io/|^readiness\.k8s\.io/|cluster-?autoscaler|^karpenter\.sh/disrupt`)
	// startupTaint knows the words with which agents and drivers mark a node until they have started.
	startupTaint = regexp.MustCompile(`(?i)(not[-_]?|un)ready|uninitiali[sz]ed|unregistered|initiali[sz]ing|start-?up|bootstrap`)
)

func isPassingTaint(key string) bool {
	return managedTaint.MatchString(key) || startupTaint.MatchString(key)
}

func isControlPlaneTaint(key string) bool {
	return key == "node-role.kubernetes.io/control-plane" || key == "node-role.kubernetes.io/master"
}

func keepsOff(taint *v1.Taint, pod *v1.Pod) bool {
	tolerates := func(t v1.Toleration) bool { return t.ToleratesTaint(klog.Logger{}, taint, true) }
	return taint.Effect != v1.TaintEffectPreferNoSchedule && !slices.ContainsFunc(pod.Spec.Tolerations, tolerates)
}

// keeping returns a test for the passing or the lasting taints that keep the pod off a node.
func keeping(pod *v1.Pod, passing bool) func(*taintGroup) bool {
	return func(t *taintGroup) bool { return t.passing == passing && keepsOff(&t.Taint, pod) }
}

// taintsOn names the taints of those nodes that pass the test. The commonest comes first, and a control plane's last.
func (n *Nodes) taintsOn(nodes nodeSet, test func(*taintGroup) bool) string {
	type counted struct {
		*taintGroup
		nodes int
	}
	var found []counted
	taints := n.groups().taints
	for i := range taints {
		if count := nodes.countOf(taints[i].nodes); count > 0 && test(&taints[i]) {
			found = append(found, counted{&taints[i], count})
		}
	}
	slices.SortStableFunc(found, func(a, b counted) int {
		return cmp.Or(falseFirst(isControlPlaneTaint(a.Key), isControlPlaneTaint(b.Key)), cmp.Compare(b.nodes, a.nodes))
	})
	// Only those that are shown need their text.
	names := make([]string, len(found))
	for i := range found[:min(len(found), maxNamed)] {
		names[i] = found[i].ToString()
	}
	return named("taint", names)
}

// untolerated is for a pod of which every node that meets its constraints has a lasting taint.
func (q *question) untolerated(fit *fit) finding {
	taints := q.nodes.taintsOn(fit.reachable, keeping(fit.pod, false))
	const fix = "Add a toleration to the pod's tolerations, remove the taint from a node, or add a node without it."
	narrowing := slices.DeleteFunc(slices.Clone(fit.constraints), func(c constraint) bool { return slices.Equal(c.nodes, q.nodes.all()) })
	if len(narrowing) == 0 {
		return constrained("every node has a taint that keeps the pod off: it does not tolerate %s", taints).advised(fix)
	}
	return constrained("the pod needs %s, and every such node has a taint that keeps it off: it does not tolerate %s", listConstraints(narrowing), taints).advised(fix)
}

// awaitedNode is for a pod that only a passing state keeps off some node.
func (q *question) awaitedNode(fit *fit, text infer.Scheduler) (finding, bool) {
	waits := func(format string, args ...any) (finding, bool) {
		return inferred(api.ProblemScheduling, api.ReasonNodeUnavailable, "the pod is waiting for a node that is not ready, under pressure or cordoned: "+format, args...), true
	}
	if !fit.known {
		if text.Cordoned() || slices.ContainsFunc(text.Taints(), isPassingTaint) {
			return waits("%s", text)
		}
		return finding{}, false
	}
	if down := fit.usable.and(fit.down); text.NodeState() && !down.isEmpty() {
		node := q.nodes.first(down)
		f, _ := waits("%q fits it, but has %s", node.Name, q.nodes.taintsOn(down, keeping(fit.pod, true)))
		if c, isFaulty := faultOf(node); isFaulty {
			f.Message += ", and " + describeFault(c)
		}
		if q.now.Sub(podSince(fit.pod, api.ProblemScheduling)) > provisionLimit && q.allStayDown(fit.usable) {
			f = f.downForGood()
		}
		return f, true
	}
	// The labels that the scheduler has missed are not the pod's own if it asks for none.
	if text.OnlyLabelsAndTaints() && (!text.NodeLabels() || placement(&fit.pod.Spec) != "") {
		return starting("node %q fits the pod now, and the scheduler will try again", q.nodes.first(fit.usable).Name), true
	}
	return finding{}, false
}

func (q *question) allStayDown(nodes nodeSet) bool {
	return remembered(&q.memory.stayDown, fmt.Sprint(nodes), func() bool {
		for i := range nodes.members() {
			if !q.staysDown(q.nodes.list[i]) {
				return false
			}
		}
		return true
	})
}
