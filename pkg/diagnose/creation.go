package diagnose

import (
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// refusal is the API server's answer to a controller that wanted to create something. Its text is empty if there was none.
type refusal struct {
	text  string
	since time.Time
}

// lastRefusal returns the one in the owner's events, unless it has created something since.
func (x *Index) lastRefusal(e *entry) refusal {
	events := x.eventsOf(e)
	event := newest(events, "FailedCreate")
	if event == nil || slices.ContainsFunc(e.children, func(child *entry) bool { return child.created().After(lastSeen(event)) }) {
		return refusal{}
	}
	// Each attempt has a pod name, and so an event, of its own.
	r := refusal{text: eventText(event)}
	for _, event := range events {
		if event.Reason != "FailedCreate" {
			break
		}
		r.since = earlier(r.since, firstSeen(event))
	}
	return r
}

// refused checks a refusal against what it names, as that is now.
func (x *Index) refused(e *entry, r refusal) finding {
	said := infer.Refused(r.text)
	f := ofRefusal(said)
	if quota, ok := infer.ExceededQuota(r.text); ok {
		f = x.overQuota(e, f, quota)
	} else if f.Reason == api.ReasonServiceAccountNotFound {
		if account, _ := x.lookUp(accountKind, e.ref.Namespace, said.Name); account != nil {
			f = starting("ServiceAccount %q exists now, and the controller will try again", said.Name)
		} else if !x.canRead(accountKind) {
			f = f.unsure("the ServiceAccount")
		}
	}
	return f.from(r.since)
}

func ofRefusal(r infer.Refusal) finding {
	refused := func(reason api.Reason, format string, args ...any) finding {
		return inferred(api.ProblemCreationRefused, reason, format, args...)
	}
	switch {
	case r.Reason == api.ReasonServiceAccountNotFound && r.Name == "default":
		return starting("the cluster has yet to create ServiceAccount %q in the namespace", r.Name)
	case r.Reason == api.ReasonWebhookServiceNotFound:
		return refused(r.Reason, "admission webhook %q needs Service %q, which does not exist", r.Webhook, r.Name)
	case r.Reason == api.ReasonWebhookUnavailable:
		return refused(r.Reason, "admission webhook %q cannot be reached: %s", r.Webhook, r.Detail)
	case r.Kind != "":
		return refused(r.Reason, "the pod needs %s %q, which does not exist", r.Kind, r.Name)
	case r.Reason == api.ReasonQuotaExceeded:
		return refused(r.Reason, "%s", r.Detail)
	case r.Reason == api.ReasonLimitRangeViolated:
		return refused(r.Reason, "a LimitRange refuses it: %s", r.Detail)
	case r.Reason == api.ReasonPodSpecRefused:
		return refused(r.Reason, "the API server refuses the pod: %s", r.Detail)
	default:
		return refused("", "the pod cannot be created yet: %s", r.Detail)
	}
}
