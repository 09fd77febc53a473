package diagnose

import (
	"fmt"
	"slices"

	"github.com/podstartup/podstartup/pkg/api"
)

// isCustomWorkload reports whether the entry is worth an answer though it has no pod. Kubernetes' own kinds are not.
func isCustomWorkload(e *entry) bool { return !e.isConsulted() && ownStatus(e).state != stateUnknown }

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
		unseen := starting("the %s's controller has not acted on the latest change yet", e.ref.Kind)
		if own.says != "" {
			unseen.Message += "; " + f.Message
		}
		return append(outdated(findings, true), unseen.at(e.ref, 0))
	case statePending:
		if queued, ok := q.inQueue(e); ok && !explained && len(findings) == 0 {
			f = queued.at(e.ref, 0)
		}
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
