package diagnose

import (
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/component-helpers/scheduling/corev1/nodeaffinity"
	"k8s.io/klog/v2"

	"github.com/podstartup/podstartup/pkg/api"
)

var (
	absentClaim = regexp.MustCompile(`persistentvolumeclaim "([^"]+)" not found`)
	namedTaint  = regexp.MustCompile(`taint \{([^:}]+)`)
	constraint  = regexp.MustCompile(`didn't match|didn't satisfy|affinity|taint \{`)
)

// The scheduler gives the first test that each node failed. One node that only
// lacks room or a volume is enough to wait for, so these come before constraints.
var shortages = []struct {
	pattern *regexp.Regexp
	reason  api.Reason
}{
	{regexp.MustCompile(`unbound immediate PersistentVolumeClaims|available persistent volumes to bind|waiting for ephemeral volume controller`), api.ReasonClaimUnbound},
	{regexp.MustCompile(`PersistentVolume's node affinity|volume node affinity conflict|volume zone|max volume count|enough free storage|no available disk|ReadWriteOncePod|non-existent p|persistentvolumeclaim "[^"]+" is being deleted`), api.ReasonVolumeUnavailable},
	{regexp.MustCompile(`Insufficient |Too many pods|free ports|cannot allocate all claims|no nodes available to schedule`), api.ReasonInsufficientResources},
}

const (
	unnamedTaint = "untolerated taint(s)"
	cordoned     = "were unschedulable"
)

func (x *Index) scheduling(pod *v1.Pod) finding {
	if gates := pod.Spec.SchedulingGates; len(gates) > 0 {
		names := make([]string, len(gates))
		for i := range gates {
			names[i] = gates[i].Name
		}
		return found(api.ProblemScheduling, api.ReasonSchedulingGated, "the pod waits for scheduling gate %q", strings.Join(names, ", "))
	}
	text := schedulerMessage(pod)
	if text == "" {
		return starting("the pod is waiting for the scheduler")
	}
	if m := absentClaim.FindStringSubmatch(text); m != nil {
		return inferred(api.ProblemScheduling, api.ReasonClaimNotFound, "the pod needs PersistentVolumeClaim %q, which does not exist", m[1])
	}
	for _, s := range shortages {
		if s.pattern.MatchString(text) {
			return inferred(api.ProblemScheduling, s.reason, "%s", text)
		}
	}
	if x.waitsForNode(pod, text) {
		return inferred(api.ProblemScheduling, "", "the pod is waiting for a node that is not ready, under pressure or cordoned: %s", text)
	}
	// With no nodes to look at, a taint that the scheduler does not name may be a passing one.
	if constraint.MatchString(text) || len(x.nodes) > 0 && strings.Contains(text, unnamedTaint) {
		return inferred(api.ProblemScheduling, api.ReasonNodeConstraints, "%s", text)
	}
	return inferred(api.ProblemScheduling, "", "%s", text)
}

// schedulerMessage is the first sentence. The rest is about preemption.
func schedulerMessage(pod *v1.Pod) string {
	c := condition(pod, v1.PodScheduled)
	if c == nil || c.Status != v1.ConditionFalse {
		return ""
	}
	text, _, _ := strings.Cut(c.Message, ". ")
	return strings.TrimSuffix(text, ".")
}

// NeedsNodes reports whether the pod's diagnosis is better with nodes in the
// snapshot. The scheduler does not say which taints kept a pod off a node.
func NeedsNodes(pod *v1.Pod) bool {
	text := schedulerMessage(pod)
	return strings.Contains(text, "taint") || strings.Contains(text, cordoned)
}

// waitsForNode reports whether only a passing state keeps the pod off some node.
func (x *Index) waitsForNode(pod *v1.Pod, text string) bool {
	if !NeedsNodes(pod) {
		return false
	}
	if len(x.nodes) == 0 {
		return strings.Contains(text, cordoned) ||
			slices.ContainsFunc(namedTaint.FindAllStringSubmatch(text, -1), func(m []string) bool { return isPassingTaint(m[1]) })
	}
	affinity := nodeaffinity.GetRequiredNodeAffinity(pod)
	// If other constraints failed too, a node with no taint left may be one that failed them.
	onlyTaints := !strings.Contains(text, "didn't")
	for _, node := range x.nodes {
		passing, lasting := untolerated(pod, node)
		if lasting || !passing && !onlyTaints {
			continue
		}
		if matches, _ := affinity.Match(node); matches {
			return true
		}
	}
	return false
}

func untolerated(pod *v1.Pod, node *v1.Node) (passing, lasting bool) {
	for i := range node.Spec.Taints {
		taint := &node.Spec.Taints[i]
		tolerates := func(t v1.Toleration) bool { return t.ToleratesTaint(klog.Logger{}, taint, true) }
		switch {
		case taint.Effect == v1.TaintEffectPreferNoSchedule || slices.ContainsFunc(pod.Spec.Tolerations, tolerates):
		case isPassingTaint(taint.Key):
			passing = true
		default:
			lasting = true
		}
	}
	return passing, lasting
}

// isPassingTaint knows the taints that Kubernetes itself sets and lifts.
func isPassingTaint(key string) bool {
	return strings.HasPrefix(key, "node.kubernetes.io/") || strings.HasPrefix(key, "node.cloudprovider.kubernetes.io/")
}
