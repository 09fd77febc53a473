package typed

import (
	"context"
	"errors"
	"io/fs"
	"syscall"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
)

// These are of a container's variables, and of the subPathExprs that use them. A subject has
// an expression and never its result, which may come from a Secret.
var (
	EnvFileKeyAbsent = inEnvironment("InvalidEnvironment", "needs key $key from $envFile, which has no value for it", envFiles(true))
	EnvFileMalformed = inEnvironment("InvalidEnvironment", "reads variables from $envFile, which is absent or has lines other than KEY='value'", envFiles(false))
	SubPathUndefined = inEnvironment("InvalidSubPath", "mounts $subPath, which uses a variable that is undefined or empty", subPathExprs)
	SubPathOutside   = inEnvironment("InvalidSubPath", "mounts $subPath, which gives an absolute path or one that leaves the volume", subPathExprs)

	EnvVolumeUnused = add(&startup.Cause{
		Reason: "InvalidVolume", Terminal: true, Steps: checks.AtConfig,
		Sentence: "has a fileKeyRef to volume $name, which no container mounts",
		Suspects: func(pod *startup.Pod, site startup.Site) (volumes []startup.Subject) {
			for _, ref := range checks.EnvFiles(pod, site) {
				volumes = append(volumes, subjectIf(len(startup.VolumeSite(ref.VolumeName).HoldsUp(pod)) == 0, startup.Subject{Name: ref.VolumeName})...)
			}
			return unique(volumes)
		},
	})
	FieldOfNoContainer = add(&startup.Cause{
		Reason: "InvalidFieldReference", Terminal: true, Steps: []startup.Step{startup.StepMount, startup.StepConfig},
		Sentence: "reads the resources of container $name, which is not in this pod",
		Suspects: func(pod *startup.Pod, site startup.Site) (names []startup.Subject) {
			for _, field := range resourceFields(pod, site) {
				if field != nil && field.ContainerName != "" && startup.ContainerSite(field.ContainerName).Container(pod) == nil {
					names = append(names, startup.Subject{Name: field.ContainerName})
				}
			}
			return unique(names)
		},
	})
)

// MarkEnvFile marks the error for an env file that cannot be parsed, unless its origin is a failing disk.
func MarkEnvFile(err error, ref *v1.FileKeySelector, origin error) error {
	if _, fromDisk := errors.AsType[*fs.PathError](origin); fromDisk && !checks.IsAbsent(origin) && !errors.Is(origin, syscall.EISDIR) {
		return err
	}
	return Mark(err, EnvFileMalformed, startup.Subject{Name: ref.VolumeName, Path: ref.Path})
}

// MarkEnvFileKey marks the error for an env file that has no value for a key.
func MarkEnvFileKey(err error, ref *v1.FileKeySelector) error {
	return Mark(err, EnvFileKeyAbsent, startup.Subject{Name: ref.VolumeName, Path: ref.Path, Key: ref.Key})
}

var environmentBlanks = map[string]func(startup.Subject) string{
	"envFile": func(s startup.Subject) string {
		if s.Path == "" {
			return "a file"
		}
		return "file " + startup.Quote(s.Path) + " in volume " + startup.Quote(s.Name)
	},
	"subPath": func(s startup.Subject) string {
		if s.Name == "" {
			return "a volume with a subPathExpr"
		}
		return "volume " + startup.Quote(s.Name) + " with subPathExpr " + startup.Quote(s.Value)
	},
}

// inEnvironment adds a cause that building the variables again shows.
func inEnvironment(reason, sentence string, suspects func(*startup.Pod, startup.Site) []startup.Subject) *startup.Cause {
	return addMarked(&startup.Cause{
		Reason: reason, Steps: checks.AtConfig, Sentence: sentence, Blanks: environmentBlanks, Suspects: suspects,
		Applies: func(pod *startup.Pod, site startup.Site) bool { return len(suspects(pod, site)) > 0 },
		Look: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
			var found startup.Finding
			_, err := checks.Environment(ctx, v, s.Site)
			if mark, ok := errors.AsType[*marked](err); ok {
				found.Holds, err = mark.cause == s.Cause && mark.subject == s.Subject, nil
			}
			return found, err
		},
		MayBeProvided: func(p startup.Progress, s startup.Suspect) bool {
			if s.Path == "" {
				return checks.MaySetVariables(p, s)
			}
			// That path is within the volume, and not on the node.
			s.Path = ""
			return checks.MayWriteVolume(p, s)
		},
	})
}

func envFiles(withKey bool) func(*startup.Pod, startup.Site) []startup.Subject {
	return func(pod *startup.Pod, site startup.Site) (files []startup.Subject) {
		for _, ref := range checks.EnvFiles(pod, site) {
			file := startup.Subject{Name: ref.VolumeName, Path: ref.Path}
			if withKey {
				file.Key = ref.Key
			}
			files = append(files, file)
		}
		return unique(files)
	}
}

func subPathExprs(pod *startup.Pod, site startup.Site) (mounts []startup.Subject) {
	for _, m := range site.Container(pod).VolumeMounts {
		mounts = append(mounts, subjectIf(m.SubPathExpr != "", checks.SubPathOf(m))...)
	}
	return unique(mounts)
}

func resourceFields(pod *startup.Pod, site startup.Site) (fields []*v1.ResourceFieldSelector) {
	if c := site.Container(pod); c != nil {
		for _, env := range c.Env {
			if env.ValueFrom != nil {
				fields = append(fields, env.ValueFrom.ResourceFieldRef)
			}
		}
	}
	for _, file := range fieldFiles(site.Volume(pod)) {
		fields = append(fields, file.ResourceFieldRef)
	}
	return fields
}
