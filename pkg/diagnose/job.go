package diagnose

import (
	"slices"
	"time"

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

func (x *Index) job(e *entry, job *batchv1.Job) []finding {
	if jobCondition(job, batchv1.JobComplete, batchv1.JobSuccessCriteriaMet) != nil {
		return nil
	}
	if c := jobCondition(job, batchv1.JobFailed, batchv1.JobFailureTarget); c != nil {
		findings := slices.DeleteFunc(x.attempts(e, true), func(f finding) bool { return !f.Class.NeedsAction() })
		if len(findings) == 0 {
			return []finding{ended("the Job failed: %s", joinCause(c.Reason, c.Message)).at(e.ref, int(job.Status.Failed))}
		}
		return findings
	}
	if ptr.Deref(job.Spec.Suspend, false) {
		return []finding{found(api.ProblemNotReady, "", "the Job is suspended").at(e.ref, 0)}
	}

	findings := x.attempts(e, ptr.Deref(job.Status.FailedIndexes, "") != "")
	r := replicas{desired: ptr.Deref(job.Spec.Parallelism, 1), created: job.Status.Active, refusal: x.refusalEvent(e)}
	if job.Spec.Completions != nil {
		r.desired = min(r.desired, *job.Spec.Completions-job.Status.Succeeded)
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
	// The pods know better than the Job: one with a completed container works, but is not Ready.
	r.ready = max(r.ready, int32(pods))
	return r.explain(e, findings, pods)
}

// attempts rolls up an owner that retries: a pod that failed or was deleted for
// failing to start counts until another takes its place, or for good if final.
func (x *Index) attempts(e *entry, final bool) []finding {
	index := func(pod *v1.Pod) string { return pod.Annotations[batchv1.JobCompletionIndexAnnotation] }
	var lastTry time.Time
	lastTryAt := map[string]time.Time{}
	for _, child := range e.children {
		if pod, ok := child.object.(*v1.Pod); ok && pod.Status.Phase != v1.PodFailed && pod.DeletionTimestamp == nil {
			lastTry = later(lastTry, child.created())
			lastTryAt[index(pod)] = later(lastTryAt[index(pod)], child.created())
		}
	}

	var findings []finding
	counted := map[string]bool{}
	for _, child := range e.children {
		if pod, ok := child.object.(*v1.Pod); ok && !isLive(pod) {
			_, failedToStart := api.Failed(pod)
			replaced := lastTryAt[index(pod)].After(child.created())
			if pod.DeletionTimestamp != nil && !failedToStart || replaced && (!final || index(pod) != "") {
				continue
			}
		}
		counted[child.ref.Name] = true
		findings = append(findings, x.findings(child)...)
	}
	for _, r := range x.records(e) {
		if !counted[r.pod] && (final || lastTry.Before(r.time)) {
			counted[r.pod] = true
			findings = append(findings, r.finding)
		}
	}
	return findings
}

// cronJob speaks for the latest run. Earlier ones count while they are active,
// and a failed one until a later run is seen to work.
func (x *Index) cronJob(e *entry, cron *batchv1.CronJob) []finding {
	runs := slices.Clone(e.children)
	slices.SortStableFunc(runs, func(a, b *entry) int { return b.created().Compare(a.created()) })

	var findings []finding
	worked, active := false, false
	for i, run := range runs {
		job, ok := run.object.(*batchv1.Job)
		finished := ok && jobCondition(job, batchv1.JobComplete, batchv1.JobFailed) != nil
		if finished && worked {
			continue
		}
		own := x.findings(run)
		findings = append(findings, outdated(own, i > 0)...)
		worked, active = worked || len(own) == 0, active || !finished
	}
	if active {
		return findings
	}
	if text := x.refusalEvent(e); text != "" && !ranSince(cron, lastSeen(newest(x.eventsOf(e), "FailedCreate"))) {
		return append(outdated(findings, true), refusal(text).at(e.ref, 1))
	}
	// The failed Job itself may be gone, by a history limit or a time to live.
	if records := x.records(e); len(records) > 0 && len(findings) == 0 && !ranSince(cron, records[0].time) {
		return []finding{records[0].finding}
	}
	return findings
}

func ranSince(cron *batchv1.CronJob, t time.Time) bool {
	last := cron.Status.LastSuccessfulTime
	return last != nil && !last.Time.Before(t)
}
