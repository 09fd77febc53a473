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
	ReasonVolumeSourceUnusable   Reason = "VolumeSourceUnusable"
	ReasonImageUserNotFound      Reason = "ImageUserNotFound"
)

// ReasonImagePullFailing is the reason of an Unknown condition, and of a pod that was failed for [FailPullAfterAnnotation].
const ReasonImagePullFailing Reason = "ImagePullFailing"

// ReasonResolved is the reason of a False condition: every cause is gone.
const ReasonResolved Reason = "Resolved"

var conditionTerms = []Term{
	{
		Reason: ReasonInvalidImageName, Class: Terminal,
		Cause:   "The image of a container or an image volume is not a valid image name.",
		Fix:     "Correct the image name.",
		Example: "all-capitals",
	},
	{
		Reason: ReasonImageNotPresent, Class: Blocked,
		Cause:   "The pull policy is Never, and the node has no such image that this pod may use.",
		Fix:     "Load the image onto the node, or change imagePullPolicy.",
		Example: "image-never-pull",
	},
	{
		Reason: ReasonConfigMapNotFound, Class: Blocked,
		Cause:   "A required ConfigMap does not exist.",
		Fix:     "Create the ConfigMap in the pod's namespace, or correct its name.",
		Example: "config-map-missing",
	},
	{
		Reason: ReasonConfigMapKeyNotFound, Class: Blocked,
		Cause:   "A ConfigMap lacks a required key.",
		Fix:     "Add the key to the ConfigMap, or correct its name.",
		Example: "config-map-key-missing",
	},
	{
		Reason: ReasonSecretNotFound, Class: Blocked,
		Cause:   "A required Secret does not exist.",
		Fix:     "Create the Secret in the pod's namespace, or correct its name.",
		Example: "secret-volume-missing",
	},
	{
		Reason: ReasonSecretKeyNotFound, Class: Blocked,
		Cause:   "A Secret lacks a required key.",
		Fix:     "Add the key to the Secret, or correct its name.",
		Example: "secret-key-missing",
	},
	{
		Reason: ReasonInvalidSecurityContext, Class: Terminal,
		Cause:   "The security context cannot be applied: its user or group, a sysctl's value, an SELinux label or a profile.",
		Fix:     "Correct the setting that the message names. For a user, set runAsUser to a number other than 0.",
		Example: "run-as-non-root",
	},
	{
		Reason: ReasonInvalidSubPath, Class: Blocked,
		Cause:   "A subPathExpr uses an undefined or empty variable, or a subPath leaves its volume or cannot be made in it.",
		Fix:     "Correct the subPath or the variable's value, or create the path in the volume.",
		Example: "sub-path-undefined",
	},
	{
		Reason: ReasonInvalidFieldReference, Class: Terminal,
		Cause:   "A resourceFieldRef names a container that the pod does not have.",
		Fix:     "Correct containerName.",
		Example: "field-ref-env",
	},
	{
		Reason: ReasonVolumeModeMismatch, Class: Terminal,
		Cause:   "A Block claim is under volumeMounts, or a Filesystem claim under volumeDevices.",
		Fix:     "Use volumeDevices for a Block claim and volumeMounts for a Filesystem claim.",
		Example: "volume-mode-mismatch",
	},
	{
		Reason: ReasonHostPathUnavailable, Class: Blocked,
		Cause:   "The path of a hostPath or local volume is absent from the node, is of another type, or cannot be created.",
		Fix:     "Create the path on the node, or correct the path or its type.",
		Example: "host-path-missing",
	},
	{
		Reason: ReasonSeccompProfileNotFound, Class: Blocked,
		Cause:   "A localhost seccomp profile is not on the node.",
		Fix:     "Install the profile on the node, or correct localhostProfile.",
		Example: "seccomp-profile-missing",
	},
	{
		Reason: ReasonNoCommandSpecified, Class: Terminal,
		Cause:   "Neither the image nor the pod says what to run.",
		Fix:     "Set command, or use an image with an entrypoint.",
		Example: "no-command",
	},
	{
		Reason: ReasonRuntimeHandlerNotFound, Class: Blocked,
		Cause:   "The node's container runtime lacks the handler of the pod's RuntimeClass.",
		Fix:     "Configure the handler on the node, or choose another runtimeClassName.",
		Example: "runtime-handler-missing",
	},
	{
		Reason: ReasonClaimNotFound, Class: Blocked,
		Cause:   "A PersistentVolumeClaim or ResourceClaim does not exist.",
		Fix:     "Create the claim, or correct its name.",
		Example: "claim-missing-on-named-node",
	},
	{
		Reason: ReasonClaimUnusable, Class: Blocked,
		Cause:   "A claim exists, but this pod cannot use it, or the volume behind it, as it stands.",
		Fix:     "Correct the claim or its PersistentVolume as the message says, or leave the choice of node to the scheduler.",
		Example: "claim-lost",
	},
	{
		Reason: ReasonServiceAccountNotFound, Class: Blocked,
		Cause:   "The pod's ServiceAccount does not exist.",
		Fix:     "Create the ServiceAccount, or correct serviceAccountName.",
		Example: "service-account-deleted",
	},
	{
		Reason: ReasonClusterObjectNotFound, Class: Blocked,
		Cause:   "A RuntimeClass, ClusterTrustBundle or CSIDriver does not exist.",
		Fix:     "Have the cluster's administrator create it, or correct its name.",
		Example: "trust-bundle-missing",
	},
	{
		Reason: ReasonCertificateRefused, Class: Terminal,
		Cause:   "The signer denied or failed the pod's certificate request, and the kubelet makes no other.",
		Fix:     "Read the signer's answer in the PodCertificateRequest, and correct the podCertificate source.",
		Example: "certificate-denied",
	},
	{
		Reason: ReasonInvalidEnvironment, Class: Blocked,
		Cause:   "An env file lacks a key or cannot be read, or the variables' values cannot be passed to the runtime.",
		Fix:     "Correct what writes the file, or the value.",
		Example: "env-file-key-missing",
	},
	{
		Reason: ReasonInvalidVolume, Class: Terminal,
		Cause:   "A volume cannot be set up as it is defined: its type, its medium or the layout of its files.",
		Fix:     "Correct the volume as the message says.",
		Example: "empty-dir-medium",
	},
	{
		Reason: ReasonInvalidPodSpec, Class: Terminal,
		Cause:   "The API server accepts a name, a memory limit or an annotation with which the pod cannot start.",
		Fix:     "Correct the field that the message names.",
		Example: "fqdn-too-long",
	},
	{
		Reason: ReasonUnsupportedOnNode, Class: Blocked,
		Cause:   "The node's kernel, runtime or programs lack something that the pod asks for.",
		Fix:     "Set the node up for it, or run the pod on a node that has it.",
		Example: "user-namespaces-unsupported",
	},
	{
		Reason: ReasonVolumeSourceUnusable, Class: Blocked,
		Cause:   "A volume's Secret or ConfigMap has a key that is in the way of another file, or its CSIDriver does not allow this kind of volume.",
		Fix:     "Change the object that the message names, or the volume.",
		Example: "volume-key-clashes",
	},
	{
		Reason: ReasonImageUserNotFound, Class: Blocked,
		Cause:   "The runtime cannot find the image's user or group in the image's own files. A damaged copy of the image on the node gives the same error.",
		Fix:     "Set runAsUser, or correct the image's USER. If the image runs elsewhere, remove it from the node so that it is pulled again.",
		Example: "image-user-unknown",
	},
}
