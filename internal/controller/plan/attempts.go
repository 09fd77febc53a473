package plan

import (
	"maps"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

const (
	// hiddenLag is how far a kubelet's watches can be behind after a cut that fell between two renewals of its Lease.
	hiddenLag = 30 * time.Second
	// attemptRecheck is when to look for an attempt again, should no watch show it.
	attemptRecheck = 20 * time.Second
	// statusLag is how long the outcome of a sync takes to show: until the next sync, and its write.
	statusLag = evidence.SyncPeriod + 4*time.Second
)

// attemptIn wants one of the group to have tried again, and failed in the same way.
func (j *judgement) attemptIn(group []*Stuck, from time.Time) (latest time.Time, _ *Step) {
	lacking := &Step{Because: AfterOutage}
	all := maps.Clone(j.progress.attempts)
	if all == nil {
		all = map[types.UID]attempts{}
	}
	for _, s := range group {
		trusted := from
		if node := s.node(); node != nil {
			// A node that was cut off goes on trying from a stale cache for a while.
			lag, inTouch := min(hiddenLag, j.policy.OutageSettle), later(node.ReadySince, node.LeaseSince)
			trusted = later(from, j.progress.entered.Add(lag), inTouch.Add(j.policy.OutageSettle))
		}
		if j.ReadAt.Before(trusted) {
			lacking.Until = sooner(lacking.Until, later(trusted, j.Now.Add(time.Second)))
			continue
		}
		a := all[s.uid()]
		if a.asked.Before(trusted) {
			a = attempts{asked: j.Now, knownAttempt: s.Attempt.At, knownSync: s.Synced}
		}
		a.noteAttempt(s, j.Now)
		a.noteSync(s, j.ReadAt, j.Now)
		all[s.uid()], latest = a, later(latest, a.failedAt)
		lacking.Because, lacking.Until = Unconfirmed, sooner(lacking.Until, sooner(a.outcomeShows, j.Now.Add(attemptRecheck)))
	}
	if j.progress.attempts = all; j.Now.Sub(latest) >= peerAttemptLife {
		return time.Time{}, lacking
	}
	return latest, nil
}

// attempts follows the tries at one pod. A stock kubelet withdraws nothing, so only a new failure shows that the cause remains.
type attempts struct {
	// asked is when a new failure was first wanted.
	asked time.Time
	// These are the latest that events have told of. A node whose clock is ahead dates an old event after the question.
	knownAttempt, knownSync time.Time
	// outcomeShows, unless zero, is when the status will show how a new sync has ended.
	outcomeShows time.Time
	// failedAt is the last failure from after the question.
	failedAt time.Time
}

// noteAttempt takes an event that tells of the error itself.
func (a *attempts) noteAttempt(s *Stuck, now time.Time) {
	if at := s.Attempt.At; at.After(a.knownAttempt) && at.After(a.asked) {
		a.knownAttempt, a.failedAt = at, sooner(at, now)
	}
}

// noteSync takes any other event of a sync, since that may get every slot of the rate limit. It shows that the kubelet is trying.
// If the status has the same error a little later, then that sync has met it, or else the one just before. So both must follow the question.
func (a *attempts) noteSync(s *Stuck, readAt, now time.Time) {
	if !a.outcomeShows.IsZero() && !readAt.Before(a.outcomeShows) {
		if readAt.Sub(a.outcomeShows) < attemptRecheck {
			a.failedAt = readAt
		}
		a.outcomeShows = time.Time{}
	}
	if s.Synced.After(a.knownSync) && s.Synced.Add(-evidence.SyncPeriod).After(a.asked) {
		a.knownSync, a.outcomeShows = s.Synced, sooner(a.outcomeShows, now.Add(statusLag))
	}
}
