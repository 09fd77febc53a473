package api

import (
	"encoding/json"
	"time"
)

// WarningAnnotation holds a [Warning] on a Job, for as long as podstartup-controller means to act on it. Nobody else should set it.
const WarningAnnotation = "podstartup.alpha.kubernetes.io/warning"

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
