package diagnose

import (
	"time"

	"github.com/podstartup/podstartup/pkg/api"
)

// record is what podstartup-controller wrote of a pod that it ended.
type record struct {
	finding
	pod  string
	time time.Time
	// These are empty in the record of an older controller.
	rule, action, contact string
}

// records returns those in the owner's events, newest first, and then the one on the owner itself.
func (q *question) records(e *entry) (records []record) {
	add := func(annotations map[string]string, pod string, at time.Time) {
		reason := api.Reason(annotations[api.ReasonAnnotation])
		if reason == "" {
			return
		}
		f := recorded(reason, annotations[api.MessageAnnotation], annotations[api.InferredAnnotation] == "true").at(e.ref, 1)
		// A record names no pod if none was ever created.
		if annotations[api.PodAnnotation] == "" && annotations[api.TimeAnnotation] != "" {
			f.Problem = api.ProblemCreationRefused
		}
		records = append(records, record{f, pod, at, annotations[api.RuleAnnotation], annotations[api.ActionAnnotation], annotations[api.ContactAnnotation]})
	}
	for _, event := range q.eventsOf(e) {
		if event.Reason != api.EventPodDeleted {
			continue
		}
		pod := event.Name
		if event.Related != nil {
			pod = event.Related.Name
		}
		add(event.Annotations, pod, lastSeen(event))
	}
	if e.object != nil {
		// A Job that was made from a saved copy of another has that one's annotations.
		annotations := e.object.GetAnnotations()
		if at, err := time.Parse(time.RFC3339, annotations[api.TimeAnnotation]); err == nil && !at.Before(e.created()) {
			add(annotations, annotations[api.PodAnnotation], at)
		}
	}
	return records
}
