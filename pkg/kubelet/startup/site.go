package startup

import "strconv"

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
	//series:begin causes
	if s.Kind == KindPod {
		return "the pod"
	}
	//series:end
	return string(s.Kind) + " " + strconv.Quote(s.Name)
}
