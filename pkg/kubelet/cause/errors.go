package cause

import (
	"errors"
	"fmt"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// typedError gives an error a cause at its origin. It keeps the error's text,
// which the kubelet shows in events and uses as a metric label.
type typedError struct {
	error
	explain func(pod *v1.Pod, site Site) Cause
}

func (e *typedError) Unwrap() error { return e.error }

// Of returns the cause of a step's error, if the error was typed at its origin
// or is one of the runtime's known refusals.
func Of(pod *v1.Pod, site Site, step Step, err error) (Cause, bool) {
	if typed, ok := errors.AsType[*typedError](err); ok {
		return typed.explain(pod, site), true
	}
	return ofRuntimeError(pod, site, step, err)
}

// ImageNotPresent types the error for an image that may not be pulled. The text
// is the same whether the image is absent or the pod may not use it, so that
// it does not reveal other tenants' images.
func ImageNotPresent(err error) error {
	return &typedError{err, func(pod *v1.Pod, site Site) Cause {
		image, _ := site.Image(pod)
		return newCause(site, api.ReasonImageNotPresent,
			"needs image %s, which is not available on the node, and its pull policy is Never", image)
	}}
}

// RunAsNonRoot types the error for a container that fails the runAsNonRoot
// check, given its image's user.
func RunAsNonRoot(err error, uid *int64, username string) error {
	return &typedError{err, func(pod *v1.Pod, site Site) Cause {
		const reason, prefix = api.ReasonInvalidSecurityContext, "has runAsNonRoot, but "
		image, _ := site.Image(pod)
		switch {
		case hasRunAsUser(pod, site):
			return newCause(site, reason, prefix+"its runAsUser is 0, which is root")
		case uid == nil:
			return newCause(site, reason, prefix+"image %s gives its user as the name %s, and only a number can be checked", image, username)
		case *uid == 0:
			return newCause(site, reason, prefix+"image %s runs as root", image)
		default:
			return newCause(site, reason, prefix+"image %s has the invalid user ID %s", image, fmt.Sprint(*uid))
		}
	}}
}

// SubPathVariable types the error for a subPathExpr that cannot be expanded.
func SubPathVariable(err error, mount v1.VolumeMount) error {
	return subPathError(err, mount, "uses a variable that is undefined or empty")
}

// SubPathOutside types the error for a subPathExpr whose result leaves the
// volume. The result is left out, since it may come from a Secret.
func SubPathOutside(err error, mount v1.VolumeMount) error {
	return subPathError(err, mount, "gives an absolute path or one that leaves the volume")
}

func subPathError(err error, mount v1.VolumeMount, fault string) error {
	return &typedError{err, func(_ *v1.Pod, site Site) Cause {
		return newCause(site, api.ReasonInvalidSubPath, "mounts volume %s with subPathExpr %s, which "+fault, mount.Name, mount.SubPathExpr)
	}}
}

// VolumeMode types the error for a claim that is used against its mode.
func VolumeMode(err error, claim string, mode v1.PersistentVolumeMode) error {
	format := "uses claim %s, which holds a file system and so belongs under volumeMounts, not volumeDevices"
	if mode == v1.PersistentVolumeBlock {
		format = "uses claim %s, which is a Block device and so belongs under volumeDevices, not volumeMounts"
	}
	return &typedError{err, func(_ *v1.Pod, site Site) Cause {
		return newCause(site, api.ReasonVolumeModeMismatch, format, claim)
	}}
}

func hasRunAsUser(pod *v1.Pod, site Site) bool {
	if c := site.container(pod); c != nil && c.SecurityContext != nil && c.SecurityContext.RunAsUser != nil {
		return true
	}
	return pod.Spec.SecurityContext != nil && pod.Spec.SecurityContext.RunAsUser != nil
}
