package startup

import (
	"slices"
	"strconv"

	v1 "k8s.io/api/core/v1"
)

// Step is a stage of a pod's start. The kubelet takes them in this order.
type Step int

// The steps.
const (
	// StepSpec stands for what the spec alone shows, before any attempt.
	StepSpec Step = iota
	// StepMount mounts a volume. All volumes pass it before the sandbox is created.
	StepMount
	// StepSandbox creates the pod's sandbox.
	StepSandbox
	// StepImage finds or pulls the image of a container or an image volume.
	StepImage
	// StepConfig builds a container's environment, mounts and security context.
	StepConfig
	// StepCreate has the runtime create a container.
	StepCreate
)

// Kind is a kind of site.
type Kind string

// The kinds.
const (
	KindPod       Kind = ""
	KindVolume    Kind = "volume"
	KindContainer Kind = "container"
)

// Site is the part of a pod where a step is taken. The zero value is the pod as a whole.
type Site struct {
	Kind Kind
	Name string
}

// ContainerSite returns the site of a regular, init or sidecar container.
func ContainerSite(name string) Site { return Site{KindContainer, name} }

// VolumeSite returns the site of a volume, by its name in the pod.
func VolumeSite(name string) Site { return Site{KindVolume, name} }

func (s Site) String() string {
	if s.Kind == KindPod {
		return "the pod"
	}
	return string(s.Kind) + " " + strconv.Quote(s.Name)
}

// Sites returns the pod's sites in spec order. Ephemeral containers are not among them: a pod starts without.
func Sites(pod *v1.Pod) (sites []Site) {
	for i := range pod.Spec.Volumes {
		sites = append(sites, VolumeSite(pod.Spec.Volumes[i].Name))
	}
	sites = append(sites, Site{})
	for _, c := range Containers(pod) {
		sites = append(sites, ContainerSite(c.Name))
	}
	return sites
}

// Containers returns the init containers, and then the regular ones.
func Containers(pod *v1.Pod) (all []*v1.Container) {
	for _, list := range [][]v1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for i := range list {
			all = append(all, &list[i])
		}
	}
	return all
}

// Container returns the site's container, or nil.
func (s Site) Container(pod *v1.Pod) *v1.Container {
	for _, c := range Containers(pod) {
		if s == ContainerSite(c.Name) {
			return c
		}
	}
	return nil
}

// Volume returns the source of the site's volume, which is empty for any other site.
func (s Site) Volume(pod *v1.Pod) *v1.VolumeSource {
	for i := range pod.Spec.Volumes {
		if s == VolumeSite(pod.Spec.Volumes[i].Name) {
			return &pod.Spec.Volumes[i].VolumeSource
		}
	}
	return &v1.VolumeSource{}
}

// Image returns that of a container or an image volume. Any other site has none.
func (s Site) Image(pod *v1.Pod) (image string, policy v1.PullPolicy, ok bool) {
	if c := s.Container(pod); c != nil {
		return c.Image, c.ImagePullPolicy, true
	}
	if source := s.Volume(pod).Image; source != nil {
		return source.Reference, source.PullPolicy, true
	}
	return "", "", false
}

func (s Site) takes(pod *v1.Pod, step Step) bool {
	switch step {
	case StepSpec, StepImage:
		_, _, ok := s.Image(pod)
		return ok
	case StepMount:
		return s.Kind == KindVolume
	case StepSandbox:
		return s.Kind == KindPod
	}
	return s.Container(pod) != nil
}

// HoldsUp returns the containers that cannot start while the site fails.
func (s Site) HoldsUp(pod *v1.Pod) (held []Site) {
	var users []Site
	for _, c := range Containers(pod) {
		held = append(held, ContainerSite(c.Name))
		if slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return m.Name == s.Name }) ||
			slices.ContainsFunc(c.VolumeDevices, func(d v1.VolumeDevice) bool { return d.Name == s.Name }) {
			users = append(users, ContainerSite(c.Name))
		}
	}
	switch {
	case s.Kind == KindContainer:
		return []Site{s}
	// An image volume is pulled with the containers that use it, and an unused volume is never mounted.
	case s.Kind == KindVolume && (s.Volume(pod).Image != nil || len(users) == 0):
		return users
	}
	return held
}
