package deadline

import (
	"context"
	"errors"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// requestSince returns the controller's request, if it is about the condition that has held since then, or else the zero value.
func (e *Enforcer) requestSince(pod *v1.Pod, since time.Time) api.Request {
	request := api.RequestIn(pod.Annotations)
	if e.kubelet.IsStatic(pod) || request.Since.Unix() != since.Unix() {
		return api.Request{}
	}
	return request
}

// requestAboutFaults returns the request that awaits this kubelet about the pod's present True, or the zero value.
func (e *Enforcer) requestAboutFaults(pod *v1.Pod, verdict startup.Verdict) api.Request {
	request := e.requestSince(pod, verdict.Since)
	isOpen := request.Step == api.StepConfirm || request.Step == api.StepFail
	if !isOpen || string(request.Reason) != verdict.Reason() {
		return api.Request{}
	}
	return request
}

// requestAboutPulls does the same for a failing pull. The kubelet does not read a pull's error, so it fails no pod for the controller's reading.
func (e *Enforcer) requestAboutPulls(pod *v1.Pod, since time.Time) api.Request {
	request := e.requestSince(pod, since)
	if request.Step != api.StepConfirm || !request.Reason.IsOfPull() {
		return api.Request{}
	}
	return request
}

func (e *Enforcer) answerAboutFaults(ctx context.Context, request api.Request, result confirmation) error {
	if len(result.mended) > 0 {
		// The controller would record the condition's message, which will lose those once the caches catch up.
		return errors.New("the condition names a cause that is mended")
	}
	return e.answer(ctx, request, result.live)
}

// answer tells the controller that the cause holds. The write fails if the pod has changed since it was read.
func (e *Enforcer) answer(ctx context.Context, request api.Request, pod *v1.Pod) error {
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	request.Step = api.StepConfirmed
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q,"annotations":{%q:%q}}}`, pod.ResourceVersion, api.RequestAnnotation, request)
	// A node may write a pod only through its status.
	_, err := e.kubelet.Client().CoreV1().Pods(pod.Namespace).Patch(ctx, pod.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	return err
}
