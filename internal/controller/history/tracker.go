// Package history remembers what became of each stuck Job, for the report. It has no client and no clock.
//
// A Job is followed by name while its outcome can change, and is then counted in a row. When there are too many
// rows they are merged, so that the history stays small and its totals stay right.
package history

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

const (
	// Period is how far back the report can look.
	Period = 14 * day
	// linger is how long a Job is followed after it was last stuck. It outlasts the back-off between a Job's pods.
	linger = 15 * time.Minute
	// mostRows bounds each list of rows, and the Jobs that are stored by name.
	mostRows = 4000
)

// Tracker is the history as the leader has it in memory.
type Tracker struct {
	mu             sync.Mutex
	began          time.Time
	jobs           map[plan.Key]*job
	outcomes, held []Row
	// changed means that some outcome is newer than the last snapshot.
	changed bool
}

// NewTracker returns an empty history that begins now.
func NewTracker(now time.Time) *Tracker {
	return &Tracker{began: now.UTC(), jobs: map[plan.Key]*job{}}
}

// Restore adds what earlier leaders have stored. It returns the Jobs that they were following, which need a new look.
func (t *Tracker) Restore(stored *Record, now time.Time) (keys []plan.Key) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.began, t.changed = stored.Began, true
	t.outcomes, t.held = append(t.outcomes, stored.Outcomes...), append(t.held, stored.Held...)
	for _, j := range stored.Jobs {
		// If the history could not be read at first, this leader has been following some of them too.
		if own := t.jobs[j.key()]; own != nil && own.UID != j.UID {
			t.outcomes = append(t.outcomes, j.row())
			continue
		} else if own != nil && own.wasEnded() && !j.wasEnded() {
			continue
		} else if own != nil {
			j.StuckUntil = own.StuckUntil
		}
		j.seen, j.hold, j.heldSince = now, j.Because, now
		t.jobs[j.key()], keys = &j, append(keys, j.key())
	}
	return keys
}

// Note takes in a step that has been carried out, with the observation that it was planned on and the phase that it has led to.
func (t *Tracker) Note(o *plan.Observation, stuck []*plan.Stuck, step plan.Step, phase plan.Phase) {
	t.mu.Lock()
	defer t.mu.Unlock()
	j, now := t.jobFor(o, step), o.Now.UTC()
	if j == nil {
		return
	}
	before, hasFewerStuck := j.Label, len(stuck) < j.StuckPods
	if len(stuck) > 0 || j.confirmed {
		t.countHeld(j, now)
	}
	j.confirmed, j.StuckPods, j.Holds = true, len(stuck), heldBy(stuck)
	if j.isStuck() {
		j.StuckUntil, j.seen = now, now
	}
	if !o.IsGlance() {
		j.noticeEnding(o)
	}
	if step.Lead != nil {
		j.follow(step, phase, now)
	}
	// Just after a start the caches may lack a cause, so only a reading ends a wait.
	switch {
	case o.IsGlance():
	case !j.isStuck():
		j.conclude(o)
	case !phase.IsClockRunning() && step.Lead != nil && !j.WaitingSince.IsZero():
		j.PartlyFixed = hasFewerStuck && step.Because == plan.OthersAtWork
		j.endWait(now)
	}
	t.changed = t.changed || j.Label != before || step.Kind == plan.Warn
}

// jobFor returns the Job that the step is about, and begins to follow it if need be. It returns nil if there is nothing to follow.
func (t *Tracker) jobFor(o *plan.Observation, step plan.Step) *job {
	j, lead := t.jobs[o.Key], step.Lead
	uid := uidIn(o, lead)
	if j != nil {
		isAnother := uid != "" && j.UID != "" && uid != j.UID
		// What a dry run would have done stays on record when a real run does it.
		isEndedForReal := step.Kind == plan.End && !lead.DryRun && j.DryRun
		if !isAnother && !isEndedForReal {
			j.UID = cmp.Or(j.UID, uid)
			return j
		}
		t.close(j, plan.JobGone)
	}
	// The pods of a Deployment are no work that could be ended.
	if lead == nil || o.Key.Kind == podKind && (lead.Action == policy.Keep || lead.Pod.Endless) {
		return nil
	}
	j = &job{Label: Label{Group: groupOf(o.Key.Namespace, lead)}, Kind: o.Key.Kind, Name: o.Key.Name, UID: uid}
	t.jobs[o.Key] = j
	return j
}

// close stops following the Job, and counts it in a row. If its wait is not over, it was spared for that reason.
func (t *Tracker) close(j *job, because plan.Because) {
	if j.Outcome == Waiting {
		j.Outcome, j.Because = Spared, because
	}
	t.outcomes = append(t.outcomes, j.row())
	delete(t.jobs, j.key())
}

func heldBy(stuck []*plan.Stuck) (sum plan.Resources) {
	for _, s := range stuck {
		if s.Pod != nil {
			sum = sum.Plus(s.Pod.Holds)
		}
	}
	return sum
}

// countHeld books what the Job's stuck pods have held since that was last done.
func (t *Tracker) countHeld(j *job, now time.Time) {
	if !j.isStuck() || !now.After(j.StuckUntil) {
		return
	}
	if j.Holds != (plan.Resources{}) {
		hours := j.Holds.Times(now.Sub(j.StuckUntil).Hours())
		t.held = append(t.held, Row{Label: Label{Group: j.Group}, First: j.StuckUntil, Last: now, Hours: hours})
	}
	j.StuckUntil, j.seen = now, now
}

// NextReading is for a glance at which the plan has found nothing to do. Running pods are not watched, so only a reading
// shows whether a Job that was warned has started. It returns when to make one, or the zero time if none is needed.
func (t *Tracker) NextReading(glance *plan.Observation) time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	j, pending := t.jobs[glance.Key], glance.Members[0].Pods
	if j == nil {
		return time.Time{}
	}
	j.hasPendingPod = len(pending) > 0
	isStillPending := slices.ContainsFunc(pending, func(pod *plan.Pod) bool { return pod.UID == j.Pod })
	switch {
	case !j.awaitsOutcome() || j.WaitingSince.IsZero() && (isStillPending || j.isStuck()):
		return time.Time{}
	case glance.Now.Before(j.nextReading):
		return j.nextReading
	}
	// The first two come at once: one when the cause goes, and one when the pod starts. A short Job may be deleted a moment later.
	const longestPause = 2 * time.Minute
	j.readings = min(j.readings+1, 8)
	j.nextReading = glance.Now.Add(min(time.Duration(1<<j.readings-2)*time.Second, longestPause))
	return glance.Now
}

// DryWarning returns the warning that a dry run has given about the subject, if its wait still runs.
func (t *Tracker) DryWarning(key plan.Key) api.Warning {
	t.mu.Lock()
	defer t.mu.Unlock()
	if j := t.jobs[key]; j != nil {
		return j.DryWarning
	}
	return api.Warning{}
}

// Snapshot brings the history up to now, and returns a copy. It also reports whether an outcome has changed since the last.
func (t *Tracker) Snapshot(now time.Time) (_ *Record, changed bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now = now.UTC()
	for _, j := range t.jobs {
		if j.confirmed {
			t.countHeld(j, now)
		}
		// Its image may take long to pull, or its next pod may wait for room.
		if j.hasPendingPod && j.awaitsOutcome() {
			j.seen = now
		}
		if now.Sub(j.seen) > linger {
			t.close(j, NotWatched)
		}
	}
	// Those that are stuck are no more than the caches hold. A tenant could make any number of the others.
	sorted := slices.SortedFunc(maps.Values(t.jobs), mostTellingFirst)
	_, surplus := takeTurns(sorted, mostRows, (*job).namespace)
	for _, j := range surplus {
		if !j.isStuck() {
			t.close(j, FixedInTime)
		}
	}
	isOld := func(row Row) bool { return now.Sub(row.Last) > Period+day }
	t.outcomes = compacted(slices.DeleteFunc(t.outcomes, isOld), mostRows)
	t.held = compacted(merged(slices.DeleteFunc(t.held, isOld), time.Hour), mostRows)

	record := &Record{Version: version, Began: t.began, Time: now, Outcomes: slices.Clone(t.outcomes), Held: slices.Clone(t.held)}
	for _, j := range sorted {
		if _, isFollowed := t.jobs[j.key()]; isFollowed {
			record.Jobs = append(record.Jobs, *j)
		}
	}
	changed, t.changed = t.changed, false
	return record, changed
}

func (j *job) namespace() string { return j.Namespace }

// mostTellingFirst begins with the Jobs that were ended, since those may yet recover, and ends with those that are settled.
func mostTellingFirst(a, b *job) int {
	rank := func(j *job) int {
		switch {
		case j.Settled:
			return 3
		case j.Outcome == Ended:
			return 0
		case j.awaitsOutcome():
			return 1
		}
		return 2
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), a.key().Compare(b.key()))
}
