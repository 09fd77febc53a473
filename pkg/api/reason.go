package api

import "slices"

// Class says what it takes for a pod to start.
type Class string

// The classes.
const (
	// Terminal means that only another spec or image helps.
	Terminal Class = "Terminal"
	// Blocked means that something is missing. This same pod starts once it exists.
	Blocked Class = "Blocked"
	// Transient means that retries may be enough. It never makes the condition True.
	Transient Class = "Transient"
)

// NeedsAction reports whether someone has to act, rather than wait.
func (c Class) NeedsAction() bool { return c != Transient }

// Reason is one stable word for why a pod is not running.
type Reason string

// Class returns the reason's class. A reason from a later version is Blocked.
func (r Reason) Class() Class {
	if term, ok := Lookup(r); ok {
		return term.Class
	}
	return Blocked
}

// IsOfPull reports whether the reason says that an image's pull has failed, for a cause that may last.
func (r Reason) IsOfPull() bool {
	return r == ReasonImagePullFailing || r == ReasonImageUnavailable || r == ReasonPullSecretNotFound
}

// Term defines a reason.
type Term struct {
	Reason Reason
	Class  Class
	// Cause and Fix are a sentence each.
	Cause, Fix string
	// Example is the folder under examples/ that reproduces the reason, if one does.
	Example string
}

// ConditionTerms lists the reasons of a True condition.
func ConditionTerms() []Term { return slices.Clone(conditionTerms) }

// DiagnosisTerms lists all other reasons: those that no True condition has.
func DiagnosisTerms() []Term { return slices.Clone(diagnosisTerms) }

// Lookup returns the definition of a reason.
func Lookup(r Reason) (Term, bool) {
	for _, terms := range [...][]Term{conditionTerms, diagnosisTerms} {
		for i := range terms {
			if terms[i].Reason == r {
				return terms[i], true
			}
		}
	}
	return Term{}, false
}
