package plan

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// life says what a Job has beside its stuck pods.
type life struct {
	// alive is anything that runs, or may yet. kept is something that its owner has opted out.
	alive, kept bool
}

// nothingIsAlive is the rule that each pod which the subject has, or is short of, is finished or stuck.
func (j *judgement) nothingIsAlive() *Step {
	if step := j.keepIf((*Stuck).againstLosingASuccess); step != nil {
		return step
	}
	lives, anyAlive := j.lives(), false
	for _, l := range lives {
		anyAlive = anyAlive || l.alive || l.kept
	}
	step := j.keepIf(func(s *Stuck) Because {
		if !s.Gang && s.Pod != nil && s.Pod.State == Running {
			return OthersAtWork
		}
		for member, l := range lives {
			if (l.kept || l.alive && !s.Gang) && !s.canEndBeside(member) {
				return OthersAtWork
			}
		}
		return ""
	})
	// What is left then ends by itself, so no other pod's wait or proof bears on it.
	if step == nil && anyAlive {
		j.stuck = slices.DeleteFunc(slices.Clone(j.stuck), func(s *Stuck) bool { return !j.isTarget(s) })
	}
	return step
}

func (j *judgement) lives() map[*Member]life {
	isStuck, causes := map[*Pod]bool{}, map[evidence.Object]bool{}
	for _, s := range j.stuck {
		isStuck[s.Pod], causes[s.Evidence.Cause.Object] = true, true
	}
	lives := map[*Member]life{}
	for _, m := range j.Members {
		var l life
		unfinished := 0
		for _, pod := range m.Pods {
			if pod.isFinished() {
				continue
			}
			unfinished++
			doomed := isStuck[pod] || pod.State == Unstarted && j.mustMeet(m, pod.Demands, causes)
			l.alive = l.alive || pod.State == Running || !doomed
			l.kept = l.kept || m.isKept() || api.IsKept(pod.Annotations)
		}
		// The Job has yet to make a pod, or is in its back-off after a failure.
		if m.Job != nil && unfinished < jobrules.Wanted(m.Job) {
			isRefused := slices.ContainsFunc(j.stuck, func(s *Stuck) bool { return s.Member == m && s.Pod == nil })
			l.alive = l.alive || !isRefused && !j.mustMeet(m, m.Demands, causes)
			l.kept = l.kept || m.isKept()
		}
		lives[m] = l
	}
	return lives
}

// mustMeet reports whether a pod that has not started will be stuck on one of those objects too.
func (j *judgement) mustMeet(m *Member, demands evidence.Demands, causes map[evidence.Object]bool) bool {
	// Where pods differ, one may make what another lacks, if it gets to run at all.
	needed := evidence.Later
	if m.Job == nil || len(j.Members) > 1 || ptr.Deref(m.Job.Spec.CompletionMode, "") == batchv1.IndexedCompletion {
		needed = evidence.BeforeAnyContainer
	}
	for object, stage := range demands {
		if causes[object] && stage >= needed {
			return true
		}
	}
	return false
}

// canEndBeside reports whether the action costs that Job's live pods nothing, now or at their next failure.
func (s *Stuck) canEndBeside(other *Member) bool {
	if s.Action == policy.FailJob || s.Pod == nil || s.Member.Job == nil || !s.Pod.Effect.SpendsOnlyItsIndex(s.Member.Job) {
		return false
	}
	// A Job with a failed index fails when its other indexes are done, and takes its JobSet with it.
	return other == s.Member || !s.Pod.Effect.MayFailIndex
}

// againstLosingASuccess is about a Job that has done its work, and must not fail for a pod that it no longer needs.
func (s *Stuck) againstLosingASuccess() Because {
	job := s.Member.Job
	if job == nil || job.Spec.Completions != nil && job.Spec.SuccessPolicy == nil {
		return ""
	}
	mayFailToo := 0
	for _, pod := range s.Member.Pods {
		switch {
		case pod.State == Succeeded && pod.Uncounted:
			return JobChanging
		case pod != s.Pod && pod.Uncounted:
			mayFailToo++
		}
	}
	if s.Pod != nil && jobrules.HasSucceeded(job) && s.Pod.Effect.MayFailJob(job, mayFailToo) {
		return JobSucceeded
	}
	return ""
}
