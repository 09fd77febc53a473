package typed

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// These are of a container's mounts.
var (
	// The sentence has no details: the kubelet keeps them back, since they tell of the host's files.
	SubPathUnusable = add(&startup.Cause{
		Reason: "InvalidSubPath", Steps: checks.AtConfig, Blanks: checks.Blanks,
		Sentence: "mounts $mount, which can be neither opened nor created inside that volume",
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			return slices.ContainsFunc(site.Container(pod).VolumeMounts, checks.HasSubPath)
		},
		Recognize: func(f startup.Failure) (startup.Subject, bool) {
			if failed, ok := errors.AsType[*subPathError](f.Err); ok {
				return checks.SubPathOf(failed.mount), failed.lasts(f.Pod)
			}
			return startup.Subject{}, false
		},
		Look: checks.Attempt{Twice: true, Inputs: SubPathVariables}.Look,
		MayBeProvided: func(p startup.Progress, s startup.Suspect) bool {
			return checks.MayWriteVolume(p, s) || strings.Contains(s.Value, "$(") && checks.MaySetVariables(p, s)
		},
	})
	SubPathRootAbsent = add(&startup.Cause{
		Reason: "HostPathUnavailable", Steps: checks.AtConfig, Period: hostPathPeriod,
		Sentence: "mounts a subPath of $path, which does not exist on the node",
		Applies:  checks.MountsNode(checks.HasSubPath),
		Recognize: func(f startup.Failure) (startup.Subject, bool) {
			if failed, ok := errors.AsType[*fs.PathError](f.Err); ok && failed.Op == "stat" && errors.Is(failed, fs.ErrNotExist) {
				return checks.HostMount(f, failed.Path, checks.HasSubPath)
			}
			return startup.Subject{}, false
		},
		Look: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
			_, err := checks.Stat(ctx, v, s.Path)
			if checks.IsAbsent(err) {
				return startup.Finding{Holds: true}, nil
			}
			return startup.Finding{}, err
		},
		MayBeProvided: checks.MayCreateHostPath,
	})
	NoRecursiveReadOnly = addMarked(&startup.Cause{
		Reason: "UnsupportedOnNode", Steps: checks.AtConfig,
		Sentence: "mounts volume $name with recursiveReadOnly, which its runtime on the node does not support",
		Look:     checks.ByAttempt,
	})
)

type subPathError struct {
	error
	mount  v1.VolumeMount
	origin error
}

func (e *subPathError) Unwrap() error { return e.error }

// MarkSubPath marks the error for a subPath that cannot be made or opened. The kubelet neither wraps nor shows its origin.
func MarkSubPath(err error, mount v1.VolumeMount, origin error) error {
	return &subPathError{err, mount, origin}
}

func (e *subPathError) lasts(pod *startup.Pod) bool {
	text := e.origin.Error()
	escapes := strings.Contains(text, "not within volume path") || strings.Contains(text, "is outside of allowed base") || strings.HasSuffix(text, "too many links")
	// The files of a volume that the kubelet fills come and go while it updates them.
	absent := strings.HasSuffix(text, "no such file or directory") && !checks.IsFilled(startup.VolumeSite(e.mount.Name).Volume(pod))
	return escapes || absent || checks.IsLasting(e.origin)
}

// SubPathVariables is the Inputs of a fault whose Value is a subPath. It changes with the variables that an expression uses.
func SubPathVariables(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
	if !strings.Contains(s.Value, "$(") {
		return startup.Finding{Version: s.Value}, nil
	}
	variables, err := checks.Environment(ctx, v, s.Site)
	variables = slices.DeleteFunc(slices.Clone(variables), func(env v1.EnvVar) bool { return !strings.Contains(s.Value, "$("+env.Name+")") })
	slices.SortFunc(variables, func(a, b v1.EnvVar) int { return strings.Compare(a.Name, b.Name) })
	// A value may come from a Secret, so only a hash is kept.
	return startup.Finding{Version: fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, variables)))}, err
}
