package deadline

import (
	"context"
	"errors"
	"fmt"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// openRequest returns the controller's request, if it awaits this kubelet and is about the pod's present True.
func (e *Enforcer) openRequest(pod *v1.Pod, verdict startup.Verdict) (api.Request, bool) {
	request := api.RequestIn(pod.Annotations)
	return request, !e.kubelet.IsStatic(pod) && (request.Step == api.StepConfirm || request.Step == api.StepFail) &&
		string(request.Reason) == verdict.Reason() && request.Since.Unix() == verdict.Since.Unix()
}

// answer tells the controller that the cause holds. The write fails if the pod has changed since the check began.
func (e *Enforcer) answer(ctx context.Context, request api.Request, result confirmation) error {
	if len(result.mended) > 0 {
		// The controller would record the condition's message, which will lose those once the caches catch up.
		return errors.New("the condition names a cause that is mended")
	}
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	request.Step = api.StepConfirmed
	pod := result.live
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q,"annotations":{%q:%q}}}`, pod.ResourceVersion, api.RequestAnnotation, request)
	// A node may write a pod only through its status.
	_, err := e.kubelet.Client().CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	return err
}
