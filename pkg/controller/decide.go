package controller

import (
	"math"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

// facts are all that a decision rests on. Those that cost a request are added once they matter.
type facts struct {
	pod   *v1.Pod
	cause cause
	// job is nil until the pod is due, and for a pod of any other owner.
	job *batchv1.Job
	// othersAtWork means that another of the Job's pods has started, or is to be kept.
	othersAtWork bool
	// patchRefused means that the API server does not let us change the Job.
	patchRefused bool
}

type decision struct {
	// rule is empty if none matches.
	rule   string
	action Action
	wait   time.Duration
	// spared is why the action is Keep, though the rule's is not.
	spared sparedBecause
	// instead is why the rule's FailJob is not carried out.
	instead retriedBecause
}

// flagsRule is the name of the implicit last rule.
const flagsRule = "flags"

// decide says what to do about a pod that cannot start. It reads nothing but its arguments.
func (p *Policy) decide(f facts) decision {
	if !p.covers(f.pod) || !f.cause.Reason.Class().NeedsAction() {
		return decision{action: Keep}
	}
	d := decision{rule: flagsRule, action: Retry, wait: p.Grace(f.cause.Reason)}
	if i := slices.IndexFunc(p.Rules, func(r Rule) bool { return r.matches(f.pod, f.cause) }); i >= 0 {
		rule := &p.Rules[i]
		d = decision{rule: rule.Name, action: rule.Action, wait: ptr.Deref(rule.Wait, d.wait)}
	} else if f.cause.inferred {
		return decision{action: Keep}
	}
	if d.action == FailJob {
		if d.instead = f.againstFailing(); d.instead != "" {
			d.action = Retry
		}
	}
	if d.action != Keep && f.job != nil {
		if d.spared = f.againstActing(d.action); d.spared != "" {
			d.action = Keep
		}
	}
	return d
}

// againstFailing returns why only this pod should go, and not its whole Job.
func (f *facts) againstFailing() retriedBecause {
	switch job := f.job; {
	case jobOf(f.pod) == nil:
		return retriedNotAJob
	case job == nil:
		return ""
	case managedElsewhere(job):
		return retriedManagedElsewhere
	case job.Spec.BackoffLimitPerIndex != nil:
		return retriedLimitPerIndex
	case f.othersAtWork || ptr.Deref(job.Status.Ready, 0) > 0:
		return retriedOthersAtWork
	case f.patchRefused:
		return retriedPatchRefused
	}
	return ""
}

func (f *facts) againstActing(action Action) sparedBecause {
	switch job := f.job; {
	case job.UID != jobOf(f.pod).UID || job.DeletionTimestamp != nil:
		// The garbage collector will delete the pod or orphan it, as the user chose.
		return sparedJobGone
	case isEnding(job):
		return sparedJobEnding
	case ptr.Deref(job.Spec.Suspend, false):
		// Its pods are about to go, and a deadline would strike after it is resumed and perhaps mended.
		return sparedJobSuspended
	case action == Retry && f.retriesForever():
		return sparedJobRetriesForever
	}
	return ""
}

func managedElsewhere(job *batchv1.Job) bool {
	return ptr.Deref(job.Spec.ManagedBy, batchv1.JobControllerName) != batchv1.JobControllerName
}

// failNow is the activeDeadlineSeconds with which the Job controller fails a Job at once.
const failNow int64 = 1

// isEnding reports whether the Job controller is about to delete the Job's pods itself.
func isEnding(job *batchv1.Job) bool {
	ends := []batchv1.JobConditionType{batchv1.JobFailureTarget, batchv1.JobFailed, batchv1.JobSuccessCriteriaMet, batchv1.JobComplete}
	return !managedElsewhere(job) && (ptr.Deref(job.Spec.ActiveDeadlineSeconds, math.MaxInt64) <= failNow ||
		slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
			return c.Status == v1.ConditionTrue && slices.Contains(ends, c.Type)
		}))
}

// retriesForever reports whether deleting the pod brings its Job no nearer to its end.
func (f *facts) retriesForever() bool {
	spec := &f.job.Spec
	if policy := spec.PodFailurePolicy; policy != nil {
		if i := slices.IndexFunc(policy.Rules, f.matchesOnceDeleted); i >= 0 {
			if action := policy.Rules[i].Action; action != batchv1.PodFailurePolicyActionCount {
				return action == batchv1.PodFailurePolicyActionIgnore
			}
		}
	}
	return spec.BackoffLimitPerIndex == nil && ptr.Deref(spec.BackoffLimit, 0) == math.MaxInt32
}

// neverStartedExitCode is what the kubelet reports for a container whose pod ended before it started.
const neverStartedExitCode = 137

func (f *facts) matchesOnceDeleted(rule batchv1.PodFailurePolicyRule) bool {
	if codes := rule.OnExitCodes; codes != nil {
		return f.pod.Spec.NodeName != "" && slices.Contains(codes.Values, neverStartedExitCode) == (codes.Operator == batchv1.PodFailurePolicyOnExitCodesOpIn)
	}
	return !f.cause.inferred && slices.Contains(rule.OnPodConditions,
		batchv1.PodFailurePolicyOnPodConditionsPattern{Type: api.PodFailedToStartup, Status: v1.ConditionTrue})
}
