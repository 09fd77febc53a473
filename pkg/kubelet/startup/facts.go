package startup

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// facts is what the kubelet's steps have shown of a pod, and what the last look found.
type facts struct {
	// passed has the furthest step that each site has got through, and allPassed one that all have.
	passed    map[Site]Step
	allPassed Step
	// open has, for each step, the sites where it has failed or has been looked at since it last passed.
	open [StepCreate + 1]map[Site]*openStep
	// mountedAt is when each inline CSI volume was first seen mounted.
	mountedAt map[Site]time.Time
	suspects  map[Fault]Suspect
	standing  []Suspect //series:listeners
	// since is when the condition turned True, and zero while it is not.
	since time.Time
	// inherited is a True condition from before the kubelet's restart, for as long as it stands.
	inherited   *v1.PodCondition
	inheritedAt time.Time
}

// openStep is one step at one site, until it passes.
type openStep struct {
	// failures is zero if the kubelet has yet to try the step.
	failures int
	errors   recognitions //series:causes
}

func newFacts() facts {
	f := facts{passed: map[Site]Step{}, mountedAt: map[Site]time.Time{}}
	for step := range f.open {
		f.open[step] = map[Site]*openStep{}
	}
	return f
}

func (f *facts) openAt(site Site, step Step) *openStep {
	if f.open[step][site] == nil {
		f.open[step][site] = &openStep{}
	}
	return f.open[step][site]
}

// pass notes that the site has got through the step, and so through all earlier ones.
func (f *facts) pass(site Site, step Step) {
	f.passed[site] = max(f.passed[site], step)
	for ; step > StepSpec; step-- {
		delete(f.open[step], site)
	}
}

// passAll does so for every site.
func (f *facts) passAll(step Step) {
	f.allPassed = max(f.allPassed, step)
	for ; step > StepSpec; step-- {
		clear(f.open[step])
	}
}

func (f *facts) progress(pod *Pod, status *v1.PodStatus, now time.Time) Progress {
	passed := map[Site]Step{}
	for _, site := range pod.Sites {
		passed[site] = max(f.passed[site], f.allPassed)
		if site.Volume(pod).CSI != nil && passed[site] >= StepMount && f.isJustMounted(site, now) {
			// Its driver may still be at work, so it counts as not yet mounted.
			passed[site] = StepSpec
		}
	}
	p := NewProgress(pod, status, passed)
	p = p.WithStuck(func(site Site) bool { return f.isStuck(pod, site) }) //series:causes
	return p
}

// listSuspects returns the faults to look at, in spec order, each with what the last look found.
// They lie at the steps that have failed, and at those that the kubelet is to try next.
func (f *facts) listSuspects(causes []*Cause, p Progress) (suspects []Suspect) {
	for _, site := range p.Pod.Sites {
		for step := range StepCreate + 1 {
			if !f.isInQuestion(p, site, step) {
				continue
			}
			at := f.openAt(site, step)
			for _, fault := range Suspected(causes, p.Pod, site, step) {
				//series:begin causes
				if slices.Contains(at.errors.faults, fault) {
					continue
				}
				//series:end
				suspects = append(suspects, f.suspect(fault, at, at.failures))
			}
			suspects = append(suspects, f.recognizedSuspects(at)...) //series:causes
		}
	}
	return suspects
}

func (f *facts) isInQuestion(p Progress, site Site, step Step) bool {
	at := f.open[step][site]
	switch {
	case !p.awaited[site] || !site.takes(p.Pod, step):
		return false
	case step == StepSpec:
		return true
	case site.Kind == KindVolume && step == StepImage && !p.Next[site]:
		// An image volume is tried long before the containers that use it.
		return false
	case at != nil && at.failures > 0:
		return true
	}
	return p.Next[site] && p.Passed[site] < step
}

// suspect returns the fault with its last finding. lastFailure numbers the latest attempt that may have failed for it.
func (f *facts) suspect(fault Fault, at *openStep, lastFailure int) Suspect {
	s := f.suspects[fault]
	if s.at != at {
		s = Suspect{Fault: fault, Fresh: true, at: at}
	}
	s.Fresh = s.Fresh || s.lastFailure != lastFailure
	s.lastFailure, s.Failures = lastFailure, at.failures
	s.Inherited = f.inherited != nil && f.inherited.Reason == fault.Reason //series:causes
	return s
}

// evaluate concludes from a look. It reads nothing but its arguments and the facts, to which steps may have added meanwhile.
func (f *facts) evaluate(causes []*Cause, p Progress, looked []Suspect, now time.Time) Verdict {
	f.suspects = map[Fault]Suspect{}
	f.standing = nil //series:listeners
	var terminal, others []Fault
	for _, s := range looked {
		if hasPassed := f.open[s.Step][s.Site] != s.at; hasPassed || !p.awaited[s.Site] {
			continue
		}
		f.suspects[s.Fault] = s
		if !s.stands() {
			continue
		}
		s.InFrozenCopy = s.Last.InFrozenCopy
		f.standing = append(f.standing, s) //series:listeners
		if s.Terminal {
			terminal = append(terminal, s.Fault)
		} else {
			others = append(others, s.Fault)
		}
	}
	faults := slices.Concat(terminal, others)
	if f.inherited != nil && f.inheritedStands(causes, p, now) {
		return Verdict{Inherited: f.inherited}
	}
	f.inherited = nil
	if len(faults) == 0 {
		f.since = time.Time{}
	} else if f.since.IsZero() {
		f.since = now
	}
	return Verdict{Faults: faults, Since: f.since, Generation: p.Pod.Generation}
}
