package cause

import "github.com/podstartup/podstartup/pkg/api"

// flaw tells apart the ways in which one reason can come about. Its zero value
// is the usual way of a reason that has one. Any other belongs to one reason.
type flaw int

const (
	userIsZero flaw = iota + 1
	userIsName
	userIsInvalid
	groupWithoutUser
	leavesVolume
	blockAsMount
	wrongType
	parentAbsent
	parentWrongType

	claimAbsent
	claimLost
	claimForeign
	mountOptions
	nodeAffinity
	wrongFilesystem
	driverSecretAbsent
	accountAbsent
	bundleAbsent
	signerHasNoBundle
	driverUnlisted
	certificateRefused
	noPlugin
	noBlockMode
	noDriverMode
	notTranslated
	unknownMedium
	hugePagesUnmatched
	filesClash
	keyInTheWay
	pathTooLong
	mountPathEscapes
	memoryBelowFiles
	labelsConflict
	cannotCreate
	noProgram

	deviceClaimAbsent
	deviceClaimUnallocated
	classAbsent
	untrustedHandler
	hostnameTooLong
	nameTooLong
	memoryTooLow
	badAnnotation
	badSysctl
	badLevel
	unmappedID
	noSysctl
	noUserNamespaces

	envKeyAbsent
	envFileUnreadable
	envVolumeUnused
	subPathRootAbsent
	subPathUnusable
	noSeccompPath
	noRecursiveReadOnly

	notUTF8
	tooLarge
	subPathNotInImage
	userUnknown
	usersUnreadable
	unknownCapability
	notShared
	noAppArmorProfile
	badSeccompProfile
	noResourceClass
	noKernelFeature
)

// Evidence is where a fault can be seen without the pod worker, which may be busy for hours.
type Evidence int

// The kinds of evidence.
const (
	// ByAttempt has no such place: only trying the step again shows the fault.
	ByAttempt Evidence = iota
	InSpec
	// InObject is a Secret or ConfigMap that the kubelet watches.
	InObject
	// InAPI is an object that it does not watch, or whose cache may be cold. The API server is asked.
	InAPI
	// InEnvironment is the pod's metadata, and the objects and files that its variables come from.
	InEnvironment
	OnHostPath
	// UnmadePath ends when the path exists. That it still cannot be made takes an attempt.
	UnmadePath
	InSeccompRoot
	ImageAbsence
	// InImage holds for as long as the image's name stands for the same image.
	InImage
)

type wording struct {
	reason api.Reason
	flaw   flaw
}

// entry is one lasting error.
type entry struct {
	wording
	step     Step
	evidence Evidence
	// sentence follows the fault's site.
	sentence string
}

var catalogue = []entry{
	{wording{api.ReasonInvalidImageName, 0}, StepSpec, InSpec, "has image $image, which is not a valid image name"},

	{wording{api.ReasonSecretNotFound, 0}, StepMount, InObject, "needs Secret $object, which does not exist"},
	{wording{api.ReasonSecretKeyNotFound, 0}, StepMount, InObject, "needs key $key of Secret $object, which has no such key"},
	{wording{api.ReasonConfigMapNotFound, 0}, StepMount, InObject, "needs ConfigMap $object, which does not exist"},
	{wording{api.ReasonConfigMapKeyNotFound, 0}, StepMount, InObject, "needs key $key of ConfigMap $object, which has no such key"},
	{wording{api.ReasonInvalidFieldReference, 0}, StepMount, InSpec, "reads the resources of container $name, which is not in this pod"},
	{wording{api.ReasonSecretNotFound, driverSecretAbsent}, StepMount, InAPI, "needs Secret $object for its driver, and that does not exist"},
	{wording{api.ReasonServiceAccountNotFound, accountAbsent}, StepMount, InAPI, "needs a token for ServiceAccount $name, which does not exist"},
	{wording{api.ReasonClusterObjectNotFound, bundleAbsent}, StepMount, InAPI, "needs ClusterTrustBundle $name, which does not exist"},
	{wording{api.ReasonClusterObjectNotFound, signerHasNoBundle}, StepMount, InAPI, "needs a ClusterTrustBundle of $signer, and none matches its labelSelector"},
	{wording{api.ReasonClusterObjectNotFound, driverUnlisted}, StepMount, InAPI, "is inline and so needs CSIDriver $name, which does not exist"},
	{wording{api.ReasonCertificateRefused, certificateRefused}, StepMount, ByAttempt, "needs a pod certificate, which $signer has denied or failed to issue"},

	{wording{api.ReasonClaimNotFound, claimAbsent}, StepMount, InAPI, "needs PersistentVolumeClaim $name, which does not exist"},
	{wording{api.ReasonClaimUnusable, claimLost}, StepMount, InAPI, "uses $claim, which has lost its PersistentVolume"},
	{wording{api.ReasonClaimUnusable, claimForeign}, StepMount, InAPI, "is ephemeral, but $claim exists already and was not made for a pod"},
	{wording{api.ReasonClaimUnusable, mountOptions}, StepMount, InAPI, "uses $claim, whose PersistentVolume has mountOptions though its type takes none"},
	{wording{api.ReasonClaimUnusable, nodeAffinity}, StepMount, ByAttempt, "uses $claim, whose PersistentVolume has a nodeAffinity that excludes this node"},
	{wording{api.ReasonClaimUnusable, wrongFilesystem}, StepMount, ByAttempt, "is a device that does not hold the file system that its fsType names"},
	{wording{api.ReasonVolumeModeMismatch, 0}, StepMount, ByAttempt, "uses claim $name, which holds a file system and so belongs under volumeMounts, not volumeDevices"},
	{wording{api.ReasonVolumeModeMismatch, blockAsMount}, StepMount, ByAttempt, "uses claim $name, which is a Block device and so belongs under volumeDevices, not volumeMounts"},

	{wording{api.ReasonInvalidVolume, noPlugin}, StepMount, ByAttempt, "is of a type that the kubelet has no plugin for, or has turned off"},
	{wording{api.ReasonInvalidVolume, noBlockMode}, StepMount, ByAttempt, "uses $claim as a Block device, which the type of its PersistentVolume cannot be"},
	{wording{api.ReasonInvalidVolume, noDriverMode}, StepMount, InAPI, "uses CSIDriver $name, whose volumeLifecycleModes lack $value"},
	{wording{api.ReasonInvalidVolume, notTranslated}, StepMount, ByAttempt, "has fields that cannot be passed to the CSI driver that has replaced its type"},
	{wording{api.ReasonInvalidVolume, unknownMedium}, StepMount, InSpec, "has medium $value, which is not Memory, HugePages or HugePages-SIZE"},
	{wording{api.ReasonInvalidVolume, hugePagesUnmatched}, StepMount, InSpec, "has medium $value, which does not match exactly one size of hugepages that the pod requests"},
	{wording{api.ReasonInvalidVolume, filesClash}, StepMount, InSpec, "would have both a file and a directory at $path"},
	{wording{api.ReasonInvalidVolume, keyInTheWay}, StepMount, InObject, "would have both a file and a directory at $path, since $object has the key $key"},
	{wording{api.ReasonInvalidVolume, pathTooLong}, StepMount, InSpec, "has the path $path, which is too long for a file"},
	{wording{api.ReasonInvalidVolume, mountPathEscapes}, StepMount, InSpec, "has the mountPath $path, which lies above the container's root"},
	{wording{api.ReasonInvalidPodSpec, memoryBelowFiles}, StepMount, ByAttempt, "is kept in memory, and does not fit in the pod's memory limit of $value"},
	{wording{api.ReasonInvalidSecurityContext, labelsConflict}, StepMount, ByAttempt, "needs one valid SELinux label, which the seLinuxOptions of its containers do not give"},
	{wording{api.ReasonUnsupportedOnNode, noProgram}, StepMount, ByAttempt, "needs the client or driver for $value, which is not installed on the node"},

	{wording{api.ReasonHostPathUnavailable, 0}, StepMount, OnHostPath, "needs the $noun $path, which does not exist on the node"},
	{wording{api.ReasonHostPathUnavailable, wrongType}, StepMount, OnHostPath, "needs $path on the node to be a $noun, and it is not"},
	{wording{api.ReasonHostPathUnavailable, parentAbsent}, StepMount, OnHostPath, "needs the directory $parent, which does not exist on the node"},
	{wording{api.ReasonHostPathUnavailable, parentWrongType}, StepMount, OnHostPath, "needs $parent on the node to be a directory, and it is not"},
	{wording{api.ReasonHostPathUnavailable, cannotCreate}, StepMount, UnmadePath, "needs $path, which is not on the node and cannot be created there"},

	{wording{api.ReasonClaimNotFound, deviceClaimAbsent}, StepSandbox, InAPI, "needs ResourceClaim $name, which does not exist"},
	{wording{api.ReasonClaimUnusable, deviceClaimUnallocated}, StepSandbox, InAPI, "needs ResourceClaim $name, which the scheduler has not allocated"},
	{wording{api.ReasonClusterObjectNotFound, classAbsent}, StepSandbox, InAPI, "needs RuntimeClass $name, which does not exist"},
	{wording{api.ReasonRuntimeHandlerNotFound, 0}, StepSandbox, ByAttempt, "needs RuntimeClass $name, whose handler is not set up on the node"},
	{wording{api.ReasonUnsupportedOnNode, untrustedHandler}, StepSandbox, ByAttempt, "has annotation $key, and the node has no handler for untrusted workloads"},
	{wording{api.ReasonInvalidPodSpec, hostnameTooLong}, StepSandbox, InSpec, "has setHostnameAsFQDN, and its host name $name is longer than 64 characters"},
	{wording{api.ReasonInvalidPodSpec, nameTooLong}, StepSandbox, InSpec, "has a name that, with its namespace, is too long for its log directory"},
	{wording{api.ReasonInvalidPodSpec, memoryTooLow}, StepSandbox, ByAttempt, "has a memory limit of $value, which is too low for the runtime to start anything"},
	{wording{api.ReasonInvalidPodSpec, badAnnotation}, StepSandbox, ByAttempt, "has annotation $key with the value $value, which the node's runtime refuses"},
	{wording{api.ReasonInvalidSecurityContext, groupWithoutUser}, StepSandbox, ByAttempt, "sets runAsGroup without runAsUser, which the node's runtime refuses"},
	{wording{api.ReasonInvalidSecurityContext, badSysctl}, StepSandbox, ByAttempt, "sets sysctl $name to $value, which the kernel refuses"},
	{wording{api.ReasonInvalidSecurityContext, badLevel}, StepSandbox, ByAttempt, "has the seLinuxOptions level $value, which is not a valid level"},
	{wording{api.ReasonInvalidSecurityContext, unmappedID}, StepSandbox, ByAttempt, "has hostUsers false, and the user or group ID $value, which is outside its user namespace"},
	{wording{api.ReasonUnsupportedOnNode, noSysctl}, StepSandbox, ByAttempt, "sets sysctl $name, which the node's kernel does not offer to pods"},
	{wording{api.ReasonUnsupportedOnNode, noUserNamespaces}, StepSandbox, ByAttempt, "has hostUsers false, and its runtime on the node does not support user namespaces"},

	// The same whether the image is absent or the pod may not use it, so as not to reveal other tenants' images.
	{wording{api.ReasonImageNotPresent, 0}, StepImage, ImageAbsence, "needs image $image, which is not available on the node, and its pull policy is Never"},

	{wording{api.ReasonInvalidEnvironment, envKeyAbsent}, StepConfig, InEnvironment, "needs key $key from $envFile, which has no value for it"},
	{wording{api.ReasonInvalidEnvironment, envFileUnreadable}, StepConfig, InEnvironment, "reads variables from $envFile, which is absent or has lines other than KEY='value'"},
	{wording{api.ReasonInvalidVolume, envVolumeUnused}, StepConfig, InSpec, "has a fileKeyRef to volume $name, which no container mounts"},
	// What an expression gives is left out, since it may come from a Secret.
	{wording{api.ReasonInvalidSubPath, 0}, StepConfig, InEnvironment, "mounts $subPath, which uses a variable that is undefined or empty"},
	{wording{api.ReasonInvalidSubPath, leavesVolume}, StepConfig, InEnvironment, "mounts $subPath, which gives an absolute path or one that leaves the volume"},
	// Upstream keeps the details back, since they tell of the host's files.
	{wording{api.ReasonInvalidSubPath, subPathUnusable}, StepConfig, ByAttempt, "mounts $mount, which can be neither opened nor created inside that volume"},
	{wording{api.ReasonHostPathUnavailable, subPathRootAbsent}, StepConfig, OnHostPath, "mounts a subPath of $path, which does not exist on the node"},
	{wording{api.ReasonUnsupportedOnNode, noRecursiveReadOnly}, StepConfig, ByAttempt, "mounts volume $name with recursiveReadOnly, which its runtime on the node does not support"},
	{wording{api.ReasonInvalidSecurityContext, 0}, StepConfig, InImage, "has runAsNonRoot, but image $image runs as root"},
	{wording{api.ReasonInvalidSecurityContext, userIsZero}, StepConfig, InSpec, "has runAsNonRoot, but its runAsUser is 0, which is root"},
	{wording{api.ReasonInvalidSecurityContext, userIsName}, StepConfig, InImage, "has runAsNonRoot, but image $image gives its user as the name $value, and only a number can be checked"},
	{wording{api.ReasonInvalidSecurityContext, userIsInvalid}, StepConfig, InImage, "has runAsNonRoot, but image $image has the invalid user ID $value"},
	{wording{api.ReasonInvalidSecurityContext, noSeccompPath}, StepConfig, InSpec, "has a seccompProfile of type Localhost with an empty localhostProfile"},

	{wording{api.ReasonNoCommandSpecified, 0}, StepCreate, InImage, "has no command, and image $image has none either"},
	{wording{api.ReasonInvalidEnvironment, notUTF8}, StepCreate, ByAttempt, "has a variable whose value is not UTF-8 text, where the runtime takes only that"},
	{wording{api.ReasonInvalidEnvironment, tooLarge}, StepCreate, ByAttempt, "has variables and arguments that are too large to pass to the runtime"},
	{wording{api.ReasonInvalidSubPath, subPathNotInImage}, StepCreate, ByAttempt, "mounts $mount, which is not a directory in that volume's image"},
	{wording{api.ReasonInvalidSecurityContext, userUnknown}, StepCreate, InImage, "has no runAsUser, and image $image names a user or group that its own passwd or group file lacks"},
	{wording{api.ReasonInvalidSecurityContext, usersUnreadable}, StepCreate, InImage, "has image $image, whose passwd or group file the node's runtime cannot open"},
	{wording{api.ReasonInvalidSecurityContext, unknownCapability}, StepCreate, ByAttempt, "adds the capability $value, which the node's runtime does not know"},
	{wording{api.ReasonSeccompProfileNotFound, 0}, StepCreate, InSeccompRoot, "needs seccomp profile $path, which does not exist on the node"},
	{wording{api.ReasonUnsupportedOnNode, badSeccompProfile}, StepCreate, ByAttempt, "needs seccomp profile $path, and what the node has there is not a profile"},
	{wording{api.ReasonUnsupportedOnNode, noAppArmorProfile}, StepCreate, ByAttempt, "needs AppArmor profile $name, which is not loaded on the node"},
	{wording{api.ReasonUnsupportedOnNode, notShared}, StepCreate, ByAttempt, "mounts volume $name with mountPropagation, and on the node it is not on a shared mount"},
	{wording{api.ReasonUnsupportedOnNode, noResourceClass}, StepCreate, ByAttempt, "has annotation $key, whose class $value is not set up on the node"},
	{wording{api.ReasonUnsupportedOnNode, noKernelFeature}, StepCreate, ByAttempt, "needs $value, which the node does not support"},
}

var entries = func() map[wording]*entry {
	index := map[wording]*entry{}
	for i := range catalogue {
		index[catalogue[i].wording] = &catalogue[i]
		if flaw := catalogue[i].flaw; flaw != 0 {
			index[wording{flaw: flaw}] = &catalogue[i]
		}
	}
	return index
}()

func (f Fault) entry() entry {
	if e := entries[wording{f.Reason, f.flaw}]; e != nil {
		return *e
	}
	return entry{}
}

// fault returns one with this flaw, which lacks only its site and step.
func (w flaw) fault(subject Subject) Fault {
	return Fault{Reason: entries[wording{flaw: w}].reason, Subject: subject, flaw: w}
}

// Evidence returns where the fault can be seen.
func (f Fault) Evidence() Evidence {
	if evidence := f.entry().evidence; evidence != OnHostPath || f.Path != "" {
		return evidence
	}
	return ByAttempt
}

// MayPassOnce reports whether a race can give the fault's error too, so that
// without a look at its evidence it is believed only when it repeats.
func (f Fault) MayPassOnce() bool {
	switch f.flaw {
	case subPathUnusable, subPathRootAbsent, parentAbsent, claimForeign, deviceClaimUnallocated, driverUnlisted, classAbsent:
		return true
	}
	return false
}
