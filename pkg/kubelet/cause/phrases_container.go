package cause

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

var containerPhrases = []phrase{
	says(Kubelet, StepConfig, subPathRootAbsent, `^stat (.+): `+absentErrno+`$`, func(m match) (Subject, bool) {
		return m.hostMount(m.group[1], hasSubPath)
	}),
	says(Containerd, StepCreate, subPathNotInImage, `(?s)failed to ensure image subpath .*(?:: `+absentErrno+`$|: not a directory$|path escapes from parent$|only directory subpath is supported)`, imageSubPath),
	says(CRIO, StepCreate, subPathNotInImage, `(?s)sub path ".*" does not exist in (?:image|OCI artifact) volume`, imageSubPath),

	says(GRPC, StepCreate, notUTF8, `grpc: error while marshaling: .*contains invalid UTF-8$`, always),
	says(GRPC, StepCreate, tooLarge, `(?:grpc: received|trying to send) message larger than max \(\d+ vs\. \d+\)$`, always),

	saysUsual(Containerd, StepCreate, api.ReasonNoCommandSpecified, `no command specified$`, suspected(api.ReasonNoCommandSpecified)),
	saysUsual(CRIO, StepCreate, api.ReasonNoCommandSpecified, `no command specified$`, suspected(api.ReasonNoCommandSpecified)),
	says(Containerd, StepCreate, userUnknown, `: no (?:users|groups) found$|etc/(?:passwd|group): `+absentErrno+`$|: invalid USER value `, unknownUser),
	says(Containerd, StepCreate, usersUnreadable, `etc/(?:passwd|group): (?:path escapes from parent|is a directory|not a directory|too many levels of symbolic links)$`, imageUser),
	says(CRIO, StepCreate, userUnknown, `get exec user: unable to find (?:user|group) `, unknownUser),
	says(CRIO, StepCreate, unknownCapability, `unknown capability "CAP_([^"]+)" to add$`, addedCapability),
	says(Containerd, StepCreate, badLevel, badLevelText, ownLevel),
	says(CRIO, StepCreate, memoryTooLow, memoryTooLowText, func(m match) (Subject, bool) {
		return atMost(m.container().Resources.Limits, smallLimit)
	}),

	saysUsual(Containerd, StepCreate, api.ReasonSeccompProfileNotFound, `cannot load seccomp profile ".*: `+absentErrno+`$`, suspected(api.ReasonSeccompProfileNotFound)),
	saysUsual(CRIO, StepCreate, api.ReasonSeccompProfileNotFound, `unable to load local profile ".*: `+absentErrno+`$`, suspected(api.ReasonSeccompProfileNotFound)),
	says(Containerd, StepCreate, badSeccompProfile, `decoding seccomp profile failed "|cannot load seccomp profile ".*: (?:is a|not a) directory$`, suspected(api.ReasonSeccompProfileNotFound)),
	says(CRIO, StepCreate, badSeccompProfile, `load local profile: decoding seccomp profile failed|unable to load local profile ".*: (?:is a|not a) directory$`, suspected(api.ReasonSeccompProfileNotFound)),
	says(Containerd, StepCreate, noAppArmorProfile, `apparmor profile not found (.+)$`, appArmorProfile),
	says(Containerd, StepCreate, noKernelFeature, `spec opts: (apparmor|seccomp) is not supported$`, valueInGroup),
	says(Containerd, StepCreate, noKernelFeature, `limits are specified but (hugetlb) cgroup controller is missing`, valueInGroup),
	says(CRIO, StepCreate, noKernelFeature, `(seccomp) is not enabled, cannot run with custom profile$`, valueInGroup),
	says(Containerd, StepCreate, noResourceClass, `failed to set (blockio|RDT) class: `, func(m match) (Subject, bool) {
		return annotated(func(key, _ string) bool { return isClassAnnotation(key, strings.ToLower(m.group[1])) })(m)
	}),

	// The runtime makes a host path that has no type.
	says(Containerd, StepCreate, cannotCreate, `failed to (?:mkdir|stat) (".+?"): (?:mkdir|stat) .*: (?:`+lastingErrno+`|`+absentErrno+`)$`, unmadeHostPath),
	says(CRIO, StepCreate, cannotCreate, `failed to (?:mkdir|resolve symlink) (.+?): (?:mkdir|lstat) .*: (?:`+lastingErrno+`|`+absentErrno+`)$`, unmadeHostPath),
	says(Containerd, StepCreate, notShared, notSharedText, propagatedMount),
	says(CRIO, StepCreate, notShared, notSharedText, propagatedMount),
}

const notSharedText = `path (".+") is mounted on ".+" but it is not a shared (?:or slave )?mount$`

func (m match) container() *v1.Container { return m.site.container(m.pod) }

func valueInGroup(m match) (Subject, bool) { return Subject{Value: m.group[1]}, true }

func hasSubPath(mount v1.VolumeMount) bool { return mount.SubPath != "" || mount.SubPathExpr != "" }

func subPathOf(mount v1.VolumeMount) Subject {
	return Subject{Name: mount.Name, Value: cmp.Or(mount.SubPathExpr, mount.SubPath)}
}

func (m match) subPaths(of func(*v1.Volume) bool) (found []Subject) {
	for _, mount := range m.container().VolumeMounts {
		if v := Volume(mount.Name).volume(m.pod); v != nil && of(v) && hasSubPath(mount) {
			found = append(found, subPathOf(mount))
		}
	}
	return found
}

func imageSubPath(m match) (Subject, bool) {
	all := m.subPaths(func(v *v1.Volume) bool { return v.Image != nil })
	// The runtime names the path after expansion.
	for _, named := range []func(Subject) bool{
		func(s Subject) bool { return strings.Contains(m.group[0], "path "+strconv.Quote(s.Value)) },
		func(s Subject) bool { return strings.Contains(s.Value, "$(") },
	} {
		if i := slices.IndexFunc(all, named); i >= 0 {
			return all[i], true
		}
	}
	return Subject{}, false
}

func imageUser(m match) (Subject, bool) {
	subject := Subject{Image: m.container().Image}
	if len(m.group) > 1 {
		subject.Value = cmp.Or(m.group[1], "-1")
	}
	return subject, true
}

func unknownUser(m match) (Subject, bool) {
	return Subject{Image: m.container().Image}, m.site.securityContext(m.pod).RunAsUser == nil
}

func addedCapability(m match) (Subject, bool) {
	for _, added := range ptr.Deref(ptr.Deref(m.container().SecurityContext, v1.SecurityContext{}).Capabilities, v1.Capabilities{}).Add {
		if strings.TrimPrefix(strings.ToUpper(string(added)), "CAP_") == m.group[1] {
			return Subject{Value: string(added)}, true
		}
	}
	return Subject{}, false
}

func appArmorProfile(m match) (Subject, bool) {
	name := strings.TrimPrefix(m.pod.Annotations[v1.DeprecatedAppArmorBetaContainerAnnotationKeyPrefix+m.site.Name], v1.DeprecatedAppArmorBetaProfileNamePrefix)
	if profile := m.site.securityContext(m.pod).AppArmorProfile; name == "" && profile != nil {
		name = ptr.Deref(profile.LocalhostProfile, "")
	}
	return Subject{Name: name}, name == m.group[1]
}

// hostMount finds the container's mount of a path on the node, inline or behind a claim.
func (m match) hostMount(path string, keep func(v1.VolumeMount) bool) (Subject, bool) {
	claim := ""
	for _, mount := range m.container().VolumeMounts {
		switch v := Volume(mount.Name).volume(m.pod); {
		case v == nil || !keep(mount):
		case v.HostPath != nil && filepath.Clean(v.HostPath.Path) == filepath.Clean(path):
			return Subject{Name: v.Name, Path: v.HostPath.Path}, true
		case isClaim(v):
			claim = cmp.Or(claim, v.Name)
		}
	}
	return Subject{Name: claim, Path: path}, claim != "" && !m.isOwnDirectory(path)
}

func unquoted(text string) string {
	if plain, err := strconv.Unquote(text); err == nil {
		return plain
	}
	return text
}

func unmadeHostPath(m match) (Subject, bool) {
	return m.hostMount(unquoted(m.group[1]), func(mount v1.VolumeMount) bool { return !hasSubPath(mount) })
}

func propagatedMount(m match) (Subject, bool) {
	propagates := func(mount v1.VolumeMount) bool {
		return ptr.Deref(mount.MountPropagation, v1.MountPropagationNone) != v1.MountPropagationNone
	}
	if subject, found := m.hostMount(unquoted(m.group[1]), propagates); found {
		return subject, true
	}
	mounts := m.container().VolumeMounts
	if i := slices.IndexFunc(mounts, propagates); i >= 0 {
		return Subject{Name: mounts[i].Name}, true
	}
	return Subject{}, false
}
