package cause

import (
	"errors"
	"io/fs"
	"path/filepath"
	"syscall"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// The types that stand for a local PersistentVolume's path.
const localFilesystem, localBlock v1.HostPathType = "Local", "LocalBlock"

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
	localFilesystem:              {fs.ModeDir, "directory or block device"},
	localBlock:                   {fs.ModeDevice, "block device"},
}

// PathOf returns the path on the node behind a hostPath or local PersistentVolume, or nil.
func PathOf(pv *v1.PersistentVolume) *v1.HostPathVolumeSource {
	if pv.Spec.Local == nil {
		return pv.Spec.HostPath
	}
	pathType := localFilesystem
	if ptr.Deref(pv.Spec.VolumeMode, "") == v1.PersistentVolumeBlock {
		pathType = localBlock
	}
	return &v1.HostPathVolumeSource{Path: pv.Spec.Local.Path, Type: &pathType}
}

func isCreated(source *v1.HostPathVolumeSource) bool {
	pathType := ptr.Deref(source.Type, "")
	return pathType == v1.HostPathDirectoryOrCreate || pathType == v1.HostPathFileOrCreate
}

// HostPath returns the fault that the volume would have, for [CheckHostPath] to
// prove. There is none for a path of no type, which the kubelet does not check.
func HostPath(site Site, source *v1.HostPathVolumeSource) (Fault, bool) {
	pathType := ptr.Deref(source.Type, v1.HostPathUnset)
	if _, checked := hostPathTypes[pathType]; !checked {
		return Fault{}, false
	}
	return Fault{Site: site, Step: StepMount, Reason: api.ReasonHostPathUnavailable, Subject: Subject{Path: source.Path, Value: string(pathType)}}, true
}

// FailedHostPath is [HostPath] for a mount that has failed with this error, which may show that the path cannot be made.
func FailedHostPath(site Site, source *v1.HostPathVolumeSource, err error) (Fault, bool) {
	f, checked := HostPath(site, source)
	if failed, ok := errors.AsType[*fs.PathError](err); ok && isCreated(source) {
		// For a file, those that say that a path is absent are about its directory, which a look explains.
		if isAbsent(failed) && *source.Type == v1.HostPathDirectoryOrCreate || !isAbsent(failed) && lastingText.MatchString(failed.Err.Error()) {
			f.flaw = cannotCreate
		}
	}
	return f, checked
}

// CheckHostPath returns what is wrong with the fault's path now, if anything.
// An error, such as one from a failing disk, proves nothing either way.
func CheckHostPath(f Fault, stat func(path string) (fs.FileInfo, error)) (_ Fault, wrong bool, _ error) {
	pathType := v1.HostPathType(f.Value)
	want := hostPathTypes[pathType].mode
	ifAbsent, ifOther := flaw(0), wrongType

	info, err := stat(f.Path)
	if f.flaw == cannotCreate || f.flaw == subPathRootAbsent {
		if err == nil || isAbsent(err) || lastingText.MatchString(err.Error()) {
			return f, err != nil, nil
		}
		return f, false, err
	}
	if isAbsent(err) && pathType == v1.HostPathFileOrCreate {
		// The kubelet creates the file, but not its directory.
		want, ifAbsent, ifOther = fs.ModeDir, parentAbsent, parentWrongType
		info, err = stat(filepath.Dir(f.Path))
	}
	switch {
	case isAbsent(err):
		f.flaw = ifAbsent
		return f, pathType != v1.HostPathDirectoryOrCreate, nil
	case err != nil:
		return f, false, err
	}
	f.flaw = ifOther
	switch got := info.Mode().Type(); pathType {
	case localFilesystem:
		return f, got != want && got != fs.ModeDevice, nil
	case localBlock:
		// The kubelet maps anything else.
		return f, got == fs.ModeDir, nil
	default:
		return f, got != want, nil
	}
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
