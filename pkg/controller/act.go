package controller

import (
	"context"
	"errors"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/pkg/api"
)

var (
	errPodChanged = errors.New("the pod has changed")
	errJobChanged = errors.New("the Job has changed")
	errRefused    = errors.New("the API server refuses to change the Job")
)

// jobRecheck is when to look again at a Job that is suspended, since Jobs are not watched.
const jobRecheck = 15 * time.Second

// act deals with a pod that is due, and returns what was decided in the end.
func (r *reconciler) act(ctx context.Context, f facts) (d decision, err error) {
	if owner := jobOf(f.pod); owner != nil {
		f.job = &batchv1.Job{}
		if err := r.live.Get(ctx, client.ObjectKey{Namespace: f.pod.Namespace, Name: owner.Name}, f.job); client.IgnoreNotFound(err) != nil {
			return d, fmt.Errorf("read Job %q: %w", owner.Name, err)
		}
		r.reportNearMisses(ctx, f.job)
	}
	if d = r.policy.decide(f); d.action == FailJob {
		if f.othersAtWork, err = r.othersAtWork(ctx, f.pod, f.job); err != nil {
			return d, err
		}
		d = r.policy.decide(f)
	}
	if r.policy.DryRun {
		return d, nil
	}
	if d.action == FailJob {
		if err := r.failJob(ctx, f, d); !errors.Is(err, errRefused) {
			return d, err
		}
		f.patchRefused = true
		d = r.policy.decide(f)
	}
	if d.action == Retry {
		err = r.deletePod(ctx, f, d)
	}
	return d, err
}

// othersAtWork reads the Job's pods past the cache, and so also sees whether ours is still the one that was judged.
func (r *reconciler) othersAtWork(ctx context.Context, pod *v1.Pod, job *batchv1.Job) (bool, error) {
	selector, err := metav1.LabelSelectorAsSelector(job.Spec.Selector)
	if err != nil {
		return false, fmt.Errorf("the selector of Job %q: %w", job.Name, err)
	}
	changed := errPodChanged
	for next := ""; ; {
		var pods v1.PodList
		err := r.live.List(ctx, &pods, client.InNamespace(job.Namespace), client.MatchingLabelsSelector{Selector: selector}, client.Limit(pageSize), client.Continue(next))
		if err != nil {
			return false, fmt.Errorf("list the pods of Job %q: %w", job.Name, err)
		}
		for i := range pods.Items {
			switch other := &pods.Items[i]; {
			case other.UID == pod.UID && other.ResourceVersion == pod.ResourceVersion:
				changed = nil
			case other.UID != pod.UID && isAtWork(other):
				return true, nil
			}
		}
		if next = pods.Continue; next == "" {
			return false, changed
		}
	}
}

// isAtWork reports whether failing the pod's Job would cost someone something.
func isAtWork(pod *v1.Pod) bool {
	if pod.DeletionTimestamp != nil || pod.Status.Phase == v1.PodSucceeded || pod.Status.Phase == v1.PodFailed {
		return false
	}
	if isKept(pod) || pod.Status.Phase != v1.PodPending {
		return true
	}
	// A Pending pod that is stuck too may have a sidecar or a sibling running, and is no better off for it.
	if _, failing := api.Failing(pod); failing {
		return false
	}
	for _, init := range pod.Spec.InitContainers {
		for _, status := range pod.Status.InitContainerStatuses {
			if status.Name == init.Name && init.RestartPolicy == nil && status.State.Running != nil {
				return true
			}
		}
	}
	return false
}

// failJob gives the Job a deadline that has passed, in the same write as the cause.
func (r *reconciler) failJob(ctx context.Context, f facts, d decision) error {
	job := r.withRecord(f)
	job.Spec.ActiveDeadlineSeconds = new(failNow)
	if err := r.patchJob(ctx, job, client.MergeFromWithOptions(f.job, client.MergeFromWithOptimisticLock{})); err != nil {
		return err
	}
	// The Job is failing by now, so a retry would find nothing to do.
	if err := r.recordEvents(ctx, f, d); err != nil {
		log.FromContext(ctx).Error(err, "Cannot write the event")
	}
	return nil
}

func (r *reconciler) patchJob(ctx context.Context, job *batchv1.Job, patch client.Patch) error {
	switch err := r.client.Patch(ctx, job, patch); {
	case apierrors.IsConflict(err) || apierrors.IsNotFound(err):
		return errJobChanged
	case apierrors.IsForbidden(err) || apierrors.IsInvalid(err) || apierrors.IsBadRequest(err):
		log.FromContext(ctx).Info("May not patch the Job, so it is not failed directly and does not keep the cause", "job", job.Name, "answer", err.Error())
		return errRefused
	case err != nil:
		return fmt.Errorf("patch Job %q: %w", job.Name, err)
	}
	return nil
}

func (r *reconciler) deletePod(ctx context.Context, f facts, d decision) error {
	// Rehearse first, so that a stale cache does not blame a pod that has recovered.
	if err := r.deleteUnchanged(ctx, f.pod, client.DryRunAll); err != nil {
		return err
	}
	if f.job != nil && !r.policy.NoJobRecord && !f.patchRefused {
		if err := r.patchJob(ctx, r.withRecord(f), client.MergeFrom(f.job)); err != nil && !errors.Is(err, errRefused) {
			return err
		}
	}
	if err := r.recordEvents(ctx, f, d); err != nil {
		return err
	}
	return r.deleteUnchanged(ctx, f.pod)
}

// deleteUnchanged deletes exactly the version of the pod that was judged.
func (r *reconciler) deleteUnchanged(ctx context.Context, pod *v1.Pod, opts ...client.DeleteOption) error {
	opts = append(opts, client.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion})
	err := r.client.Delete(ctx, pod, opts...)
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return errPodChanged
	}
	if err != nil {
		return fmt.Errorf("delete the pod: %w", err)
	}
	return nil
}
