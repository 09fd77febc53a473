package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// failing returns the pod's FailedToStartup condition, if it is True and to be believed.
func (q *question) failing(pod *v1.Pod) (api.Failure, bool) {
	failure, ok := api.Failing(pod)
	return failure, ok && !q.isLeftover(pod)
}

// ofCondition is the finding of a True condition. seen is what the rest of the status and the events show.
func (q *question) ofCondition(pod *v1.Pod, failure api.Failure, seen []finding) finding {
	f := reported(failure.Reason, failure.Message).from(failure.Since)
	// The condition does not say when the node last tried. Its events do.
	for _, other := range seen {
		if other.Reason == failure.Reason {
			f.Evidence.Attempt, f.Evidence.Synced = f.Evidence.Attempt.Or(other.Evidence.Attempt), later(f.Evidence.Synced, other.Evidence.Synced)
		}
	}
	// Only the node says that the condition is no leftover. But a stock kubelet would have replaced this waiting reason.
	if !q.canRead(nodeKind) && !slices.ContainsFunc(seen, isConfigError) && !slices.ContainsFunc(containersOf(pod), func(c container) bool {
		return c.status.State.Waiting != nil && c.status.State.Waiting.Reason == api.WaitingVolumeConfigError
	}) {
		return f.unsure("its node")
	}
	return f
}

// cannotAsk reports whether the pod's node is unreadable, or is known not to confirm a cause on request.
func (q *question) cannotAsk(pod *v1.Pod) bool {
	node := q.node(pod)
	return !q.canRead(nodeKind) || node != nil && !api.HasDeadline(node)
}

// isLeftover reports whether the pod's node does not keep the condition up to date, as after a rollback.
func (q *question) isLeftover(pod *v1.Pod) bool {
	node := q.node(pod)
	return node != nil && !api.IsReportedBy(node)
}

// gaveUp returns the cause of a pod that was ended while it could not start.
func (q *question) gaveUp(pod *v1.Pod) (finding, bool) {
	if failure, ok := api.Aborted(pod); ok && !isLive(pod) && pod.Status.Phase != v1.PodSucceeded {
		c := api.Condition(&pod.Status)
		wasReported := c != nil && (c.Status == v1.ConditionTrue || failure.Reason == api.ReasonImagePullFailing)
		return recorded(failure.Reason, failure.Message, !wasReported || q.isLeftover(pod)), true
	}
	failure, ok := api.Failed(pod)
	return reported(failure.Reason, failure.Message), ok && !q.isLeftover(pod)
}

// deferToKubelet softens the configuration errors at a site that a reporting kubelet is silent about.
// It knows more than its events tell, such as that the pod is about to provide the thing itself.
func (q *question) deferToKubelet(pod *v1.Pod, site startup.Site, findings ...finding) []finding {
	if _, failing := api.Failing(pod); failing || !slices.ContainsFunc(findings, isConfigError) || startup.HasRun(pod, &pod.Status) {
		return findings
	}
	if node := q.node(pod); node == nil || !api.IsReportedBy(node) || progressOf(pod).HasRun(site) {
		return findings
	}
	for i, f := range findings {
		if isConfigError(f) {
			findings[i] = starting("%s; its kubelet expects that this may pass", f.Message)
		}
	}
	return findings
}

// runsKubelet reports whether a kubelet's rules for a spec are known to apply. A virtual node has its own.
func (q *question) runsKubelet(pod *v1.Pod) bool {
	node := q.node(pod)
	if !q.canRead(nodeKind) || node != nil && node.Labels["type"] == "virtual-kubelet" {
		return false
	}
	// Virtual kubelets write the four older conditions, and not this one.
	return condition(pod, v1.PodReadyToStartContainers) != nil || node != nil && criRuntime.MatchString(node.Status.NodeInfo.ContainerRuntimeVersion)
}

var criRuntime = regexp.MustCompile(`^(containerd|cri-o|docker)://`)

// progressOf is how far the pod's status alone shows it to have come.
func progressOf(pod *v1.Pod) startup.Progress {
	return startup.NewProgress(startup.Index(pod), &pod.Status, nil)
}

// mayBeProvided asks the cause whether the pod itself may yet supply what is missing, with
// the pod's progress as far as its status and events show it.
func mayBeProvided(pod *v1.Pod, f startup.Fault, seen repeats, mounts mountStates) bool {
	if f.MayBeProvided == nil {
		return false
	}
	indexed, passed, stuck := startup.Index(pod), map[startup.Site]startup.Step{}, map[startup.Site]bool{}
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if waiting := c.State.Waiting; waiting != nil && strings.HasPrefix(waiting.Reason, "CreateContainer") {
			site := startup.ContainerSite(c.Name)
			passed[site], stuck[site] = startup.StepImage, true
		}
	}
	for _, site := range indexed.Sites {
		if fails, tried := mounts[site]; site.Kind == startup.KindVolume && !fails && (tried || seen.count > 1) {
			// A step's second try comes after the first of every volume.
			passed[site] = max(startup.StepMount, f.Step-1)
		}
	}
	progress := startup.NewProgress(indexed, &pod.Status, passed).WithStuck(func(site startup.Site) bool { return stuck[site] })
	suspect := startup.Suspect{Fault: f, Failures: int(seen.count)}
	return suspect.IsProvided(progress)
}

var objectName = regexp.MustCompile(`\b(Secret|ConfigMap) "([^"]+)"(?: of namespace "([^"]+)")?`)

// reported is for a cause that comes as a reason and a message. The API has no field for its
// subject, so that is read from the message here, to group pods and to suggest a command.
func reported(reason api.Reason, message string) finding {
	f := found(api.ProblemStartBlocked, reason, "%s", cmp.Or(message, "the pod cannot start"))
	f.Class, f.deviceClaim = reason.Class(), strings.Contains(message, " needs ResourceClaim ")
	if m := objectName.FindStringSubmatch(message); m != nil {
		return f.needing(Ref{Kind: m[1], Namespace: m[3], Name: m[2]})
	}
	return f
}

// recorded is for the cause for which a pod was ended.
func recorded(reason api.Reason, message string, wasInferred bool) finding {
	f := reported(reason, message)
	if f.Inferred = wasInferred; reason == api.ReasonNodeConstraints || reason == api.ReasonRequestTooLarge {
		f.Problem = api.ProblemScheduling
	}
	if f.Class == api.Transient {
		// No retry will come.
		f.Class = api.Blocked
	}
	return f
}
