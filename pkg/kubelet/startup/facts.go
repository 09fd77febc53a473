package startup

import (
	"maps"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// facts is what the kubelet's steps have shown of a pod, and what the last look found.
type facts struct {
	passed map[Site]Step
	// failed has the steps that failed when they were last tried. Only there are faults suspected.
	failed   map[siteStep]failures
	suspects map[Fault]Suspect
	// since is when the condition turned True, and zero while it is not.
	since time.Time
	// inherited is a True condition from before the kubelet's restart, for as long as it stands.
	inherited   *v1.PodCondition
	inheritedAt time.Time
}

type siteStep struct {
	site Site
	step Step
}

type failures struct {
	Attempts
	// recognized is what the last error that was recognized at all pointed to. An unknown error does not replace it.
	recognized []Fault
}

// Attempts counts a step's failures since it last passed.
type Attempts struct {
	// Failures counts them all, Repeats those that pointed to this fault, and Others those that came after the last such.
	Failures, Repeats, Others int
	// RepeatedAt is when one last pointed to this fault.
	RepeatedAt time.Time
}

// pass notes that the site has got through the step, and so through all earlier ones.
func (f *facts) pass(site Site, step Step) {
	f.passed[site] = max(f.passed[site], step)
	maps.DeleteFunc(f.failed, func(at siteStep, _ failures) bool { return at.site == site && at.step <= step })
	maps.DeleteFunc(f.suspects, func(g Fault, _ Suspect) bool { return !f.isOpen(g) })
}

func (f *facts) fail(at siteStep, recognized []Fault) {
	record := f.failed[at]
	record.Failures++
	record.Others++
	if len(recognized) > 0 {
		if !slices.Equal(recognized, record.recognized) {
			record.recognized, record.Repeats = recognized, 0
		}
		record.Repeats++
		record.Others, record.RepeatedAt = 0, time.Now()
	}
	f.failed[at] = record
}

// isOpen reports whether the fault's step has yet to pass.
func (f *facts) isOpen(g Fault) bool {
	_, failed := f.failed[siteStep{g.Site, g.Step}]
	return failed || g.Step == StepSpec
}

func (f *facts) progress(pod *v1.Pod, status *v1.PodStatus) Progress {
	stuck := map[Site]bool{}
	for at, record := range f.failed {
		stuck[at.site] = stuck[at.site] || len(record.recognized) > 0
	}
	return Progress{Pod: pod, Status: status, Passed: maps.Clone(f.passed), Stuck: stuck}
}

// listSuspects returns the faults to look at, in spec order, each with what the last look found.
func (f *facts) listSuspects(causes []*Cause, p Progress) (suspects []Suspect) {
	for _, site := range Sites(p.Pod) {
		for step := range StepCreate + 1 {
			// An image volume is tried long before the containers that use it.
			early := func() bool { return site.Kind == KindVolume && step == StepImage && !slices.Contains(p.Next(), site) }
			if !f.isOpen(Fault{Site: site, Step: step}) || !p.isWaitedFor(site) || early() {
				continue
			}
			record := f.failed[siteStep{site, step}]
			faults := slices.DeleteFunc(Suspected(causes, p.Pod, site, step), func(g Fault) bool { return slices.Contains(record.recognized, g) })
			for _, fault := range append(faults, record.recognized...) {
				s := f.suspects[fault]
				if s.Fault, s.Attempts = fault, record.Attempts; !slices.Contains(record.recognized, fault) {
					s.Attempts = Attempts{Failures: record.Failures}
				}
				s.Fresh = !s.decided || s.lastFailure() != s.decidedAfter
				suspects = append(suspects, s)
			}
		}
	}
	return suspects
}

// evaluate concludes from a look. It reads nothing but its arguments and the facts, to which steps may have added meanwhile.
func (f *facts) evaluate(causes []*Cause, p Progress, looked []Suspect, now time.Time) (verdict Verdict, standing []Suspect) {
	clear(f.suspects)
	var terminal, others []Fault
	for _, s := range looked {
		if !f.isOpen(s.Fault) || !p.isWaitedFor(s.Site) {
			continue
		}
		if f.suspects[s.Fault] = s; !s.Last.Holds || s.awaitsProvider {
			continue
		}
		if standing = append(standing, s); s.Terminal {
			terminal = append(terminal, s.Fault)
		} else {
			others = append(others, s.Fault)
		}
	}
	verdict = Verdict{Faults: append(terminal, others...), Generation: p.Pod.Generation}
	if f.inherited != nil && !f.inheritedStands(causes, p, verdict.Faults, now) {
		f.inherited = nil
	}
	switch {
	case f.inherited != nil:
		return Verdict{Inherited: f.inherited}, standing
	case len(standing) == 0:
		f.since = time.Time{}
	case f.since.IsZero():
		f.since = now
	}
	verdict.Since = f.since
	return verdict, standing
}
