package cause

import (
	"cmp"
	"iter"
	"slices"
	"strconv"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// Kind is a kind of site.
type Kind int

// The kinds.
const (
	KindPod Kind = iota
	KindVolume
	KindContainer
)

// Site is the part of a pod where a step is taken. The zero value is the pod as a whole.
type Site struct {
	Kind Kind
	Name string
}

// Container returns the site of a regular, init or sidecar container.
func Container(name string) Site { return Site{Kind: KindContainer, Name: name} }

// Volume returns the site of a volume, by its name in the pod.
func Volume(name string) Site { return Site{Kind: KindVolume, Name: name} }

func (s Site) String() string {
	switch s.Kind {
	case KindVolume:
		return "volume " + strconv.Quote(s.Name)
	case KindContainer:
		return "container " + strconv.Quote(s.Name)
	default:
		return "the pod"
	}
}

// Sites yields the pod's sites in spec order. Ephemeral containers are none of
// them: a pod starts without.
func Sites(pod *v1.Pod) iter.Seq[Site] {
	return func(yield func(Site) bool) {
		for i := range pod.Spec.Volumes {
			if !yield(Volume(pod.Spec.Volumes[i].Name)) {
				return
			}
		}
		if !yield(Site{}) {
			return
		}
		for c := range containers(pod) {
			if !yield(Container(c.Name)) {
				return
			}
		}
	}
}

// In reports whether the site is one of [Sites].
func (s Site) In(pod *v1.Pod) bool {
	return s.Kind == KindPod || s.container(pod) != nil || s.volume(pod) != nil
}

// Image returns the image of a container or an image volume.
func (s Site) Image(pod *v1.Pod) (string, bool) {
	if c := s.container(pod); c != nil {
		return c.Image, true
	}
	if v := s.volume(pod); v != nil && v.Image != nil {
		return v.Image.Reference, true
	}
	return "", false
}

// PullPolicy returns that of a container or an image volume.
func (s Site) PullPolicy(pod *v1.Pod) v1.PullPolicy {
	if c := s.container(pod); c != nil {
		return c.ImagePullPolicy
	}
	if v := s.volume(pod); v != nil && v.Image != nil {
		return v.Image.PullPolicy
	}
	return ""
}

// HeldUp yields the names of the containers that cannot start while the site fails.
func (s Site) HeldUp(pod *v1.Pod) iter.Seq[string] {
	// An image volume is pulled with the containers that mount it. Any other
	// volume is mounted before all of them.
	_, hasImage := s.Image(pod)
	return func(yield func(string) bool) {
		for c := range containers(pod) {
			held := true
			switch {
			case s.Kind == KindContainer:
				held = c.Name == s.Name
			case hasImage:
				held = slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return m.Name == s.Name })
			}
			if held && !yield(c.Name) {
				return
			}
		}
	}
}

// isUsed is false for a volume that no container uses, which the kubelet never mounts.
func (s Site) isUsed(pod *v1.Pod) bool {
	for c := range containers(pod) {
		if s.Kind != KindVolume ||
			slices.ContainsFunc(c.VolumeMounts, func(m v1.VolumeMount) bool { return m.Name == s.Name }) ||
			slices.ContainsFunc(c.VolumeDevices, func(d v1.VolumeDevice) bool { return d.Name == s.Name }) {
			return true
		}
	}
	return false
}

// ReadingStep is the step at which the site reads its Secrets, ConfigMaps and fields.
func (s Site) ReadingStep() Step {
	if s.Kind == KindVolume {
		return StepMount
	}
	return StepConfig
}

// securityContext returns the settings that causes depend on: a container's own, or else the pod's.
func (s Site) securityContext(pod *v1.Pod) v1.SecurityContext {
	var own v1.SecurityContext
	if c := s.container(pod); c != nil {
		own = ptr.Deref(c.SecurityContext, own)
	}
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

func (s Site) container(pod *v1.Pod) *v1.Container {
	if s.Kind == KindContainer {
		for c := range containers(pod) {
			if c.Name == s.Name {
				return c
			}
		}
	}
	return nil
}

func (s Site) volume(pod *v1.Pod) *v1.Volume {
	if s.Kind == KindVolume {
		for i := range pod.Spec.Volumes {
			if pod.Spec.Volumes[i].Name == s.Name {
				return &pod.Spec.Volumes[i]
			}
		}
	}
	return nil
}

// claimName returns that of the PersistentVolumeClaim behind a volume, if it has one.
func (s Site) claimName(pod *v1.Pod) string {
	switch v := s.volume(pod); {
	case !isClaim(v):
		return ""
	case v.Ephemeral != nil:
		return pod.Name + "-" + v.Name
	default:
		return v.PersistentVolumeClaim.ClaimName
	}
}

func isClaim(v *v1.Volume) bool {
	return v != nil && (v.PersistentVolumeClaim != nil || v.Ephemeral != nil)
}

func containers(pod *v1.Pod) iter.Seq[*v1.Container] {
	return func(yield func(*v1.Container) bool) {
		for _, list := range [...][]v1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}
