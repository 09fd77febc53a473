package plan

import (
	"slices"
	"time"
)

const (
	// afterEnding gives the caches time to show an ending, so that it costs no reading.
	afterEnding = 5 * time.Second
	// afterTakingBack keeps a subject from spinning, should something put back what was taken.
	afterTakingBack = time.Second
	// restPerPod spaces the readings of a large Job, however often its pods change.
	restPerPod = 10 * time.Millisecond
)

// glance decides only whether the subject is worth a reading.
func (j *judgement) glance(rules []rule) *Step {
	summary := j.summary()
	spared := j.spareAtAGlance(rules)
	switch p := &j.progress; {
	case spared != nil && (p.warning.ID == "" || p.Phase == Ended):
		*p = Progress{}
		return spared
	case j.Now.Before(p.restTo):
		return &Step{Until: p.restTo}
	case summary == p.glance && j.Now.Before(p.recheck):
		return &Step{Until: p.recheck}
	}
	j.progress.glance = summary
	return &Step{Kind: Read}
}

// spareAtAGlance returns nil if a reading might find something to do.
func (j *judgement) spareAtAGlance(rules []rule) *Step {
	// Rules match a Job that gets no pod by its template, which is not cached.
	isRefused := slices.ContainsFunc(j.Members, func(m *Member) bool { return m.Refusal != nil })
	switch {
	case isRefused || len(j.leftovers()) > 0:
		return nil
	case len(j.stuck) == 0:
		return &Step{}
	}
	for _, rule := range rules {
		if rule.atAGlance {
			if step := rule.check(j); step != nil {
				return step
			}
		}
	}
	return nil
}

// summary changes with whatever the caches show that could change the next step. A pod's version changes far more often.
func (j *judgement) summary() string {
	sum := newDigest()
	sum.add(j.policy.ID, j.policy.Refused, len(j.leftovers()))
	for _, s := range j.stuck {
		sum.add(s.identity(), s.Decision, s.Proof, s.isKept(), j.doubtOfAnswer(s))
		if s.Pod != nil {
			sum.add(s.Pod.State, s.Pod.answeredAt().UnixNano())
		}
		if _, followed := j.progress.attempts[s.uid()]; followed {
			sum.add(s.Attempt.At.Unix(), s.Synced.Unix())
		}
	}
	return sum.String()
}

// pace notes when the next reading is due, and how soon a change may call for one.
func (j *judgement) pace(step *Step) {
	j.progress.recheck, j.progress.restTo = step.Until, time.Time{}
	switch step.Kind {
	case End:
		j.progress.restTo = step.Until
	case Hold:
		// A kubelet's answer would be too old after a long rest.
		if j.awaitsAnswer {
			return
		}
		j.progress.restTo = j.ReadAt
		for _, m := range j.Members {
			j.progress.restTo = j.progress.restTo.Add(time.Duration(len(m.Pods)) * restPerPod)
		}
	}
}
