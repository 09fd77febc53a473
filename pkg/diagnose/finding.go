package diagnose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// finding is a blocker before it is merged with those like it.
type finding struct {
	Blocker
	// needs is the Secret or ConfigMap that is missing or lacks a key.
	needs Ref
	// advice, if set, takes the place of the reason's own, which has to cover several causes.
	advice string
	// deviceClaim means that the claim at fault is a ResourceClaim.
	deviceClaim bool
	// logs, if set, is the container whose output has the cause.
	logs string
	// inEvents means that the pod's events have output that the message leaves out.
	inEvents bool
	// restarted means that the output is that of the container's previous run.
	restarted bool
	// stuck, if set, is an object of an old template, which its owner will not replace unless it is deleted.
	stuck Ref
	// ended is "pod" or "Job" if that has failed, and retried says that its owner may yet replace it.
	ended   string
	retried bool
	// edited means that the pod's spec has changed since its kubelet last reported.
	edited bool
	// chance means that the pod failed through its node's state, so that its successor may well run.
	chance bool
	// mayPass means that someone should act, though the cause can end by itself too. So nothing proves it.
	mayPass bool
	// seen is kept out of the message until pods with the same error have been merged.
	seen repeats
	// fault is set for one of the condition's causes that was inferred.
	fault startup.Fault
}

// found makes a finding for one pod. With no reason it reads as wait.
func found(problem api.Problem, reason api.Reason, format string, args ...any) finding {
	f := finding{Blocker: Blocker{Problem: problem, Reason: reason, Class: api.Transient, Message: fmt.Sprintf(format, args...), Pods: 1}}
	if reason != "" {
		f.Class = reason.Class()
	}
	return f
}

func inferred(problem api.Problem, reason api.Reason, format string, args ...any) finding {
	f := found(problem, reason, format, args...)
	f.Inferred = true
	return f
}

func starting(format string, args ...any) finding {
	return found(api.ProblemNotReady, api.ReasonStillStarting, format, args...)
}

// ended is for a pod or Job that failed for a cause outside the vocabulary.
// Waiting cannot help it.
func ended(format string, args ...any) finding {
	f := found(api.ProblemFailed, "", format, args...)
	f.Class = api.Terminal
	return f
}

// at completes a finding with the object that it is about.
func (f finding) at(source Ref, pods int) finding {
	if f.Source, f.Pods = source, pods; f.needs.Name != "" {
		f.needs.Namespace = cmp.Or(f.needs.Namespace, source.Namespace)
	}
	return f
}

// needing notes the Secret or ConfigMap that the finding names, if creating or changing that is the fix.
func (f finding) needing(object Ref) finding {
	switch f.Reason {
	case api.ReasonPullSecretNotFound, api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound, api.ReasonConfigMapNotFound, api.ReasonConfigMapKeyNotFound:
		f.needs = object
	}
	return f
}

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
	findings := q.findings(e)
	if len(findings) == 0 && !e.isOfNote() {
		findings = append(findings, found(api.ProblemNotReady, "", "it owns no pods").at(e.ref, 0))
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
	d.Note, d.Warnings = note(e, d.Blocker), q.warnings(e)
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
		b.Message, b.Final, b.Fix, b.Steps = text.Message(f.Message, f.seen.String()), f.isFinal(), f.fix(), f.steps()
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
