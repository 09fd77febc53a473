package startup

import (
	"context"
	"time"
)

// lookTimeout bounds one cause's look.
const lookTimeout = 2 * time.Second

// Suspect is a fault that a step may have failed for.
type Suspect struct {
	Fault
	Attempts
	// Fresh is whether no look has succeeded since the last failure that could stand for this fault.
	Fresh bool
	// Last is what the last look that succeeded found.
	Last Finding

	// decided is set once a look has succeeded, and decidedAfter is the number of the failure that it followed.
	decided      bool
	decidedAfter int
	restUntil    time.Time
	// awaitsProvider is set while the pod itself may supply what is missing.
	awaitsProvider bool
}

// Finding is the result of a look.
type Finding struct {
	Holds bool
	// Version is set if the look cannot prove the fault, so that it holds on the word of an attempt.
	// It identifies what the fault depends on, for the next look to tell whether that has changed.
	Version string
	// Rest, if set, is the least time until the next look. It counts even if this one failed.
	Rest time.Duration
}

func (s *Suspect) lastFailure() int { return s.Failures - s.Others }

// IsProvided reports whether the pod itself may yet supply what the suspect lacks.
func (s *Suspect) IsProvided(p Progress) bool {
	return s.MayBeProvided != nil && s.MayBeProvided(p, *s)
}

// look brings the suspect up to date. If the node cannot be read, the last finding stands.
func (s *Suspect) look(ctx context.Context, view *View, p Progress) {
	provided := s.IsProvided(p)
	if s.awaitsProvider = s.awaitsProvider || provided; time.Now().Before(s.restUntil) {
		return
	}
	found, err := Finding{Holds: true}, error(nil)
	if s.Look != nil {
		ctx, cancel := context.WithTimeout(ctx, lookTimeout)
		defer cancel()
		found, err = s.Look(ctx, view, *s)
	}
	if s.restUntil = time.Now().Add(found.Rest); err == nil {
		// What has just been provided may take a moment to show, so it is not missing until an attempt misses it again.
		s.awaitsProvider = provided || s.awaitsProvider && !s.Fresh
		s.Last, s.Fresh, s.decided, s.decidedAfter = found, false, true, s.lastFailure()
	}
}
