package api

import (
	"encoding/json"
	"strings"
	"time"
)

// WarningAnnotation holds a [Warning] on a Job, for as long as podstartup-controller means to act on it. Nobody else should set it.
const WarningAnnotation = "podstartup.alpha.kubernetes.io/warning"

// MaxContactBytes bounds the contact in a policy.
const MaxContactBytes = 256

// Warning is what a Job's owner was told, and the clock of the wait.
type Warning struct {
	// ID stands for the pods, the causes and the action. A warning means nothing once one of those has changed.
	ID     string `json:"id"`
	Reason Reason `json:"reason"`
	Rule   string `json:"rule"`
	Action string `json:"action"`
	// The wait began at Since, and ends at Due.
	Since time.Time `json:"since"`
	Due   time.Time `json:"due"`
	// MaxWait, a duration, is the longest wait that [WaitAnnotation] can ask for. It is empty if the rule allows no longer one.
	MaxWait string `json:"maxWait,omitempty"`
	// Contact is whom the cluster's operator wants to be asked, if the policy says.
	Contact string `json:"contact,omitempty"`
}

// String gives the annotation's value.
func (w Warning) String() string {
	w.Since, w.Due = w.Since.UTC(), w.Due.UTC()
	text, _ := json.Marshal(w) // It fails only for a year that has five digits.
	return string(text)
}

// WarningIn returns the warning in a Job's annotations, or the zero value.
func WarningIn(annotations map[string]string) Warning {
	var w Warning
	if json.Unmarshal([]byte(annotations[WarningAnnotation]), &w) != nil {
		return Warning{}
	}
	return w
}

// AskedWait returns the wait that a value of [WaitAnnotation] asks for, under a rule that allows at most the longest.
// A value that cannot be read asks for the longest, since a slip must not cost someone their Job.
func AskedWait(value string, longest time.Duration) time.Duration {
	asked, err := time.ParseDuration(strings.TrimSpace(value))
	if err != nil {
		return longest
	}
	return min(asked, longest)
}

// IsKept reports whether the annotations opt out with [KeepAnnotation]. Any value but "false" does, so a misspelt "true" is safe.
func IsKept(annotations map[string]string) bool {
	keep, ok := annotations[KeepAnnotation]
	return ok && keep != "false"
}
