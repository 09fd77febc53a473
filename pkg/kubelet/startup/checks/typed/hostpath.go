package typed

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// hostPathPeriod is much shorter than the mount's own back-off, which grows to two minutes.
const hostPathPeriod = time.Second

// These are of the path behind a hostPath or local volume. The subject's Value is the path's type.
var (
	HostPathAbsent          = hostPathCause(pathAbsent, "needs the $noun $path, which does not exist on the node")
	HostPathWrongType       = hostPathCause(pathWrongType, "needs $path on the node to be a $noun, and it is not")
	HostPathParentAbsent    = hostPathCause(parentAbsent, "needs the directory $parent, which does not exist on the node")
	HostPathParentWrongType = hostPathCause(parentWrongType, "needs $parent on the node to be a directory, and it is not")

	HostPathNotCreatable = add(&startup.Cause{
		Reason: "HostPathUnavailable", Steps: checks.AtMount, Period: hostPathPeriod,
		Sentence: "needs $path, which is not on the node and cannot be created there",
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			return checks.IsClaim(pod, site) || isCreated(subjectOf(site.Volume(pod).HostPath))
		},
		Recognize: func(f startup.Failure) (startup.Subject, bool) {
			subject, _ := markedPath(f)
			failed, ok := errors.AsType[*fs.PathError](f.Err)
			if !ok || !isCreated(subject) {
				return subject, false
			}
			// For a file, an error that says that a path is absent is about its directory.
			if checks.IsAbsent(failed) {
				return subject, subject.Value == string(v1.HostPathDirectoryOrCreate)
			}
			return subject, checks.IsLasting(failed)
		},
		Look: checks.WhilePathIsAbsent,
	})
)

// The types that stand for a local PersistentVolume's path.
const (
	LocalFilesystem v1.HostPathType = "Local"
	LocalBlock      v1.HostPathType = "LocalBlock"
)

// hostPathTypes leaves out a path of no type, which the kubelet does not check.
var hostPathTypes = map[v1.HostPathType]struct {
	mode fs.FileMode
	noun string
}{
	v1.HostPathDirectory:         {fs.ModeDir, "directory"},
	v1.HostPathDirectoryOrCreate: {fs.ModeDir, "directory"},
	v1.HostPathFile:              {0, "file"},
	v1.HostPathFileOrCreate:      {0, "file"},
	v1.HostPathSocket:            {fs.ModeSocket, "socket"},
	v1.HostPathCharDev:           {fs.ModeDevice | fs.ModeCharDevice, "character device"},
	v1.HostPathBlockDev:          {fs.ModeDevice, "block device"},
	LocalFilesystem:              {fs.ModeDir, "directory or block device"},
	LocalBlock:                   {fs.ModeDevice, "block device"},
}

var hostPathBlanks = map[string]func(startup.Subject) string{
	"noun":   func(s startup.Subject) string { return hostPathTypes[v1.HostPathType(s.Value)].noun },
	"parent": func(s startup.Subject) string { return startup.Quote(filepath.Dir(s.Path)) },
	"path": func(s startup.Subject) string {
		if s.Path == "" {
			return "the path of its PersistentVolume"
		}
		return startup.Quote(s.Path)
	},
}

type hostPathError struct {
	error
	source *v1.HostPathVolumeSource
}

func (e *hostPathError) Unwrap() error { return e.error }

// MarkHostPath tells which path a mount has failed on. source may be nil.
func MarkHostPath(err error, source *v1.HostPathVolumeSource) error {
	return &hostPathError{err, source}
}

// PathOf returns the path on the node behind a hostPath or local PersistentVolume, or nil.
func PathOf(pv *v1.PersistentVolume) *v1.HostPathVolumeSource {
	if pv.Spec.Local == nil {
		return pv.Spec.HostPath
	}
	pathType := LocalFilesystem
	if ptr.Deref(pv.Spec.VolumeMode, "") == v1.PersistentVolumeBlock {
		pathType = LocalBlock
	}
	return &v1.HostPathVolumeSource{Path: pv.Spec.Local.Path, Type: &pathType}
}

func subjectOf(source *v1.HostPathVolumeSource) startup.Subject {
	host := ptr.Deref(source, v1.HostPathVolumeSource{})
	return startup.Subject{Path: host.Path, Value: string(ptr.Deref(host.Type, ""))}
}

func markedPath(f startup.Failure) (startup.Subject, bool) {
	if failed, ok := errors.AsType[*hostPathError](f.Err); ok {
		return subjectOf(failed.source), true
	}
	return startup.Subject{}, false
}

func isCreated(s startup.Subject) bool {
	return s.Value == string(v1.HostPathDirectoryOrCreate) || s.Value == string(v1.HostPathFileOrCreate)
}

type pathState int

const (
	pathSound pathState = iota
	pathAbsent
	pathWrongType
	parentAbsent
	parentWrongType
)

// hostPathCause is suspected after any error of the mount, since the kubelet's own check does not tell these apart.
func hostPathCause(state pathState, sentence string) *startup.Cause {
	isPossible := func(s startup.Subject) bool {
		_, checked := hostPathTypes[v1.HostPathType(s.Value)]
		return checked && (state < parentAbsent || s.Value == string(v1.HostPathFileOrCreate))
	}
	return add(&startup.Cause{
		Reason: "HostPathUnavailable", Steps: checks.AtMount, Sentence: sentence, Blanks: hostPathBlanks, Period: hostPathPeriod,
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			return checks.IsClaim(pod, site) || isPossible(subjectOf(site.Volume(pod).HostPath))
		},
		Suspects: func(pod *startup.Pod, site startup.Site) []startup.Subject {
			return subjectIf(site.Volume(pod).HostPath != nil, subjectOf(site.Volume(pod).HostPath))
		},
		Recognize: func(f startup.Failure) (startup.Subject, bool) {
			subject, ok := markedPath(f)
			return subject, ok && isPossible(subject)
		},
		Look: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
			now, err := stateOf(ctx, v, s.Path, v1.HostPathType(s.Value))
			return startup.Finding{Holds: now == state}, err
		},
		MayBeProvided: func(p startup.Progress, s startup.Suspect) bool {
			return (state == pathAbsent || state == parentAbsent) && mayCreate(p, s)
		},
	})
}

// onWindows is a variable for the tests' sake.
var onWindows = runtime.GOOS == "windows"

func stateOf(ctx context.Context, v *startup.View, path string, pathType v1.HostPathType) (pathState, error) {
	want, ifAbsent, ifOther := hostPathTypes[pathType].mode, pathAbsent, pathWrongType
	info, err := checks.Stat(ctx, v, path)
	if checks.IsAbsent(err) && pathType == v1.HostPathFileOrCreate {
		// The kubelet creates the file, but not its directory.
		want, ifAbsent, ifOther = fs.ModeDir, parentAbsent, parentWrongType
		info, err = checks.Stat(ctx, v, filepath.Dir(path))
	}
	switch {
	case checks.IsAbsent(err) && pathType == v1.HostPathDirectoryOrCreate:
		return pathSound, nil
	case checks.IsAbsent(err):
		return ifAbsent, nil
	// Windows has other kinds of file, which the kubelet tells apart by other means.
	case err != nil || onWindows:
		return pathSound, err
	}
	got := info.Mode().Type()
	// As a local Block device, the kubelet maps anything but a directory.
	if got == want || pathType == LocalFilesystem && got == fs.ModeDevice || pathType == LocalBlock && got != fs.ModeDir {
		return pathSound, nil
	}
	return ifOther, nil
}

// mayCreate reports whether mounting another of the pod's volumes may create the path.
func mayCreate(p startup.Progress, s startup.Suspect) bool {
	lacks, mode := s.Path, hostPathTypes[v1.HostPathType(s.Value)].mode
	if s.Value == string(v1.HostPathFileOrCreate) {
		lacks, mode = filepath.Dir(s.Path), fs.ModeDir
	}
	return slices.ContainsFunc(p.VolumesAtWork(), func(site startup.Site) bool {
		if site == s.Site {
			return false
		}
		// A claim, a driver or a symbolic link might lead there too. A mount's second try comes after the first of every other volume.
		mightAnyway := s.Failures < 2
		switch other := subjectOf(site.Volume(p.Pod).HostPath); v1.HostPathType(other.Value) {
		case v1.HostPathDirectoryOrCreate:
			return mode.IsDir() && checks.Contains(lacks, other.Path) || mightAnyway
		case v1.HostPathFileOrCreate:
			return mode.IsRegular() && filepath.Clean(lacks) == filepath.Clean(other.Path)
		}
		return mightAnyway
	})
}
