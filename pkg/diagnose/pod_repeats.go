package diagnose

import (
	"fmt"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// lasting is how long an error must have repeated to be more than a slow start.
const lasting = 2 * time.Minute

// hopeless is how long anything but an outage may take to pass by itself: a driver's restart, or a new node's first start.
const hopeless = 10 * time.Minute

// retriedFor ends the wait for an error that has lasted, and that does not tell of an outage.
func (f finding) retriedFor(span time.Duration, fix string) finding {
	if span >= hopeless && !infer.MayPassInTime(f.Message) {
		f = f.needingAction("It fails in the same way at each try. " + fix)
	}
	return f
}

// longestOutage is how long a server that is down, slow or full may take to recover before someone has to look at it.
const longestOutage = time.Hour

// failingFor ends the wait for an error that has outlasted an outage.
func (f finding) failingFor(span time.Duration) finding {
	if span < longestOutage || needsAction(f) || infer.IsUnderWay(f.Message) {
		return f
	}
	return f.needingAction("Retries have not helped for over an hour. Check the server, driver or plugin that the message names, and the network path to it.")
}

// storageStaysRefused reports whether a volume's error has repeated for too long to be a race, and does not tell of an outage.
func storageStaysRefused(text string, seen repeats) bool {
	return !infer.MayPassInTime(text) && (seen.span >= hopeless || seen.span >= lasting && infer.IsStorageDenied(text))
}

// repeats is how often an error has come, and over what time.
type repeats struct {
	count int32
	span  time.Duration
	last  time.Time
}

// repeatsOf adds up the events that have this message, give or take what changes with each attempt.
func repeatsOf(events []*v1.Event, message string) repeats { return tally(events).of(message) }

// tallies has the repeats of each of an object's warnings.
type tallies map[string]repeats

func (t tallies) of(message string) repeats { return t[gistOf(message)] }

func gistOf(message string) string { return infer.Gist(infer.Uncombined(message)) }

func tally(events []*v1.Event) tallies {
	all := tallies{}
	for _, event := range events {
		if event.Type != v1.EventTypeWarning {
			continue
		}
		gist := gistOf(event.Message)
		r := all[gist]
		first := earlier(r.last.Add(-r.span), firstSeen(event))
		if event.Series != nil {
			r.count += event.Series.Count
		} else {
			r.count += max(event.Count, 1)
		}
		r.last = later(r.last, lastSeen(event))
		r.span = r.last.Sub(first)
		all[gist] = r
	}
	return all
}

// String is what to add to a message, which is nothing until the error has lasted.
func (r repeats) String() string {
	if r.span < lasting {
		return ""
	}
	return fmt.Sprintf(" (%d times in %s)", r.count, duration.HumanDuration(r.span))
}

// repeated notes an error that has no known cause. Once that has lasted, the pod is not just starting. Much later, a retry is no longer worth the wait.
func (f finding) repeated(r repeats) finding {
	if f.seen = r; r.span >= lasting && f.Reason == api.ReasonStillStarting {
		f.Problem, f.Reason, f.Inferred = api.ProblemStartBlocked, "", true
	}
	if f.Reason == "" || f.Reason == api.ReasonNetworkNotReady {
		f = f.retriedFor(r.span, "Correct what the message names, in the pod or in its node's runtime or network plugin.")
	}
	return f.from(r.last.Add(-r.span))
}

// attemptedAt notes when the node last met a known error.
func (f finding) attemptedAt(r repeats) finding {
	f.Evidence.Attempt = evidence.Attempt{At: r.last}
	if f.fault.Step == startup.StepMount {
		f.Evidence.Attempt.IsMount, f.Evidence.Attempt.MountsSoon = true, r.span < lasting
	}
	return f.from(r.last.Add(-r.span))
}

// triedAtEachSync is for an error that the status shows, and that no back-off holds up. It takes all the pod's events.
func (f finding) triedAtEachSync(events []*v1.Event) finding {
	f.Evidence.Synced = lastSync(events)
	return f
}

// advisory events repeat for pods that start all the same, or are about an earlier step.
var advisory = []string{"DNSConfigForming", "MissingClusterDNS", "FailedToRetrieveImagePullSecret", "FailedScheduling", api.EventStartupDeadlineIgnored}

// unexplained finds a lasting warning of a kind that no other rule reads, for a pod that has no sandbox.
func (q *question) unexplained(e *entry) []finding {
	events := q.eventsOf(e)
	repeats := tally(events)
	for _, event := range events {
		if stages[event.Reason] != 0 || q.now.Sub(lastSeen(event)) > eventRefill+mountRetry {
			break
		}
		// A container's own error can hold a Secret's value.
		if event.InvolvedObject.FieldPath != "" || slices.Contains(advisory, event.Reason) {
			continue
		}
		if seen := repeats.of(event.Message); seen.span >= lasting {
			return []finding{inferred(api.ProblemStartBlocked, "", "the pod cannot start yet: %s", infer.WithoutIDs(eventText(event))).repeated(seen)}
		}
	}
	return nil
}
