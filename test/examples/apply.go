package examples

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/test/cluster"
)

// podSpecPaths says where each kind that leads to pods keeps its pod spec.
var podSpecPaths = map[string][]string{
	"Pod":                   {"spec"},
	"Deployment":            {"spec", "template", "spec"},
	"ReplicationController": {"spec", "template", "spec"},
	"ReplicaSet":            {"spec", "template", "spec"},
	"StatefulSet":           {"spec", "template", "spec"},
	"DaemonSet":             {"spec", "template", "spec"},
	"Job":                   {"spec", "template", "spec"},
	"CronJob":               {"spec", "jobTemplate", "spec", "template", "spec"},
}

// localName gives the run a copy of its own of an object outside the namespace, if it binds, deletes or creates that.
func (r *Run) localName(name string) string {
	e := r.Example
	own := slices.ContainsFunc(slices.Concat(e.Manifest, e.Fix), func(obj *unstructured.Unstructured) bool {
		switch obj.GetKind() {
		case "PersistentVolume":
			return obj.GetName() == name
		case "RuntimeClass", "ClusterTrustBundle":
			return obj.GetName() == name && (len(e.Then) > 0 || slices.Contains(e.Fix, obj))
		}
		return false
	})
	if own {
		return name + "." + r.Namespace
	}
	return name
}

// localize returns a copy of obj for one run, with its local names, and with pods pinned to the role's node.
func (r *Run) localize(obj *unstructured.Unstructured) (*unstructured.Unstructured, error) {
	obj = obj.DeepCopy()
	rename := func(path ...string) error {
		if name, _, _ := unstructured.NestedString(obj.Object, path...); name != "" {
			return unstructured.SetNestedField(obj.Object, r.localName(name), path...)
		}
		return nil
	}
	switch obj.GetKind() {
	case "PersistentVolume":
		return obj, errors.Join(rename("metadata", "name"), rename("spec", "csi", "volumeHandle"))
	case "RuntimeClass", "ClusterTrustBundle":
		return obj, rename("metadata", "name")
	case "PersistentVolumeClaim":
		return obj, rename("spec", "volumeName")
	}
	path, ok := podSpecPaths[obj.GetKind()]
	if !ok {
		return obj, nil
	}
	spec, err := specAt[v1.PodSpec](obj, path...)
	if err != nil {
		return nil, err
	}
	r.localizePod(&spec)
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&spec)
	if err != nil {
		return nil, err
	}
	return obj, unstructured.SetNestedMap(obj.Object, fields, path...)
}

func specAt[T v1.PodSpec | v1.PersistentVolumeClaimSpec | appsv1.StatefulSetSpec](obj *unstructured.Unstructured, path ...string) (spec T, err error) {
	fields, _, err := unstructured.NestedMap(obj.Object, path...)
	err = errors.Join(err, runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &spec))
	return spec, err
}

func (r *Run) localizePod(spec *v1.PodSpec) {
	spec.NodeSelector = labels.Merge(spec.NodeSelector, r.Role.Selector())
	spec.Tolerations = append(spec.Tolerations, r.Role.Tolerations()...)
	if spec.NodeName != "" {
		spec.NodeName = r.runner.Cluster.Node(r.Role).Name
	}
	if class := spec.RuntimeClassName; class != nil {
		*class = r.localName(*class)
	}
	for _, v := range spec.Volumes {
		for _, source := range ptr.Deref(v.Projected, v1.ProjectedVolumeSource{}).Sources {
			if bundle := source.ClusterTrustBundle; bundle != nil && bundle.Name != nil {
				*bundle.Name = r.localName(*bundle.Name)
			}
		}
	}
}

func (r *Run) resource(gvk schema.GroupVersionKind) (dynamic.ResourceInterface, error) {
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
		obj, err := r.localize(obj)
		if err != nil {
			return err
		}
		resource, err := r.resource(obj.GroupVersionKind())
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
		if err == nil && obj.GetKind() == "ValidatingWebhookConfiguration" {
			return CheckWebhookRefuses(ctx, r.runner.Cluster, r.Namespace, labels.Set{"app": r.Example.Name})
		}
		if err != nil || obj.GetKind() != "ResourceQuota" {
			return err
		}
		if _, found, _ := unstructured.NestedMap(live.Object, "status", "hard"); !found {
			return errors.New("the quota is not enforced yet")
		}
		return nil
	})
}

// CheckWebhookRefuses rehearses a pod with those labels, and returns an error unless the call to a webhook fails for it.
func CheckWebhookRefuses(ctx context.Context, c *cluster.Cluster, namespace string, podLabels labels.Set) error {
	pod := NewPod(namespace, "rehearsal")
	pod.Labels = podLabels
	_, err := c.Client.CoreV1().Pods(namespace).Create(ctx, pod, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	if err == nil || !strings.Contains(err.Error(), "failed calling webhook") {
		return errors.Join(errors.New("the webhook is not called yet"), err)
	}
	return nil
}

// Stop deletes the run's workloads, pods, claims and volumes. It leaves the
// namespace, whose deletion is costly, and objects that other runs may share.
func (r *Run) Stop(ctx context.Context) error {
	owned := slices.DeleteFunc(slices.Concat(r.Example.Manifest, r.Example.Fix), func(obj *unstructured.Unstructured) bool {
		kind := obj.GetKind()
		return kind == "Pod" || podSpecPaths[kind] == nil && kind != "PersistentVolume" && kind != "PersistentVolumeClaim"
	})
	err := r.each(ctx, owned, "deleted", func(ctx context.Context, resource dynamic.ResourceInterface, obj *unstructured.Unstructured) error {
		return ignoreNotFound(resource.Delete(ctx, obj.GetName(), metav1.DeleteOptions{PropagationPolicy: new(metav1.DeletePropagationBackground)}))
	})
	if subject := r.Example.Subject(); len(subject.GetFinalizers()) > 0 {
		release := Step{Resource: "pods", Name: subject.GetName(), Patch: []byte(`{"metadata":{"finalizers":null}}`)}
		err = errors.Join(err, ignoreNotFound(r.take(ctx, release)))
	}
	return errors.Join(err, r.runner.DeletePods(ctx, r.Namespace))
}
