package controller

import (
	"time"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

const (
	// statusLag is how long after a failed pull a stock kubelet may first show it: at its next sync, within 15 s.
	statusLag = 20 * time.Second
	// attemptLife is how long a failed attempt is good for, should the controller be busy.
	attemptLife = time.Minute
)

// attempts follows a node's tries at a pod whose cause is inferred. A stock
// kubelet withdraws nothing, so only a failure after the wait shows that the cause remains.
type attempts struct {
	// generation is the pod's. An edit starts the wait again.
	generation int64
	// last is the time of the latest failure.
	last time.Time
	// asked is when the pod first was due and its node trusted, and known is the failure that was latest then.
	asked, known   time.Time
	pullJustFailed bool
}

func (a *attempts) note(evidence diagnose.Evidence, now time.Time) {
	a.last = later(a.last, evidence.Attempted)
	// After five minutes the kubelet drops nearly all events of failed pulls, but the status still passes through each.
	if evidence.PullJustFailed && !a.pullJustFailed {
		a.last = later(a.last, now.Add(-statusLag))
	}
	a.pullJustFailed = evidence.PullJustFailed
}

// failedAgain reports whether the node has just met the cause, and did so after the first call since trustedSince.
func (a *attempts) failedAgain(now, trustedSince time.Time) bool {
	if a.asked.IsZero() || a.asked.Before(trustedSince) && !now.Before(trustedSince) {
		a.asked, a.known = now, a.last
	}
	// A node whose clock is ahead dates an old failure after the question.
	return a.last.After(a.known) && a.last.After(a.asked) && now.Sub(a.last) < attemptLife
}
