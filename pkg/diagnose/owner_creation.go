package diagnose

import (
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
)

// refusal is the API server's answer to a controller that wanted to create something. Its text is empty if there was none.
type refusal struct {
	text        string
	since, last time.Time
}

// lastRefusal returns the one in the owner's events, unless it has created something since.
func (q *question) lastRefusal(e *entry) refusal {
	events := q.eventsOf(e)
	event := newest(events, "FailedCreate")
	if event == nil || slices.ContainsFunc(e.children, func(child *entry) bool { return child.created().After(lastSeen(event)) }) {
		return refusal{}
	}
	// Each attempt has a pod name, and so an event, of its own.
	r := refusal{text: eventText(event), last: lastSeen(event)}
	for _, event := range events {
		if event.Reason != "FailedCreate" {
			break
		}
		r.since = earlier(r.since, firstSeen(event))
	}
	return r
}

// admissionKinds are the objects that the API server looks up before it accepts a pod, by the reason for their absence.
var admissionKinds = map[api.Reason]schema.GroupKind{
	api.ReasonServiceAccountNotFound: accountKind,
	api.ReasonPriorityClassNotFound:  {Group: "scheduling.k8s.io", Kind: "PriorityClass"},
	api.ReasonRuntimeClassNotFound:   {Group: "node.k8s.io", Kind: "RuntimeClass"},
}

// refused checks a refusal against what it names, as that is now.
func (q *question) refused(e *entry, r refusal) finding {
	said := infer.Refused(r.text)
	f := ofRefusal(said)
	if quota, ok := infer.ExceededQuota(r.text); ok && f.Reason == api.ReasonQuotaExceeded {
		f = q.overQuota(e, f, quota)
	} else if kind, isAbsent := admissionKinds[f.Reason]; isAbsent {
		namespace := ""
		if kind == accountKind {
			namespace = e.ref.Namespace
		}
		// Few users may read the classes, and those seldom come late. So only an unread ServiceAccount leaves a doubt.
		if object, _ := q.lookUp(kind, namespace, said.Name); object != nil {
			f = starting("%s %q exists now, and the controller will try again", kind.Kind, said.Name)
		} else if kind == accountKind && !q.canRead(kind) {
			f = f.unsure("the ServiceAccount")
		}
	}
	// A new webhook's certificate takes a moment to be put in place.
	if said.Untrusted && !r.since.IsZero() && q.now.Sub(r.since) >= lasting {
		f = f.needingAction("Renew the webhook's certificate, or correct caBundle in its configuration.")
	}
	if q.isOnlyServer(e, said.Service) {
		f.Message += "; this workload's own pods serve the webhook, so none can ever be created"
		f = f.needingAction("Leave the webhook's own pods out with a namespaceSelector or objectSelector in its configuration, or set its failurePolicy to Ignore until they run.")
	}
	if f.Reason == api.ReasonWebhookUnavailable && !r.since.IsZero() {
		f = f.failingFor(q.now.Sub(r.since))
	}
	f.Evidence = q.refusalEvidence(e, f, r, said)
	return f.from(r.since)
}

// isOnlyServer reports whether the Service selects the workload's pods, and has no other pod that could become ready.
func (q *question) isOnlyServer(e *entry, name types.NamespacedName) bool {
	if name.Namespace == "" || name.Namespace != e.ref.Namespace || e.is(jobKind) || !q.canRead(podKind) {
		return false
	}
	service, _ := q.detail(serviceKind, name.Namespace, name.Name).(*v1.Service)
	if service == nil || len(service.Spec.Selector) == 0 || !labels.SelectorFromSet(service.Spec.Selector).Matches(podLabelsOf(e)) {
		return false
	}
	return !slices.ContainsFunc(q.podsIn(e, &metav1.LabelSelector{MatchLabels: service.Spec.Selector}), (*entry).isLivePod)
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
		f := refused(r.Reason, "the API server refuses the pod: %s", r.Detail)
		f.mayChange = r.ByPolicy
		return f
	default:
		return refused("", "the pod cannot be created yet: %s", r.Detail)
	}
}
