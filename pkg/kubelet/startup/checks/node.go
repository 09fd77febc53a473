// Package checks has what the causes in the packages below it have in common.
package checks

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"syscall"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// Node is what these causes can look at. The kubelet's startup.Node must implement it.
type Node interface {
	startup.Node
	Stat(path string) (fs.FileInfo, error)
	// SeccompRoot returns the folder of the node's seccomp profiles.
	SeccompRoot() string
	// Environment returns the variables that the container would start with. Its
	// error is the one that the start would have in reading them, or in expanding a subPathExpr.
	Environment(ctx context.Context, pod *v1.Pod, container string) ([]v1.EnvVar, error)
}

// NodeOf returns the node behind a view.
func NodeOf(v *startup.View) Node { return v.Node.(Node) }

// Environment returns the variables that the site's container would start with. The caller must not change them.
func Environment(ctx context.Context, v *startup.View, site startup.Site) ([]v1.EnvVar, error) {
	return v.Environment(site, func() ([]v1.EnvVar, error) { return NodeOf(v).Environment(ctx, v.Pod.Pod, site.Name) })
}

type statKey struct {
	pod  types.UID
	path string
}

// statting has a statKey for each call of Stat that has yet to return.
var statting sync.Map

// Stat gives up on a disk that hangs. Until that call returns, the pod's next
// one fails at once, so a dead mount costs a pod one thread and one wait.
func Stat(ctx context.Context, v *startup.View, path string) (fs.FileInfo, error) {
	key := statKey{v.Pod.UID, path}
	if _, hung := statting.LoadOrStore(key, struct{}{}); hung {
		return nil, errors.New("an earlier look at the path has yet to return")
	}
	var info fs.FileInfo
	done := make(chan error, 1)
	go func() {
		var err error
		info, err = NodeOf(v).Stat(path)
		statting.Delete(key)
		done <- err
	}()
	select {
	case err := <-done:
		return info, err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// IsAbsent reports whether the error says that a path does not exist.
func IsAbsent(err error) bool {
	return errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR)
}

// LastingErrnos are what a file system answers for as long as nobody changes it. A full or failing disk is not among them.
var LastingErrnos = []string{
	"read-only file system", "not a directory", "permission denied", "operation not permitted",
	"file name too long", "file exists", "too many levels of symbolic links",
}

// IsLasting reports whether the error ends in one of those. Many are not wrapped on their way up.
func IsLasting(err error) bool {
	return slices.ContainsFunc(LastingErrnos, func(errno string) bool { return strings.HasSuffix(err.Error(), errno) })
}
