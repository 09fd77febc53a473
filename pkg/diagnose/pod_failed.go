package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

func (q *question) failedPod(e *entry, pod *v1.Pod) []finding {
	// After an eviction or a deadline, exit codes only show that the containers were killed.
	if pod.Status.Reason != "" {
		return []finding{endedByNode(pod, pod.Status.Reason, pod.Status.Message)}
	}
	if c := disruption(pod); c != nil {
		return []finding{disrupted(c.Reason, c.Message)}
	}
	var findings []finding
	for _, c := range containersOf(pod) {
		if end := c.status.State.Terminated; end != nil && end.ExitCode != 0 && !c.sidecar() && !isLost(end) {
			f := exited(api.ProblemFailed, pod, c, c.events(q.eventsOf(e)), end)
			f.Container.Name = c.spec.Name
			findings = append(findings, f)
		}
	}
	if len(findings) == 0 {
		return []finding{ended("the pod failed, and its status does not say why")}
	}
	return findings
}

func disruption(pod *v1.Pod) *v1.PodCondition {
	if c := condition(pod, v1.DisruptionTarget); c != nil && c.Status == v1.ConditionTrue {
		return c
	}
	return nil
}

func disrupted(reason, message string) finding {
	f := found(api.ProblemFailed, api.ReasonPodDisrupted, "the pod was stopped: %s", joinCause(reason, message))
	f.chance = true
	return f
}

// endedByNode reads the reason that a kubelet gives in a failed pod's status, and in an event.
func endedByNode(pod *v1.Pod, reason, message string) finding {
	ending := infer.Ended(message, isRefusal(reason))
	switch detail := ending.Detail; {
	case ending.Rejected:
		return refusedByNode(pod, reason, detail)
	case reason == "Evicted":
		f := found(api.ProblemFailed, api.ReasonPodEvicted, "%s", joinCause(nodeOf(pod)+" evicted the pod", detail))
		f.chance = !ending.OverLimit
		return f
	case reason == "DeadlineExceeded":
		return found(api.ProblemFailed, api.ReasonDeadlineExceeded, "the pod outlasted its %s", deadline(pod.Spec.ActiveDeadlineSeconds))
	case slices.Contains([]string{"Preempting", "Terminated", "Shutdown", "NodeLost"}, reason):
		return disrupted(reason, detail)
	}
	return ended("the pod failed: %s", joinCause(reason, message))
}

func deadline(limit *int64) string {
	if limit == nil {
		return "deadline (activeDeadlineSeconds)"
	}
	return fmt.Sprintf("deadline of %d s (activeDeadlineSeconds)", *limit)
}

func nodeOf(pod *v1.Pod) string {
	if pod.Spec.NodeName == "" {
		return "its node"
	}
	return "node " + strconv.Quote(pod.Spec.NodeName)
}

// refusals has the kubelet's admission reasons, OutOf… aside, each with the part of the pod that it is about.
// An empty one is about the node's state, so another attempt may be admitted.
var refusals = map[string]string{
	"AppArmor":                             "appArmorProfile",
	"EmptyPodSharedPoolError":              "pod-level resources",
	"InitContainerRestartPolicyForbidden":  "init container's restartPolicy",
	"NodeAffinity":                         "nodeSelector or node affinity",
	"NodeName":                             "nodeName",
	"NodePorts":                            "hostPort",
	"PodFeatureUnsupported":                "use of a node feature",
	"PodLevelResourcesNotSupported":        "pod-level resources",
	"PodOSNotSupported":                    "os.name",
	"PodOSSelectorNodeLabelDoesNotMatch":   "kubernetes.io/os label",
	"SMTAlignmentError":                    "cpu request",
	"SupplementalGroupsPolicyNotSupported": "supplementalGroupsPolicy",
	"SysctlForbidden":                      "sysctls",
	"TaintToleration":                      "tolerations",
	"InvalidNodeInfo":                      "",
	"NodeShutdown":                         "",
	"TopologyAffinityError":                "",
	"UnexpectedAdmissionError":             "",
	"UnexpectedPredicateFailureType":       "",
	"UnknownReason":                        "",
	"VolumeAttachmentLimitExceeded":        "",
}

func isRefusal(reason string) bool {
	_, known := refusals[reason]
	return known || strings.HasPrefix(reason, "OutOf")
}

func refusedByNode(pod *v1.Pod, reason, detail string) finding {
	part := refusals[reason]
	chance := part == ""
	if s, ok := infer.Short(detail); ok {
		requested, used, capacity := amount(s.Resource, s.Requested), amount(s.Resource, s.Used), amount(s.Resource, s.Capacity)
		detail = fmt.Sprintf("it requests %s of %s, and the node has %s, with %s in use", readable(requested), s.Resource, readable(capacity), readable(used))
		chance = requested.Cmp(capacity) <= 0
	}
	switch reason {
	case "NodeAffinity":
		part = cmp.Or(placement(&pod.Spec), part)
	case "NodePorts":
		part, chance = strings.TrimSpace(part+" "+hostPorts(pod)), true
	}
	if part != "" {
		part = " for its " + part
	}
	f := found(api.ProblemFailed, api.ReasonNodeRefusedPod, "%s", joinCause(fmt.Sprintf("%s refused the pod%s (%s)", nodeOf(pod), part, reason), detail))
	f.chance = chance
	return f
}

// amount reads the kubelet's numbers, which count cpu in thousandths.
func amount(name, digits string) resource.Quantity {
	n, _ := strconv.ParseInt(digits, 10, 64)
	switch {
	case name == string(v1.ResourceCPU):
		return *resource.NewMilliQuantity(n, resource.DecimalSI)
	case name == string(v1.ResourcePods) || isDevice(v1.ResourceName(name)):
		return *resource.NewQuantity(n, resource.DecimalSI)
	}
	return *resource.NewQuantity(n, resource.BinarySI)
}
