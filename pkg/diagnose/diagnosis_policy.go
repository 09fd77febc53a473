package diagnose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/api"
)

// PolicyAction is what podstartup-controller is going to do about a Job, or has done.
type PolicyAction struct {
	// Source is the Job, or the other owner of a pod that was ended.
	Source Ref `json:"source"`
	// Action is FailJob, FailPod or Retry. An older controller recorded neither it nor the rule.
	Action string `json:"action,omitempty"`
	Rule   string `json:"rule,omitempty"`
	// Due is when the wait ends, and DueInSeconds how long that is from now. Once the action has been taken, Done is set instead.
	Due          time.Time `json:"due,omitzero"`
	DueInSeconds int64     `json:"dueInSeconds,omitempty"`
	Done         time.Time `json:"done,omitzero"`
	// MaxWait is the longest wait that the owner may ask for, if the rule allows that.
	MaxWait string `json:"maxWait,omitempty"`
	// Contact is whom the cluster's operator wants to be asked.
	Contact string `json:"contact,omitempty"`
	// Message says all that in one line of printable text.
	Message string `json:"message"`
	Steps   []Step `json:"steps,omitempty"`
}

const (
	warnedJobURL = docsURL + "my-job.md"
	controller   = "podstartup-controller"
	// proofTime is more than the controller needs after a wait, unless something holds it back.
	proofTime = 15 * time.Minute
)

// actionWords has how each action reads after "will", and in the past.
var actionWords = map[string][2]string{
	"FailJob": {"fail", "failed"},
	"FailPod": {"fail the stuck pods of", "failed a stuck pod of"},
	"Retry":   {"delete the stuck pods of", "deleted a stuck pod of"},
}

func wordsOf(action string) (will, did string) {
	if words, known := actionWords[action]; known {
		return words[0], words[1]
	}
	return "end the stuck pods of", "ended a stuck pod of"
}

// policyAction returns the next action that is coming, or else the latest that was taken. It looks at the owners of the pods that are in the way.
func (q *question) policyAction(blockers []Blocker) *PolicyAction {
	var coming, taken []*PolicyAction
	for _, b := range blockers {
		source := q.entries[b.Source]
		if source == nil || !b.Class.NeedsAction() {
			continue
		}
		// An action that was taken is the cause only of a pod that it has marked, or of one that is gone.
		mayBeEnded := true
		if pod, isPod := source.object.(*v1.Pod); isPod {
			_, mayBeEnded = api.Aborted(pod)
		}
		if source.is(podKind) && source.parent != nil {
			source = source.parent
		}
		if action := q.comingAction(source); action != nil {
			coming = append(coming, action)
		} else if mayBeEnded {
			taken = append(taken, q.takenActions(source, b.Reason)...)
		}
	}
	switch {
	case len(coming) > 0:
		return slices.MinFunc(coming, func(a, b *PolicyAction) int { return a.Due.Compare(b.Due) })
	case len(taken) > 0:
		return slices.MaxFunc(taken, func(a, b *PolicyAction) int { return a.Done.Compare(b.Done) })
	}
	return nil
}

func (q *question) comingAction(e *entry) *PolicyAction {
	job, isJob := e.object.(*batchv1.Job)
	if !isJob || jobCondition(job, batchv1.JobFailed, batchv1.JobFailureTarget) != nil {
		return nil
	}
	// A Job that was made from a saved copy of another has that one's warning. The controller's clock may be a little behind.
	warning := api.WarningIn(job.Annotations)
	if warning.Due.IsZero() || warning.Since.Before(e.created().Add(-time.Minute)) {
		return nil
	}
	// The controller sees a Job's new annotation only at its next reading, which comes before any action.
	if api.IsKept(job.Annotations) {
		return nil
	}
	longest, _ := time.ParseDuration(warning.MaxWait) // It is 0 if the rule allows no longer wait.
	if asked, asks := job.Annotations[api.WaitAnnotation]; asks {
		warning.Due = warning.Since.Add(max(warning.Due.Sub(warning.Since), api.AskedWait(asked, longest)))
	}
	a := newPolicyAction(e.ref, warning.Action, warning.Rule, warning.Contact)
	a.Due = warning.Due.UTC().Truncate(time.Second)
	a.DueInSeconds = max(0, int64(a.Due.Sub(q.now)/time.Second))
	will, _ := wordsOf(a.Action)
	switch what, due := will+" "+e.ref.String(), a.Due.Format(time.RFC3339); {
	case q.now.Before(a.Due):
		a.Message = fmt.Sprintf("%s will %s at %s%s, unless the cause is fixed first.", controller, what, due, a.byRule())
	case q.now.Sub(a.Due) < proofTime:
		a.Message = fmt.Sprintf("%s will %s%s as soon as it has seen the cause once more. The wait ended at %s.", controller, what, a.byRule(), due)
	default:
		a.Message = fmt.Sprintf("%s was due to %s at %s%s. It is being held back or is not running, and may still do so.", controller, what, due, a.byRule())
	}

	annotation, offer := api.KeepAnnotation+"=true", " The rule allows no longer wait, but you can opt the Job out."
	if longest >= time.Second && longest > warning.Due.Sub(warning.Since) {
		a.MaxWait = longest.String()
		annotation, offer = api.WaitAnnotation+"="+a.MaxWait, " You can ask it to wait for up to "+a.MaxWait+" in all."
	}
	// We have written every character of the annotation, so only the Job's name has to be checked.
	var c commands
	if c.on(e.ref, "annotate --overwrite", "patch"); len(c) > 0 {
		c[0].Command += " " + annotation
	}
	a.Message, a.Steps = text.Message(a.Message+offer, ""), append(c, a.Steps...)
	return a
}

// takenActions returns those for that reason. A Job may have lost a pod to the controller long before it failed for another.
func (q *question) takenActions(e *entry, reason api.Reason) (actions []*PolicyAction) {
	for _, r := range q.records(e) {
		if r.Reason != reason {
			continue
		}
		a := newPolicyAction(e.ref, r.action, r.rule, r.contact)
		a.Done = r.time.UTC()
		_, did := wordsOf(a.Action)
		if e.is(podKind) {
			did = strings.TrimSuffix(did, " a stuck pod of")
		}
		a.Message = text.Message(fmt.Sprintf("%s %s %s at %s%s, since the cluster's policy does not let stuck work wait for ever.",
			controller, did, e.ref, a.Done.Format(time.RFC3339), a.byRule()), "")
		actions = append(actions, a)
	}
	return actions
}

// newPolicyAction bounds and escapes its texts, since anyone who may edit the Job can write them.
func newPolicyAction(source Ref, action, rule, contact string) *PolicyAction {
	// The operator has written the contact to be shown, so the query of a link stays.
	contact = strings.ToValidUTF8(contact[:min(len(contact), api.MaxContactBytes)], "")
	return &PolicyAction{
		Source: source, Action: text.Printable(brief(action)), Rule: text.Printable(brief(rule)), Contact: text.Printable(contact),
		Steps: []Step{{Type: ReadDocs, URL: warnedJobURL}},
	}
}

func (a *PolicyAction) byRule() string {
	if a.Rule == "" {
		return ""
	}
	return fmt.Sprintf(" under rule %q", a.Rule)
}
