package startup

import (
	"context"
	"time"
)

// lookTimeout bounds one cause's look.
const lookTimeout = 2 * time.Second

// Suspect is a fault that a step may have failed for, or would fail for.
type Suspect struct {
	Fault
	// Failures counts the step's failures since it last passed.
	Failures int
	//series:begin causes
	Attempts
	// Inherited means that the kubelet before a restart gave this fault's reason.
	Inherited bool
	restUntil time.Time
	//series:end
	// Fresh means that the fault has yet to be looked at with success, or that its step has failed again since.
	Fresh bool
	// Last is what the last look that succeeded found.
	Last Finding

	at          *openStep
	lastFailure int
	// awaitsProvider is set while the pod itself may supply what is missing.
	awaitsProvider bool
}

// Finding is the result of a look.
type Finding struct {
	Holds bool
	// InFrozenCopy means that the look has read an immutable object.
	InFrozenCopy bool
	//series:begin causes
	// Version is set if the look cannot prove the fault, so that it holds on the word of an attempt.
	// It identifies what the fault depends on, for the next look to tell whether that has changed.
	Version string
	// Rest, if set, is the least time until the next look. It counts even if this one failed.
	Rest time.Duration
	//series:end
}

// stands reports whether the fault is to be reported.
func (s *Suspect) stands() bool { return s.Last.Holds && !s.awaitsProvider }

// isTried reports whether the kubelet has come to the fault's step.
func (s *Suspect) isTried() bool { return s.Failures > 0 || s.Step == StepSpec }

// IsProvided reports whether the pod itself may yet supply what the suspect lacks.
func (s *Suspect) IsProvided(p Progress) bool {
	return s.MayBeProvided != nil && s.MayBeProvided(p, *s)
}

// look brings the suspect up to date. If the node cannot be read, the last finding stands.
func (s *Suspect) look(ctx context.Context, view *View, p Progress) {
	if found, ok := s.find(ctx, view); ok {
		// What has just been provided may take a moment to show, so it is not missing until an attempt misses it again.
		s.awaitsProvider = s.awaitsProvider && !s.Fresh
		s.Last, s.Fresh = found, false
	}
	s.awaitsProvider = s.awaitsProvider || (s.Last.Holds && s.IsProvided(p))
}

func (s *Suspect) find(ctx context.Context, view *View) (_ Finding, ok bool) {
	if s.Look == nil {
		return Finding{Holds: true}, true
	}
	//series:begin causes
	if time.Now().Before(s.restUntil) {
		return Finding{}, false
	}
	//series:end
	ctx, cancel := context.WithTimeout(ctx, lookTimeout)
	defer cancel()
	found, err := s.Look(ctx, view, *s)
	s.restUntil = time.Now().Add(found.Rest) //series:causes
	return found, err == nil
}
