package cause

import (
	"path/filepath"
	"slices"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// isAboutFiles reports whether a container could mend the fault by writing to a volume or to the node.
func (f Fault) isAboutFiles() bool {
	return f.Site.Kind == KindContainer && (f.isAboutAProfile() ||
		slices.Contains([]flaw{envKeyAbsent, envFileUnreadable, subPathUnusable, subPathRootAbsent, cannotCreate, notShared}, f.flaw))
}

func (f Fault) isAboutAProfile() bool {
	return f.Reason == api.ReasonSeccompProfileNotFound || f.flaw == badSeccompProfile || f.flaw == noAppArmorProfile
}

// MayBeWritten reports whether a sidecar or a sibling that is at work, or is free
// to start, could yet mend the fault. stuck tells of those that cannot start either.
func MayBeWritten(pod *v1.Pod, status *v1.PodStatus, f Fault, stuck func(Site) bool) bool {
	if !f.isAboutFiles() {
		return false
	}
	couldMend := func(c *v1.Container) bool {
		site := Container(c.Name)
		return site != f.Site && canReach(pod, c, f, site.HasRun(status)) && (site.HasRun(status) || !stuck(site))
	}
	for i := range pod.Spec.InitContainers {
		c := &pod.Spec.InitContainers[i]
		if c.Name == f.Site.Name {
			return false
		}
		if ptr.Deref(c.RestartPolicy, "") == v1.ContainerRestartPolicyAlways && couldMend(c) {
			return true
		}
	}
	return slices.ContainsFunc(pod.Spec.Containers, func(c v1.Container) bool { return !isFinished(pod, &c, status) && couldMend(&c) })
}

func isFinished(pod *v1.Pod, c *v1.Container, status *v1.PodStatus) bool {
	s := Container(c.Name).status(status)
	if s == nil || s.State.Terminated == nil || len(c.RestartPolicyRules) > 0 {
		return false
	}
	policy := v1.RestartPolicy(ptr.Deref(c.RestartPolicy, v1.ContainerRestartPolicy(pod.Spec.RestartPolicy)))
	return policy == v1.RestartPolicyNever || policy == v1.RestartPolicyOnFailure && s.State.Terminated.ExitCode == 0
}

func canReach(pod *v1.Pod, c *v1.Container, f Fault, hasRun bool) bool {
	privileged := c.SecurityContext != nil && ptr.Deref(c.SecurityContext.Privileged, false)
	hostPathOf := func(mount v1.VolumeMount) (string, bool) {
		if v := Volume(mount.Name).volume(pod); v != nil && v.HostPath != nil {
			return v.HostPath.Path, true
		}
		return "", false
	}
	if f.isAboutAProfile() {
		return privileged || slices.ContainsFunc(c.VolumeMounts, func(mount v1.VolumeMount) bool {
			_, onHost := hostPathOf(mount)
			return onHost && !mount.ReadOnly
		})
	}
	v, path := Volume(f.Name).volume(pod), f.Path
	switch {
	case f.flaw == envKeyAbsent || f.flaw == envFileUnreadable:
		path = ""
	case v != nil && (isFilled(v) || v.Image != nil):
		return false
	case v != nil && v.HostPath != nil:
		path = v.HostPath.Path
	}
	return path != "" && privileged || slices.ContainsFunc(c.VolumeMounts, func(mount v1.VolumeMount) bool {
		// The runtime makes an absent host path for any mount of it.
		if mount.ReadOnly && (f.flaw != subPathRootAbsent || hasRun) {
			return false
		}
		other, onHost := hostPathOf(mount)
		same := v == nil || mount.Name == v.Name || v.PersistentVolumeClaim != nil && Volume(mount.Name).claimName(pod) == v.PersistentVolumeClaim.ClaimName
		return same || onHost && path != "" && (contains(other, path) || contains(path, other))
	})
}

func contains(dir, path string) bool {
	below, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(below)
}
