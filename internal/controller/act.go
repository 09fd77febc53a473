package controller

import (
	"context"
	"errors"
	"fmt"
	"slices"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/pkg/api"
)

// errChanged means that the pod or its Job is no longer the version that was judged.
var errChanged = errors.New("the pod or its Job has changed")

func ignoreChanged(err error) error {
	if errors.Is(err, errChanged) {
		return nil
	}
	return err
}

// written gives the result of a write that had a precondition.
func written(what string, err error) error {
	switch {
	case apierrors.IsConflict(err) || apierrors.IsNotFound(err):
		return errChanged
	case err != nil:
		return fmt.Errorf("%s: %w", what, err)
	}
	return nil
}

// isRefusal reports whether RBAC or an admission rule said no.
func isRefusal(err error) bool {
	return apierrors.IsForbidden(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err)
}

// end carries the decision out, and returns the one that a refusal has put in its place.
func (r *reconciler) end(ctx context.Context, f facts, d decision) (decision, error) {
	if d.spared != "" {
		return d, nil
	}
	// Rehearse first, so that no pod is marked for an ending that will be refused.
	if err := r.write(ctx, f, d.action, []string{metav1.DryRunAll}); isRefusal(err) && d.action == FailJob {
		log.FromContext(ctx).Info("May not fail the Job directly", "answer", err.Error())
		f.jobRefused = true
		return r.end(ctx, f, r.policy.decide(f))
	} else if err != nil {
		return d, err
	}

	// The other ways of failing a pod set the mark in the same write as the phase.
	if !f.markRefused && f.cause.refusal == "" && (d.action != FailPod || f.pod.Spec.NodeName != "" && !f.cause.hasDeadline()) {
		marked, err := r.mark(ctx, f)
		if isRefusal(err) && d.action != FailPod {
			log.FromContext(ctx).Info("May not mark the pod StartupAborted", "answer", err.Error())
			f.markRefused = true
			return r.end(ctx, f, r.policy.decide(f))
		} else if err != nil {
			return d, err
		}
		f.pod = marked
	}

	// A pod that is deleted takes its mark with it, so the cause is recorded first.
	if d.action == Retry {
		if err := r.recordCause(ctx, f, d); err != nil {
			return d, err
		}
		return d, r.write(ctx, f, d.action, nil)
	}
	if err := r.write(ctx, f, d.action, nil); err != nil {
		return d, err
	}
	if err := r.recordCause(ctx, f, d); err != nil {
		log.FromContext(ctx).Error(err, "Cannot record the cause")
	}
	return d, nil
}

// write makes the one request that cannot be taken back. It holds only for the version that was judged.
func (r *reconciler) write(ctx context.Context, f facts, action Action, dryRun []string) error {
	patch := &client.SubResourcePatchOptions{PatchOptions: client.PatchOptions{DryRun: dryRun}}
	pod := f.pod.DeepCopy()
	switch {
	case action == Retry:
		return written("delete the pod", r.live.Delete(ctx, pod, &client.DeleteOptions{DryRun: dryRun}, client.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion}))

	case action == FailJob:
		// The Job controller deletes the pods, and then copies the reason and message to the condition Failed.
		job, now := r.withRecord(f), metav1.NewTime(r.clock.Now())
		job.Status.Conditions = slices.DeleteFunc(job.Status.Conditions, func(c batchv1.JobCondition) bool { return c.Type == batchv1.JobFailureTarget })
		job.Status.Conditions = append(job.Status.Conditions, batchv1.JobCondition{
			Type: batchv1.JobFailureTarget, Status: v1.ConditionTrue, LastProbeTime: now, LastTransitionTime: now,
			Reason: string(f.cause.Reason), Message: f.cause.Message,
		})
		return written("fail the Job", r.live.Status().Patch(ctx, job, unchanged(f.job), patch))

	case pod.Spec.NodeName == "":
		// No kubelet can write another phase, and the scheduler passes over a pod that has ended.
		r.setMark(pod, f.cause)
		pod.Status.Phase, pod.Status.Reason, pod.Status.Message = v1.PodFailed, string(f.cause.Reason), f.cause.Message
		return written("fail the pod", r.live.Status().Patch(ctx, pod, unchanged(f.pod), patch))

	case f.cause.hasDeadline():
		return r.writeRequest(ctx, pod, newRequest(api.StepFail, f.cause), patch)
	}
	// A kubelet would take phase Failed back to Pending, and run the pod.
	pod.Spec.ActiveDeadlineSeconds = new(pastDeadline)
	return written("give the pod a deadline", r.live.Patch(ctx, pod, unchanged(f.pod), &patch.PatchOptions))
}

// unchanged is a patch that fails if the object is no longer this version. It merges conditions by type.
func unchanged(original client.Object) client.Patch {
	return client.StrategicMergeFrom(original, client.MergeFromWithOptimisticLock{})
}
