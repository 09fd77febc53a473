package cause //series:ours

import (
	"path/filepath"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

const (
	noPluginText = `^failed to get Plugin from volumeSpec for volume "([^"]+)" err=no volume plugin matched$`
	// written is a file or directory that the kubelet fills a volume with.
	written = `/\S+/\.\.\d{4}_[\d_.]+/?`
)

var stockVolumePhrases = []phrase{
	saysUsual(stockKubelet, StepMount, api.ReasonSecretNotFound, item(`secrets? "([^"]+)" not found`), filled(missingObject(secretKind))),
	saysUsual(stockKubelet, StepMount, api.ReasonConfigMapNotFound, item(`configmaps? "([^"]+)" not found`), filled(missingObject(configMapKind))),
	saysUsual(stockKubelet, StepMount, api.ReasonInvalidFieldReference, item(`container (\S+) not found`), filled(nameInGroup)),
	says(stockKubelet, StepMount, certificateRefused, item(`PodCertificateRequest was permanently (?:denied|failed): .*`), func(m match) (Subject, bool) {
		return certificateSigner(m.volume())
	}),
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

func missingObject(isSecret bool) agreement {
	return func(m match) (Subject, bool) {
		return Subject{Object: Object{isSecret, m.group[1]}}, isSecret || !api.IsInjectedConfigMap(m.group[1])
	}
}

func anyClaim(m match) (Subject, bool) { return Subject{Name: m.site.claimName(m.pod)}, m.isClaim() }

func claimOfVolume(m match) (Subject, bool) {
	return Subject{Name: m.site.claimName(m.pod)}, m.group[1] == m.site.Name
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
