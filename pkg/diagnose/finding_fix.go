package diagnose

import (
	"cmp"
	"fmt"

	"github.com/podstartup/podstartup/pkg/api"
)

// fix is the advice for the object as it is now, which for one that has ended is not the reason's own.
func (f *finding) fix() string {
	switch term, _ := api.Lookup(f.Reason); {
	case f.Fix != "":
		return f.Fix
	case f.ended != "" && !f.retried && f.Class.NeedsAction():
		return fmt.Sprintf("The %s has failed, and needs a rerun: mend the cause if it still holds, then delete the %[1]s and create it again.", f.ended)
	default:
		return cmp.Or(f.advice, term.Fix)
	}
}

// isFinal reports whether no wait can help.
func (f *finding) isFinal() bool {
	switch {
	case !f.Class.NeedsAction():
		return false
	case f.Final || f.ended != "" && !f.retried:
		return true
	case f.Problem == api.ProblemRestarting || f.edited:
		return false
	case f.retried && f.Problem == api.ProblemFailed:
		// Every node would refuse the next pod too.
		return f.Reason == api.ReasonNodeRefusedPod && !f.chance
	}
	return f.Class == api.Terminal
}

// retried notes that the owner may yet replace what has ended.
func retried(findings []finding) []finding {
	for i := range findings {
		findings[i].retried = findings[i].ended != ""
	}
	return findings
}

// endedJob notes that the Job will not try again.
func endedJob(findings []finding) []finding {
	for i := range findings {
		findings[i].ended, findings[i].retried = jobKind.Kind, false
	}
	return findings
}
