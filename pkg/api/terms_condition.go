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
	ReasonClaimNotFound          Reason = "ClaimNotFound"
	ReasonClaimUnusable          Reason = "ClaimUnusable"
	ReasonServiceAccountNotFound Reason = "ServiceAccountNotFound"
	ReasonClusterObjectNotFound  Reason = "ClusterObjectNotFound"
	ReasonCertificateRefused     Reason = "CertificateRefused"
	ReasonInvalidEnvironment     Reason = "InvalidEnvironment"
	ReasonInvalidVolume          Reason = "InvalidVolume"
	ReasonInvalidPodSpec         Reason = "InvalidPodSpec"
	ReasonUnsupportedOnNode      Reason = "UnsupportedOnNode"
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
		Cause: "The security context cannot be applied: its user or group, a sysctl's value, an SELinux label or a profile.",
		Fix:   "Correct the setting that the message names. For a user, set runAsUser to a number other than 0.",
	},
	{
		Reason: ReasonInvalidSubPath, Class: Blocked, Example: "sub-path-undefined",
		Cause: "A subPathExpr uses an undefined or empty variable, or a subPath leaves its volume or cannot be made in it.",
		Fix:   "Correct the subPath or the variable's value, or create the path in the volume.",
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
		Cause: "The path of a hostPath or local volume is absent from the node, is of another type, or cannot be created.",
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
	{
		Reason: ReasonClaimNotFound, Class: Blocked, Example: "claim-missing-on-named-node",
		Cause: "A PersistentVolumeClaim or ResourceClaim does not exist.",
		Fix:   "Create the claim, or correct its name.",
	},
	{
		Reason: ReasonClaimUnusable, Class: Blocked, Example: "claim-lost",
		Cause: "A claim exists, but this pod cannot use it, or the volume behind it, as it stands.",
		Fix:   "Mend the claim or its PersistentVolume as the message says, or leave the choice of node to the scheduler.",
	},
	{
		Reason: ReasonServiceAccountNotFound, Class: Blocked, Example: "service-account-deleted",
		Cause: "The pod's ServiceAccount does not exist.",
		Fix:   "Create the ServiceAccount, or correct serviceAccountName.",
	},
	{
		Reason: ReasonClusterObjectNotFound, Class: Blocked, Example: "trust-bundle-missing",
		Cause: "A RuntimeClass, ClusterTrustBundle or CSIDriver does not exist.",
		Fix:   "Have the cluster's administrator create it, or correct its name.",
	},
	{
		Reason: ReasonCertificateRefused, Class: Terminal, Example: "certificate-denied",
		Cause: "The signer denied or failed the pod's certificate request, and the kubelet makes no other.",
		Fix:   "Read the signer's answer in the PodCertificateRequest, and correct the podCertificate source.",
	},
	{
		Reason: ReasonInvalidEnvironment, Class: Blocked, Example: "env-file-key-missing",
		Cause: "An env file lacks a key or cannot be read, or the variables' values cannot be passed to the runtime.",
		Fix:   "Correct what writes the file, or the value.",
	},
	{
		Reason: ReasonInvalidVolume, Class: Terminal, Example: "empty-dir-medium",
		Cause: "A volume cannot be set up as it is defined: its type, its medium or the layout of its files.",
		Fix:   "Correct the volume as the message says.",
	},
	{
		Reason: ReasonInvalidPodSpec, Class: Terminal, Example: "fqdn-too-long",
		Cause: "The API server accepts a name, a memory limit or an annotation with which the pod cannot start.",
		Fix:   "Correct the field that the message names.",
	},
	{
		Reason: ReasonUnsupportedOnNode, Class: Blocked, Example: "user-namespaces-unsupported",
		Cause: "The node's kernel, runtime or programs lack something that the pod asks for.",
		Fix:   "Set the node up for it, or run the pod on a node that has it.",
	},
}
