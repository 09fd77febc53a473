package cause

import (
	"path/filepath"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// item matches an error on its own, or in the list that a projected volume makes of its sources' errors.
func item(pattern string) string { return `(?:^\[?|, )` + pattern + `(?:\]?$|, )` }

const (
	csi          = `^kubernetes\.io/csi: `
	noPluginText = `^failed to get Plugin from volumeSpec for volume "([^"]+)" err=no volume plugin matched$`
	// written is a file or directory that the kubelet fills a volume with.
	written = `/\S+/\.\.\d{4}_[\d_.]+/?`
)

// A driver's own error starts with "rpc error", so it matches none of these.
var volumePhrases = []phrase{
	saysUsual(stockKubelet, StepMount, api.ReasonSecretNotFound, item(`secrets? "([^"]+)" not found`), filled(missingObject(secretKind))),
	saysUsual(stockKubelet, StepMount, api.ReasonConfigMapNotFound, item(`configmaps? "([^"]+)" not found`), filled(missingObject(configMapKind))),
	saysUsual(stockKubelet, StepMount, api.ReasonInvalidFieldReference, item(`container (\S+) not found`), filled(nameInGroup)),

	says(Kubelet, StepMount, driverSecretAbsent,
		`^(?:fetching|kubernetes\.io/csi: (?:\S+ )?failed to get|expander\.NodeExpand failed to get|couldn't get) (?:Node\w+SecretRef|secret) ([^/ ]+)/([^: ]+).*: secrets "[^"]+" not found$`, driverSecret),
	says(Kubelet, StepMount, accountAbsent, item(`failed to fetch token: serviceaccounts "([^"]+)" not found`), ownAccount),
	says(Kubelet, StepMount, accountAbsent, csi+`.*token attributes: failed to fetch token: serviceaccounts "([^"]+)" not found$`, ownAccount),
	says(Kubelet, StepMount, bundleAbsent, item(`while getting ClusterTrustBundle: \S+ "([^"]+)" not found`), filled(nameInGroup)),
	says(Kubelet, StepMount, signerHasNoBundle, item(`combination of signerName and labelSelector matched zero ClusterTrustBundles`), bundleSigner),
	says(Kubelet, StepMount, driverUnlisted, csi+`.*: volume mode "Ephemeral" not supported by driver (\S+) \(no CSIDriver object\)$`, nameInGroup),
	says(Kubelet, StepMount, noDriverMode, csi+`.*: volume mode "(\w+)" not supported by driver (\S+) \(only supports `, func(m match) (Subject, bool) {
		return Subject{Name: m.group[2], Value: m.group[1]}, true
	}),
	says(stockKubelet, StepMount, certificateRefused, item(`PodCertificateRequest was permanently (?:denied|failed): .*`), func(m match) (Subject, bool) {
		return certificateSigner(m.volume())
	}),

	// An ephemeral volume's claim comes after its pod.
	says(Kubelet, StepMount, claimAbsent, `^error processing PVC \S+/(\S+): failed to fetch PVC from API server: persistentvolumeclaims "[^"]+" not found$`, func(m match) (Subject, bool) {
		subject, ok := ownClaim(m)
		return subject, ok && m.volume().Ephemeral == nil
	}),
	says(Kubelet, StepMount, claimLost, `^error processing PVC \S+/(\S+): PVC is not bound$`, ownClaim),
	says(Kubelet, StepMount, claimForeign, `^PVC \S+/(\S+) was not created for pod `, ownClaim),
	says(stockKubelet, StepMount, mountOptions, `^mount options are not supported for this volume type$`, anyClaim),
	says(stockKubelet, StepMount, nodeAffinity, `^no matching NodeSelectorTerms$`, anyClaim),
	says(stockKubelet, StepMount, wrongFilesystem, `(?s)^local: failed to mount device .*(?:wrong fs type|cannot mount unformatted disk)`, func(m match) (Subject, bool) {
		return Subject{}, m.isClaim()
	}),
	saysUsual(stockKubelet, StepMount, api.ReasonVolumeModeMismatch, `^volume (\S+) has volumeMode Filesystem, but is specified in`, claimOfVolume),
	says(stockKubelet, StepMount, blockAsMount, `^volume (\S+) has volumeMode Block, but is specified in`, claimOfVolume),

	says(stockKubelet, StepMount, noProgram, noPluginText, func(m match) (Subject, bool) {
		if flex := m.volume().FlexVolume; flex != nil {
			return Subject{Value: flex.Driver}, m.group[1] == m.site.Name
		}
		return Subject{}, false
	}),
	says(stockKubelet, StepMount, noPlugin, noPluginText, func(m match) (Subject, bool) {
		return Subject{}, m.group[1] == m.site.Name || m.isClaim() && !Volume(m.group[1]).In(m.pod)
	}),
	says(stockKubelet, StepMount, noPlugin, `^git-repo volume plugin has been disabled`, always),
	says(stockKubelet, StepMount, notTranslated, `^failed to translate in-tree pv to CSI: `, always),
	says(stockKubelet, StepMount, filesClash, `^(?:open|mkdir) `+written+`(.*): (?:is a directory|file exists|not a directory)$`, filled(func(m match) (Subject, bool) {
		return Subject{Path: filepath.Clean(m.group[1])}, true
	})),
	says(stockKubelet, StepMount, memoryBelowFiles, `^write `+written+`.*: no space left on device$`, func(m match) (Subject, bool) {
		return limitBelowFiles(m.pod, m.site)
	}),
	says(stockKubelet, StepMount, labelsConflict, `^multiple SELinux labels found: |^failed to construct SELinux label from context`, always),
	says(Mount, StepMount, noProgram, `(?s)^mount failed: .*-t nfs .*(?:unknown filesystem type 'nfs4?'|need a /sbin/mount\.<type> helper program)`, func(m match) (Subject, bool) {
		return Subject{Value: "nfs"}, m.isClaim() || m.volume().NFS != nil
	}),
	says(stockKubelet, StepMount, noProgram, `^executable file not found in \$PATH$`, func(m match) (Subject, bool) {
		return Subject{Value: "iscsi"}, m.isClaim() || m.volume().ISCSI != nil
	}),

	// The kubelet's own check does not tell an absent path from one of another type.
	says(stockKubelet, StepMount, wrongType, `^hostPath type check failed[:,] (.+?) is not a (directory|file|socket|character device|block device)`, func(m match) (Subject, bool) {
		types := []v1.HostPathType{v1.HostPathDirectory, v1.HostPathFile, v1.HostPathSocket, v1.HostPathCharDev, v1.HostPathBlockDev}
		i := slices.IndexFunc(types, func(t v1.HostPathType) bool { return hostPathTypes[t].noun == m.group[2] })
		return Subject{Path: m.group[1], Value: string(types[i])}, true
	}),
	saysUsual(stockKubelet, StepMount, api.ReasonHostPathUnavailable, `^path "(.+)" does not exist$`, localPath(localFilesystem)),
	saysUsual(stockKubelet, StepMount, api.ReasonHostPathUnavailable, `^lstat (/.+): `+absentErrno+`$`, localPath(localBlock)),
	says(stockKubelet, StepMount, wrongType, `^()only directory and block device are supported$`, localPath(localFilesystem)),
	says(stockKubelet, StepMount, wrongType, `(?is)^blkUtil\.MapDevice failed\. devicePath: (.+?), globalMapPath:\S*local-volume.*not a directory`, localPath(localBlock)),
	says(stockKubelet, StepMount, parentAbsent, `^open (.+): `+absentErrno+`$`, createdPath(v1.HostPathFileOrCreate)),
	says(stockKubelet, StepMount, parentWrongType, `^open (.+): not a directory$`, createdPath(v1.HostPathFileOrCreate)),
	says(stockKubelet, StepMount, cannotCreate, `^open (.+): `+lastingErrno+`$`, createdPath(v1.HostPathFileOrCreate)),
	says(stockKubelet, StepMount, cannotCreate, `^mkdir (.+): (?:`+lastingErrno+`|`+absentErrno+`)$`, createdPath(v1.HostPathDirectoryOrCreate)),
}

// volume returns an empty one for a PersistentVolume.
func (m match) volume() *v1.Volume {
	if v := m.site.volume(m.pod); v != nil {
		return v
	}
	return &v1.Volume{}
}

func (m match) isClaim() bool { return !m.site.In(m.pod) || isClaim(m.volume()) }

func nameInGroup(m match) (Subject, bool) { return Subject{Name: m.group[1]}, true }

func missingObject(isSecret bool) agreement {
	return func(m match) (Subject, bool) {
		return Subject{Object: Object{isSecret, m.group[1]}}, isSecret || !api.IsInjectedConfigMap(m.group[1])
	}
}

// filled allows only the volumes that the kubelet fills itself.
func filled(then agreement) agreement {
	return func(m match) (Subject, bool) {
		subject, ok := then(m)
		return subject, ok && isFilled(m.volume())
	}
}

func driverSecret(m match) (Subject, bool) {
	subject, v := Subject{Object: Object{secretKind, m.group[2]}}, m.volume()
	if m.group[1] != m.pod.Namespace {
		subject.Namespace = m.group[1]
	}
	return subject, m.isClaim() || v.CSI != nil || v.ISCSI != nil || v.FlexVolume != nil
}

// ownAccount leaves out "default", which the cluster makes again by itself.
func ownAccount(m match) (Subject, bool) {
	return Subject{Name: m.group[1]}, m.group[1] == m.pod.Spec.ServiceAccountName && m.group[1] != "default"
}

func bundleSigner(m match) (Subject, bool) {
	var signers []string
	for _, source := range signerBundles(m.volume()) {
		signers = append(signers, *source.SignerName)
	}
	signer, some := only(signers)
	return Subject{Name: signer}, some
}

func certificateSigner(v *v1.Volume) (Subject, bool) {
	var signers []string
	for _, source := range projectedSources(v) {
		if source.PodCertificate != nil {
			signers = append(signers, source.PodCertificate.SignerName)
		}
	}
	signer, some := only(signers)
	return Subject{Name: signer}, some
}

func anyClaim(m match) (Subject, bool) { return Subject{Name: m.site.claimName(m.pod)}, m.isClaim() }

func ownClaim(m match) (Subject, bool) {
	return Subject{Name: m.group[1]}, m.group[1] == m.site.claimName(m.pod)
}

func claimOfVolume(m match) (Subject, bool) {
	return Subject{Name: m.site.claimName(m.pod)}, m.group[1] == m.site.Name
}

// isOwnDirectory reports whether the path is one that the kubelet keeps for the pod, and not the user's.
func (m match) isOwnDirectory(path string) bool {
	return strings.Contains(path, "/pods/"+string(m.pod.UID)+"/") || strings.Contains(path, "/plugins/kubernetes.io")
}

func localPath(pathType v1.HostPathType) agreement {
	return func(m match) (Subject, bool) {
		return Subject{Path: m.group[1], Value: string(pathType)}, m.isClaim() && !m.isOwnDirectory(m.group[1])
	}
}

func createdPath(pathType v1.HostPathType) agreement {
	return func(m match) (Subject, bool) {
		if source := m.volume().HostPath; source != nil {
			return Subject{Path: source.Path, Value: string(pathType)}, ptr.Deref(source.Type, "") == pathType
		}
		return localPath(pathType)(m)
	}
}
