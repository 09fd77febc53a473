package diagnose

import (
	"regexp"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
)

var (
	// What controllers put before the API server's error, and the generated name in it.
	creationPrefix = regexp.MustCompile(`^(Error creating( job)?: |(?i:create) (Pod|Claim) .*? failed error: )?(\S+ "[^"]*" is (?:forbidden|invalid): )?`)
	absentAccount  = regexp.MustCompile(`serviceaccount "([^"]+)" not found`)
	passingRefusal = regexp.MustCompile(`status unknown for quota|being terminated|failed calling webhook|not yet ready to handle request|error looking up service account`)
	policyRefusal  = regexp.MustCompile(`" is (forbidden|invalid): |denied the request|denied request`)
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
	detail := creationPrefix.ReplaceAllString(text, "")
	if m := absentAccount.FindStringSubmatch(text); m != nil {
		if m[1] == "default" {
			return starting("the cluster has yet to create ServiceAccount %q in the namespace", m[1])
		}
		return inferred(api.ProblemCreationRefused, api.ReasonServiceAccountNotFound, "the pod needs ServiceAccount %q, which does not exist", m[1])
	}
	switch {
	case strings.Contains(text, "exceeded quota: ") || strings.Contains(text, "insufficient quota"):
		return inferred(api.ProblemCreationRefused, api.ReasonQuotaExceeded, "%s", detail)
	case policyRefusal.MatchString(text) && !passingRefusal.MatchString(text):
		return inferred(api.ProblemCreationRefused, api.ReasonPodSpecRefused, "the API server refuses the pod: %s", detail)
	}
	return inferred(api.ProblemCreationRefused, "", "the pod cannot be created yet: %s", detail)
}
