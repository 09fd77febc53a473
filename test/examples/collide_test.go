package examples

import (
	"errors"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// Someone may apply several examples to one namespace: none may supply what another lacks.
func TestExamplesDoNotCollide(t *testing.T) {
	all, err := All()
	if err != nil {
		t.Fatal(err)
	}
	owners := map[string]string{}
	for _, example := range WithoutJobs(all) {
		for _, obj := range append(example.Manifest, example.Fix...) {
			key := obj.GetKind() + " " + obj.GetName()
			// These describe the node's own drivers and handlers, and no example lacks them.
			shared := key == "CSIDriver files.podstartup.test" || key == "RuntimeClass bare"
			if owner, taken := owners[key]; taken && owner != example.Name && !shared {
				t.Errorf("%s is in both %s and %s", key, owner, example.Name)
			}
			owners[key] = example.Name
		}
	}
}

// A claim with no class and no volume's name binds any free volume, such as one that another example has just made.
func TestNoClaimTakesAnotherExamplesVolume(t *testing.T) {
	all, err := All()
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range all {
		for _, obj := range slices.Concat(example.Manifest, example.Fix) {
			for _, claim := range claimsOf(t, obj) {
				if class := claim.StorageClassName; class != nil && *class == "" && claim.VolumeName == "" {
					t.Errorf("%s: %s %s has a claim with no class and no volumeName", example.Name, obj.GetKind(), obj.GetName())
				}
			}
		}
	}
}

// claimsOf returns the claims that an object is, or leads to.
func claimsOf(t *testing.T, obj *unstructured.Unstructured) (claims []v1.PersistentVolumeClaimSpec) {
	t.Helper()
	switch obj.GetKind() {
	case "PersistentVolumeClaim":
		claims = append(claims, typedAt[v1.PersistentVolumeClaimSpec](t, obj, "spec"))
	case "StatefulSet":
		for _, template := range typedAt[appsv1.StatefulSetSpec](t, obj, "spec").VolumeClaimTemplates {
			claims = append(claims, template.Spec)
		}
	}
	if path, ok := podSpecPaths[obj.GetKind()]; ok {
		for _, volume := range typedAt[v1.PodSpec](t, obj, path...).Volumes {
			if volume.Ephemeral != nil {
				claims = append(claims, volume.Ephemeral.VolumeClaimTemplate.Spec)
			}
		}
	}
	return claims
}

func typedAt[T v1.PersistentVolumeClaimSpec | appsv1.StatefulSetSpec | v1.PodSpec](t *testing.T, obj *unstructured.Unstructured, path ...string) (typed T) {
	t.Helper()
	fields, _, err := unstructured.NestedMap(obj.Object, path...)
	if err := errors.Join(err, runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &typed)); err != nil {
		t.Fatal(err)
	}
	return typed
}
