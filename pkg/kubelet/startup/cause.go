package startup

import (
	"context"
	"os"
	"slices"
	"strconv"
	"time"

	v1 "k8s.io/api/core/v1"
)

// Cause is one kind of configuration error, with all that the tracker knows of it.
// An error that no Cause describes never sets the condition.
type Cause struct {
	// Reason is the condition's reason. Several causes may have the same one.
	Reason string
	// Terminal means that only another spec or image helps. Such a cause is named before the others.
	Terminal bool
	// Steps are those that can fail for this cause.
	Steps []Step
	// Sentence follows the site in the condition's message. Its blanks, such as $key, are fields of Subject.
	Sentence string
	// Blanks fills in any others.
	Blanks map[string]func(Subject) string

	// Applies, if set, rules out the sites whose spec cannot have this cause.
	Applies func(pod *v1.Pod, site Site) bool
	// Suspects lists what the site's spec could have wrong. It is asked when a step fails with any
	// error, because the kubelet's own error names only the first thing that it missed.
	Suspects func(pod *v1.Pod, site Site) []Subject
	// Recognize finds the cause in a step's error.
	Recognize func(Failure) (Subject, bool)
	// Look tells whether a suspected fault holds now. An error proves nothing either way.
	// It is nil if the spec alone is the proof.
	Look func(context.Context, *View, Suspect) (Finding, error)
	// Period is how often to look again while the fault holds, if that is to be sooner than usual.
	Period time.Duration
	// MayBeProvided reports whether the pod itself may yet supply what is missing. Then it is not reported.
	MayBeProvided func(Progress, Suspect) bool
}

// Causes are those that this package brings. The kubelet passes them to NewTracker.
var Causes = []*Cause{InvalidImageName, SecretNotFound, SecretKeyNotFound, ConfigMapNotFound, ConfigMapKeyNotFound, ImageNotPresent}

// Failure is a step that ended in an error.
type Failure struct {
	Pod  *v1.Pod
	Site Site
	Step Step
	Err  error
}

// Fault is a cause at one place in a pod.
type Fault struct {
	*Cause
	Site Site
	Step Step
	Subject
}

// Subject is what a fault is about. Only the fields that apply are set. None may
// hold a Secret's value, or anything that differs from one attempt to the next.
type Subject struct {
	Object                        Object
	Key, Image, Path, Name, Value string
	// Order ranks the faults of one step, lowest first.
	Order int
}

// AppliesTo reports whether the site's step can fail for this cause.
func (c *Cause) AppliesTo(pod *v1.Pod, site Site, step Step) bool {
	return slices.Contains(c.Steps, step) && site.takes(pod, step) && (c.Applies == nil || c.Applies(pod, site))
}

// Suspected returns the faults that the spec allows at the site's step.
func Suspected(causes []*Cause, pod *v1.Pod, site Site, step Step) (faults []Fault) {
	for _, c := range causes {
		if c.Suspects != nil && c.AppliesTo(pod, site, step) {
			for _, subject := range c.Suspects(pod, site) {
				faults = append(faults, Fault{c, site, step, subject})
			}
		}
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return a.Order - b.Order })
	return faults
}

// Recognized returns the faults that a step's error points to.
func Recognized(causes []*Cause, failure Failure) (faults []Fault) {
	for _, c := range causes {
		if c.Recognize != nil && c.AppliesTo(failure.Pod, failure.Site, failure.Step) {
			if subject, ok := c.Recognize(failure); ok {
				faults = append(faults, Fault{c, failure.Site, failure.Step, subject})
			}
		}
	}
	return faults
}

// String returns the fault's clause of the condition's message.
func (f Fault) String() string {
	fields := map[string]string{"object": f.Object.Name, "key": f.Key, "image": f.Image, "path": f.Path, "name": f.Name, "value": f.Value}
	return f.Site.String() + " " + os.Expand(f.Sentence, func(blank string) string {
		if fill := f.Blanks[blank]; fill != nil {
			return fill(f.Subject)
		}
		return Quote(fields[blank])
	})
}

// maxQuoted fits the longest valid object name or key, and lets any one fault fit in a message.
const maxQuoted = 260

// Quote makes a user's text safe to print. A long one loses its middle, since
// an image's tag and a path's file name are at the end.
func Quote(text string) string {
	quoted, runes := strconv.Quote(text), []rune(text)
	for keep := min(len(runes), maxQuoted) / 2; len(quoted) > maxQuoted; keep = keep * 3 / 4 {
		quoted = strconv.Quote(string(runes[:keep]) + "..." + string(runes[len(runes)-keep:]))
	}
	return quoted
}
