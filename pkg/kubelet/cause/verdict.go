package cause

import (
	"fmt"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

// Verdict is all that the status manager needs to write a pod's condition.
// Its zero value says that nothing keeps the pod from starting.
type Verdict struct {
	// Faults has the leading one first.
	Faults []Fault
	// Since is when the pod began to have faults.
	Since time.Time
	// Generation is that of the spec that was judged.
	Generation int64
	// EndedAt, if set, is when a fault was confirmed and the kubelet decided to fail the pod.
	EndedAt time.Time //series:ours
	// Inherited, if set, is an earlier kubelet's condition, which stands in place of all the above.
	Inherited *v1.PodCondition
}

// Equal reports whether both give the same condition.
func (v Verdict) Equal(other Verdict) bool {
	if !v.EndedAt.Equal(other.EndedAt) { //series:ours
		return false
	}
	return slices.Equal(v.Faults, other.Faults) && v.Inherited == other.Inherited && v.Generation == other.Generation && v.Since.Equal(other.Since)
}

// Reason returns the condition's reason.
func (v Verdict) Reason() api.Reason {
	switch {
	case v.Inherited != nil:
		return api.Reason(v.Inherited.Reason)
	case len(v.Faults) == 0:
		return api.ReasonResolved
	}
	return v.Faults[0].Reason
}

// Message returns the condition's message. It lists as many faults as fit, and counts the rest.
func (v Verdict) Message() string {
	const separator, more = "; ", "and %d more"
	switch {
	case v.Inherited != nil:
		return v.Inherited.Message
	case len(v.Faults) == 0:
		return "the errors that kept the pod from starting are gone"
	}
	var b strings.Builder
	for i, f := range v.Faults {
		clause := f.String()
		if f.Reason != v.Reason() {
			clause += " (" + string(f.Reason) + ")"
		}
		if i > 0 {
			b.WriteString(separator)
			var reserve int
			if rest := len(v.Faults) - i - 1; rest > 0 {
				reserve = len(separator) + len(fmt.Sprintf(more, rest))
			}
			if b.Len()+len(clause)+reserve > api.MaxMessageBytes {
				fmt.Fprintf(&b, more, len(v.Faults)-i)
				break
			}
		}
		b.WriteString(clause)
	}
	return b.String()
}
