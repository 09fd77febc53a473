package startup

import (
	"slices"

	v1 "k8s.io/api/core/v1"
)

// Pod is a pod's spec with an index of its sites, so that the cost of judging it grows linearly with its size.
// The slices that it hands out are shared, and must not be changed.
type Pod struct {
	*v1.Pod
	// Sites are in spec order: the volumes, the pod as a whole, and the containers.
	Sites []Site
	// Containers are the init containers, and then the regular ones. A pod starts without its ephemeral containers.
	Containers []Site

	containers map[Site]*v1.Container
	volumes    map[Site]*v1.VolumeSource
	// users has the containers that use each volume.
	users  map[Site][]Site
	mounts map[Site][]*v1.VolumeMount //series:causes
}

// Index returns the pod with its index.
func Index(spec *v1.Pod) *Pod {
	pod := &Pod{Pod: spec, containers: map[Site]*v1.Container{}, volumes: map[Site]*v1.VolumeSource{}, users: map[Site][]Site{}}
	pod.mounts = map[Site][]*v1.VolumeMount{} //series:causes
	for i := range spec.Spec.Volumes {
		site := VolumeSite(spec.Spec.Volumes[i].Name)
		pod.Sites, pod.volumes[site] = append(pod.Sites, site), &spec.Spec.Volumes[i].VolumeSource
	}
	for _, list := range [][]v1.Container{spec.Spec.InitContainers, spec.Spec.Containers} {
		for i := range list {
			pod.addContainer(&list[i])
		}
	}
	pod.Sites = slices.Concat(pod.Sites, []Site{{}}, pod.Containers)
	return pod
}

func (pod *Pod) addContainer(c *v1.Container) {
	site := ContainerSite(c.Name)
	pod.Containers, pod.containers[site] = append(pod.Containers, site), c
	for i := range c.VolumeMounts {
		volume := VolumeSite(c.VolumeMounts[i].Name)
		pod.users[volume] = append(pod.users[volume], site)
		pod.mounts[volume] = append(pod.mounts[volume], &c.VolumeMounts[i]) //series:causes
	}
	for _, device := range c.VolumeDevices {
		pod.users[VolumeSite(device.Name)] = append(pod.users[VolumeSite(device.Name)], site)
	}
}

// Container returns the site's container, or nil.
func (s Site) Container(pod *Pod) *v1.Container { return pod.containers[s] }

// Volume returns the source of the site's volume, which is empty for any other site.
func (s Site) Volume(pod *Pod) *v1.VolumeSource {
	if source := pod.volumes[s]; source != nil {
		return source
	}
	return &v1.VolumeSource{}
}

// Image returns the image of a container or an image volume. Any other site has none.
func (s Site) Image(pod *Pod) (image string, policy v1.PullPolicy, ok bool) {
	if c := s.Container(pod); c != nil {
		return c.Image, c.ImagePullPolicy, true
	}
	if source := s.Volume(pod).Image; source != nil {
		return source.Reference, source.PullPolicy, true
	}
	return "", "", false
}

// takes reports whether the kubelet ever takes that step at the site.
func (s Site) takes(pod *Pod, step Step) bool {
	switch step {
	case StepSpec, StepImage:
		_, _, ok := s.Image(pod)
		return ok
	case StepMount:
		return s.Kind == KindVolume
	//series:begin causes
	case StepSandbox:
		return s.Kind == KindPod
		//series:end
	}
	return s.Container(pod) != nil
}

// HoldsUpAll reports whether no container can start while the site fails. An image volume is
// pulled only with the containers that use it, and a volume that none uses is never mounted.
func (s Site) HoldsUpAll(pod *Pod) bool {
	isMounted := len(pod.users[s]) > 0 && s.Volume(pod).Image == nil
	return s.Kind == KindPod || isMounted
}

// HoldsUp returns the containers that cannot start while the site fails.
func (s Site) HoldsUp(pod *Pod) []Site {
	switch {
	case s.Kind == KindContainer:
		return []Site{s}
	case s.HoldsUpAll(pod):
		return pod.Containers
	}
	return pod.users[s]
}

// sitesHoldingUp returns the sites that hold up a container which matches.
func (pod *Pod) sitesHoldingUp(match func(container Site) bool) map[Site]bool {
	sites, anyMatches := map[Site]bool{}, slices.ContainsFunc(pod.Containers, match)
	for _, site := range pod.Sites {
		if site.HoldsUpAll(pod) {
			sites[site] = anyMatches
		} else {
			sites[site] = slices.ContainsFunc(site.HoldsUp(pod), match)
		}
	}
	return sites
}

//series:begin causes

// HasVolume reports whether the site is one of the pod's volumes.
func (pod *Pod) HasVolume(site Site) bool { return pod.volumes[site] != nil }

// Mounts returns the containers' mounts of the site's volume.
func (s Site) Mounts(pod *Pod) []*v1.VolumeMount { return pod.mounts[s] }

//series:end
