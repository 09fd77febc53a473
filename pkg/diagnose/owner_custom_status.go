package diagnose

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podstartup/podstartup/internal/infer"
)

// state is what a custom resource says of itself. Of several, the later in this order counts.
type state int

const (
	stateUnknown state = iota
	stateRunning
	// stateUnfinished is for work that is meant to end.
	stateUnfinished
	stateReady
	// statePartlyReady means that a part is not ready, which is no matter once the work has succeeded.
	statePartlyReady
	stateSucceeded
	statePending
	stateDegraded
	stateFailed
	// stateUnseen means that the rest of the status is about an earlier spec.
	stateUnseen
)

// sign is one part of a status that follows a convention.
type sign struct {
	state state
	// says names the part and its value, and message is the operator's own.
	says, message string
	since         time.Time
	// isActivity means that it tells what the operator is doing, and not what is wrong.
	isActivity bool
}

// conventions gives the state for a condition's type and status.
var conventions = map[string]state{
	"Ready=True": stateReady, "Ready=False": statePending, "Ready=Unknown": statePending,
	"Available=True": stateReady, "Available=False": statePending, "Available=Unknown": statePending,
	"Healthy=True": stateReady, "Healthy=False": statePending, "Synced=False": statePending, "NotReady=True": statePending,
	"Reconciled=False": statePending, "Unschedulable=True": statePending,
	"Programmed=True": stateReady, "Programmed=False": statePending, "Programmed=Unknown": statePending,
	"Accepted=True": stateRunning, "Accepted=Unknown": statePending, "Accepted=False": stateDegraded, "ResolvedRefs=False": stateDegraded, "Valid=False": stateDegraded,
	"Succeeded=True": stateSucceeded, "Succeeded=False": stateFailed, "Succeeded=Unknown": stateUnfinished,
	"Complete=True": stateSucceeded, "Completed=True": stateSucceeded, "Complete=False": stateUnfinished, "Completed=False": stateUnfinished,
	"Running=True":     stateRunning,
	"Reconciling=True": statePending, "Paused=True": statePending, "Suspended=True": statePending, "ReplicaFailure=True": statePending,
	"Degraded=True": stateDegraded, "Error=True": stateDegraded, "ReconcileError=True": stateDegraded,
	"Stalled=True": stateFailed, "Failed=True": stateFailed, "InvalidSpec=True": stateFailed,
}

// phases gives the state for a phase. The first that matches counts.
var phases = []struct {
	pattern *regexp.Regexp
	state   state
}{
	{regexp.MustCompile(`(?i)^(failed|failure|aborted|stalled|invalid\w*)$`), stateFailed},
	{regexp.MustCompile(`(?i)error|fail(ed|ure)|degraded|unhealthy|unrecoverable|rejected|^red$`), stateDegraded},
	{regexp.MustCompile(`(?i)(pend|creat|provision|initiali[sz]|install|updat|upgrad|deploy|reconcil|start|scal|delet|terminat|restor|recover|wait|sett|fail|bootstrapp|prepar|retry|apply|miss)ing|` +
		`progress|paused|suspended|queued|submitted|unknown|(not.?|un)(ready|available)|out.?of.?sync|^new$`), statePending},
	{regexp.MustCompile(`(?i)^(succeeded|success(ful)?|completed?|finished|done)$`), stateSucceeded},
	{regexp.MustCompile(`(?i)^(ready|healthy|available|active|deployed|stable|green)$`), stateReady},
	{regexp.MustCompile(`(?i)^running$`), stateRunning},
}

var (
	// phaseFields are the usual names. Any other that ends in such a word is read as that of a part, such as jobStatus.
	phaseFields  = []string{"phase", "state", "status"}
	phaseField   = regexp.MustCompile(`(?i)(phase|state|status|health|result)$`)
	countFields  = []string{"readyReplicas", "availableReplicas", "updatedReplicas"}
	errorFields  = []string{"error", "errorMessage", "failureMessage", "failureReason"}
	messageField = regexp.MustCompile(`(?i)(^reason|message|^error|^failureReason)$`)
	// otherTime starts the name of a field that is about the past or the future.
	otherTime = regexp.MustCompile(`^(last|previous|prior|desired|target|expected|history)`)

	gaveUpReason  = regexp.MustCompile(`(?i)deadline|abort|timed?.?out`)
	failureReason = regexp.MustCompile(`(?i)fail|error|invalid|exception|denied|forbidden|unauthori[sz]ed|unsupported`)
	partNotReady  = regexp.MustCompile(`(Ready|Healthy|Available)=False$|Degraded=True$`)
	partFailed    = regexp.MustCompile(`(Failed|Failure|Error)=True$`)
	doneReason    = regexp.MustCompile(`(?i)available|complete|succe|done|finished`)
)

func statusOf(e *entry) (_ *unstructured.Unstructured, status map[string]any) {
	u, ok := e.object.(*unstructured.Unstructured)
	if !ok || isBuiltIn(e.ref.GroupKind()) {
		return nil, nil
	}
	status, _ = u.Object["status"].(map[string]any)
	return u, status
}

func hasStatus(e *entry) bool {
	_, status := statusOf(e)
	return len(status) > 0
}

// ownStatus returns the sign that counts most.
func ownStatus(e *entry) sign {
	u, status := statusOf(e)
	if u == nil {
		return sign{}
	}
	// Some operators write the number as a string, and some write a hash there.
	seen, err := strconv.ParseInt(fmt.Sprint(status["observedGeneration"]), 10, 64)
	isBehind, conditions := err == nil && seen < u.GetGeneration(), conditionsIn(status)
	// Others move it only when they have succeeded, and date each condition.
	if isCurrent := func(c metav1.Condition) bool { return c.ObservedGeneration >= u.GetGeneration() }; isBehind && slices.ContainsFunc(conditions, isCurrent) {
		if own := strongest(conditionSigns(conditions, u.GetGeneration())); own.state >= statePending {
			return own
		}
	}
	generation := u.GetGeneration()
	if err == nil {
		generation = 0
	}
	signs := slices.Concat(phaseSigns(status, "", isUsualPhase), conditionSigns(conditions, generation), countSigns(u, status))
	// A resource that says outright that it is ready has taken its parts into account.
	if own := strongest(signs); own.state != stateReady && own.state != stateSucceeded {
		signs = append(signs, partSigns(status))
	}
	own := strongest(signs)
	if isBehind {
		last := own
		if own = (sign{state: stateUnseen}); last.state >= statePending {
			own.says, own.message = last.says, last.message
		}
	}
	return own
}

func strongest(signs []sign) sign {
	return slices.MaxFunc(append(signs, sign{}), func(a, b sign) int {
		return cmp.Or(cmp.Compare(a.state, b.state), falseFirst(a.message != "", b.message != ""), falseFirst(b.isActivity, a.isActivity))
	})
}

func isUsualPhase(field string) bool { return slices.Contains(phaseFields, field) }

func isPhase(field string) bool {
	return phaseField.MatchString(field) && !otherTime.MatchString(field)
}

// partSigns reads the phases that have other names, and all that is one level down.
func partSigns(status map[string]any) sign {
	signs := slices.Concat(phaseSigns(status, "", func(field string) bool { return isPhase(field) && !isUsualPhase(field) }), flagSigns(status, ""))
	for _, field := range slices.Sorted(maps.Keys(status)) {
		if otherTime.MatchString(field) || field == "conditions" {
			continue
		}
		switch value := status[field].(type) {
		case map[string]any:
			signs = slices.Concat(signs, phaseSigns(value, field+".", isPhase), flagSigns(value, field+"."), conditionSigns(conditionsIn(value), 0))
		case []any:
			// A list with phases is as often a history, so only conditions count there.
			for _, item := range value {
				part, _ := item.(map[string]any)
				signs = append(signs, conditionSigns(conditionsIn(part), 0)...)
			}
		}
	}
	own := strongest(signs)
	own.message = cmp.Or(own.message, messageIn(status))
	isOver := func(s sign) bool { return s.state == stateUnknown || s.state >= stateDegraded }
	switch {
	case own.state == stateFailed && slices.ContainsFunc(signs, func(s sign) bool { return !isOver(s) }):
		// While another part lives, the operator may try again.
		own.state = stateDegraded
	case own.state == stateSucceeded && slices.ContainsFunc(signs, func(s sign) bool { return s.state == stateRunning }):
		own.state = stateRunning
	}
	return own
}

func phaseSigns(part map[string]any, path string, isRead func(field string) bool) (signs []sign) {
	for _, field := range slices.Sorted(maps.Keys(part)) {
		value, _ := part[field].(string)
		if value == "" || !isRead(field) {
			continue
		}
		for _, p := range phases {
			if p.pattern.MatchString(value) {
				signs = append(signs, sign{state: p.state, says: brief(path+field) + " " + brief(value), message: messageIn(part)})
				break
			}
		}
	}
	return signs
}

// flagSigns reads a field that is there only after an error, and a plain ready: true or false.
func flagSigns(part map[string]any, path string) (signs []sign) {
	for _, field := range errorFields {
		if text, _ := part[field].(string); text != "" {
			signs = append(signs, sign{state: stateDegraded, says: brief(path + field), message: text})
		}
	}
	if text, _ := part["message"].(string); text != "" && path == "error." {
		signs = append(signs, sign{state: stateDegraded, says: "an error", message: text})
	}
	for _, field := range []string{"ready", "readyToUse"} {
		if ready, isBool := part[field].(bool); isBool && ready {
			signs = append(signs, sign{state: stateReady})
		} else if isBool {
			signs = append(signs, sign{state: statePending, says: brief(path+field) + " false", message: messageIn(part)})
		}
	}
	return signs
}

// messageIn prefers a message to a reason.
func messageIn(part map[string]any) (message string) {
	for _, field := range slices.Sorted(maps.Keys(part)) {
		if text, _ := part[field].(string); messageField.MatchString(field) && !otherTime.MatchString(field) {
			message = cmp.Or(message, text)
		}
	}
	return message
}

func countSigns(u *unstructured.Unstructured, status map[string]any) (signs []sign) {
	desired, _, _ := unstructured.NestedInt64(u.Object, "spec", "replicas")
	for _, field := range countFields {
		if n, counted := status[field].(int64); counted && n < desired {
			signs = append(signs, sign{state: statePartlyReady, says: fmt.Sprintf("%s %d of %d", field, n, desired)})
		}
	}
	return signs
}

// conditionSigns passes over a condition that is dated before that generation.
func conditionSigns(conditions []metav1.Condition, generation int64) (signs []sign) {
	is := map[string]bool{}
	for _, c := range conditions {
		is[c.Type+"="+string(c.Status)] = true
	}
	isUp := is["Ready=True"] || is["Available=True"]
	for _, c := range conditions {
		key := c.Type + "=" + string(c.Status)
		s := conventions[key]
		// Not yet ready is one thing, and not ready for an error is another.
		isNotReady := s == statePending && (c.Status == metav1.ConditionFalse || key == "NotReady=True")
		hasError := failureReason.MatchString(c.Reason) && !infer.MayPass(c.Message)
		if isNotReady && hasError || s == stateUnknown && partFailed.MatchString(key) && !isUp {
			s = stateDegraded
		}
		switch stale := c.ObservedGeneration != 0 && c.ObservedGeneration < generation; {
		case stale && (c.Type == "Ready" || c.Type == "Available"):
			s = stateUnseen
		case stale:
			s = stateUnknown
		case s == stateUnknown && partNotReady.MatchString(key) && !isUp:
			s = statePartlyReady
		case key == "Progressing=False" && gaveUpReason.MatchString(c.Reason):
			s = stateDegraded
		// As on a Deployment, it may stay True once the rollout is done.
		case key == "Progressing=True" && !doneReason.MatchString(c.Reason) && !is["Ready=True"],
			s == stateDegraded && is["Reconciling=True"],
			// Where there is a Failed condition too, this only means "not yet".
			key == "Succeeded=False" && (is["Failed=False"] || is["Running=True"]):
			s = statePending
		}
		says := "condition " + brief(key)
		if c.Reason != "" {
			says += " (" + brief(c.Reason) + ")"
		}
		if s == stateUnseen && c.Status == metav1.ConditionTrue {
			says, c.Message = "", ""
		}
		signs = append(signs, sign{s, says, c.Message, c.LastTransitionTime.Time, c.Type == "Reconciling" || c.Type == "Progressing"})
	}
	return signs
}
