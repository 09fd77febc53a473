package apply

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/kubernetes"

	"github.com/podstartup/podstartup/internal/controller/observe"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

// action is all that differs from one way of ending work to the next.
type action struct {
	// write is the one that cannot be taken back. It holds only for the version of the pod or Job that was judged.
	write      func(*task, context.Context, *plan.Pod) (needsMark bool, _ error)
	endsJob    bool
	permission permission
	counter    *prometheus.CounterVec
	// words follow "will" in the warning, and doing starts the event, which has that action.
	words, doing, event string
	// did and would are the audit line's message.
	did, would string
}

var actions = map[policy.Action]action{
	policy.FailJob: {
		write: (*task).failJob, endsJob: true, counter: failedJobs,
		permission: permission{"patch", "batch", "jobs", "status", "a FailJob rule only deletes the pod"},
		words:      "fail the Job", doing: "Failing the Job", event: "FailJob", did: "Failed Job", would: "Would fail Job (dry run)",
	},
	policy.FailPod: {
		write: (*task).failPod, counter: failedPods,
		permission: permission{"patch", "", "pods", "", "a FailPod rule spares the pods of nodes that do not declare PodStartupDeadline"},
		words:      "fail the pod", doing: "Failing pod", event: "FailPod", did: "Failed pod", would: "Would fail pod (dry run)",
	},
	policy.Retry: {
		write: (*task).deletePod, counter: deletedPods,
		permission: permission{"delete", "", "pods", "", "a Retry rule ends nothing"},
		words:      "delete the pod", doing: "Deleting pod", event: "DeletePod", did: "Deleted pod", would: "Would delete pod (dry run)",
	},
}

// failJob leaves the rest to the Job controller, which deletes the pods and copies the reason and message to the condition Failed.
func (t *task) failJob(ctx context.Context, pod *plan.Pod) (bool, error) {
	job := t.Lead.Member.Job
	change := patch{Metadata: metadata{ResourceVersion: job.ResourceVersion, Annotations: t.jobRecord(pod)}}
	change.Status.Conditions = conditions(batchv1.JobFailureTarget, v1.ConditionTrue, string(t.Warning.Reason), t.Lead.Message)
	return pod != nil, t.patchJob(ctx, t.prompt, job, change, "status")
}

func (t *task) deletePod(ctx context.Context, pod *plan.Pod) (bool, error) {
	judged := metav1.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion}
	return true, t.prompt.CoreV1().Pods(t.namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{Preconditions: &judged})
}

func (t *task) failPod(ctx context.Context, pod *plan.Pod) (bool, error) {
	switch {
	case pod.Node == nil:
		// No kubelet can write another phase, and the scheduler passes over a pod that has ended.
		change := t.mark()
		change.Metadata.ResourceVersion = pod.ResourceVersion
		change.Status.Phase, change.Status.Reason, change.Status.Message = v1.PodFailed, string(t.Warning.Reason), t.Lead.Message
		return false, t.patchPod(ctx, t.prompt, pod, change, "status")
	case pod.Node.HasDeadline && !pod.Cause.Inferred:
		return false, t.haveKubeletFail(ctx, pod)
	}
	// Writing phase Failed would free the pod's room before its kubelet does, which would then refuse the next pod to come.
	change := patch{Metadata: metadata{ResourceVersion: pod.ResourceVersion}, Spec: spec{observe.PastDeadline}}
	return true, t.patchPod(ctx, t.prompt, pod, change)
}

// haveKubeletFail waits to see the order followed, since the kubelet checks the cause once more and has the last word.
func (t *task) haveKubeletFail(ctx context.Context, pod *plan.Pod) error {
	if err := t.request(ctx, t.prompt, pod, api.StepFail, pod.ResourceVersion); err != nil {
		return err
	}
	return wait.PollUntilContextCancel(ctx, 200*time.Millisecond, false, func(ctx context.Context) (bool, error) {
		pods, err := t.prompt.CoreV1().Pods(t.namespace).List(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + pod.Name})
		return err == nil && (len(pods.Items) == 0 || observe.IsEnding(&pods.Items[0])), nil
	})
}

// request goes through the pod's status, so that it needs no permission to change a pod's spec.
func (t *task) request(ctx context.Context, client kubernetes.Interface, pod *plan.Pod, step api.RequestStep, version string) error {
	request := api.Request{Step: step, Reason: pod.Cause.Cause.Reason, Since: pod.Cause.Since, ID: t.newRequestID()}
	change := patch{Metadata: metadata{ResourceVersion: version, Annotations: texts{api.RequestAnnotation: new(request.String())}}}
	return t.patchPod(ctx, client, pod, change, "status")
}

func (t *task) mark() patch {
	change := patch{Metadata: metadata{Labels: texts{api.AbortedLabel: new("true")}}}
	change.Status.Conditions = conditions(api.PodStartupAborted, v1.ConditionTrue, string(t.Warning.Reason), t.Lead.Message)
	return change
}

// patch is a strategic merge patch of a pod or a Job. With a resource version it fails on any other version.
type patch struct {
	Metadata metadata `json:"metadata"`
	Spec     spec     `json:"spec,omitzero"`
	// A Job's conditions have the same fields as a pod's.
	Status v1.PodStatus `json:"status,omitzero"`
}

type metadata struct {
	UID             types.UID `json:"uid"`
	ResourceVersion string    `json:"resourceVersion,omitempty"`
	Labels          texts     `json:"labels,omitempty"`
	Annotations     texts     `json:"annotations,omitempty"`
}

// texts has nil for a key that is to go.
type texts map[string]*string

type spec struct {
	ActiveDeadlineSeconds int64 `json:"activeDeadlineSeconds"`
}

func conditions[Type ~string](kind Type, status v1.ConditionStatus, reason, message string) []v1.PodCondition {
	return []v1.PodCondition{{Type: v1.PodConditionType(kind), Status: status, Reason: reason, Message: message, LastTransitionTime: metav1.Now()}}
}

func (t *task) patchPod(ctx context.Context, client kubernetes.Interface, pod *plan.Pod, change patch, subresource ...string) error {
	change.Metadata.UID = pod.UID
	return send(ctx, client.CoreV1().Pods(t.namespace).Patch, pod.Name, change, subresource)
}

func (t *task) patchJob(ctx context.Context, client kubernetes.Interface, job *batchv1.Job, change patch, subresource ...string) error {
	change.Metadata.UID = job.UID
	return send(ctx, client.BatchV1().Jobs(t.namespace).Patch, job.Name, change, subresource)
}

type patcher[Object any] func(context.Context, string, types.PatchType, []byte, metav1.PatchOptions, ...string) (Object, error)

func send[Object any](ctx context.Context, to patcher[Object], name string, change patch, subresource []string) error {
	data, err := json.Marshal(change)
	if err == nil {
		_, err = to(ctx, name, types.StrategicMergePatchType, data, metav1.PatchOptions{}, subresource...)
	}
	if err != nil {
		return fmt.Errorf("patch %q: %w", name, err)
	}
	return nil
}
