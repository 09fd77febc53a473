package infer

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
)

// words are a stock kubelet's for a cause that the patched one knows by other means.
type words struct {
	cause     *startup.Cause
	recognize func(startup.Failure) (startup.Subject, bool)
}

func says(cause *startup.Cause, agrees phrase.Agreement, pattern string) words {
	return words{cause, phrase.Of(agrees, pattern)}
}

const (
	noPlugin = `^failed to get Plugin from volumeSpec for volume "([^"]+)" err=no volume plugin matched$`
	// written is a file or directory that the kubelet fills a volume with.
	written = `/\S+/\.\.\d{4}_[\d_.]+/?`
)

var stockWords = map[startup.Step][]words{
	startup.StepMount: {
		says(startup.SecretNotFound, filled(missingObject(startup.Secret)), phrase.Item(`secrets? "([^"]+)" not found`)),
		says(startup.ConfigMapNotFound, filled(missingObject(startup.ConfigMap)), phrase.Item(`configmaps? "([^"]+)" not found`)),
		says(typed.FieldOfNoContainer, filled(phrase.Name), phrase.Item(`container (\S+) not found`)),
		says(typed.CertificateRefused, func(m phrase.Match) (startup.Subject, bool) { return typed.CertificateSigner(m.Failure) },
			phrase.Item(`PodCertificateRequest was permanently (?:denied|failed): .*`)),
		says(typed.NodeAffinity, func(m phrase.Match) (startup.Subject, bool) { return ownClaim(m), checks.IsClaim(m.Pod, m.Site) },
			`^no matching NodeSelectorTerms$`),
		says(typed.WrongFilesystem, func(m phrase.Match) (startup.Subject, bool) { return startup.Subject{}, checks.IsClaim(m.Pod, m.Site) },
			`(?s)^local: failed to mount device .*(?:wrong fs type|cannot mount unformatted disk)`),
		says(typed.FilesystemAsDevice, claimOfVolume, `^volume (\S+) has volumeMode Filesystem, but is specified in`),
		says(typed.BlockAsMount, claimOfVolume, `^volume (\S+) has volumeMode Block, but is specified in`),
		says(typed.NoProgram, func(m phrase.Match) (startup.Subject, bool) {
			flex := m.Site.Volume(m.Pod).FlexVolume
			return startup.Subject{Value: ptr.Deref(flex, v1.FlexVolumeSource{}).Driver}, flex != nil && m.Group[1] == m.Site.Name
		}, noPlugin),
		says(typed.NoPlugin, func(m phrase.Match) (startup.Subject, bool) {
			return startup.Subject{}, m.Group[1] == m.Site.Name || checks.IsClaim(m.Pod, m.Site) && !m.Pod.HasVolume(startup.VolumeSite(m.Group[1]))
		}, noPlugin),
		says(typed.NoPlugin, phrase.Always, `^git-repo volume plugin has been disabled`),
		says(typed.NotTranslated, phrase.Always, `^failed to translate in-tree pv to CSI: `),
		// A clash that the spec proves has been found by now, so this one is with a key.
		says(typed.KeyInTheWay, func(m phrase.Match) (startup.Subject, bool) {
			keys := typed.KeyInTheWay.Suspects(m.Pod, m.Site)
			if i := slices.IndexFunc(keys, func(key startup.Subject) bool { return checks.Contains(key.Path, filepath.Clean(m.Group[1])) }); i >= 0 {
				return keys[i], true
			}
			return startup.Subject{}, false
		}, `^(?:open|mkdir) `+written+`(.*): (?:is a directory|file exists|not a directory)$`),
		says(typed.FilesExceedMemory, func(m phrase.Match) (startup.Subject, bool) {
			limit, _ := checks.MemoryLimit(m.Pod, m.Site, checks.SmallMemory)
			return limit, typed.FilesExceedMemory.Applies(m.Pod, m.Site)
		}, `^write `+written+`.*: no space left on device$`),
		says(typed.SELinuxLabels, phrase.Always, `^multiple SELinux labels found: |^failed to construct SELinux label from context`),
		says(typed.NoProgram, func(m phrase.Match) (startup.Subject, bool) {
			return startup.Subject{Value: "iscsi"}, checks.IsClaim(m.Pod, m.Site) || m.Site.Volume(m.Pod).ISCSI != nil
		}, `^executable file not found in \$PATH$`),
		// The kubelet's own check does not tell an absent path from one of another type.
		says(typed.HostPathWrongType, func(m phrase.Match) (startup.Subject, bool) {
			return startup.Subject{Path: m.Group[1], Value: string(hostPathTypes[m.Group[2]])}, true
		}, `^hostPath type check failed[:,] (.+?) is not a (directory|file|socket|character device|block device)`),
		says(typed.HostPathAbsent, localPath(typed.LocalFilesystem), `^path "(.+)" does not exist$`),
		says(typed.HostPathAbsent, localPath(typed.LocalBlock), `^lstat (/.+): `+phrase.Absent+`$`),
		says(typed.HostPathWrongType, localPath(typed.LocalFilesystem), `^()only directory and block device are supported$`),
		says(typed.HostPathWrongType, localPath(typed.LocalBlock), `(?is)^blkUtil\.MapDevice failed\. devicePath: (.+?), globalMapPath:\S*local-volume.*not a directory`),
		says(typed.HostPathParentAbsent, createdPath(v1.HostPathFileOrCreate), `^open (.+): `+phrase.Absent+`$`),
		says(typed.HostPathParentWrongType, createdPath(v1.HostPathFileOrCreate), `^open (.+): not a directory$`),
		says(typed.HostPathNotCreatable, createdPath(v1.HostPathFileOrCreate), `^open (.+): `+phrase.Lasting+`$`),
		says(typed.HostPathNotCreatable, createdPath(v1.HostPathDirectoryOrCreate), `^mkdir (.+): (?:`+phrase.Lasting+`|`+phrase.Absent+`)$`),
	},
	startup.StepSandbox: {
		says(typed.HostnameTooLong, phrase.Name, `^failed to construct FQDN from pod hostname and cluster domain, FQDN (\S+) is too long`),
		says(typed.NoUserNamespaces, phrase.Always, "^can't set `spec.hostUsers: false`, .*does not support user namespaces$"),
	},
	// The subPath phrases come first, and repeat nothing of the path: the kubelet
	// prints it after expansion, so it may be a value from a Secret.
	startup.StepConfig: {
		says(typed.SubPathOutside, func(m phrase.Match) (startup.Subject, bool) { return expressionWith(m, "$("), true },
			"(?s)^error SubPath `|^unable to provision SubPath `.*must not contain '..'"),
		says(typed.SubPathUndefined, func(m phrase.Match) (startup.Subject, bool) { return expressionWith(m, "$("+m.Group[1]+")"), true },
			`^missing value for ([^,]+)`),
		says(typed.SubPathUnusable, func(m phrase.Match) (startup.Subject, bool) {
			subject := onlyMount(m, func(mount v1.VolumeMount) bool { return mount.Name == m.Group[1] && checks.HasSubPath(mount) })
			subject.Name = m.Group[1]
			return subject, true
		}, subPathFailure.String()),
		says(typed.SubPathRootAbsent, func(m phrase.Match) (startup.Subject, bool) {
			return checks.HostMount(m.Failure, m.Group[1], checks.HasSubPath)
		},
			`^stat (.+): `+phrase.Absent+`$`),
		says(startup.SecretNotFound, missingObject(startup.Secret), `^secrets? "([^"]+)" not found$`),
		says(startup.ConfigMapNotFound, missingObject(startup.ConfigMap), `^configmaps? "([^"]+)" not found$`),
		says(startup.SecretKeyNotFound, keyOf(startup.Secret), `^couldn't find key (\S+) in Secret \S+/(\S+)$`),
		says(startup.ConfigMapKeyNotFound, keyOf(startup.ConfigMap), `^couldn't find key (\S+) in ConfigMap \S+/(\S+)$`),
		says(typed.FieldOfNoContainer, phrase.Name, `^container (\S+) not found$`),
		says(typed.EnvFileKeyAbsent, func(m phrase.Match) (startup.Subject, bool) {
			subject, _ := checks.Only(slices.DeleteFunc(typed.EnvFileKeyAbsent.Suspects(m.Pod, m.Site), func(s startup.Subject) bool {
				return s.Key != m.Group[1] || !strings.HasSuffix(m.Group[2], filepath.Join("/", s.Name, s.Path))
			}))
			subject.Key = m.Group[1]
			return subject, true
		}, `^environment variable key "(.+)" not found in file "(.+)"$`),
		says(typed.EnvFileMalformed, func(m phrase.Match) (startup.Subject, bool) {
			return checks.Only(typed.EnvFileMalformed.Suspects(m.Pod, m.Site))
		},
			`^couldn't parse env file$`),
		says(typed.EnvVolumeUnused, func(m phrase.Match) (startup.Subject, bool) {
			return startup.Subject{Name: m.Group[1]}, len(startup.VolumeSite(m.Group[1]).HoldsUp(m.Pod)) == 0
		}, `^cannot find the volume "([^"]+)" referenced by FileKeyRef$`),
		says(typed.NoRecursiveReadOnly, phrase.Name, `volume "([^"]+)" requested recursive read-only mode, but it is not supported by the runtime$`),
		says(typed.NoSeccompPath, phrase.Always, `^localhostProfile must be set if seccompProfile type is Localhost`),
		says(typed.RunAsUserIsRoot, phrase.Always, `^container's runAsUser breaks non-root policy`),
		says(typed.RunsAsAdministrator, imageUser, `^container's runAsUser(?:Name)? \(.*?\) which will be regarded as root identity`),
		says(typed.ImageRunsAsRoot, imageUser, `^container has runAsNonRoot and image will run as root`),
		says(typed.ImageUserIsName, imageUser, `^container has runAsNonRoot and image has non-numeric user \((.*?)\)`),
		says(typed.ImageUserIsInvalid, imageUser, `^container has runAsNonRoot and image has an invalid user(?: id \((-?\d+)\))?`),
	},
}

var hostPathTypes = map[string]v1.HostPathType{
	"directory": v1.HostPathDirectory, "file": v1.HostPathFile, "socket": v1.HostPathSocket,
	"character device": v1.HostPathCharDev, "block device": v1.HostPathBlockDev,
}

// filled allows only the volumes that the kubelet fills itself. A driver's error may have the same words.
func filled(then phrase.Agreement) phrase.Agreement {
	return func(m phrase.Match) (startup.Subject, bool) {
		subject, ok := then(m)
		return subject, ok && checks.IsFilled(m.Site.Volume(m.Pod))
	}
}

func missingObject(kind startup.ObjectKind) phrase.Agreement {
	return func(m phrase.Match) (startup.Subject, bool) {
		return startup.Subject{Object: startup.Object{Kind: kind, Name: m.Group[1]}}, kind == startup.Secret || !api.IsInjectedConfigMap(m.Group[1])
	}
}

func keyOf(kind startup.ObjectKind) phrase.Agreement {
	return func(m phrase.Match) (startup.Subject, bool) {
		return startup.Subject{Object: startup.Object{Kind: kind, Name: m.Group[2]}, Key: m.Group[1]}, true
	}
}

func ownClaim(m phrase.Match) startup.Subject {
	return startup.Subject{Name: checks.ClaimName(m.Pod, m.Site)}
}

func claimOfVolume(m phrase.Match) (startup.Subject, bool) {
	return ownClaim(m), m.Group[1] == m.Site.Name
}

func localPath(pathType v1.HostPathType) phrase.Agreement {
	return func(m phrase.Match) (startup.Subject, bool) {
		return startup.Subject{Path: m.Group[1], Value: string(pathType)}, checks.IsClaim(m.Pod, m.Site) && !checks.IsKubeletsPath(m.Pod, m.Group[1])
	}
}

func createdPath(pathType v1.HostPathType) phrase.Agreement {
	return func(m phrase.Match) (startup.Subject, bool) {
		if source := m.Site.Volume(m.Pod).HostPath; source != nil {
			return startup.Subject{Path: source.Path, Value: string(pathType)}, ptr.Deref(source.Type, "") == pathType
		}
		return localPath(pathType)(m)
	}
}

func imageUser(m phrase.Match) (startup.Subject, bool) {
	subject := startup.Subject{Image: m.Site.Container(m.Pod).Image}
	if len(m.Group) > 1 {
		subject.Value = cmp.Or(m.Group[1], "-1")
	}
	return subject, true
}

func expressionWith(m phrase.Match, text string) startup.Subject {
	return onlyMount(m, func(mount v1.VolumeMount) bool { return strings.Contains(mount.SubPathExpr, text) })
}

func onlyMount(m phrase.Match, match func(v1.VolumeMount) bool) startup.Subject {
	var found []startup.Subject
	for _, mount := range m.Site.Container(m.Pod).VolumeMounts {
		if match(mount) {
			found = append(found, checks.SubPathOf(mount))
		}
	}
	subject, _ := checks.Only(found)
	return subject
}
