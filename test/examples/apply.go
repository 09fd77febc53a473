package examples

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/dynamic"

	"github.com/podstartup/podstartup/test/cluster"
)

// podSpecPaths says where each kind that leads to pods keeps its pod spec.
var podSpecPaths = map[string][]string{
	"Pod":         {"spec"},
	"Deployment":  {"spec", "template", "spec"},
	"ReplicaSet":  {"spec", "template", "spec"},
	"StatefulSet": {"spec", "template", "spec"},
	"DaemonSet":   {"spec", "template", "spec"},
	"Job":         {"spec", "template", "spec"},
	"CronJob":     {"spec", "jobTemplate", "spec", "template", "spec"},
}

// localize returns a copy of obj for one run. It pins pods to the role's node,
// and gives the run PersistentVolumes of its own, since each binds only once.
func localize(obj *unstructured.Unstructured, namespace string, role cluster.Role) (*unstructured.Unstructured, error) {
	obj = obj.DeepCopy()
	if path, ok := podSpecPaths[obj.GetKind()]; ok {
		return obj, unstructured.SetNestedField(obj.Object, string(role), slices.Concat(path, []string{"nodeSelector", cluster.RoleLabel})...)
	}
	switch obj.GetKind() {
	case "PersistentVolume":
		obj.SetName(obj.GetName() + "." + namespace)
	case "PersistentVolumeClaim":
		if name, _, _ := unstructured.NestedString(obj.Object, "spec", "volumeName"); name != "" {
			return obj, unstructured.SetNestedField(obj.Object, name+"."+namespace, "spec", "volumeName")
		}
	}
	return obj, nil
}

func (r *Run) resource(obj *unstructured.Unstructured) (dynamic.ResourceInterface, error) {
	gvk := obj.GroupVersionKind()
	mapping, err := r.runner.mapper.RESTMapping(gvk.GroupKind(), gvk.Version)
	if err != nil {
		return nil, err
	}
	resource := r.runner.dynamic.Resource(mapping.Resource)
	if mapping.Scope.Name() == meta.RESTScopeNameNamespace {
		return resource.Namespace(r.Namespace), nil
	}
	return resource, nil
}

// each sends one request for each object, in order.
func (r *Run) each(ctx context.Context, objects []*unstructured.Unstructured, verb string,
	request func(context.Context, dynamic.ResourceInterface, *unstructured.Unstructured) error,
) error {
	for _, obj := range objects {
		obj, err := localize(obj, r.Namespace, r.Role)
		if err != nil {
			return err
		}
		resource, err := r.resource(obj)
		if err != nil {
			return err
		}
		what := fmt.Sprintf("%s %s of %s to be %s", obj.GetKind(), obj.GetName(), r.Namespace, verb)
		if err := retry(ctx, what, func(ctx context.Context) error { return request(ctx, resource, obj) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *Run) apply(ctx context.Context, objects []*unstructured.Unstructured) error {
	return r.each(ctx, objects, "applied", func(ctx context.Context, resource dynamic.ResourceInterface, obj *unstructured.Unstructured) error {
		live, err := resource.Apply(ctx, obj.GetName(), obj, metav1.ApplyOptions{FieldManager: "examples", Force: true})
		if err != nil || obj.GetKind() != "ResourceQuota" {
			return err
		}
		if _, found, _ := unstructured.NestedMap(live.Object, "status", "hard"); !found {
			return errors.New("the quota is not enforced yet")
		}
		return nil
	})
}

// Stop deletes the run's workloads, pods, claims and volumes. It leaves the
// namespace, whose deletion is costly, and objects that other runs may share.
func (r *Run) Stop(ctx context.Context) error {
	owned := slices.DeleteFunc(slices.Clone(r.Example.Manifest), func(obj *unstructured.Unstructured) bool {
		kind := obj.GetKind()
		return kind == "Pod" || podSpecPaths[kind] == nil && kind != "PersistentVolume" && kind != "PersistentVolumeClaim"
	})
	err := r.each(ctx, owned, "deleted", func(ctx context.Context, resource dynamic.ResourceInterface, obj *unstructured.Unstructured) error {
		return ignoreNotFound(resource.Delete(ctx, obj.GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
	})
	return errors.Join(err, r.runner.DeletePods(ctx, r.Namespace))
}
