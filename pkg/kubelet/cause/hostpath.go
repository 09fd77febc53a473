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

// FailedHostPathCheck returns the fault for the kubelet's own check of a path,
// whose error does not tell an absent path from one of another type.
func FailedHostPathCheck(site Site, path string, pathType v1.HostPathType) Fault {
	f, _ := HostPath(site, &v1.HostPathVolumeSource{Path: path, Type: &pathType})
	f.flaw = wrongType
	return f
}

// CheckHostPath returns what is wrong with the fault's path now, if anything.
// An error, such as one from a failing disk, proves nothing either way.
func CheckHostPath(f Fault, stat func(path string) (fs.FileInfo, error)) (_ Fault, wrong bool, _ error) {
	pathType := v1.HostPathType(f.Value)
	want := hostPathTypes[pathType].mode
	ifAbsent, ifOther := flaw(0), wrongType

	info, err := stat(f.Path)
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
	return f, info.Mode().Type() != want, nil
}

func isAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}
