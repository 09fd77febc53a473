package plan

import (
	"slices"
	"time"

	"github.com/podstartup/podstartup/pkg/api"
)

const (
	// WriteLimit is the longest that a write may take.
	WriteLimit = 5 * time.Second
	// Reread is the longest time between two readings of a subject that waits.
	Reread = 10 * time.Minute
	// warningLife is how long after its due time a new leader still takes a warning over. Nobody knows what has happened since.
	warningLife = 15 * time.Minute
)

// ownerWasWarned is the rule that the owner was told just what is now to happen, and that the whole wait has passed since.
func (j *judgement) ownerWasWarned() *Step {
	lead, wait, id := j.stuck[0], j.longestWait(), j.warningID()
	if j.progress.Phase == Idle {
		j.takeOverWarning(lead, id)
	}
	given := j.progress.warning
	// A warning that no longer holds goes before another is given. After a crash in between, it could come to hold again.
	holds := func(m *Member) bool { return m == lead.Member && api.WarningIn(m.Job.Annotations).ID == id }
	if stale := slices.DeleteFunc(j.warnedMembers(), holds); len(stale) > 0 {
		if given.ID != id {
			j.progress.warning = api.Warning{}
		}
		return &Step{Kind: TakeBack, Members: stale, Until: j.Now.Add(afterTakingBack)}
	}

	switch told := given.Due.Sub(given.Since); {
	case given.ID != id || wait < told:
		// A shorter wait starts again too, since the owner was promised the longer one.
		j.progress.warnedAt = time.Time{}
		return j.warn(id, j.Now, wait)
	case wait > told:
		return j.warn(id, given.Since, wait)
	case j.progress.Phase == Ended && lead.DryRun:
		return &Step{Lead: lead, Until: j.Now.Add(Reread)}
	case j.progress.warnedAt.IsZero():
		j.progress.warnedAt = j.Now
	}
	if due := j.progress.warnedAt.Add(wait); j.Now.Before(due) {
		j.enter(Waiting)
		return &Step{Lead: lead, Warning: given, Until: sooner(due, j.Now.Add(Reread))}
	}
	return nil
}

func (j *judgement) warn(id string, since time.Time, wait time.Duration) *Step {
	lead := j.stuck[0]
	j.enter(Waiting)
	j.progress.told = ""
	j.progress.warning = api.Warning{
		ID: id, Reason: lead.Evidence.Cause.Reason, Rule: lead.Rule, Action: string(lead.Action), Since: since, Due: since.Add(wait),
		Contact: j.policy.Contact,
	}
	if lead.MaxWait > 0 {
		j.progress.warning.MaxWait = lead.MaxWait.String()
	}
	return &Step{Kind: Warn, Lead: lead, Warning: j.progress.warning, Until: j.Now}
}

// takeOverWarning goes on with the clock that an earlier leader left on the Job.
// A dry run does so from the history, or each restart would make it miss Jobs that a real run would have ended.
func (j *judgement) takeOverWarning(lead *Stuck, id string) {
	if lead.Member.Job == nil {
		return
	}
	stored := api.WarningIn(lead.Member.Job.Annotations)
	if lead.DryRun && !j.policy.NoJobRecord {
		stored = j.DryWarning
	}
	if stored.ID == id && j.Now.Before(stored.Due.Add(warningLife)) {
		j.progress.warning, j.progress.warnedAt = stored, stored.Since.Add(WriteLimit)
	}
}

// longestWait also makes the action a dry run if any of the rules is one.
func (j *judgement) longestWait() (wait time.Duration) {
	for _, s := range j.stuck {
		wait = max(wait, s.Wait)
		j.stuck[0].DryRun = j.stuck[0].DryRun || s.DryRun
	}
	return wait
}

// warningID stands for the action, and for the first pod of each cause. A later pod with the same cause changes nothing.
func (j *judgement) warningID() string {
	sum := newDigest()
	sum.add(j.stuck[0].Action, j.stuck[0].DryRun)
	for _, group := range j.groups() {
		sum.add(group[0].identity())
	}
	return sum.String()
}

// warnedMembers are the Jobs that carry a warning.
func (j *judgement) warnedMembers() (members []*Member) {
	for _, m := range j.Members {
		if m.Job != nil && m.Job.Annotations[api.WarningAnnotation] != "" {
			members = append(members, m)
		}
	}
	return members
}
