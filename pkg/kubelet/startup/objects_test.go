package startup

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// objects holds a Secret and a ConfigMap named "there". Names that start with "away" cannot be read.
type objects struct{ Node }

func (objects) check(name string) error {
	switch {
	case name == "there":
		return nil
	case strings.HasPrefix(name, "away"):
		return fmt.Errorf(`object "ns"/%q not registered`, name)
	default:
		return apierrors.NewNotFound(v1.Resource("object"), name)
	}
}

func (o objects) Secret(_ *v1.Pod, name string) (*v1.Secret, error) {
	return &v1.Secret{Data: map[string][]byte{"text": nil}}, o.check(name)
}

func (o objects) ConfigMap(_ *v1.Pod, name string) (*v1.ConfigMap, error) {
	return &v1.ConfigMap{Data: map[string]string{"text": ""}, BinaryData: map[string][]byte{"binary": nil}}, o.check(name)
}

func named(name string) v1.LocalObjectReference { return v1.LocalObjectReference{Name: name} }

func configMapEnv(name, key string, optional bool) v1.EnvVar {
	return v1.EnvVar{ValueFrom: &v1.EnvVarSource{ConfigMapKeyRef: &v1.ConfigMapKeySelector{LocalObjectReference: named(name), Key: key, Optional: &optional}}}
}

func TestMissingReferences(t *testing.T) {
	items := []v1.KeyToPath{{Key: "text"}, {Key: "binary"}}
	for name, tc := range map[string]struct {
		container v1.Container
		volume    v1.VolumeSource
		want      []string
	}{
		"present, optional or unreadable": {container: v1.Container{Env: []v1.EnvVar{
			{}, configMapEnv("there", "text", false), configMapEnv("gone", "k", true), configMapEnv("there", "k", true), configMapEnv("away", "k", false),
		}}},
		"the cluster's own ConfigMap": {volume: v1.VolumeSource{ConfigMap: &v1.ConfigMapVolumeSource{LocalObjectReference: named("kube-root-ca.crt")}}},
		"each object once, envFrom first": {
			container: v1.Container{
				Env:     []v1.EnvVar{configMapEnv("gone", "a", false), configMapEnv("gone", "b", false)},
				EnvFrom: []v1.EnvFromSource{{SecretRef: &v1.SecretEnvSource{LocalObjectReference: named("gone")}}},
			},
			want: []string{
				`SecretNotFound: container "c" needs Secret "gone", which does not exist`,
				`ConfigMapNotFound: container "c" needs ConfigMap "gone", which does not exist`,
			},
		},
		"binaryData serves volumes only": {
			container: v1.Container{Env: []v1.EnvVar{configMapEnv("there", "binary", false)}},
			volume:    v1.VolumeSource{ConfigMap: &v1.ConfigMapVolumeSource{LocalObjectReference: named("there"), Items: items}},
			want:      []string{`ConfigMapKeyNotFound: container "c" needs key "binary" of ConfigMap "there", which has no such key`},
		},
		"projected": {
			volume: v1.VolumeSource{Projected: &v1.ProjectedVolumeSource{Sources: []v1.VolumeProjection{
				{Secret: &v1.SecretProjection{LocalObjectReference: named("there"), Items: items}},
				{ConfigMap: &v1.ConfigMapProjection{LocalObjectReference: named("gone"), Items: items}},
			}}},
			want: []string{
				`SecretKeyNotFound: volume "v" needs key "binary" of Secret "there", which has no such key`,
				`ConfigMapNotFound: volume "v" needs ConfigMap "gone", which does not exist`,
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			tc.container.Name = "c"
			pod := Index(&v1.Pod{Spec: v1.PodSpec{Containers: []v1.Container{tc.container}, Volumes: []v1.Volume{{Name: "v", VolumeSource: tc.volume}}}})
			var got []string
			for _, f := range append(Suspected(Causes, pod, VolumeSite("v"), StepMount), Suspected(Causes, pod, ContainerSite("c"), StepConfig)...) {
				if found, err := f.Look(t.Context(), NewView(objects{}, pod), Suspect{Fault: f}); err == nil && found.Holds {
					got = append(got, f.Reason+": "+f.String())
				}
			}
			if diff := cmp.Diff(tc.want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestAnInjectedConfigMapMayBeLateButNotLackAKey(t *testing.T) {
	source := &v1.ConfigMapVolumeSource{LocalObjectReference: named("kube-root-ca.crt"), Items: []v1.KeyToPath{{Key: "ca.crt"}, {Key: "ca.pem"}}}
	pod := &v1.Pod{Spec: v1.PodSpec{Volumes: []v1.Volume{{Name: "v", VolumeSource: v1.VolumeSource{ConfigMap: source}}}}}
	if faults := Suspected(Causes, Index(pod), VolumeSite("v"), StepMount); len(faults) != 1 || faults[0].Key != "ca.pem" {
		t.Errorf("got %v", faults)
	}
}
