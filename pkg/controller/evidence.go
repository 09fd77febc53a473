package controller

import (
	"context"
	"crypto/sha256"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
)

// owners returns the objects to record the cause on: the pod's controller and a
// Job's CronJob, or a bare pod itself. If the Job shows that the pod should
// stay, it returns why instead.
func (r *reconciler) owners(ctx context.Context, pod *v1.Pod) ([]v1.ObjectReference, sparedBecause, error) {
	owner := metav1.GetControllerOfNoCopy(pod)
	if owner == nil {
		return []v1.ObjectReference{podReference(pod)}, "", nil
	}
	owners := []v1.ObjectReference{ownerReference(pod.Namespace, owner)}
	if kindOf(owner) != jobKind {
		return owners, "", nil
	}

	job := &batchv1.Job{}
	if err := r.live.Get(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: owner.Name}, job); client.IgnoreNotFound(err) != nil {
		return nil, "", fmt.Errorf("read Job %q: %w", owner.Name, err)
	}
	if job.UID != owner.UID || job.DeletionTimestamp != nil {
		// The garbage collector will delete the pod or orphan it, as the user chose.
		return nil, sparedJobGone, nil
	}
	if retriesForever(job) {
		return nil, sparedJobRetriesForever, nil
	}
	if parent := metav1.GetControllerOfNoCopy(job); parent != nil && kindOf(parent) == cronJobKind {
		owners = append(owners, ownerReference(pod.Namespace, parent))
	}
	return owners, "", nil
}

// deletionEvent is named after its content, so that a retry or another leader does not repeat it.
func deletionEvent(owner v1.ObjectReference, pod *v1.Pod, failure api.Failure, now time.Time) *v1.Event {
	id := sha256.Sum256(fmt.Appendf(nil, "%s/%s/%s/%s", owner.UID, pod.UID, failure.Reason, failure.Message))
	return &v1.Event{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: pod.Namespace,
			Name:      fmt.Sprintf("%s.%x", Name, id[:12]),
			Annotations: map[string]string{
				api.ReasonAnnotation:  string(failure.Reason),
				api.MessageAnnotation: failure.Message,
			},
		},
		InvolvedObject:      owner,
		Related:             new(podReference(pod)),
		Type:                v1.EventTypeWarning,
		Reason:              api.EventPodDeleted,
		Action:              "DeletePod",
		Message:             fmt.Sprintf("Deleting pod %s, which cannot start (%s): %s", pod.Name, failure.Reason, failure.Message),
		Source:              v1.EventSource{Component: Name},
		ReportingController: Name,
		FirstTimestamp:      metav1.NewTime(now),
		LastTimestamp:       metav1.NewTime(now),
		Count:               1,
	}
}

func podReference(pod *v1.Pod) v1.ObjectReference {
	return v1.ObjectReference{APIVersion: "v1", Kind: "Pod", Namespace: pod.Namespace, Name: pod.Name, UID: pod.UID}
}

func ownerReference(namespace string, owner *metav1.OwnerReference) v1.ObjectReference {
	return v1.ObjectReference{APIVersion: owner.APIVersion, Kind: owner.Kind, Namespace: namespace, Name: owner.Name, UID: owner.UID}
}
