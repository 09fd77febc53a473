package cause

import (
	"errors"
	"io/fs"
	"regexp"
	"strconv"
	"strings"
	"syscall"

	v1 "k8s.io/api/core/v1"
	utilerrors "k8s.io/apimachinery/pkg/util/errors"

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

// Recognize returns the fault behind a step's error: from the type that it got at its
// origin, from what the spec shows, or from a known phrase. Unless the fault's evidence is
// [InSpec] or [ByAttempt], a look at that evidence has yet to prove it.
func Recognize(pod *v1.Pod, site Site, step Step, err error) (Fault, bool) {
	if f, ok := ofType(pod, site, err); ok {
		f.Site, f.Step = site, step
		return f, true
	}
	if f, ok := ofSpec(pod, site, step); ok {
		return f, true
	}
	return ofText(phrases, pod, site, err.Error(), func(p phrase) bool {
		return p.step == step && step.kind() == site.Kind && site.In(pod)
	})
}

func ofType(pod *v1.Pod, site Site, err error) (Fault, bool) {
	if origin, ok := errors.AsType[*typedError](err); ok {
		f := origin.explain(pod, site)
		return f, f != Fault{}
	}
	// A projected volume lists its sources' errors without wrapping them.
	if list, ok := errors.AsType[utilerrors.Aggregate](err); ok {
		for _, err := range list.Errors() {
			if f, ok := ofType(pod, site, err); ok {
				return f, true
			}
		}
	}
	if failed, ok := errors.AsType[*fs.PathError](err); ok && failed.Op == "write" && errors.Is(failed, syscall.ENOSPC) {
		subject, small := limitBelowFiles(pod, site)
		return memoryBelowFiles.fault(subject), small
	}
	return Fault{}, false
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
	return typed(err, Fault{Reason: api.ReasonInvalidSubPath, Subject: subPathOf(mount)})
}

// SubPathOutside types the error for a subPathExpr whose result leaves the volume.
func SubPathOutside(err error, mount v1.VolumeMount) error {
	return typed(err, leavesVolume.fault(Subject{Name: mount.Name, Value: mount.SubPathExpr}))
}

var subPathEscapes = regexp.MustCompile(`^subpath ".*" not within volume path|^path .* is outside of allowed base|too many links$`)

// SubPathFailed types the error for a subPath that cannot be made or opened, if
// its cause, which upstream neither wraps nor shows, is one that lasts.
func SubPathFailed(err error, mount v1.VolumeMount, cause error) error {
	return &typedError{err, func(pod *v1.Pod, _ Site) Fault {
		text, v := cause.Error(), Volume(mount.Name).volume(pod)
		// The files of a volume that the kubelet fills come and go while it updates them.
		if lastingText.MatchString(text) || subPathEscapes.MatchString(text) || strings.HasSuffix(text, absentErrno) && v != nil && !isFilled(v) {
			return subPathUnusable.fault(subPathOf(mount))
		}
		return Fault{}
	}}
}

// EnvFileKey types the error for an env file that has no value for a key.
func EnvFileKey(err error, ref *v1.FileKeySelector) error {
	return typed(err, envKeyAbsent.fault(Subject{Name: ref.VolumeName, Path: ref.Path, Key: ref.Key}))
}

// EnvFile types the error for an env file that cannot be parsed, unless its cause is a failing disk.
func EnvFile(err error, ref *v1.FileKeySelector, cause error) error {
	if _, fromDisk := errors.AsType[*fs.PathError](cause); fromDisk && !isAbsent(cause) && !errors.Is(cause, syscall.EISDIR) {
		return err
	}
	return typed(err, envFileUnreadable.fault(Subject{Name: ref.VolumeName, Path: ref.Path}))
}

// RecursiveReadOnly types the error for such a mount under a runtime that has none.
func RecursiveReadOnly(err error, mount v1.VolumeMount) error {
	return typed(err, noRecursiveReadOnly.fault(Subject{Name: mount.Name}))
}

// HostnameTooLong types the error for an FQDN that the kernel would refuse.
func HostnameTooLong(err error, fqdn string) error {
	return typed(err, hostnameTooLong.fault(Subject{Name: fqdn}))
}

// UserNamespaces types the error for a pod with hostUsers false under a runtime that has none.
func UserNamespaces(err error) error { return typed(err, noUserNamespaces.fault(Subject{})) }

// CertificateRefused types the error for a request that its signer has denied or failed.
func CertificateRefused(err error) error {
	return &typedError{err, func(pod *v1.Pod, site Site) Fault {
		signer, _ := certificateSigner(site.volume(pod))
		return certificateRefused.fault(signer)
	}}
}

// VolumeMode types the error for a claim that is used against its mode.
func VolumeMode(err error, claim string, mode v1.PersistentVolumeMode) error {
	f := Fault{Reason: api.ReasonVolumeModeMismatch, Subject: Subject{Name: claim}}
	if mode == v1.PersistentVolumeBlock {
		f.flaw = blockAsMount
	}
	return typed(err, f)
}

// NoProgram types the error of a mount whose client or driver, by that name, is not installed.
func NoProgram(err error, name string) error {
	return typed(err, noProgram.fault(Subject{Value: name}))
}

// VolumeDefect is what the kubelet finds wrong with a volume whose mount has failed.
type VolumeDefect flaw

// The defects.
const (
	NoPlugin        = VolumeDefect(noPlugin)
	NoBlockMode     = VolumeDefect(noBlockMode)
	NotTranslated   = VolumeDefect(notTranslated)
	MountOptions    = VolumeDefect(mountOptions)
	NodeAffinity    = VolumeDefect(nodeAffinity)
	WrongFilesystem = VolumeDefect(wrongFilesystem)
	SELinuxLabels   = VolumeDefect(labelsConflict)
)

// Wrap types the mount's error.
func (d VolumeDefect) Wrap(err error) error {
	return &typedError{err, func(pod *v1.Pod, site Site) Fault {
		if d == NoBlockMode || d == MountOptions || d == NodeAffinity {
			return flaw(d).fault(Subject{Name: site.claimName(pod)})
		}
		return flaw(d).fault(Subject{})
	}}
}
