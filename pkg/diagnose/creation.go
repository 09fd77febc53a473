package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
)

var (
	// What controllers put before the API server's error, and the generated name in it.
	creationPrefix = regexp.MustCompile(`^(Error creating( job)?: |(?i:create) (Pod|Claim) .*? failed error: |Failed to create new replica set "[^"]*": |ephemeral volume \S+ create PVC \S+ |create ResourceClaim \S* )?(\S+ "[^"]*" is (?:forbidden|invalid): )?`)
	passingRefusal = regexp.MustCompile(`status unknown for quota|being terminated|not yet ready to handle request|error looking up service account|at this time because`)
	policyRefusal  = regexp.MustCompile(`" is (forbidden|invalid): |denied the request|denied request`)
	quotaRefusal   = regexp.MustCompile(`exceeded quota: |insufficient quota|failed quota: `)
	limitRefusal   = regexp.MustCompile(`(?:minimum|maximum) \S+ usage per \w+ is |max limit to request ratio per `)
	failedWebhook  = regexp.MustCompile(`(?s)failed calling (?:admission )?webhook "([^"]+)": (.*)`)
	absentService  = regexp.MustCompile(`service "([^"]+)" not found`)
	absentAccount  = regexp.MustCompile(`serviceaccount "([^"]+)" not found`)
)

// absentAtAdmission are the objects that the API server looks up before it accepts a pod.
var absentAtAdmission = []struct {
	pattern *regexp.Regexp
	kind    string
	reason  api.Reason
}{
	{absentAccount, "ServiceAccount", api.ReasonServiceAccountNotFound},
	{regexp.MustCompile(`no PriorityClass with name (\S+) was found`), "PriorityClass", api.ReasonPriorityClassNotFound},
	{regexp.MustCompile(`RuntimeClass "([^"]+)" not found`), "RuntimeClass", api.ReasonRuntimeClassNotFound},
}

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
	if m := absentAccount.FindStringSubmatch(text); m != nil && m[1] == "default" {
		return starting("the cluster has yet to create ServiceAccount %q in the namespace", m[1])
	}
	if m := failedWebhook.FindStringSubmatch(text); m != nil {
		if service := absentService.FindStringSubmatch(m[2]); service != nil {
			return refused(api.ReasonWebhookServiceNotFound, "admission webhook %q needs Service %q, which does not exist", m[1], service[1])
		}
		return refused(api.ReasonWebhookUnavailable, "admission webhook %q cannot be reached: %s", m[1], rootCause(m[2]))
	}
	for _, absent := range absentAtAdmission {
		if m := absent.pattern.FindStringSubmatch(text); m != nil {
			return refused(absent.reason, "the pod needs %s %q, which does not exist", absent.kind, m[1])
		}
	}
	switch detail := creationPrefix.ReplaceAllString(text, ""); {
	case quotaRefusal.MatchString(text):
		return refused(api.ReasonQuotaExceeded, "%s", detail)
	case limitRefusal.MatchString(text):
		return refused(api.ReasonLimitRangeViolated, "a LimitRange refuses it: %s", strings.Join(strings.Fields(detail), " "))
	case policyRefusal.MatchString(text) && !passingRefusal.MatchString(text):
		return refused(api.ReasonPodSpecRefused, "the API server refuses the pod: %s", detail)
	default:
		return refused("", "the pod cannot be created yet: %s", detail)
	}
}
