package diagnose

import (
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

func jobCondition(job *batchv1.Job, kinds ...batchv1.JobConditionType) *batchv1.JobCondition {
	for i := range job.Status.Conditions {
		if c := &job.Status.Conditions[i]; c.Status == v1.ConditionTrue && slices.Contains(kinds, c.Type) {
			return c
		}
	}
	return nil
}

func (q *question) job(e *entry, job *batchv1.Job) []finding {
	if jobCondition(job, batchv1.JobComplete) != nil {
		return nil
	}
	if c := jobCondition(job, batchv1.JobSuccessCriteriaMet); c != nil && q.query.Complete {
		return []finding{found(api.ProblemNotReady, api.ReasonStillRunning, "the Job has succeeded, and is stopping its other pods").from(c.LastTransitionTime.Time).at(e.ref, 0)}
	} else if c != nil {
		return nil
	}
	if c := jobCondition(job, batchv1.JobFailed, batchv1.JobFailureTarget); c != nil {
		findings := endedJob(q.failedJob(e, job, c))
		for i := range findings {
			findings[i] = findings[i].from(c.LastTransitionTime.Time)
		}
		return findings
	}
	if f, ok := heldJob(job); ok {
		if queued, known := q.inQueue(e); known && f.Reason == api.ReasonQueued {
			f = queued
		}
		if c := jobCondition(job, batchv1.JobSuspended); c != nil {
			f = f.from(c.LastTransitionTime.Time)
		}
		return []finding{f.at(e.ref, 0)}
	}

	failedIndexes := ptr.Deref(job.Status.FailedIndexes, "")
	lost := parseIndexes(failedIndexes)
	if mayStillSucceed(job, lost) {
		failedIndexes = ""
	}
	findings := awaitRetry(q.attempts(e, failedIndexes != ""))
	if failedIndexes == "" {
		findings = slices.DeleteFunc(findings, func(f finding) bool { return f.ended != "" && lost.has(q.indexOf(f.Source)) })
	}
	if failedIndexes != "" && !slices.ContainsFunc(findings, needsAction) {
		findings = append(findings, found(api.ProblemFailed, api.ReasonJobFailed, "the Job will fail, since these indexes have: %s", failedIndexes).at(e.ref, 0))
	}
	if failedIndexes != "" {
		findings = endedJob(findings)
	}
	if manager := ptr.Deref(job.Spec.ManagedBy, batchv1.JobControllerName); manager != batchv1.JobControllerName && job.Status.StartTime == nil && len(findings) == 0 {
		return []finding{found(api.ProblemNotStarted, api.ReasonAwaitingComponent, "the Job is managed by %q, which has not started it", manager).from(e.created()).at(e.ref, 0)}
	}
	r := replicas{desired: ptr.Deref(job.Spec.Parallelism, 1), created: job.Status.Active, refusal: q.lastRefusal(e)}
	if job.Spec.Completions != nil {
		r.desired = min(r.desired, *job.Spec.Completions-job.Status.Succeeded-int32(lost.size()))
	} else if job.Status.Succeeded > 0 {
		r.desired = min(r.desired, job.Status.Active) // After one success, no pod is replaced.
	}
	r.ready = ptr.Deref(job.Status.Ready, job.Status.Active)
	pods := 0
	for _, child := range e.children {
		if pod, ok := child.object.(*v1.Pod); ok && isLive(pod) {
			pods++
		}
	}
	// The pods know better than the Job, whose count lags.
	r.ready = max(r.ready, int32(pods))
	r.unseen = job.Status.StartTime == nil && len(e.children) == 0 && len(findings) == 0 && job.Status.Active+job.Status.Failed+job.Status.Succeeded == 0
	if findings = q.explain(e, r, findings, pods); len(findings) == 0 && q.query.Complete {
		return []finding{found(api.ProblemNotReady, api.ReasonStillRunning, "the Job has yet to complete").from(e.created()).at(e.ref, 0)}
	}
	return findings
}

func needsAction(f finding) bool { return f.Class.NeedsAction() }

func (q *question) failedJob(e *entry, job *batchv1.Job, c *batchv1.JobCondition) []finding {
	findings := q.attempts(e, true)
	if slices.ContainsFunc(findings, needsAction) {
		return slices.DeleteFunc(findings, func(f finding) bool { return !needsAction(f) })
	}
	// podstartup-controller gives the cause as the Job's own reason.
	if _, ours := api.Lookup(api.Reason(c.Reason)); ours && c.Reason != batchv1.JobReasonDeadlineExceeded && c.Reason != string(api.ReasonJobFailed) {
		return []finding{recorded(api.Reason(c.Reason), c.Message, false).at(e.ref, int(job.Status.Failed))}
	}
	f := found(api.ProblemFailed, api.ReasonJobFailed, "the Job failed: %s", joinCause(c.Reason, c.Message))
	if c.Reason == batchv1.JobReasonDeadlineExceeded {
		f = found(api.ProblemFailed, api.ReasonDeadlineExceeded, "the Job outlasted its %s", deadline(job.Spec.ActiveDeadlineSeconds))
	}
	if indexes := ptr.Deref(job.Status.FailedIndexes, ""); indexes != "" {
		f.Message += "; these indexes failed: " + indexes
	}
	if len(findings) > 0 {
		f.Message += "; at the end, " + slices.MinFunc(findings, compareCauses).Message
	}
	return []finding{f.at(e.ref, int(job.Status.Failed))}
}

// heldJob tells a Job that a person must resume from one that waits for its turn.
func heldJob(job *batchv1.Job) (finding, bool) {
	if !ptr.Deref(job.Spec.Suspend, false) {
		return suspended("the Job's parallelism is 0, so it makes no pods"), ptr.Deref(job.Spec.Parallelism, 1) == 0
	}
	if queue := job.Labels[queueLabel]; queue != "" {
		return found(api.ProblemNotStarted, api.ReasonQueued, "the Job is suspended until queue %q admits it", queue), true
	}
	if owner, ok := ownerOf(job); ok && groupKind(owner.APIVersion, owner.Kind) != cronJobKind {
		return found(api.ProblemNotStarted, api.ReasonQueued, "the Job is suspended until %s %q resumes it", owner.Kind, owner.Name), true
	}
	return suspended("the Job is suspended"), true
}

// awaitRetry is for a Job that has retries left. A pod that its node let down once needs nobody's help.
func awaitRetry(findings []finding) []finding {
	refused := 0
	for _, f := range findings {
		if f.Reason == api.ReasonNodeRefusedPod {
			refused++
		}
	}
	for i, f := range findings {
		if f.chance && (f.Reason != api.ReasonNodeRefusedPod || refused == 1) {
			findings[i] = starting("the Job is about to try again, after %s", f.Message).at(f.Source, 1)
		}
	}
	return findings
}
