package examples

import (
	"context"
	"encoding/json"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"sigs.k8s.io/yaml"
)

// Step is one entry of a then.yaml. It deletes or patches an object of the core API group.
type Step struct {
	// Resource is a plural, such as pods.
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

func (s Step) take(ctx context.Context, client dynamic.Interface, namespace string) error {
	resource := client.Resource(schema.GroupVersionResource{Version: "v1", Resource: s.Resource}).Namespace(namespace)
	if s.Delete {
		return ignoreNotFound(resource.Delete(ctx, s.Name, metav1.DeleteOptions{}))
	}
	var subresources []string
	if s.Subresource != "" {
		subresources = append(subresources, s.Subresource)
	}
	_, err := resource.Patch(ctx, s.Name, types.StrategicMergePatchType, s.Patch, metav1.PatchOptions{}, subresources...)
	return err
}
