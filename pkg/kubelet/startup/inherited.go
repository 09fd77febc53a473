package startup

import (
	"slices"
	"time"
)

// firstAttemptsWithin covers a restarted kubelet's first two attempts at each step.
const firstAttemptsWithin = 30 * time.Second

// After a restart, all that the kubelet knows of a pod is the condition in its status. The reason
// says where to look. The message is for people, and is never read.

// suspectInherited has the steps looked at that could have given the inherited reason.
func (f *facts) suspectInherited(causes []*Cause, p Progress) {
	for _, at := range f.placesOf(causes, p, func(c *Cause, _ Site) bool { return c.Suspects != nil }) {
		if _, failed := f.failed[at]; !failed && at.step != StepSpec {
			f.failed[at] = failures{}
		}
	}
}

// placesOf returns the steps, still to be passed, that the matching causes of the inherited reason apply to.
func (f *facts) placesOf(causes []*Cause, p Progress, match func(*Cause, Site) bool) (places []siteStep) {
	for _, site := range p.Next() {
		for _, c := range causes {
			for _, step := range c.Steps {
				if c.Reason == f.inherited.Reason && p.Passed[site] < step && c.AppliesTo(p.Pod, site, step) && match(c, site) {
					places = append(places, siteStep{site, step})
				}
			}
		}
	}
	return places
}

// inheritedStands reports whether this kubelet has yet to judge some place where the inherited reason may lie.
func (f *facts) inheritedStands(causes []*Cause, p Progress, own []Fault, now time.Time) bool {
	reason, early := f.inherited.Reason, now.Sub(f.inheritedAt) < firstAttemptsWithin
	known := slices.IndexFunc(causes, func(c *Cause) bool { return c.Reason == reason })
	terminal := known >= 0 && causes[known].Terminal
	if slices.ContainsFunc(own, func(g Fault) bool { return g.Reason == reason || g.Terminal && !terminal }) {
		return false
	}
	for _, s := range f.suspects {
		if s.Reason == reason && (!s.decided || s.Last.Holds && early) {
			return true
		}
	}
	// The rest takes an attempt. Someone may have mended it meanwhile, and the pod may then wait long for a disk or a pull.
	if !early && (!terminal || len(own) > 0) {
		return false
	}
	edited := f.inherited.ObservedGeneration != 0 && f.inherited.ObservedGeneration < p.Pod.Generation
	needsAttempt := func(c *Cause, site Site) bool {
		return c.Recognize != nil && (c.Suspects == nil || len(c.Suspects(p.Pod, site)) == 0)
	}
	// A reason from another version of the kubelet could lie anywhere.
	return known < 0 || slices.ContainsFunc(f.placesOf(causes, p, needsAttempt), func(at siteStep) bool {
		judged := slices.ContainsFunc(own, func(g Fault) bool { return g.Site == at.site && g.Step <= at.step })
		return !judged && (!edited || at.step < StepImage)
	})
}
