package controller

import (
	"context"
	"slices"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/pkg/api"
)

const (
	// markLabel goes with our StartupAborted. It lets any leader find a mark whose ending never came, on a pod that has since started too.
	markLabel = "podstartup.alpha.kubernetes.io/aborted"
	// withdrawnReason is that of a StartupAborted that is False.
	withdrawnReason = "Withdrawn"
	// pastDeadline is the least activeDeadlineSeconds, with which any kubelet fails a pod at its next sync.
	pastDeadline int64 = 1
)

// isEnding reports whether the pod's end is decided, and is now up to its kubelet.
func isEnding(pod *v1.Pod) bool {
	_, marked := api.Aborted(pod)
	reported := api.Condition(&pod.Status)
	return pod.DeletionTimestamp != nil || reported != nil && !reported.LastProbeTime.IsZero() ||
		marked && ptr.Deref(pod.Spec.ActiveDeadlineSeconds, 0) == pastDeadline
}

// mark returns the pod's new version.
func (r *reconciler) mark(ctx context.Context, f facts) (*v1.Pod, error) {
	pod := f.pod.DeepCopy()
	r.setMark(pod, f.cause)
	return pod, written("mark the pod", r.live.Status().Patch(ctx, pod, unchanged(f.pod)))
}

func (r *reconciler) setMark(pod *v1.Pod, c cause) {
	metav1.SetMetaDataLabel(&pod.ObjectMeta, markLabel, "true")
	r.setAborted(pod, v1.ConditionTrue, string(c.Reason), c.Message)
}

func (r *reconciler) setAborted(pod *v1.Pod, status v1.ConditionStatus, reason, message string) {
	others := slices.DeleteFunc(pod.Status.Conditions, func(c v1.PodCondition) bool { return c.Type == api.PodStartupAborted })
	pod.Status.Conditions = append(slices.Clip(others), v1.PodCondition{
		Type: api.PodStartupAborted, Status: status, Reason: reason, Message: message,
		ObservedGeneration: pod.Generation, LastTransitionTime: metav1.NewTime(r.clock.Now()),
	})
}

// withdrawMark takes back a mark whose ending was called off, or was lost with its leader.
// Left in place, it would fail the Job with no retry at the pod's first error.
func (r *reconciler) withdrawMark(ctx context.Context, key client.ObjectKey) error {
	marked := &v1.Pod{}
	if err := r.marked.Get(ctx, key, marked); err != nil {
		return client.IgnoreNotFound(err)
	}
	if state := r.tracker.lookUp(key); r.policy.DryRun || isEnding(marked) || state != nil && state.uid == marked.UID && state.done {
		return nil
	}
	if job, err := r.readJob(ctx, marked); err != nil || job != nil && jobrules.IsEnding(job) {
		return err
	}
	pod := marked.DeepCopy()
	delete(pod.Labels, markLabel)
	r.setAborted(pod, v1.ConditionFalse, withdrawnReason, "the pod was not ended after all")
	err := written("withdraw the mark", r.live.Status().Patch(ctx, pod, unchanged(marked)))
	if err == nil {
		log.FromContext(ctx).Info("Withdrew the mark of a pod that was not ended")
	}
	return ignoreChanged(err)
}

// withdrawOrder takes back a request to fail the pod that its kubelet has not followed in time. The Job may have changed since.
func (r *reconciler) withdrawOrder(ctx context.Context, pod *v1.Pod) (bool, error) {
	request := api.RequestIn(pod.Annotations)
	if request.Step != api.StepFail || isEnding(pod) || r.policy.DryRun {
		return false, nil
	}
	request.Step = api.StepWithdrawn
	return true, ignoreChanged(r.writeRequest(ctx, pod, request))
}

// writeRequest goes through the pod's status, so that it needs no permission to change a pod's spec.
func (r *reconciler) writeRequest(ctx context.Context, original *v1.Pod, request api.Request, opts ...client.SubResourcePatchOption) error {
	pod := original.DeepCopy()
	metav1.SetMetaDataAnnotation(&pod.ObjectMeta, api.RequestAnnotation, request.String())
	return written("write the request to the kubelet", r.live.Status().Patch(ctx, pod, unchanged(original), opts...))
}
