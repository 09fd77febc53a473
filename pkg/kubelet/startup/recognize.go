//series:begin causes

package startup

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
)

// Some causes cannot be listed from the spec. Only the error of an attempt points to them.

// Failure is a step that ended in an error.
type Failure struct {
	Pod  *Pod
	Site Site
	Step Step
	Err  error
}

// Recognized returns the faults that a step's error points to.
func Recognized(causes []*Cause, failure Failure) (faults []Fault) {
	for _, c := range causes {
		if c.Recognize == nil || !c.AppliesTo(failure.Pod, failure.Site, failure.Step) {
			continue
		}
		if subject, ok := c.Recognize(failure); ok {
			faults = append(faults, Fault{Cause: c, Site: failure.Site, Step: failure.Step, Subject: subject})
		}
	}
	return faults
}

// indexOf lets all the steps of a sync share one index of its pod.
func (p *podState) indexOf(pod *v1.Pod) *Pod {
	if p.recorded == nil || p.recorded.Pod != pod {
		p.recorded = Index(pod)
	}
	return p.recorded
}

// Attempts counts the failures of a step that pointed to one fault.
type Attempts struct {
	// Repeats counts those failures, and Others the failures that came after the last of them.
	Repeats, Others int
	// RepeatedAt is when the last of them happened.
	RepeatedAt time.Time
}

// recognitions is what a step's errors have pointed to. An unknown error does not replace a known one.
type recognitions struct {
	faults []Fault
	Attempts
}

func (r *recognitions) add(faults []Fault) {
	if len(faults) == 0 {
		r.Others++
		return
	}
	if !slices.Equal(faults, r.faults) {
		r.faults, r.Repeats = faults, 0
	}
	r.Repeats++
	r.Others, r.RepeatedAt = 0, time.Now()
}

func (f *facts) recognizedSuspects(at *openStep) (suspects []Suspect) {
	for _, fault := range at.errors.faults {
		s := f.suspect(fault, at, at.failures-at.errors.Others)
		s.Attempts = at.errors.Attempts
		suspects = append(suspects, s)
	}
	return suspects
}

// isStuck reports whether the site's last attempt failed for a known cause.
func (f *facts) isStuck(pod *Pod, site Site) bool {
	// An image that may not be pulled does not come by itself.
	if at := f.open[StepImage][site]; at != nil && at.failures > 0 && ImageNotPresent.AppliesTo(pod, site, StepImage) {
		return true
	}
	for step := range f.open {
		if at := f.open[step][site]; at != nil && len(at.errors.faults) > 0 {
			return true
		}
	}
	return false
}

// inheritedAwaitsAttempt reports whether the inherited reason could lie at a
// step that has yet to pass, and where only an attempt can show it.
func (f *facts) inheritedAwaitsAttempt(causes []*Cause, p Progress) bool {
	// An edit may have changed the images, on which the later steps depend.
	isEdited := f.inherited.ObservedGeneration != 0 && f.inherited.ObservedGeneration < p.Pod.Generation
	for _, c := range causes {
		if c.Reason != f.inherited.Reason || c.Recognize == nil {
			continue
		}
		for _, site := range p.Pod.Sites {
			for _, step := range c.Steps {
				isNext := p.Next[site] && p.Passed[site] < step && c.AppliesTo(p.Pod, site, step)
				if !isNext || isEdited && step >= StepImage {
					continue
				}
				isListed := c.Suspects != nil && len(c.Suspects(p.Pod, site)) > 0
				if !isListed {
					return true
				}
			}
		}
	}
	return false
}

//series:end
