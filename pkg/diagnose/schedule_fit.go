package diagnose

import (
	"fmt"
	"iter"
	"maps"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/labels"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

func requestsOf(pod *v1.Pod) v1.ResourceList {
	return resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{})
}

// aboveLargestNode takes the asker's word for how large a node can be, unless a larger one is there. No scheduler or autoscaler need agree.
func (q *question) aboveLargestNode(pod *v1.Pod) (finding, bool) {
	largest := q.query.LargestNode
	if len(largest) == 0 {
		return finding{}, false
	}
	requests := requestsOf(pod)
	for _, name := range slices.Sorted(maps.Keys(largest)) {
		requested, most := requests[name], largest[name]
		if requested.Cmp(most) <= 0 {
			continue
		}
		readable := q.want(Need{GroupKind: nodeKind})
		if q.selectsALargeNode(pod, v1.ResourceList{name: requested}) {
			continue
		}
		asked := listRequests(requests, []v1.ResourceName{name})
		f := inferred(api.ProblemScheduling, api.ReasonRequestTooLarge, "the pod requests %s, and no node of this cluster can have more than %s", asked, most.String())
		if f.Evidence.Cause.Detail, f.Evidence.Premise = asked, evidence.LargestNode; readable {
			f.Evidence.Proof = evidence.Spec
		}
		return f, true
	}
	return finding{}, false
}

// tooLarge tells a request that no node could ever hold from a cluster that is full now.
func (q *question) tooLarge(pod *v1.Pod, text infer.Scheduler) (finding, bool) {
	lacking := text.Scarce()
	if len(lacking) == 0 {
		return finding{}, false
	}
	requests := requestsOf(pod)
	names := slices.DeleteFunc(lacking, func(name v1.ResourceName) bool {
		_, requested := requests[name]
		return !requested
	})
	largest, hasNodes := v1.ResourceList{}, false
	for node := range q.usableNodes(pod) {
		fits := true
		hasNodes = true
		for _, name := range names {
			has := node.Status.Allocatable[name]
			if isDevice(name) && awaitsDevice(pod, node, name, requests[name]) {
				continue
			}
			if fits = fits && has.Cmp(requests[name]) >= 0; has.Cmp(largest[name]) > 0 {
				largest[name] = has
			}
		}
		if fits {
			return finding{}, false
		}
	}
	if !hasNodes {
		if len(names) == 0 || text.NodeState() || !infer.PreemptionHelpsNowhere(condition(pod, v1.PodScheduled).Message) {
			return finding{}, false
		}
		return inferred(api.ProblemScheduling, api.ReasonRequestTooLarge, "the pod requests %s, more than any node that it may use has", listRequests(requests, names)), true
	}
	for _, name := range names {
		if most := largest[name]; most.Cmp(requests[name]) < 0 {
			return inferred(api.ProblemScheduling, api.ReasonRequestTooLarge, "the pod requests %s, and no node that it may use has more than %s",
				listRequests(requests, []v1.ResourceName{name}), readable(most)), true
		}
	}
	return inferred(api.ProblemScheduling, api.ReasonRequestTooLarge, "the pod requests %s, and no one node that it may use has all that", listRequests(requests, names)), true
}

func isDevice(name v1.ResourceName) bool { return strings.Contains(string(name), "/") }

// awaitsDevice reports whether the node may come to have that many. A device stays listed, with none to allocate,
// while it is unhealthy or its plugin restarts. A node that is starting has yet to list any.
func awaitsDevice(pod *v1.Pod, node *v1.Node, name v1.ResourceName, requested resource.Quantity) bool {
	if capacity, listed := node.Status.Capacity[name]; listed {
		return capacity.IsZero() || capacity.Cmp(requested) >= 0
	}
	passing, _ := untolerated(pod, node)
	return passing && !node.Spec.Unschedulable
}

func listRequests(requests v1.ResourceList, names []v1.ResourceName) string {
	var parts []string
	for _, name := range names {
		parts = append(parts, fmt.Sprintf("%s of %s", readable(requests[name]), name))
	}
	return strings.Join(parts, " and ")
}

// usableNodes yields those that the pod's selector and tolerations allow, once any passing state is over.
// Most pods only wait for room, and the first such node shows that.
func (q *question) usableNodes(pod *v1.Pod) iter.Seq[*v1.Node] {
	affinity := nodeaffinity.GetRequiredNodeAffinity(pod)
	return func(yield func(*v1.Node) bool) {
		for _, node := range q.nodes {
			if matches, _ := affinity.Match(node); !matches {
				continue
			}
			if _, lasting := untolerated(pod, node); len(lasting) == 0 && !yield(node) {
				return
			}
		}
	}
}

// waitsForNode reports whether only a passing state keeps the pod off some node.
func (q *question) waitsForNode(pod *v1.Pod, text infer.Scheduler) bool {
	if !text.NodeState() {
		return false
	}
	if len(q.nodes) == 0 {
		return text.Cordoned() || slices.ContainsFunc(text.Taints(), isPassingTaint)
	}
	// If other constraints failed too, a node with no taint left may be one that failed them.
	onlyTaints := !text.NotOnlyTaints()
	for node := range q.usableNodes(pod) {
		if passing, _ := untolerated(pod, node); passing || onlyTaints {
			return true
		}
	}
	return false
}

func keepsOff(taint *v1.Taint, pod *v1.Pod) bool {
	tolerates := func(t v1.Toleration) bool { return t.ToleratesTaint(klog.Logger{}, taint, true) }
	return taint.Effect != v1.TaintEffectPreferNoSchedule && !slices.ContainsFunc(pod.Spec.Tolerations, tolerates)
}

func untolerated(pod *v1.Pod, node *v1.Node) (passing bool, lasting []string) {
	for i := range node.Spec.Taints {
		taint := &node.Spec.Taints[i]
		switch {
		case !keepsOff(taint, pod):
		case isPassingTaint(taint.Key):
			passing = true
		default:
			lasting = append(lasting, taint.ToString())
		}
	}
	return passing, lasting
}

// passingTaint knows the taints that Kubernetes and the autoscalers set and lift, and the words with which
// agents and drivers mark a node until they have started.
var passingTaint = regexp.MustCompile(`(?i)^node\.(cloudprovider\.)?kubernetes\.io/|^readiness\.k8s\.io/|cluster-?autoscaler|^karpenter\.sh/(unregistered|disrupt)|` +
	`(not[-_]?|un)ready|uninitiali[sz]ed|unregistered|initiali[sz]ing|start-?up|bootstrap`)

func isPassingTaint(key string) bool { return passingTaint.MatchString(key) }

// unmet names the taints or the labels that the scheduler's text leaves unnamed.
func (q *question) unmet(pod *v1.Pod, text infer.Scheduler) string {
	affinity, taints := nodeaffinity.GetRequiredNodeAffinity(pod), map[string]bool{}
	for _, node := range q.nodes {
		if matches, _ := affinity.Match(node); matches && text.UnnamedTaint() {
			_, lasting := untolerated(pod, node)
			for _, taint := range lasting {
				taints[taint] = true
			}
		}
	}
	if len(taints) > 0 {
		return "; it does not tolerate " + named("taint", slices.Sorted(maps.Keys(taints)))
	}
	if asks := placement(&pod.Spec); asks != "" && (text.NodeLabels() || text.UnnamedTaint()) {
		return "; it has " + asks
	}
	return ""
}

// placement gives the labels that the spec requires of a node.
func placement(spec *v1.PodSpec) string {
	var parts, terms []string
	if len(spec.NodeSelector) > 0 {
		parts = append(parts, "nodeSelector "+labels.Set(spec.NodeSelector).String())
	}
	if a := spec.Affinity; a != nil && a.NodeAffinity != nil && a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution != nil {
		for _, term := range a.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
			var all []string
			for _, r := range slices.Concat(term.MatchExpressions, term.MatchFields) {
				all = append(all, strings.TrimSpace(fmt.Sprintf("%s %s %s", r.Key, r.Operator, strings.Join(r.Values, ","))))
			}
			terms = append(terms, strings.Join(all, " and "))
		}
		parts = append(parts, "node affinity "+strings.Join(terms, ", or "))
	}
	return strings.Join(parts, " and ")
}
