package examples

import (
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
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

// A claim with no class and no volume's name binds any free volume, such as one that another example has just made, unless it is too large for all.
func TestNoClaimTakesAnotherExamplesVolume(t *testing.T) {
	all, err := All()
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range all {
		for _, obj := range slices.Concat(example.Manifest, example.Fix) {
			claims, err := claimsOf(obj)
			if err != nil {
				t.Fatal(err)
			}
			for _, claim := range claims {
				if class := claim.StorageClassName; class != nil && *class == "" && claim.VolumeName == "" && claim.Resources.Requests.Storage().Cmp(resource.MustParse("1Pi")) < 0 {
					t.Errorf("%s: %s %s has a claim with no class and no volumeName", example.Name, obj.GetKind(), obj.GetName())
				}
			}
		}
	}
}

// claimsOf returns the claims that an object is, or leads to.
func claimsOf(obj *unstructured.Unstructured) (claims []v1.PersistentVolumeClaimSpec, _ error) {
	switch obj.GetKind() {
	case "PersistentVolumeClaim":
		claim, err := specAt[v1.PersistentVolumeClaimSpec](obj, "spec")
		return append(claims, claim), err
	case "StatefulSet":
		set, err := specAt[appsv1.StatefulSetSpec](obj, "spec")
		if err != nil {
			return nil, err
		}
		for _, template := range set.VolumeClaimTemplates {
			claims = append(claims, template.Spec)
		}
	}
	path, ok := podSpecPaths[obj.GetKind()]
	if !ok {
		return claims, nil
	}
	pod, err := specAt[v1.PodSpec](obj, path...)
	for _, volume := range pod.Volumes {
		if volume.Ephemeral != nil {
			claims = append(claims, volume.Ephemeral.VolumeClaimTemplate.Spec)
		}
	}
	return claims, err
}
