package diagnose

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podstartup/podstartup/pkg/api"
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
}

// conventions gives the state for a condition's type and status.
var conventions = map[string]state{
	"Ready=True": stateReady, "Ready=False": statePending, "Ready=Unknown": statePending,
	"Available=True": stateReady, "Available=False": statePending, "Available=Unknown": statePending,
	"Healthy=True": stateReady, "Healthy=False": statePending, "Synced=False": statePending, "NotReady=True": statePending,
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
	{regexp.MustCompile(`(?i)error|fail(ed|ure)|degraded|unhealthy|unrecoverable`), stateDegraded},
	{regexp.MustCompile(`(?i)(pend|creat|provision|initiali[sz]|install|updat|upgrad|deploy|reconcil|start|scal|delet|terminat|restor|recover|wait|sett|fail|bootstrapp|prepar)ing|` +
		`progress|paused|suspended|queued|submitted|unknown|(not.?|un)(ready|available)|^new$`), statePending},
	{regexp.MustCompile(`(?i)^(succeeded|success(ful)?|completed?|finished|done)$`), stateSucceeded},
	{regexp.MustCompile(`(?i)^(ready|healthy|available|active|deployed)$`), stateReady},
	{regexp.MustCompile(`(?i)^running$`), stateRunning},
}

var (
	phaseFields = []string{"phase", "state", "status"}
	countFields = []string{"readyReplicas", "availableReplicas", "updatedReplicas"}
	// statusFields are all that is read of a status.
	statusFields = slices.Concat([]string{"conditions", "observedGeneration", "message", "reason"}, phaseFields, countFields)

	gaveUpReason = regexp.MustCompile(`(?i)deadline|abort|timed?.?out`)
	partNotReady = regexp.MustCompile(`(Ready|Healthy|Available)=False$|Degraded=True$`)
	doneReason   = regexp.MustCompile(`(?i)available|complete|succe|done|finished`)
)

// ownStatus returns the sign that counts most.
func ownStatus(e *entry) sign {
	u, ok := e.object.(*unstructured.Unstructured)
	if !ok {
		return sign{}
	}
	status, _ := u.Object["status"].(map[string]any)
	// Some operators write the number as a string, and some write a hash there.
	seen, err := strconv.ParseInt(fmt.Sprint(status["observedGeneration"]), 10, 64)
	if err == nil && seen < u.GetGeneration() {
		return sign{state: stateUnseen}
	}
	signs := append(phaseSigns(status), conditionSigns(u, err == nil)...)
	desired, _, _ := unstructured.NestedInt64(u.Object, "spec", "replicas")
	for _, field := range countFields {
		if n, counted := status[field].(int64); counted && n < desired {
			signs = append(signs, sign{state: statePartlyReady, says: fmt.Sprintf("%s %d of %d", field, n, desired)})
		}
	}
	return slices.MaxFunc(append(signs, sign{}), func(a, b sign) int {
		return cmp.Or(cmp.Compare(a.state, b.state), falseFirst(a.message != "", b.message != ""))
	})
}

func phaseSigns(status map[string]any) (signs []sign) {
	message, _ := status["message"].(string)
	reason, _ := status["reason"].(string)
	for _, field := range phaseFields {
		value, _ := status[field].(string)
		for _, p := range phases {
			if p.pattern.MatchString(value) {
				signs = append(signs, sign{state: p.state, says: field + " " + brief(value), message: cmp.Or(message, reason)})
				break
			}
		}
	}
	return signs
}

// conditionSigns takes current to say that the status as a whole is known to be about the latest spec.
func conditionSigns(u *unstructured.Unstructured, current bool) (signs []sign) {
	listed, _, _ := unstructured.NestedSlice(u.Object, "status", "conditions")
	var conditions []metav1.Condition
	is := map[string]bool{}
	for _, item := range listed {
		var c metav1.Condition
		// What comes before a field of another type is still of use.
		if fields, ok := item.(map[string]any); ok {
			_ = runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &c)
			c.Reason, _ = fields["reason"].(string)
			c.Message, _ = fields["message"].(string)
		}
		conditions, is[c.Type+"="+string(c.Status)] = append(conditions, c), true
	}
	for _, c := range conditions {
		key := c.Type + "=" + string(c.Status)
		s := conventions[key]
		switch stale := !current && c.ObservedGeneration != 0 && c.ObservedGeneration < u.GetGeneration(); {
		case stale && (c.Type == "Ready" || c.Type == "Available"):
			s = stateUnseen
		case stale:
			s = stateUnknown
		case s == stateUnknown && partNotReady.MatchString(key) && !is["Ready=True"] && !is["Available=True"]:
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
		signs = append(signs, sign{s, says, c.Message, c.LastTransitionTime.Time})
	}
	return signs
}

// isCustomWorkload reports whether the entry is worth an answer though it has no pod. Kubernetes' own kinds are not.
func isCustomWorkload(e *entry) bool {
	return strings.Contains(e.ref.Group, ".") && !strings.HasSuffix(e.ref.Group, ".k8s.io") && ownStatus(e).state != stateUnknown
}

// withOwnStatus adds the operator's word to what was found under its resource, unless a pod explains more.
func (q *question) withOwnStatus(e *entry, findings []finding) []finding {
	own := ownStatus(e)
	f := found(api.ProblemNotReady, api.ReasonResourceNotReady, "%s", joinCause(fmt.Sprintf("the %s has %s", e.ref.Kind, own.says), own.message)).at(e.ref, 0)
	f.Since = own.since
	explained := slices.ContainsFunc(findings, func(f finding) bool { return f.Reason != api.ReasonStillStarting && !f.Outdated })
	switch own.state {
	case stateUnknown:
		return findings
	case stateUnseen:
		return append(outdated(findings, true), starting("the %s's controller has not acted on the latest change yet", e.ref.Kind).at(e.ref, 0))
	case stateReady, stateSucceeded:
		return slices.DeleteFunc(findings, func(f finding) bool { return f.ended != "" })
	case stateRunning, stateUnfinished:
		// One that runs no pods of its own has only its word. A message beside that is seldom good news.
		isUp := e.contains((*entry).isLivePod) || own.state == stateRunning && len(e.children) == 0 && own.message == ""
		if len(findings) > 0 || isUp && !q.query.Complete {
			return findings
		}
	case stateDegraded, stateFailed:
		f.Reason, f.Class, f.Final = api.ReasonResourceFailed, api.ReasonResourceFailed.Class(), own.state == stateFailed
		if f.Final {
			f.Problem = api.ProblemFailed
		}
		explained = false
		for i := range findings {
			if needsAction(findings[i]) && !findings[i].Outdated {
				explained, findings[i].Final = true, findings[i].Final || f.Final
			}
		}
	}
	if explained {
		return findings
	}
	return append(findings, f)
}
