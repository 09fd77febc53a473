package typed

import (
	"errors"
	"strconv"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// These are of a container's security context.
var (
	ImageRunsAsRoot = notNonRoot("has runAsNonRoot, but image $image runs as root", func(user *nonRootError) (string, bool) {
		return "", user.uid != nil && *user.uid == 0
	})
	ImageUserIsName = notNonRoot("has runAsNonRoot, but image $image gives its user as the name $value, and only a number can be checked", func(user *nonRootError) (string, bool) {
		return user.name, user.uid == nil
	})
	ImageUserIsInvalid = notNonRoot("has runAsNonRoot, but image $image has the invalid user ID $value", func(user *nonRootError) (string, bool) {
		uid := ptr.Deref(user.uid, 0)
		return strconv.FormatInt(uid, 10), uid != 0
	})
	RunAsUserIsRoot = add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtConfig, Applies: runsAsNonRoot,
		Sentence: "has runAsNonRoot, but its runAsUser is 0, which is root",
		Recognize: func(f startup.Failure) (startup.Subject, bool) {
			_, ok := errors.AsType[*nonRootError](f.Err)
			return startup.Subject{}, ok && !onWindows && checks.SecurityContext(f.Pod, f.Site).RunAsUser != nil
		},
	})
	// Windows has no user IDs, and ignores runAsUser.
	RunsAsAdministrator = add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtConfig, Applies: runsAsNonRoot,
		Sentence: "has runAsNonRoot, but its runAsUserName, or else the user of image $image, is ContainerAdministrator",
		Recognize: func(f startup.Failure) (startup.Subject, bool) {
			_, ok := errors.AsType[*nonRootError](f.Err)
			return startup.Subject{Image: f.Site.Container(f.Pod).Image}, ok && onWindows
		},
		Look: checks.InImage, MayBeProvided: checks.MayPullAnew,
	})
	NoSeccompPath = add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtConfig,
		Sentence: "has a seccompProfile of type Localhost with an empty localhostProfile",
		Suspects: func(pod *startup.Pod, site startup.Site) []startup.Subject {
			profile := ptr.Deref(checks.SecurityContext(pod, site).SeccompProfile, v1.SeccompProfile{})
			return subjectIf(!onWindows && profile.Type == v1.SeccompProfileTypeLocalhost && ptr.Deref(profile.LocalhostProfile, "") == "", startup.Subject{})
		},
	})
)

type nonRootError struct {
	error
	uid  *int64
	name string
}

func (e *nonRootError) Unwrap() error { return e.error }

// MarkRunAsNonRoot marks the error for a container that fails the runAsNonRoot check, given its image's user.
func MarkRunAsNonRoot(err error, uid *int64, name string) error {
	return &nonRootError{err, uid, name}
}

func runsAsNonRoot(pod *startup.Pod, site startup.Site) bool {
	return ptr.Deref(checks.SecurityContext(pod, site).RunAsNonRoot, false)
}

// notNonRoot adds a cause that lies in the user of a Linux image.
func notNonRoot(sentence string, match func(*nonRootError) (value string, _ bool)) *startup.Cause {
	return add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtConfig, Sentence: sentence, Applies: runsAsNonRoot,
		Recognize: func(f startup.Failure) (startup.Subject, bool) {
			user, ok := errors.AsType[*nonRootError](f.Err)
			if !ok || onWindows || checks.SecurityContext(f.Pod, f.Site).RunAsUser != nil {
				return startup.Subject{}, false
			}
			value, ok := match(user)
			return startup.Subject{Image: f.Site.Container(f.Pod).Image, Value: value}, ok
		},
		Look: checks.InImage, MayBeProvided: checks.MayPullAnew,
	})
}
