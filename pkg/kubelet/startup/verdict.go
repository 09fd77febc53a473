package startup

import (
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// ReasonResolved is the reason of a False condition.
const ReasonResolved = "Resolved"

const maxMessageBytes = 1024

// Verdict is all that the status manager needs to write a pod's condition.
// Its zero value says that nothing keeps the pod from starting.
type Verdict struct {
	// Faults has the leading one first.
	Faults []Fault
	// Since is when the pod began to have faults.
	Since time.Time
	// Generation is that of the spec that was judged.
	Generation int64
	// Inherited, if set, is the condition from before the kubelet's restart, which stands in place of all the above.
	Inherited *v1.PodCondition
}

// IsTrue reports whether the condition is True.
func (v Verdict) IsTrue() bool {
	if v.Inherited != nil {
		return v.Inherited.Status == v1.ConditionTrue
	}
	return len(v.Faults) > 0
}

func (v Verdict) equal(other Verdict) bool {
	return slices.Equal(v.Faults, other.Faults) && v.Inherited == other.Inherited && v.Generation == other.Generation && v.Since.Equal(other.Since)
}

// Reason returns the condition's reason.
func (v Verdict) Reason() string {
	switch {
	case v.Inherited != nil:
		return v.Inherited.Reason
	case len(v.Faults) == 0:
		return ReasonResolved
	}
	return v.Faults[0].Reason
}

// Message returns the condition's message. It lists as many faults as fit, and counts the rest.
func (v Verdict) Message() string {
	switch {
	case v.Inherited != nil:
		return v.Inherited.Message
	case len(v.Faults) == 0:
		return "the errors that kept the pod from starting are gone"
	}
	message := v.Faults[0].String()
	for i, f := range v.Faults[1:] {
		clause := "; " + f.String()
		if f.Reason != v.Reason() {
			clause += " (" + f.Reason + ")"
		}
		if len(message)+len(clause) > maxMessageBytes-len("; and 1000000 more") {
			return fmt.Sprintf("%s; and %d more", message, len(v.Faults)-1-i)
		}
		message += clause
	}
	return message
}
