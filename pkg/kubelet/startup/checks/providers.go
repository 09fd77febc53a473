package checks

import (
	"path/filepath"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// These answer a cause's MayBeProvided: could the pod's own containers yet supply what is missing?

// MayPullAnew is for a fault in an image, which a sibling's pull may replace.
func MayPullAnew(p startup.Progress, s startup.Suspect) bool {
	return p.MayBringImage(s)
}

// MaySetUpNode is for something that the node lacks, such as a profile, which a container with access to the node may install.
func MaySetUpNode(p startup.Progress, s startup.Suspect) bool {
	return p.AnyAtWork(s.Site, func(c *v1.Container) bool {
		return IsPrivileged(c) || slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool {
			return !m.ReadOnly && startup.VolumeSite(m.Name).Volume(p.Pod).HostPath != nil
		})
	})
}

// MayWriteVolume is for a fault in the files of the volume that the subject names, or at the subject's path on the node.
func MayWriteVolume(p startup.Progress, s startup.Suspect) bool {
	return mayReach(p, s.Site, s.Name, s.Path, func(_ *v1.Container, m v1.VolumeMount) bool { return !m.ReadOnly })
}

// MayCreateHostPath is MayWriteVolume for an absent host path, which the runtime makes for any new mount of it.
func MayCreateHostPath(p startup.Progress, s startup.Suspect) bool {
	return mayReach(p, s.Site, s.Name, s.Path, func(c *v1.Container, m v1.VolumeMount) bool {
		return !m.ReadOnly || !p.HasRun(startup.ContainerSite(c.Name))
	})
}

// MaySetVariables is for a fault in a container's variables. They may come from a file that another
// container writes, or from an optional Secret that a volume's driver makes.
func MaySetVariables(p startup.Progress, s startup.Suspect) bool {
	mayMake := func(use startup.Use) bool {
		s.Object = use.Object
		return p.MayMakeSecret(s)
	}
	return slices.ContainsFunc(startup.Uses(p.Pod, s.Site), mayMake) || slices.ContainsFunc(EnvFiles(p.Pod, s.Site), func(ref *v1.FileKeySelector) bool {
		s.Name, s.Path = ref.VolumeName, ""
		return MayWriteVolume(p, s)
	})
}

func mayReach(p startup.Progress, site startup.Site, volume, path string, writes func(*v1.Container, v1.VolumeMount) bool) bool {
	source := startup.VolumeSite(volume).Volume(p.Pod)
	if IsFilled(source) || source.Image != nil {
		return false
	}
	if source.HostPath != nil {
		path = source.HostPath.Path
	}
	claim := ClaimName(p.Pod, startup.VolumeSite(volume))
	return p.AnyAtWork(site, func(c *v1.Container) bool {
		return path != "" && IsPrivileged(c) || slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool {
			other := startup.VolumeSite(m.Name)
			same := volume == "" || m.Name == volume || claim != "" && ClaimName(p.Pod, other) == claim
			host := other.Volume(p.Pod).HostPath
			overlaps := host != nil && path != "" && (Contains(host.Path, path) || Contains(path, host.Path))
			return writes(c, m) && (same || overlaps)
		})
	})
}

// IsPrivileged reports whether the container is.
func IsPrivileged(c *v1.Container) bool {
	return c.SecurityContext != nil && ptr.Deref(c.SecurityContext.Privileged, false)
}

// Contains reports whether the path is the directory, or lies below it.
func Contains(dir, path string) bool {
	below, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(below)
}
