// Package cause decides whether a failed step of a pod's start is a
// configuration error. It works by allowlist: what it does not recognise has no cause.
package cause

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
)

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

// Cause is one configuration error.
type Cause struct {
	Site   Site
	Reason api.Reason
	// Text is a clause that starts with the site. It is built from the spec and
	// never from an error's text, which may hold a Secret's value or a retry's id.
	Text string
}

// Step returns the step that the cause makes fail.
func (c Cause) Step() Step {
	switch {
	case c.Reason == api.ReasonInvalidImageName:
		return StepSpec
	case c.Reason == api.ReasonImageNotPresent:
		return StepImage
	case c.Site.Kind == KindVolume:
		return StepMount
	case c.Site.Kind == KindPod:
		return StepSandbox
	case c.Reason == api.ReasonNoCommandSpecified, c.Reason == api.ReasonSeccompProfileNotFound:
		return StepCreate
	default:
		return StepConfig
	}
}

// IsReference reports whether the cause is a missing Secret, ConfigMap or key.
func (c Cause) IsReference() bool {
	return c.Reason == api.ReasonSecretNotFound || c.Reason == api.ReasonSecretKeyNotFound ||
		c.Reason == api.ReasonConfigMapNotFound || c.Reason == api.ReasonConfigMapKeyNotFound
}

// BlamesOtherImage reports whether the cause is about an image, and not this one.
// It reads the text because that is all that survives a kubelet restart.
func (c Cause) BlamesOtherImage(image string) bool {
	return strings.Contains(c.Text, ` image "`) && !strings.Contains(c.Text, " image "+quote(image))
}

// newCause fills the format's verbs with the quoted names.
func newCause(site Site, reason api.Reason, format string, names ...string) Cause {
	quoted := make([]any, len(names))
	for i, name := range names {
		quoted[i] = quote(name)
	}
	return Cause{Site: site, Reason: reason, Text: site.String() + " " + fmt.Sprintf(format, quoted...)}
}

// maxQuoted fits the longest valid object name or key, and lets any one cause fit in a message.
const maxQuoted = 260

// quote makes a user's text safe to print. A long one loses its middle, since
// an image's tag and a path's file name are at the end.
func quote(s string) string {
	quoted := strconv.Quote(s)
	if len(quoted) <= maxQuoted {
		return quoted
	}
	runes := []rune(s)
	for keep := min(len(runes), maxQuoted) / 2; len(quoted) > maxQuoted; keep = keep * 3 / 4 {
		quoted = strconv.Quote(string(runes[:keep]) + "..." + string(runes[len(runes)-keep:]))
	}
	return quoted
}
