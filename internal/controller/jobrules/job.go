// Package jobrules foresees what Kubernetes' Job controller does. `make test-upstream` checks it against the real one.
package jobrules

import (
	"slices"
	"strconv"
	"strings"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

// ManagedElsewhere reports whether the Job controller leaves the Job to another.
func ManagedElsewhere(job *batchv1.Job) bool {
	return ptr.Deref(job.Spec.ManagedBy, batchv1.JobControllerName) != batchv1.JobControllerName
}

// IsEnding reports whether the Job controller is about to delete the Job's pods itself.
func IsEnding(job *batchv1.Job) bool {
	return !ManagedElsewhere(job) && has(job, batchv1.JobFailureTarget, batchv1.JobFailed, batchv1.JobSuccessCriteriaMet, batchv1.JobComplete)
}

// HasSucceeded reports whether the Job has met its success criteria, and only waits for its other pods to end.
func HasSucceeded(job *batchv1.Job) bool {
	succeeded := job.Status.Succeeded
	if uncounted := job.Status.UncountedTerminatedPods; uncounted != nil {
		succeeded += int32(len(uncounted.Succeeded))
	}
	// A work queue has no completions, and one success is enough for it.
	return succeeded >= ptr.Deref(job.Spec.Completions, 1) || has(job, batchv1.JobSuccessCriteriaMet, batchv1.JobComplete)
}

// Wanted returns how many pods the Job would run now, if nothing held it back. The status lags, so that may be too many.
func Wanted(job *batchv1.Job) int {
	parallelism := int(ptr.Deref(job.Spec.Parallelism, 1))
	switch {
	case IsEnding(job) || HasSucceeded(job):
		return 0
	case job.Spec.Completions == nil:
		return parallelism
	}
	return min(parallelism, int(*job.Spec.Completions-job.Status.Succeeded)-failedIndexes(job))
}

func has(job *batchv1.Job, kinds ...batchv1.JobConditionType) bool {
	return slices.ContainsFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool {
		return c.Status == v1.ConditionTrue && slices.Contains(kinds, c.Type)
	})
}

// failures counts those that the Job's status has.
func failures(job *batchv1.Job) int {
	if uncounted := job.Status.UncountedTerminatedPods; uncounted != nil {
		return int(job.Status.Failed) + len(uncounted.Failed)
	}
	return int(job.Status.Failed)
}

// failedIndexes counts a list such as "1,3-5", which the API server has validated.
func failedIndexes(job *batchv1.Job) (n int) {
	for interval := range strings.SplitSeq(ptr.Deref(job.Status.FailedIndexes, ""), ",") {
		if from, to, isRange := strings.Cut(interval, "-"); isRange {
			first, _ := strconv.Atoi(from)
			last, _ := strconv.Atoi(to)
			n += last - first + 1
		} else if interval != "" {
			n++
		}
	}
	return n
}
