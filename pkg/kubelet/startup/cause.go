package startup

import (
	"context"
	"os"
	"slices"
	"strconv"
	"time"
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
	//series:begin causes
	// Blanks fills in any others.
	Blanks map[string]func(Subject) string
	//series:end

	// Applies, if set, rules out the sites whose spec cannot have this cause.
	Applies func(pod *Pod, site Site) bool
	// Suspects lists what the site's spec could have wrong. It is asked whatever error a step has
	// failed with, because that error names only the first thing that the kubelet missed.
	Suspects func(pod *Pod, site Site) []Subject
	//series:begin causes
	// Recognize finds the cause in a step's error.
	Recognize func(Failure) (Subject, bool)
	//series:end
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

// Fault is a cause at one place in a pod.
type Fault struct {
	*Cause
	Site Site
	Step Step
	Subject
	// InFrozenCopy means that it was found in an immutable object. The kubelet reads
	// such an object once, and does not notice if it is deleted and made again.
	InFrozenCopy bool
}

// Subject is what a fault is about. Only the fields that apply are set. None may
// hold a Secret's value, or anything that differs from one attempt to the next.
type Subject struct {
	Object            Object
	Key, Image        string
	Path, Name, Value string //series:causes
	// Order ranks the faults of one step, lowest first.
	Order int
}

// AppliesTo reports whether the site's step can fail for this cause.
func (c *Cause) AppliesTo(pod *Pod, site Site, step Step) bool {
	if !slices.Contains(c.Steps, step) || !site.takes(pod, step) {
		return false
	}
	return c.Applies == nil || c.Applies(pod, site)
}

// Suspected returns the faults that the spec allows at the site's step.
func Suspected(causes []*Cause, pod *Pod, site Site, step Step) (faults []Fault) {
	for _, c := range causes {
		if c.Suspects != nil && c.AppliesTo(pod, site, step) {
			for _, subject := range c.Suspects(pod, site) {
				faults = append(faults, Fault{Cause: c, Site: site, Step: step, Subject: subject})
			}
		}
	}
	slices.SortStableFunc(faults, func(a, b Fault) int { return a.Order - b.Order })
	return faults
}

// String returns the fault's clause of the condition's message.
func (f Fault) String() string {
	fields := map[string]string{"object": f.Object.Name, "key": f.Key, "image": f.Image}
	fields["path"], fields["name"], fields["value"] = f.Path, f.Name, f.Value //series:causes
	clause := f.Site.String() + " " + os.Expand(f.Sentence, func(blank string) string {
		//series:begin causes
		if fill := f.Blanks[blank]; fill != nil {
			return fill(f.Subject)
		}
		//series:end
		return Quote(fields[blank])
	})
	if f.InFrozenCopy {
		clause += ", according to the node's copy of that immutable object"
	}
	return clause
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
