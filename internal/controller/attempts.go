package controller

import (
	"time"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

const (
	// attemptLife is how long a failed attempt is good for, should the controller be busy.
	attemptLife = time.Minute
	// pullBackOff is the kubelet's longest wait between two pulls, and its next sync.
	pullBackOff = 320 * time.Second
)

// attempts follows a node's tries at a pod. A stock kubelet withdraws nothing,
// so only a new failure shows that the cause remains.
type attempts struct {
	// asked is when a new failure was first wanted, and known is the latest that an event had told of by then.
	asked, known time.Time
	// pullFailed is what the status last showed. It has turned true pullsShown times since asked, the last at pullShownAt.
	pullFailed  bool
	pullsShown  int
	pullShownAt time.Time
}

func (a *attempts) note(evidence diagnose.Evidence, now time.Time) {
	if evidence.PullFailed && !a.pullFailed {
		a.pullsShown, a.pullShownAt = a.pullsShown+1, now
	}
	a.pullFailed = evidence.PullFailed
}

// failedAgain reports whether the node has just met the cause, and did so after the first call since trustedSince.
func (a *attempts) failedAgain(evidence diagnose.Evidence, now, trustedSince time.Time) bool {
	if a.asked.Before(trustedSince) {
		a.asked, a.known, a.pullsShown = now, evidence.Attempted, 0
	}
	// A node whose clock is ahead dates an old failure after the question.
	if last := evidence.Attempted; last.After(a.known) && last.After(a.asked) && now.Sub(last) < attemptLife {
		return true
	}
	// After five minutes the kubelet drops nearly all events of failed pulls, which leaves the status. That
	// can show an old error anew. So the error must come, go and come again, over longer than any back-off.
	return a.pullsShown >= 2 && a.pullShownAt.Sub(a.asked) > pullBackOff && now.Sub(a.pullShownAt) < attemptLife
}
