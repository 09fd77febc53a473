package examples

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	certificatesv1 "k8s.io/api/certificates/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/yaml"
)

// Step is one entry of a then.yaml. It deletes or patches an object.
type Step struct {
	// Resource is a plural, such as pods, or runtimeclasses.v1.node.k8s.io outside the core group.
	Resource    string `json:"resource"`
	Name        string `json:"name"`
	Subresource string `json:"subresource,omitempty"`
	Delete      bool   `json:"delete,omitempty"`
	// Patch is a strategic merge patch.
	Patch json.RawMessage `json:"patch,omitempty"`
}

func decodeSteps(data []byte) ([]Step, error) {
	var steps []Step
	if err := yaml.UnmarshalStrict(data, &steps); err != nil {
		return nil, err
	}
	for i, step := range steps {
		if step.Resource == "" || step.Name == "" || step.Delete == (step.Patch != nil) {
			return nil, fmt.Errorf("step %d needs a resource, a name, and either delete or patch", i+1)
		}
	}
	return steps, nil
}

func (r *Run) take(ctx context.Context, s Step) error {
	gvr, _ := schema.ParseResourceArg(s.Resource)
	gvk, err := r.runner.mapper.KindFor(ptr.Deref(gvr, schema.GroupVersionResource{Version: "v1", Resource: s.Resource}))
	if err != nil {
		return err
	}
	resource, err := r.resource(gvk)
	if err != nil {
		return err
	}
	s.Name = r.localName(s.Name)
	if s.Delete {
		return ignoreNotFound(resource.Delete(ctx, s.Name, metav1.DeleteOptions{}))
	}
	var subresources []string
	if s.Subresource != "" {
		subresources = append(subresources, s.Subresource)
	}
	_, err = resource.Patch(ctx, s.Name, types.StrategicMergePatchType, s.Patch, metav1.PatchOptions{}, subresources...)
	return err
}

// takeSteps waits for the pod to be Ready, unless it is gated: then the steps come first, and open the gate.
func (r *Run) takeSteps(ctx context.Context) error {
	if r.Example.Expect.Needs == NeedDenyingSigner {
		return retry(ctx, "a certificate request to deny in "+r.Namespace, r.denyCertificate)
	}
	if len(r.Example.Then) == 0 {
		return nil
	}
	if _, err := r.runner.WaitPod(ctx, r.Namespace, r.Example.Subject().GetName(), func(pod *v1.Pod) bool {
		return IsReady(pod) || len(pod.Spec.SchedulingGates) > 0
	}); err != nil {
		return err
	}
	for _, step := range r.Example.Then {
		what := fmt.Sprintf("the change to %s/%s in %s", step.Resource, step.Name, r.Namespace)
		if err := retry(ctx, what, func(ctx context.Context) error { return r.take(ctx, step) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *Run) denyCertificate(ctx context.Context) error {
	requests := r.runner.Cluster.Client.CertificatesV1().PodCertificateRequests(r.Namespace)
	list, err := requests.List(ctx, metav1.ListOptions{})
	if err != nil || len(list.Items) == 0 {
		return cmp.Or(err, errors.New("there is none"))
	}
	request := &list.Items[0]
	meta.SetStatusCondition(&request.Status.Conditions, metav1.Condition{
		Type: certificatesv1.PodCertificateRequestConditionTypeDenied, Status: metav1.ConditionTrue, Reason: "NotAllowed", Message: "not for this namespace",
	})
	_, err = requests.UpdateStatus(ctx, request, metav1.UpdateOptions{})
	return err
}
