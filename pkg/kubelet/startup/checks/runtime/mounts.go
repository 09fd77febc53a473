package runtime

import (
	"context"
	"slices"
	"strconv"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/typed"
)

// These are of volumes and their mounts.
var (
	NoNFSClient = add(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtMount, Sentence: typed.NoProgram.Sentence, Look: checks.ByAttempt,
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			return checks.IsClaim(pod, site) || site.Volume(pod).NFS != nil
		},
		Recognize: phrase.Of(phrase.Value, `(?s)^mount failed: .*-t (nfs) .*(?:unknown filesystem type 'nfs4?'|need a /sbin/mount\.<type> helper program)`),
	})
	// The runtime, and not the kubelet, makes a host path that has no type.
	HostPathNotCreatable = add(&startup.Cause{
		Reason: "HostPathUnavailable", Steps: checks.AtCreate, Sentence: typed.HostPathNotCreatable.Sentence, Period: typed.HostPathNotCreatable.Period,
		Applies: checks.MountsNode(isWhole), Look: checks.WhilePathIsAbsent, MayBeProvided: checks.MayWriteVolume,
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			return checks.HostMount(m.Failure, unquoted(m.Group[1]), isWhole)
		},
			`failed to (?:mkdir|stat) (".+?"): (?:mkdir|stat) .*: (?:`+phrase.Lasting+`|`+phrase.Absent+`)$`,
			`failed to (?:mkdir|resolve symlink) (.+?): (?:mkdir|lstat) .*: (?:`+phrase.Lasting+`|`+phrase.Absent+`)$`),
	})
	NotShared = add(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtCreate, Look: checks.ByAttempt, MayBeProvided: checks.MayWriteVolume,
		Sentence: "mounts volume $name with mountPropagation, and on the node it is not on a shared mount",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			if subject, found := checks.HostMount(m.Failure, unquoted(m.Group[1]), propagates); found {
				return subject, true
			}
			mounts := m.Site.Container(m.Pod).VolumeMounts
			if i := slices.IndexFunc(mounts, propagates); i >= 0 {
				return startup.Subject{Name: mounts[i].Name}, true
			}
			return startup.Subject{}, false
		}, `path (".+") is mounted on ".+" but it is not a shared (?:or slave )?mount$`),
	})
	SubPathNotInImage = add(&startup.Cause{
		Reason: "InvalidSubPath", Steps: checks.AtCreate, Blanks: checks.Blanks,
		Sentence: "mounts $mount, which is not a directory in that volume's image",
		Applies:  func(pod *startup.Pod, site startup.Site) bool { return len(imageSubPaths(pod, site)) > 0 },
		Recognize: phrase.Of(namedImageSubPath,
			`(?s)failed to ensure image subpath .*(?:: `+phrase.Absent+`$|: not a directory$|path escapes from parent$|only directory subpath is supported)`,
			`(?s)sub path ".*" does not exist in (?:image|OCI artifact) volume`),
		Look: checks.Attempt{Complete: true, Inputs: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
			image, _, _ := startup.VolumeSite(s.Name).Image(v.Pod)
			id, err := v.ImageID(ctx, image)
			if err != nil {
				return startup.Finding{}, err
			}
			found, err := typed.SubPathVariables(ctx, v, s)
			found.Version += " " + id
			return found, err
		}}.Look,
		MayBeProvided: func(p startup.Progress, s startup.Suspect) bool {
			return strings.Contains(s.Value, "$(") && checks.MaySetVariables(p, s)
		},
	})
)

func isWhole(m v1.VolumeMount) bool { return !checks.HasSubPath(m) }

func propagates(m v1.VolumeMount) bool {
	return ptr.Deref(m.MountPropagation, v1.MountPropagationNone) != v1.MountPropagationNone
}

func unquoted(text string) string {
	if plain, err := strconv.Unquote(text); err == nil {
		return plain
	}
	return text
}

func imageSubPaths(pod *startup.Pod, site startup.Site) (found []startup.Subject) {
	for _, m := range site.Container(pod).VolumeMounts {
		if checks.HasSubPath(m) && startup.VolumeSite(m.Name).Volume(pod).Image != nil {
			found = append(found, checks.SubPathOf(m))
		}
	}
	return found
}

func namedImageSubPath(m phrase.Match) (startup.Subject, bool) {
	all := imageSubPaths(m.Pod, m.Site)
	i := slices.IndexFunc(all, func(s startup.Subject) bool { return strings.Contains(m.Group[0], "path "+strconv.Quote(s.Value)) })
	if i < 0 {
		// The runtime names the path after expansion.
		i = slices.IndexFunc(all, func(s startup.Subject) bool { return strings.Contains(s.Value, "$(") })
	}
	if i < 0 {
		return startup.Subject{}, false
	}
	return all[i], true
}
