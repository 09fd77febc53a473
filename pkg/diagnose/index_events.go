package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/infer"
)

// eventsOf returns the object's events, newest first, without those of an
// earlier object of the same name.
func (q *question) eventsOf(e *entry) []*v1.Event {
	q.wantEvents(e.ref)
	return q.knownEvents(e)
}

// probeEvents is for a ready pod, of which only one kind of event matters. One list then serves all the pods.
func (q *question) probeEvents(e *entry, reason string) []*v1.Event {
	q.want(q.eventNeed(e.ref, "reason="+reason))
	return q.knownEvents(e)
}

func (x *Index) knownEvents(e *entry) []*v1.Event {
	var events []*v1.Event
	for _, event := range x.events[e.ref] {
		if e.isSubjectOf(event) {
			events = append(events, event)
		}
	}
	return events
}

// newestFirst sorts the events in place.
func newestFirst(events []*v1.Event) []*v1.Event {
	slices.SortFunc(events, func(a, b *v1.Event) int {
		// An event's name ends in the time of its first occurrence, in nanoseconds.
		return cmp.Or(lastSeen(b).Compare(lastSeen(a)), strings.Compare(b.Name, a.Name), strings.Compare(b.Message, a.Message))
	})
	// Two lists, or two files, may both have an event.
	return slices.CompactFunc(events, func(a, b *v1.Event) bool {
		return a.Name != "" && a.Name == b.Name && a.Message == b.Message && a.InvolvedObject.UID == b.InvolvedObject.UID
	})
}

// byObject parts the events of objects that had one name in turn, and keeps their order.
func byObject(events []*v1.Event) (parts [][]*v1.Event) {
	partOf := map[types.UID]int{}
	for _, event := range events {
		i, seen := partOf[event.InvolvedObject.UID]
		if !seen {
			i, parts = len(parts), append(parts, nil)
			partOf[event.InvolvedObject.UID] = i
		}
		parts[i] = append(parts[i], event)
	}
	return parts
}

func (e *entry) isSubjectOf(event *v1.Event) bool {
	uid := event.InvolvedObject.UID
	if e.object == nil || uid == "" || e.object.GetUID() == "" {
		return !lastSeen(event).Before(e.created())
	}
	// A static pod's events carry the UID that the kubelet knows it by.
	return uid == e.object.GetUID() || string(uid) == e.object.GetAnnotations()[v1.MirrorPodAnnotationKey]
}

// lastSeen has whole seconds, like the times of objects that it is compared with.
func lastSeen(event *v1.Event) time.Time {
	t := later(event.LastTimestamp.Time, event.EventTime.Time)
	if event.Series != nil {
		t = later(t, event.Series.LastObservedTime.Time)
	}
	if t.IsZero() {
		t = event.CreationTimestamp.Time
	}
	return t.Truncate(time.Second)
}

func firstSeen(event *v1.Event) time.Time {
	if t := later(event.FirstTimestamp.Time, event.EventTime.Time); !t.IsZero() {
		return t.Truncate(time.Second)
	}
	return lastSeen(event)
}

func eventText(event *v1.Event) string { return infer.Uncombined(event.Message) }

func newest(events []*v1.Event, reason string) *v1.Event {
	for _, event := range events {
		if event.Reason == reason {
			return event
		}
	}
	return nil
}

func warningsIn(events []*v1.Event) []*v1.Event {
	return slices.DeleteFunc(slices.Clone(events), func(e *v1.Event) bool { return e.Type != v1.EventTypeWarning })
}
