package diagnose

import (
	"slices"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// refusalEvent returns the API server's last refusal to create something for
// the owner, unless it has created something since.
func (x *Index) refusalEvent(e *entry) string {
	event := newest(x.eventsOf(e), "FailedCreate")
	if event == nil || slices.ContainsFunc(e.children, func(child *entry) bool { return child.created().After(lastSeen(event)) }) {
		return ""
	}
	return eventText(event)
}

func refusal(text string) finding {
	refused := func(reason api.Reason, format string, args ...any) finding {
		return inferred(api.ProblemCreationRefused, reason, format, args...)
	}
	switch r := infer.Refused(text); {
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
