package checks

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// The Steps of most causes.
var (
	AtMount   = []startup.Step{startup.StepMount}
	AtSandbox = []startup.Step{startup.StepSandbox}
	AtConfig  = []startup.Step{startup.StepConfig}
	AtCreate  = []startup.Step{startup.StepCreate}
)

// SecurityContext returns the settings that causes depend on: a container's own, or else the pod's.
func SecurityContext(pod *startup.Pod, site startup.Site) v1.SecurityContext {
	own := ptr.Deref(ptr.Deref(site.Container(pod), v1.Container{}).SecurityContext, v1.SecurityContext{})
	shared := ptr.Deref(pod.Spec.SecurityContext, v1.PodSecurityContext{})
	return v1.SecurityContext{
		RunAsUser:       cmp.Or(own.RunAsUser, shared.RunAsUser),
		RunAsGroup:      cmp.Or(own.RunAsGroup, shared.RunAsGroup),
		RunAsNonRoot:    cmp.Or(own.RunAsNonRoot, shared.RunAsNonRoot),
		SeccompProfile:  cmp.Or(own.SeccompProfile, shared.SeccompProfile),
		AppArmorProfile: cmp.Or(own.AppArmorProfile, shared.AppArmorProfile),
		SELinuxOptions:  cmp.Or(own.SELinuxOptions, shared.SELinuxOptions),
	}
}

// ClaimName returns that of the PersistentVolumeClaim behind a volume, or "".
func ClaimName(pod *startup.Pod, site startup.Site) string {
	switch source := site.Volume(pod); {
	case source.Ephemeral != nil:
		return pod.Name + "-" + site.Name
	case source.PersistentVolumeClaim != nil:
		return source.PersistentVolumeClaim.ClaimName
	}
	return ""
}

// IsClaim reports whether the volume is a claim's. One that the pod lacks is taken for
// a PersistentVolume, which events name in place of its claim.
func IsClaim(pod *startup.Pod, site startup.Site) bool {
	source := site.Volume(pod)
	return source.PersistentVolumeClaim != nil || source.Ephemeral != nil || !pod.HasVolume(site)
}

// IsFilled reports whether the kubelet writes the volume's files itself.
func IsFilled(v *v1.VolumeSource) bool {
	return v.Secret != nil || v.ConfigMap != nil || v.Projected != nil || v.DownwardAPI != nil
}

// Projections returns the sources of a projected volume, and none for any other.
func Projections(v *v1.VolumeSource) []v1.VolumeProjection {
	return ptr.Deref(v.Projected, v1.ProjectedVolumeSource{}).Sources
}

// EnvFiles returns the files that a container takes variables from.
func EnvFiles(pod *startup.Pod, site startup.Site) (refs []*v1.FileKeySelector) {
	for _, env := range site.Container(pod).Env {
		if env.ValueFrom != nil && env.ValueFrom.FileKeyRef != nil {
			refs = append(refs, env.ValueFrom.FileKeyRef)
		}
	}
	return refs
}

// HasSubPath reports whether the mount has a subPath or a subPathExpr.
func HasSubPath(m v1.VolumeMount) bool { return m.SubPath != "" || m.SubPathExpr != "" }

// SubPathOf names a mount. It has the expression and not its result, which may come from a Secret.
func SubPathOf(m v1.VolumeMount) startup.Subject {
	return startup.Subject{Name: m.Name, Value: cmp.Or(m.SubPathExpr, m.SubPath)}
}

// MountsNode returns an Applies for containers with such a mount of a hostPath or a claim.
func MountsNode(match func(v1.VolumeMount) bool) func(*startup.Pod, startup.Site) bool {
	return func(pod *startup.Pod, site startup.Site) bool {
		return slices.ContainsFunc(site.Container(pod).VolumeMounts, func(m v1.VolumeMount) bool {
			volume := startup.VolumeSite(m.Name)
			return match(m) && (volume.Volume(pod).HostPath != nil || IsClaim(pod, volume))
		})
	}
}

// HostMount finds the container's mount of a path on the node, inline or behind a claim.
func HostMount(f startup.Failure, path string, match func(v1.VolumeMount) bool) (startup.Subject, bool) {
	claim := ""
	for _, m := range f.Site.Container(f.Pod).VolumeMounts {
		volume := startup.VolumeSite(m.Name)
		switch host := volume.Volume(f.Pod).HostPath; {
		case !match(m):
		case host != nil && filepath.Clean(host.Path) == filepath.Clean(path):
			return startup.Subject{Name: m.Name, Path: host.Path}, true
		case ClaimName(f.Pod, volume) != "":
			claim = cmp.Or(claim, m.Name)
		}
	}
	return startup.Subject{Name: claim, Path: path}, claim != "" && !IsKubeletsPath(f.Pod, path)
}

// IsKubeletsPath reports whether the path is one that the kubelet keeps for the pod, and not the user's.
func IsKubeletsPath(pod *startup.Pod, path string) bool {
	return strings.Contains(path, "/pods/"+string(pod.UID)+"/") || strings.Contains(path, "/plugins/kubernetes.io")
}

// SmallMemory is above any runtime's stated minimum, and above what a volume's files can fill.
const SmallMemory = 32 << 20

// MemoryLimit returns that of a container, or for any other site that of the pod's cgroup, if it has one this low.
func MemoryLimit(pod *startup.Pod, site startup.Site, atMost int64) (startup.Subject, bool) {
	limits := resourcehelper.PodLimits(pod.Pod, resourcehelper.PodResourcesOptions{})
	unlimited := func(c startup.Site) bool { return c.Container(pod).Resources.Limits.Memory().IsZero() }
	if c := site.Container(pod); c != nil {
		limits = c.Resources.Limits
	} else if (pod.Spec.Resources == nil || pod.Spec.Resources.Limits.Memory().IsZero()) && slices.ContainsFunc(pod.Containers, unlimited) {
		return startup.Subject{}, false
	}
	limit := limits.Memory()
	return startup.Subject{Value: limit.String()}, !limit.IsZero() && limit.CmpInt64(atMost) <= 0
}

// UntilResized is the look for a fault of a MemoryLimit.
var UntilResized = WhileSpec(func(v *startup.View, s startup.Suspect) bool {
	now, _ := MemoryLimit(v.Pod, s.Site, SmallMemory)
	return now == s.Subject
})

// Only returns the one item that an error can be about. If there are several, that is the zero value.
func Only[T comparable](items []T) (item T, some bool) {
	if len(items) > 0 && !slices.ContainsFunc(items, func(other T) bool { return other != items[0] }) {
		item = items[0]
	}
	return item, len(items) > 0
}

// Blanks has those that allow for an error that does not say which of several things it means.
var Blanks = map[string]func(startup.Subject) string{
	"claim":  func(s startup.Subject) string { return named("claim", s.Name) },
	"signer": func(s startup.Subject) string { return named("signer", s.Name) },
	"mount":  func(s startup.Subject) string { return named("volume", s.Name) + " with " + named("subPath", s.Value) },
}

func named(noun, name string) string {
	if name == "" {
		return "a " + noun
	}
	return noun + " " + startup.Quote(name)
}
