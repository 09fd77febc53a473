package api

// Problem says what is wrong, where a [Reason] says why. One reason can appear
// under two problems.
type Problem string

// The problems, in the order in which a pod meets them.
const (
	// ProblemCreationRefused means that the API server does not accept the pod.
	ProblemCreationRefused Problem = "PodCreationRefused"
	// ProblemScheduling means that the pod has no node.
	ProblemScheduling Problem = "SchedulingBlocked"
	// ProblemStartBlocked means that the node cannot start a container.
	ProblemStartBlocked Problem = "ContainerStartBlocked"
	// ProblemRestarting means that a container has stopped and will be started again.
	ProblemRestarting Problem = "ContainerRestarting"
	// ProblemFailed means that a pod or Job has ended without success.
	ProblemFailed Problem = "Failed"
	// ProblemNotReady means that no step has failed, but the last is still to come.
	ProblemNotReady Problem = "NotReady"
)

// The reasons that only a diagnosis gives. They never appear in the condition.
const (
	ReasonImageUnavailable      Reason = "ImageUnavailable"
	ReasonRegistryUnavailable   Reason = "RegistryUnavailable"
	ReasonInsufficientResources Reason = "InsufficientResources"
	ReasonNodeConstraints       Reason = "NodeConstraints"
	ReasonSchedulingGated       Reason = "SchedulingGated"
	ReasonClaimUnbound          Reason = "ClaimUnbound"
	ReasonVolumeUnavailable     Reason = "VolumeUnavailable"
	ReasonNetworkNotReady       Reason = "NetworkNotReady"
	ReasonQuotaExceeded         Reason = "QuotaExceeded"
	ReasonPodSpecRefused        Reason = "PodSpecRefused"
	ReasonOutOfMemory           Reason = "OutOfMemory"
	ReasonProcessExited         Reason = "ProcessExited"
	ReasonStillStarting         Reason = "StillStarting"
)

var diagnosisTerms = []Term{
	{
		Reason: ReasonImageUnavailable, Class: Blocked, Example: "image-does-not-exist",
		Cause: "The registry has no such image, or refuses access to it.",
		Fix:   "Correct the image name, push the image, or add an imagePullSecret.",
	},
	{
		Reason: ReasonRegistryUnavailable, Class: Transient, Example: "registry-unreachable",
		Cause: "The pull failed for a cause that may pass.",
		Fix:   "Wait for the retry. If it lasts, check the node's route to the registry.",
	},
	{
		Reason: ReasonInsufficientResources, Class: Transient, Example: "insufficient-resources",
		Cause: "No node has room for the pod's requests.",
		Fix:   "Wait for room or a new node, or lower the requests.",
	},
	{
		Reason: ReasonNodeConstraints, Class: Blocked, Example: "node-constraints",
		Cause: "No node meets the pod's selector, affinity, tolerations or spread.",
		Fix:   "Relax the constraint, or add a node that meets it.",
	},
	{
		Reason: ReasonSchedulingGated, Class: Transient, Example: "scheduling-gated",
		Cause: "The pod has scheduling gates.",
		Fix:   "Wait for the controller that set the gates.",
	},
	{
		Reason: ReasonClaimUnbound, Class: Transient, Example: "volume-claim-unbound",
		Cause: "A PersistentVolumeClaim has no volume yet.",
		Fix:   "Wait for the provisioner. If it lasts, check the claim's storage class.",
	},
	{
		Reason: ReasonVolumeUnavailable, Class: Transient, Example: "csi-driver-missing",
		Cause: "A volume cannot be reached from any node, or cannot be attached or mounted yet.",
		Fix:   "Wait for the retry. If it lasts, check the volume and its driver.",
	},
	{
		Reason: ReasonNetworkNotReady, Class: Transient, Example: "network-not-ready",
		Cause: "The node cannot set up the pod's network yet.",
		Fix:   "Wait for the retry. If it lasts, check the network plugin.",
	},
	{
		Reason: ReasonQuotaExceeded, Class: Blocked, Example: "quota-exceeded",
		Cause: "A ResourceQuota has no room for the pod.",
		Fix:   "Free or raise the quota, or lower the requests.",
	},
	{
		Reason: ReasonPodSpecRefused, Class: Terminal, Example: "pod-spec-refused",
		Cause: "The API server refuses the pod template.",
		Fix:   "Correct the template as the message says.",
	},
	{
		Reason: ReasonOutOfMemory, Class: Terminal, Example: "out-of-memory",
		Cause: "A container was killed for using too much memory.",
		Fix:   "Raise the memory limit, or make the program use less.",
	},
	{
		Reason: ReasonProcessExited, Class: Blocked, Example: "process-exits",
		Cause: "A container's process exits, or cannot be executed.",
		Fix:   "Read the container's logs.",
	},
	{
		Reason: ReasonStillStarting, Class: Transient, Example: "still-starting",
		Cause: "The pod is starting, and nothing has failed.",
		Fix:   "Wait.",
	},
}
