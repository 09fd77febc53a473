package cause

import (
	"path"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/sets"
	resourcehelper "k8s.io/component-helpers/resource"
	"k8s.io/utils/ptr"
)

// ofSpec returns what in the site's spec makes the step fail for good. It is
// asked only after that step has failed, in case a later kubelet allows more.
func ofSpec(pod *v1.Pod, site Site, step Step) (f Fault, found bool) {
	switch v, c := site.volume(pod), site.container(pod); {
	case step == StepMount && v != nil && v.EmptyDir != nil:
		f, found = ofMedium(pod, v.EmptyDir.Medium)
	case step == StepMount && v != nil && isFilled(v):
		files := layoutOf(v)
		if f, found = files.fault(); !found {
			f, found = ofMountPaths(pod, v.Name)
		}
	case step == StepSandbox && site.Kind == KindPod:
		f, found = nameTooLong.fault(Subject{}), len(pod.Namespace)+len(pod.Name)+len(pod.UID)+len("__") > maxName
	case step == StepConfig && c != nil:
		f, found = ofContainer(pod, site, c)
	}
	if !found {
		return Fault{}, false
	}
	f.Site, f.Step = site, step
	return f, true
}

func ofMedium(pod *v1.Pod, medium v1.StorageMedium) (Fault, bool) {
	if medium == v1.StorageMediumDefault || medium == v1.StorageMediumMemory {
		return Fault{}, false
	}
	requested := sets.New[int64]()
	for name := range resourcehelper.PodRequests(pod, resourcehelper.PodResourcesOptions{}) {
		if size, ok := pageSize(string(name), v1.ResourceHugePagesPrefix); ok {
			requested.Insert(size)
		}
	}
	subject := Subject{Value: string(medium)}
	if medium == v1.StorageMediumHugePages {
		return hugePagesUnmatched.fault(subject), len(requested) != 1
	}
	if size, ok := pageSize(string(medium), string(v1.StorageMediumHugePagesPrefix)); ok {
		return hugePagesUnmatched.fault(subject), !requested.Has(size)
	}
	return unknownMedium.fault(subject), true
}

func pageSize(name, prefix string) (int64, bool) {
	text, prefixed := strings.CutPrefix(name, prefix)
	size, err := resource.ParseQuantity(text)
	return size.Value(), prefixed && err == nil
}

func ofMountPaths(pod *v1.Pod, volume string) (Fault, bool) {
	for c := range containers(pod) {
		for _, mount := range c.VolumeMounts {
			if mount.Name == volume && strings.HasPrefix(path.Clean(mount.MountPath), "../") {
				return mountPathEscapes.fault(Subject{Path: mount.MountPath}), true
			}
		}
	}
	return Fault{}, false
}

func ofContainer(pod *v1.Pod, site Site, c *v1.Container) (Fault, bool) {
	for _, env := range c.Env {
		if from := env.ValueFrom; from != nil && from.FileKeyRef != nil && !Volume(from.FileKeyRef.VolumeName).isUsed(pod) {
			return envVolumeUnused.fault(Subject{Name: from.FileKeyRef.VolumeName}), true
		}
	}
	profile := site.securityContext(pod).SeccompProfile
	return noSeccompPath.fault(Subject{}), profile != nil && profile.Type == v1.SeccompProfileTypeLocalhost && ptr.Deref(profile.LocalhostProfile, "") == ""
}
