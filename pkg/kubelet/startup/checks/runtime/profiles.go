package runtime

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
)

// These are of seccomp, AppArmor and the node's kernel.
var (
	SeccompProfileAbsent = add(&startup.Cause{
		Reason: "SeccompProfileNotFound", Steps: checks.AtCreate, Applies: hasSeccompPath, MayBeProvided: checks.MaySetUpNode,
		Sentence: "needs seccomp profile $path, which does not exist on the node",
		Suspects: func(pod *startup.Pod, site startup.Site) []startup.Subject {
			return []startup.Subject{seccompPath(pod, site)}
		},
		Recognize: phrase.Of(ownSeccompPath, `cannot load seccomp profile ".*: `+phrase.Absent+`$`,
			`unable to load local profile ".*: `+phrase.Absent+`$`),
		Look: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
			_, err := statProfile(ctx, v, s)
			if !errors.Is(err, fs.ErrNotExist) {
				return startup.Finding{}, err
			}
			// A runtime may ignore the profile, as for a privileged container. So it takes its word, or that of the kubelet before a restart.
			inherited := s.Inherited && s.Failures == 0 && !checks.IsPrivileged(s.Site.Container(v.Pod))
			return startup.Finding{Holds: s.Repeats > 0 || s.Last.Holds || inherited}, nil
		},
	})
	SeccompProfileMalformed = add(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtCreate, Applies: hasSeccompPath, MayBeProvided: checks.MaySetUpNode,
		Sentence: "needs seccomp profile $path, and what the node has there is not a profile",
		Recognize: phrase.Of(ownSeccompPath, `decoding seccomp profile failed "|cannot load seccomp profile ".*: (?:is a|not a) directory$`,
			`load local profile: decoding seccomp profile failed|unable to load local profile ".*: (?:is a|not a) directory$`),
		Look: checks.Attempt{Complete: true, Inputs: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
			switch info, err := statProfile(ctx, v, s); {
			case checks.IsAbsent(err):
				return startup.Finding{Version: err.Error()}, nil
			case err != nil:
				return startup.Finding{}, err
			default:
				return startup.Finding{Version: fmt.Sprint(info.ModTime().UnixNano(), info.Size())}, nil
			}
		}}.Look,
	})
	NoAppArmorProfile = add(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtCreate, Look: checks.ByAttempt, MayBeProvided: checks.MaySetUpNode,
		Sentence: "needs AppArmor profile $name, which is not loaded on the node",
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			annotation := m.Pod.Annotations[v1.DeprecatedAppArmorBetaContainerAnnotationKeyPrefix+m.Site.Name]
			name := strings.TrimPrefix(annotation, v1.DeprecatedAppArmorBetaProfileNamePrefix)
			if profile := checks.SecurityContext(m.Pod, m.Site).AppArmorProfile; name == "" && profile != nil {
				name = ptr.Deref(profile.LocalhostProfile, "")
			}
			return startup.Subject{Name: name}, name == m.Group[1]
		}, `apparmor profile not found (.+)$`),
	})
	NoKernelFeature = add(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtCreate, Look: checks.ByAttempt,
		Sentence: "needs $value, which the node does not support",
		Recognize: phrase.Of(phrase.Value, `spec opts: (apparmor|seccomp) is not supported$`, `(seccomp) is not enabled, cannot run with custom profile$`,
			`limits are specified but (hugetlb) cgroup controller is missing`),
	})
)

func seccompPath(pod *startup.Pod, site startup.Site) startup.Subject {
	profile := ptr.Deref(checks.SecurityContext(pod, site).SeccompProfile, v1.SeccompProfile{})
	return startup.Subject{Path: ptr.Deref(profile.LocalhostProfile, "")}
}

func hasSeccompPath(pod *startup.Pod, site startup.Site) bool {
	return seccompPath(pod, site).Path != ""
}

func ownSeccompPath(m phrase.Match) (startup.Subject, bool) { return seccompPath(m.Pod, m.Site), true }

func statProfile(ctx context.Context, v *startup.View, s startup.Suspect) (fs.FileInfo, error) {
	return checks.Stat(ctx, v, filepath.Join(checks.NodeOf(v).SeccompRoot(), s.Path))
}
