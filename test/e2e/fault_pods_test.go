//go:build e2e

package e2e

import (
	"context"
	"slices"
	"testing"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// scene is a namespace whose pods a fault test makes, changes and watches.
type scene struct {
	namespace string
	role      cluster.Role
}

func newScene(t *testing.T, role cluster.Role) scene {
	t.Helper()
	return scene{newNamespace(t), role}
}

func (s scene) create(t *testing.T, name string, options ...examples.PodOption) {
	t.Helper()
	if err := runner.Create(t.Context(), examples.NewPod(s.namespace, name, append(options, examples.On(s.role))...)); err != nil {
		t.Fatal(err)
	}
}

func (s scene) wait(t *testing.T, name string, predicates ...examples.Predicate) *v1.Pod {
	t.Helper()
	version, err := runner.WaitPod(t.Context(), s.namespace, name, predicates...)
	if err != nil {
		t.Fatal(err)
	}
	return version.Pod
}

// patch applies a strategic merge patch to a pod, or to a subresource of it.
func (s scene) patch(t *testing.T, name, patch string, subresource ...string) {
	t.Helper()
	cluster.Eventually(t, "patching "+name, func(ctx context.Context) error {
		_, err := testCluster.Client.CoreV1().Pods(s.namespace).Patch(ctx, name, types.StrategicMergePatchType, []byte(patch), metav1.PatchOptions{}, subresource...)
		return err
	})
}

func (s scene) remove(t *testing.T, name string) {
	t.Helper()
	cluster.Eventually(t, "deleting "+name, func(ctx context.Context) error {
		// A grace period, so that the kubelet has the last word.
		err := testCluster.Client.CoreV1().Pods(s.namespace).Delete(ctx, name, *metav1.NewDeleteOptions(1))
		if apierrors.IsNotFound(err) {
			return nil
		}
		return err
	})
}

// setSecret creates or replaces a Secret.
func (s scene) setSecret(t *testing.T, name string, keys ...string) {
	t.Helper()
	secret := &v1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string][]byte{}}
	for _, key := range keys {
		secret.Data[key] = []byte("value")
	}
	secrets := testCluster.Client.CoreV1().Secrets(s.namespace)
	cluster.Eventually(t, "writing Secret "+name, func(ctx context.Context) error {
		_, err := secrets.Create(ctx, secret, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(err) {
			_, err = secrets.Update(ctx, secret, metav1.UpdateOptions{})
		}
		return err
	})
}

func (s scene) wantTransitions(t *testing.T, name string, want ...string) {
	t.Helper()
	if got := runner.Pod(s.namespace, name).Transitions(); !slices.Equal(got, want) {
		t.Errorf("pod %s went through %q, want %q", name, got, want)
	}
}

// wantSteady checks that no field of each pod's condition has changed since it was set.
func (s scene) wantSteady(t *testing.T, names ...string) {
	t.Helper()
	for _, name := range names {
		if got := runner.Pod(s.namespace, name).Conditions(); len(got) != 1 {
			t.Errorf("pod %s had %d values of the condition, want one: %+v", name, len(got), got)
		}
	}
}

func withSecretKey(secret, key string) examples.PodOption {
	return func(pod *v1.Pod) {
		c := &pod.Spec.Containers[0]
		c.Env = append(c.Env, v1.EnvVar{Name: secret + "_" + key, ValueFrom: &v1.EnvVarSource{
			SecretKeyRef: &v1.SecretKeySelector{LocalObjectReference: v1.LocalObjectReference{Name: secret}, Key: key},
		}})
	}
}

func withRestartPolicy(policy v1.RestartPolicy) examples.PodOption {
	return func(pod *v1.Pod) { pod.Spec.RestartPolicy = policy }
}

func lacksCondition(pod *v1.Pod) bool { return !examples.HasCondition(pod) }
