package diagnose

import "github.com/podstartup/podstartup/internal/nearmiss"

// Warning is about a setting that does not do what its author must have meant.
type Warning struct {
	Source Ref `json:"source"`
	// Message is one line of printable text.
	Message string `json:"message"`
}

func (q *question) warnings(e *entry) (all []Warning) {
	add := func(e *entry) bool {
		// A CronJob speaks for the Jobs that it made.
		if e.parent == nil || e.parent.object == nil || !e.parent.is(cronJobKind) {
			for _, message := range nearmiss.Of(e.object) {
				all = append(all, Warning{Source: e.ref, Message: message})
			}
		}
		return false
	}
	for owner := e.parent; owner != nil; owner = owner.parent {
		if owner.is(jobKind, cronJobKind) {
			q.want(needOf(owner.ref))
		}
		add(owner)
	}
	e.contains(add)
	return all
}
