// Package cause knows the configuration errors that keep a pod from starting:
// how to tell each from a passing fault, and how to word it. It works by
// allowlist: what it does not recognise has no cause.
package cause

import "github.com/podstartup/podstartup/pkg/api"

// Step is a stage of a pod's start. The kubelet takes them in this order.
type Step int

// The steps.
const (
	// StepSpec is what the spec alone shows.
	StepSpec Step = iota
	// StepMount resolves and mounts a volume. All volumes pass it before the sandbox.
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

// Fault is one cause, as data. [Fault.String] words it.
type Fault struct {
	Site Site
	// Step is the step that cannot succeed.
	Step   Step
	Reason api.Reason
	Subject
	flaw flaw
}

// Subject is what a fault is about. Only the fields that apply are set. None
// holds a Secret's value, or anything that differs from one retry to the next.
type Subject struct {
	Object Object
	// Namespace is that of a Secret outside the pod's own.
	Namespace string
	// Key is that of an object, an env file or an annotation.
	Key   string
	Image string
	Path  string
	// Name is that of a volume, a container, a sysctl or any other API object.
	Name string
	// Value is that of the setting at fault, such as a user, an expression or a host path's type.
	Value string
}
