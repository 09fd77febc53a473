package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
)

// fix is the advice for the object as it is now, which for one that has ended is not the reason's own.
func (x *Index) fix(f *finding) string {
	switch term, _ := api.Lookup(f.Reason); {
	case f.Fix != "":
		return f.Fix
	case f.ended != "" && !f.retried && f.Class.NeedsAction():
		return fmt.Sprintf("The %s has failed, and needs a rerun: fix the cause if it still holds, then delete the %[1]s and create it again.", f.ended)
	default:
		return strings.TrimSpace(cmp.Or(f.advice, term.Fix) + " " + x.howToEdit(f))
	}
}

// notInTheSpec has the reasons that no change to a pod's spec would be the fix for.
var notInTheSpec = []api.Reason{
	"", api.ReasonProcessExited, api.ReasonWebhookServiceNotFound, api.ReasonClaimUnbindable, api.ReasonStorageClassNotFound, api.ReasonDeviceClassNotFound,
}

// howToEdit warns where the API server would refuse an edit of the spec. Most workloads take one, and roll it out.
func (x *Index) howToEdit(f *finding) string {
	source := x.entries[f.Source]
	isAboutSpec := slices.Index(problemOrder, f.Problem) <= slices.Index(problemOrder, api.ProblemFailed) || f.Reason == api.ReasonInvalidProbe
	if source == nil || !needsAction(*f) || !isAboutSpec || slices.Contains(notInTheSpec, f.Reason) {
		return ""
	}
	if source.is(podKind) && source.parent != nil {
		source = source.parent
	}
	isOfImage := f.Reason == api.ReasonInvalidImageName || f.Reason == api.ReasonImageUnavailable
	switch {
	case source.is(podKind) && !isOfImage:
		return "To change the pod's spec, delete the pod and create it again."
	case source.is(jobKind) && source.parent == nil:
		return "To change the Job's template, delete the Job and create it again."
	case source.is(jobKind) && source.parent.is(cronJobKind):
		return fmt.Sprintf("To change the Job's template, edit %s, and delete this Job.", source.parent.ref)
	case source.is(jobKind):
		return fmt.Sprintf("To change the Job's template, delete %s and create it again.", source.parent.ref)
	}
	return ""
}

// isFinal reports whether no wait can help.
func (f *finding) isFinal() bool {
	switch {
	case !f.Class.NeedsAction():
		return false
	case f.Final || f.ended != "" && !f.retried:
		return true
	case f.Problem == api.ProblemRestarting || f.edited || f.mayChange:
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
