package cause //series:ours

import (
	"os"
	"slices"
	"strings"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Cause is one configuration error, as a sentence.
//
// Deprecated: Use [Fault].
type Cause struct {
	Site   Site
	Reason api.Reason
	// Text is a clause that starts with the site.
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
func (c Cause) BlamesOtherImage(image string) bool {
	switch c.Reason {
	case api.ReasonInvalidImageName, api.ReasonImageNotPresent, api.ReasonInvalidSecurityContext, api.ReasonNoCommandSpecified:
		return strings.Contains(c.Text, ` image "`) && !strings.Contains(c.Text, " image "+quote(image))
	}
	return false
}

func causeOf(f Fault) Cause { return Cause{Site: f.Site, Reason: f.Reason, Text: f.String()} }

// Of returns the cause of a step's error. It leaves out those that need more than the error to be believed.
//
// Deprecated: Use [Recognize].
func Of(pod *v1.Pod, site Site, step Step, err error) (Cause, bool) {
	if f, ok := Recognize(pod, site, step, err); ok && f.flaw <= parentWrongType {
		return causeOf(f), true
	}
	return Cause{}, false
}

// InvalidImages returns a cause for each image name that parse refuses.
//
// Deprecated: Use [BadImage].
func InvalidImages(pod *v1.Pod, parse func(image string) error) (causes []Cause) {
	for site := range Sites(pod) {
		if f, bad := BadImage(pod, site, parse); bad {
			causes = append(causes, causeOf(f))
		}
	}
	return causes
}

// InvalidFields returns a cause for each container that the site's resourceFieldRefs name and the pod lacks.
//
// Deprecated: Use [BadFields].
func InvalidFields(pod *v1.Pod, site Site) (causes []Cause) {
	for _, f := range BadFields(pod, site) {
		causes = append(causes, causeOf(f))
	}
	return causes
}

// maxUnreadable bounds the time that a check takes in an outage.
const maxUnreadable = 3

// MissingReferences returns a cause for each required object or key that the
// site lacks. For an object that cannot be read, the causes in known stand.
//
// Deprecated: Use [References] and [Content.Proves].
func MissingReferences(pod *v1.Pod, site Site, objects Objects, known []Cause) (causes []Cause) {
	contents, unreadable := map[Object]Content{}, map[Object]bool{}
	for _, f := range References(pod, site) {
		content, read := contents[f.Object]
		if !read && !unreadable[f.Object] && len(unreadable) < maxUnreadable {
			var err error
			if content, err = f.Object.Read(objects, pod.Namespace); err != nil {
				unreadable[f.Object] = true
			} else {
				contents[f.Object], read = content, true
			}
		}
		if read && content.Proves(f) || !read && slices.Contains(known, causeOf(f)) {
			causes = append(causes, causeOf(f))
		}
	}
	return causes
}

// UnavailableHostPath returns a cause if the path is absent or of the wrong type.
//
// Deprecated: Use [HostPath] and [CheckHostPath].
func UnavailableHostPath(site Site, source *v1.HostPathVolumeSource) ([]Cause, error) {
	f, checked := HostPath(site, source)
	if !checked {
		return nil, nil
	}
	f, wrong, err := CheckHostPath(f, os.Stat)
	if !wrong {
		return nil, err
	}
	return []Cause{causeOf(f)}, nil
}
