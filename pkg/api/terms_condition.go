package api

// The reasons of a True condition. [Lookup] gives each one's definition.
const (
	ReasonInvalidImageName       Reason = "InvalidImageName"
	ReasonImageNotPresent        Reason = "ImageNotPresent"
	ReasonConfigMapNotFound      Reason = "ConfigMapNotFound"
	ReasonConfigMapKeyNotFound   Reason = "ConfigMapKeyNotFound"
	ReasonSecretNotFound         Reason = "SecretNotFound"
	ReasonSecretKeyNotFound      Reason = "SecretKeyNotFound"
	ReasonInvalidSecurityContext Reason = "InvalidSecurityContext"
	ReasonInvalidSubPath         Reason = "InvalidSubPath"
	ReasonInvalidFieldReference  Reason = "InvalidFieldReference"
	ReasonVolumeModeMismatch     Reason = "VolumeModeMismatch"
	ReasonHostPathUnavailable    Reason = "HostPathUnavailable"
	ReasonSeccompProfileNotFound Reason = "SeccompProfileNotFound"
	ReasonNoCommandSpecified     Reason = "NoCommandSpecified"
	ReasonRuntimeHandlerNotFound Reason = "RuntimeHandlerNotFound"
)

// ReasonResolved is the reason of a False condition: every cause is gone.
const ReasonResolved Reason = "Resolved"

var conditionTerms = []Term{
	{
		Reason: ReasonInvalidImageName, Class: Terminal, Example: "all-capitals",
		Cause: "The image of a container or an image volume is not a valid image name.",
		Fix:   "Correct the image name.",
	},
	{
		Reason: ReasonImageNotPresent, Class: Blocked, Example: "image-never-pull",
		Cause: "The pull policy is Never, and the node has no such image that this pod may use.",
		Fix:   "Load the image onto the node, or change imagePullPolicy.",
	},
	{
		Reason: ReasonConfigMapNotFound, Class: Blocked, Example: "config-map-missing",
		Cause: "A required ConfigMap does not exist.",
		Fix:   "Create the ConfigMap in the pod's namespace, or correct its name.",
	},
	{
		Reason: ReasonConfigMapKeyNotFound, Class: Blocked, Example: "config-map-key-missing",
		Cause: "A ConfigMap lacks a required key.",
		Fix:   "Add the key to the ConfigMap, or correct its name.",
	},
	{
		Reason: ReasonSecretNotFound, Class: Blocked, Example: "secret-volume-missing",
		Cause: "A required Secret does not exist.",
		Fix:   "Create the Secret in the pod's namespace, or correct its name.",
	},
	{
		Reason: ReasonSecretKeyNotFound, Class: Blocked, Example: "secret-key-missing",
		Cause: "A Secret lacks a required key.",
		Fix:   "Add the key to the Secret, or correct its name.",
	},
	{
		Reason: ReasonInvalidSecurityContext, Class: Terminal, Example: "run-as-non-root",
		Cause: "runAsNonRoot cannot be met, or runAsGroup is set without a user.",
		Fix:   "Set runAsUser to a number other than 0, or use an image that has such a user.",
	},
	{
		Reason: ReasonInvalidSubPath, Class: Blocked, Example: "sub-path-undefined",
		Cause: "A subPathExpr uses an undefined or empty variable, or gives a path outside its volume.",
		Fix:   "Give the variable a relative path as its value, or correct subPathExpr.",
	},
	{
		Reason: ReasonInvalidFieldReference, Class: Terminal, Example: "field-ref-env",
		Cause: "A resourceFieldRef names a container that the pod does not have.",
		Fix:   "Correct containerName.",
	},
	{
		Reason: ReasonVolumeModeMismatch, Class: Terminal, Example: "volume-mode-mismatch",
		Cause: "A Block claim is under volumeMounts, or a Filesystem claim under volumeDevices.",
		Fix:   "Use volumeDevices for a Block claim and volumeMounts for a Filesystem claim.",
	},
	{
		Reason: ReasonHostPathUnavailable, Class: Blocked, Example: "host-path-missing",
		Cause: "A hostPath is absent from the node, or is not of the stated type.",
		Fix:   "Create the path on the node, or correct the path or its type.",
	},
	{
		Reason: ReasonSeccompProfileNotFound, Class: Blocked, Example: "seccomp-profile-missing",
		Cause: "A localhost seccomp profile is not on the node.",
		Fix:   "Install the profile on the node, or correct localhostProfile.",
	},
	{
		Reason: ReasonNoCommandSpecified, Class: Terminal, Example: "no-command",
		Cause: "Neither the image nor the pod says what to run.",
		Fix:   "Set command, or use an image with an entrypoint.",
	},
	{
		Reason: ReasonRuntimeHandlerNotFound, Class: Blocked, Example: "runtime-handler-missing",
		Cause: "The node's container runtime lacks the handler of the pod's RuntimeClass.",
		Fix:   "Configure the handler on the node, or choose another runtimeClassName.",
	},
}
