package cause

import (
	"errors"
	"strconv"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// typedError gives an error a cause at its origin. It keeps the error's text,
// which the kubelet shows in events and uses as a metric label.
type typedError struct {
	error
	explain func(pod *v1.Pod, site Site) Fault
}

func (e *typedError) Unwrap() error { return e.error }

func typed(err error, f Fault) error {
	return &typedError{err, func(*v1.Pod, Site) Fault { return f }}
}

// Recognize returns the fault behind a step's error, if the error was typed at
// its origin or is one of the runtime's known refusals.
func Recognize(pod *v1.Pod, site Site, step Step, err error) (Fault, bool) {
	origin, ok := errors.AsType[*typedError](err)
	if !ok {
		return ofRuntimeError(pod, site, step, err)
	}
	f := origin.explain(pod, site)
	f.Site, f.Step = site, step
	return f, true
}

// ImageNotPresent types the error for an image that may not be pulled.
func ImageNotPresent(err error) error {
	return &typedError{err, func(pod *v1.Pod, site Site) Fault {
		image, _ := site.Image(pod)
		return Fault{Reason: api.ReasonImageNotPresent, Subject: Subject{Image: image}}
	}}
}

// RunAsNonRoot types the error for a container that fails the runAsNonRoot
// check, given its image's user.
func RunAsNonRoot(err error, uid *int64, username string) error {
	return &typedError{err, func(pod *v1.Pod, site Site) Fault {
		f := Fault{Reason: api.ReasonInvalidSecurityContext}
		if site.securityContext(pod).RunAsUser != nil {
			f.flaw = userIsZero
			return f
		}
		f.Image, _ = site.Image(pod)
		if uid == nil {
			f.flaw, f.Value = userIsName, username
		} else if *uid != 0 {
			f.flaw, f.Value = userIsInvalid, strconv.FormatInt(*uid, 10)
		}
		return f
	}}
}

// SubPathVariable types the error for a subPathExpr that cannot be expanded.
func SubPathVariable(err error, mount v1.VolumeMount) error {
	return typed(err, Fault{Reason: api.ReasonInvalidSubPath, Subject: Subject{Name: mount.Name, Value: mount.SubPathExpr}})
}

// SubPathOutside types the error for a subPathExpr whose result leaves the volume.
func SubPathOutside(err error, mount v1.VolumeMount) error {
	return typed(err, Fault{Reason: api.ReasonInvalidSubPath, flaw: leavesVolume, Subject: Subject{Name: mount.Name, Value: mount.SubPathExpr}})
}

// VolumeMode types the error for a claim that is used against its mode.
func VolumeMode(err error, claim string, mode v1.PersistentVolumeMode) error {
	f := Fault{Reason: api.ReasonVolumeModeMismatch, Subject: Subject{Name: claim}}
	if mode == v1.PersistentVolumeBlock {
		f.flaw = blockAsMount
	}
	return typed(err, f)
}
