package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// hostPortsOf returns the pod's host ports, with no node. An init container has ended by the time that they matter.
func hostPortsOf(pod *v1.Pod) (ports []portOnNode) {
	add := func(c *v1.Container) {
		for _, port := range c.Ports {
			if port.HostPort != 0 {
				ports = append(ports, portOnNode{port: port.HostPort, protocol: cmp.Or(port.Protocol, v1.ProtocolTCP)})
			}
		}
	}
	for i := range pod.Spec.InitContainers {
		if c := &pod.Spec.InitContainers[i]; (container{spec: c, init: true}).sidecar() {
			add(c)
		}
	}
	for i := range pod.Spec.Containers {
		add(&pod.Spec.Containers[i])
	}
	return ports
}

func hostPorts(pod *v1.Pod) string {
	var numbers []string
	for _, port := range hostPortsOf(pod) {
		numbers = append(numbers, fmt.Sprint(port.port))
	}
	return strings.Join(numbers, ", ")
}

// pinnedNode returns the one node that a DaemonSet's pod is made for, or "".
func pinnedNode(pod *v1.Pod) string {
	if affinity := requiredAffinity(&pod.Spec); affinity != nil && len(affinity.NodeSelectorTerms) > 0 {
		for _, r := range affinity.NodeSelectorTerms[0].MatchFields {
			if r.Key == metav1.ObjectNameField && r.Operator == v1.NodeSelectorOpIn && len(r.Values) == 1 {
				return r.Values[0]
			}
		}
	}
	return ""
}

// portHolders sums up the pods that have one of a pod's host ports, on the nodes that it may use.
type portHolders struct {
	// first is one of them, with the port that it has. One that stays is preferred.
	first *entry
	port  int32
	// taken counts the nodes on which one stays.
	taken int
}

// portTaken names the pod that has the port. If it stays on every node, no wait can help.
func (q *question) portTaken(e *entry, fit *fit, text infer.Scheduler) finding {
	pod, r := fit.pod, q.rolloutOf(e.parent)
	field := "hostPort"
	if pod.Spec.HostNetwork {
		field = "containerPort or hostNetwork"
	}
	q.wantSelected(e, podKind, nil)
	holders := remembered(&q.memory.ports, fmt.Sprint(hostPortsOf(pod), pinnedNode(pod), fit.known, fit.usable), func() portHolders { return q.holdersOfPorts(fit) })
	takenEverywhere := holders.taken >= text.WithoutPorts() && !text.NoRoomButForPorts() && !fit.mayGetANodeBack(text)
	if holders.first == nil || holders.first.ref.Namespace != pod.Namespace || holders.taken < text.WithoutPorts() {
		q.wantNeighbours(fit)
	}
	if holders.first == nil {
		return inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s; it has hostPort %s", text, hostPorts(pod)).
			advised("Wait for the pod that has the port to end, or change this pod's %s.", field)
	}

	holder := holders.first
	if old := slices.IndexFunc(r.old, func(old *entry) bool { return sharesAPort(old.pod(), pod) }); old >= 0 && pinnedNode(pod) == "" {
		holder = r.old[old]
	}
	needs := fmt.Sprintf("the pod needs hostPort %d", holders.port)
	heldBy := fmt.Sprintf("%s, which %s has on node %q", needs, nameFrom(pod, holder), holder.pod().Spec.NodeName)
	switch {
	case r.isOld(holder) && r.isLeaving() || holders.taken == 0:
		return inferred(api.ProblemScheduling, api.ReasonAwaitingOldPods, "%s until it ends", heldBy)
	case !takenEverywhere:
		return inferred(api.ProblemScheduling, api.ReasonInsufficientResources, "%s: %s", heldBy, text).advised("Wait for another node to have room, or change the pod's %s.", field)
	case r.isOld(holder):
		return r.blocks(constrained("%s", needs), holder)
	}
	f := constrained("%s; the port is taken on every node that it may use", heldBy).advised("Change the pod's %s, run fewer pods that need the port, or add a node.", field)
	f.mayPass = true
	return r.doubt(f)
}

func (q *question) holdersOfPorts(fit *fit) (holders portHolders) {
	taken := map[string]bool{}
	for _, port := range hostPortsOf(fit.pod) {
		port.node = pinnedNode(fit.pod)
		for _, other := range q.podGroups().byPort[port] {
			node := other.pod().Spec.NodeName
			if !q.mayUse(fit, node) {
				continue
			}
			stays := !q.willEnd(other)
			if holders.first == nil || stays && len(taken) == 0 {
				holders.first, holders.port = other, port.port
			}
			if stays {
				taken[node] = true
			}
		}
	}
	holders.taken = len(taken)
	return holders
}

func sharesAPort(a, b *v1.Pod) bool {
	ports := hostPortsOf(b)
	return slices.ContainsFunc(hostPortsOf(a), func(port portOnNode) bool { return slices.Contains(ports, port) })
}

// wantNeighbours asks for the pods of every namespace on the nodes that the pod may use, if those are few.
func (q *question) wantNeighbours(fit *fit) {
	var names []string
	for i := range fit.usable.members() {
		if names = append(names, q.nodes.list[i].Name); len(names) > maxLists {
			return
		}
	}
	for _, name := range names {
		q.want(Need{GroupKind: podKind, Fields: fields.OneTermEqualSelector("spec.nodeName", name).String(), Optional: true})
	}
}

// nameFrom names another pod, with its namespace if that is not the pod's own.
func nameFrom(pod *v1.Pod, other *entry) string {
	if other.ref.Namespace != pod.Namespace {
		return fmt.Sprintf("pod %q of namespace %q", other.ref.Name, other.ref.Namespace)
	}
	return fmt.Sprintf("pod %q", other.ref.Name)
}
