package diagnose_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

func TestTheCauseOfACondition(t *testing.T) {
	for _, tt := range []struct {
		reason  api.Reason
		message string
		want    evidence.Cause
	}{
		{api.ReasonSecretNotFound, `volume "a" needs Secret "db", which does not exist; container "b" needs Secret "tls", which does not exist`,
			evidence.Cause{Object: evidence.Object{Kind: "Secret", Name: "db"}}},
		{api.ReasonConfigMapKeyNotFound, `container "a" needs key "k" of ConfigMap "db", which has no such key`,
			evidence.Cause{Object: evidence.Object{Kind: "ConfigMap", Name: "db", Key: "k"}}},
		{api.ReasonInvalidImageName, `container "a" has image "A\"B", which is not a valid image name`,
			evidence.Cause{Object: evidence.Object{Kind: evidence.Image, Name: `A"B`}}},
		// Another node may have that image.
		{api.ReasonImageNotPresent, `container "a" needs image "app", which is not available on the node`,
			evidence.Cause{Detail: `needs image "app", which is not available on the node`}},
		{"FromTheFuture", "the pod is odd", evidence.Cause{Detail: "is odd"}},
	} {
		stuck := &v1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "a"}, Spec: v1.PodSpec{NodeName: "node"}, Status: v1.PodStatus{
			Phase: v1.PodPending, Conditions: []v1.PodCondition{{Type: api.PodFailedToStartup, Status: v1.ConditionTrue, Reason: string(tt.reason), Message: tt.message}},
		}}
		var snapshot diagnose.Snapshot
		snapshot.Add(stuck)
		got := diagnose.NewIndex(&snapshot).Select(diagnose.Query{Kind: schema.GroupKind{Kind: "Pod"}})[0].Blocker.Evidence.Cause
		if tt.want.Reason, tt.want.Namespace = tt.reason, "ns"; got != tt.want {
			t.Errorf("%s: got %+v, want %+v", tt.message, got, tt.want)
		}
	}
}

func TestDemands(t *testing.T) {
	named := func(name string) v1.LocalObjectReference { return v1.LocalObjectReference{Name: name} }
	secret := func(name string, optional bool) v1.EnvFromSource {
		return v1.EnvFromSource{SecretRef: &v1.SecretEnvSource{LocalObjectReference: named(name), Optional: &optional}}
	}
	spec := v1.PodSpec{
		Volumes: []v1.Volume{
			{Name: "data", VolumeSource: v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}}},
			{Name: "unused", VolumeSource: v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: "unused"}}},
		},
		Containers: []v1.Container{
			{Name: "a", Image: "app", VolumeMounts: []v1.VolumeMount{{Name: "data"}}, EnvFrom: []v1.EnvFromSource{secret("both", false), secret("optional", true)}},
			{Name: "b", Image: "app", EnvFrom: []v1.EnvFromSource{secret("both", false)}, Env: []v1.EnvVar{{ValueFrom: &v1.EnvVarSource{
				ConfigMapKeyRef: &v1.ConfigMapKeySelector{LocalObjectReference: named("one"), Key: "k"},
			}}}},
		},
	}
	image, both := evidence.Object{Kind: evidence.Image, Name: "app"}, evidence.Object{Kind: "Secret", Name: "both"}
	want := evidence.Demands{
		image: evidence.BeforeAnyContainer, both: evidence.BeforeAnyContainer, {Kind: "PersistentVolumeClaim", Name: "data"}: evidence.BeforeAnyContainer,
		{Kind: "ConfigMap", Name: "one"}: evidence.Later, {Kind: "ConfigMap", Name: "one", Key: "k"}: evidence.Later,
	}
	if diff := cmp.Diff(want, diagnose.Demands(&v1.Pod{Spec: spec})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	spec.InitContainers = []v1.Container{{Name: "init", Image: "tools"}}
	want[image], want[both], want[evidence.Object{Kind: evidence.Image, Name: "tools"}] = evidence.Later, evidence.Later, evidence.BeforeAnyContainer
	if diff := cmp.Diff(want, diagnose.Demands(&v1.Pod{Spec: spec})); diff != "" {
		t.Errorf("behind an init container (-want +got):\n%s", diff)
	}
}
