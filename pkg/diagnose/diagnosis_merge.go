package diagnose

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

var (
	classOrder   = []api.Class{api.Terminal, api.Blocked, api.Transient}
	problemOrder = []api.Problem{
		api.ProblemCreationRefused, api.ProblemScheduling, api.ProblemStartBlocked,
		api.ProblemRestarting, api.ProblemFailed, api.ProblemNotReady, api.ProblemNotStarted, api.ProblemDeleting,
	}
)

// compareUrgency puts act before wait, then the earlier step of a pod's life first.
func compareUrgency(a, b finding) int {
	return cmp.Or(
		cmp.Compare(slices.Index(classOrder, a.Class), slices.Index(classOrder, b.Class)),
		cmp.Compare(slices.Index(problemOrder, a.Problem), slices.Index(problemOrder, b.Problem)),
		falseFirst(a.Reason == api.ReasonStillStarting, b.Reason == api.ReasonStillStarting),
		falseFirst(a.Reason == "", b.Reason == ""))
}

// compareCauses is the roll-up's priority. It leaves out the number of pods, so
// that an owner's top blocker is always the top blocker of something it owns.
func compareCauses(a, b finding) int {
	order := cmp.Or(falseFirst(a.Outdated, b.Outdated), compareUrgency(a, b),
		cmp.Compare(a.Reason, b.Reason), compareRefs(a.needs, b.needs), falseFirst(b.isFinal(), a.isFinal()))
	if order == 0 && a.Reason == "" {
		return strings.Compare(a.Message, b.Message)
	}
	return order
}

func falseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

func (q *question) diagnose(e *entry) Diagnosis {
	d := Diagnosis{Object: e.ref, Verdict: Fine}
	var findings []finding
	if e.isOfNote() {
		findings = q.findings(e)
	} else {
		findings, d.Note = q.ownsNoPods(e)
	}
	blockers := q.merge(findings)
	if len(blockers) > 0 {
		if d.Verdict, d.Blocker = Wait, &blockers[0]; d.Blocker.Class.NeedsAction() {
			d.Verdict = Act
		}
	}
	if len(blockers) > 1 {
		d.Others = blockers[1:]
	}
	d.Note, d.Warnings = text.Message(cmp.Or(d.Note, note(e, d.Blocker)), ""), q.warnings(e)
	d.Policy = q.policyAction(blockers)
	return d
}

// merge gives one blocker for each cause, by priority. A reported finding
// speaks for the inferred ones with the same cause.
func (q *question) merge(findings []finding) []Blocker {
	type cause struct {
		outdated bool
		final    bool
		problem  api.Problem
		reason   api.Reason
		class    api.Class
		needs    Ref
		message  string
	}
	var merged []finding
	position := map[cause]int{}
	for _, f := range findings {
		key := cause{outdated: f.Outdated, final: f.isFinal(), problem: f.Problem, reason: f.Reason, class: f.Class, needs: f.needs}
		if f.Reason == "" {
			key.message = f.Message
		}
		i, seen := position[key]
		if !seen {
			position[key] = len(merged)
			merged = append(merged, f)
			continue
		}
		pods, since := merged[i].Pods+f.Pods, earlier(merged[i].Since, f.Since)
		if cmp.Or(falseFirst(f.Inferred, merged[i].Inferred), compareRefs(f.Source, merged[i].Source)) < 0 {
			merged[i] = f
		}
		merged[i].Pods, merged[i].Since = pods, since
	}
	slices.SortFunc(merged, compareCauses)

	blockers := make([]Blocker, len(merged))
	for i, f := range merged {
		b := f.Blocker
		b.Message, b.Final, b.Fix, b.Steps = text.Message(f.Message, f.seen.String()), f.isFinal(), text.Message(q.fix(&f), ""), f.steps()
		if !needsAction(f) {
			b.Evidence = evidence.Evidence{}
		}
		if b.Since = b.Since.UTC(); !b.Since.IsZero() {
			b.LastedSeconds = max(0, int64(q.now.Sub(b.Since)/time.Second))
		}
		blockers[i] = b
	}
	return blockers
}
