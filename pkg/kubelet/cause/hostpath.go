package cause

import (
	"errors"
	"io/fs"
	"os"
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

// UnavailableHostPath returns a cause if the path is absent or of the wrong
// type. An error, such as one from a failing disk, proves nothing either way.
func UnavailableHostPath(site Site, source *v1.HostPathVolumeSource) ([]Cause, error) {
	pathType := ptr.Deref(source.Type, v1.HostPathUnset)
	want, checked := hostPathTypes[pathType]
	if !checked {
		return nil, nil
	}
	info, err := os.Stat(source.Path)
	switch {
	case err == nil && info.Mode().Type() == want.mode:
		return nil, nil
	case err == nil:
		return []Cause{newCause(site, api.ReasonHostPathUnavailable,
			"needs %s on the node to be a "+want.noun+", and it is not", source.Path)}, nil
	case !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, syscall.ENOTDIR):
		return nil, err
	case pathType == v1.HostPathDirectoryOrCreate:
		return nil, nil
	case pathType == v1.HostPathFileOrCreate:
		// The kubelet creates the file, but not its directory.
		return UnavailableHostPath(site, &v1.HostPathVolumeSource{Path: filepath.Dir(source.Path), Type: ptr.To(v1.HostPathDirectory)})
	default:
		return []Cause{newCause(site, api.ReasonHostPathUnavailable,
			"needs the "+want.noun+" %s, which does not exist on the node", source.Path)}, nil
	}
}
