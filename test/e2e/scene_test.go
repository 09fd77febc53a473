//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// scene is a namespace whose pods a test makes, changes and watches.
type scene struct {
	namespace string
	role      cluster.Role
}

// newScene returns one that is ready for pods. They are deleted when the test ends.
func newScene(t *testing.T, role cluster.Role) scene {
	t.Helper()
	namespace, err := testCluster.NewNamespace(t.Context(), t.Name())
	noError(t, err)
	t.Cleanup(func() {
		if err := runner.DeletePods(suite, namespace); err != nil {
			t.Error(err)
		}
	})
	return scene{namespace, role}
}

// sceneOf returns that of an example's run.
func sceneOf(run *examples.Run) scene { return scene{run.Namespace, run.Role} }

// on returns the same namespace, with new pods going to another node.
func (s scene) on(role cluster.Role) scene { return scene{s.namespace, role} }

func (s scene) node() *cluster.Node { return testCluster.Node(s.role) }

func (s scene) history(name string) examples.History { return runner.Pod(s.namespace, name) }

func (s scene) create(t *testing.T, name string, options ...examples.PodOption) {
	t.Helper()
	noError(t, runner.Create(t.Context(), examples.NewPod(s.namespace, name, append(options, examples.On(s.role))...)))
}

func (s scene) wait(t *testing.T, name string, predicates ...examples.Predicate) examples.Version {
	t.Helper()
	version, err := runner.WaitPod(t.Context(), s.namespace, name, predicates...)
	noError(t, err)
	return version
}

func (s scene) waitEvent(t *testing.T, reason string) examples.Event {
	t.Helper()
	event, err := runner.WaitEvent(t.Context(), s.namespace, reason)
	noError(t, err)
	return event
}

// waitNothingRuns asks the runtime, not the kubelet, that the pod has no live sandbox or container.
func (s scene) waitNothingRuns(t *testing.T, name string) {
	t.Helper()
	label := "io.kubernetes.pod.uid=" + string(s.history(name).Last().UID)
	for _, list := range [][]string{{"crictl", "ps"}, {"crictl", "pods", "--state=ready"}} {
		cluster.Eventually(t, strings.Join(list, " ")+" to be empty", func(ctx context.Context) error {
			ids, err := s.node().Exec(ctx, append(list, "--quiet", "--label", label)...)
			if err == nil && strings.TrimSpace(ids) != "" {
				return fmt.Errorf("it has %s", ids)
			}
			return err
		})
	}
}

// exec runs a program on the scene's node.
func (s scene) exec(t *testing.T, argv ...string) {
	t.Helper()
	_, err := s.node().Exec(suite, argv...)
	noError(t, err)
}

func (s scene) execAtEnd(t *testing.T, argv ...string) {
	t.Cleanup(func() { s.exec(t, argv...) })
}

// labelNode gives the scene's node a label that is named after the namespace.
func (s scene) labelNode(t *testing.T) {
	t.Helper()
	patch := fmt.Appendf(nil, `{"metadata":{"labels":{%q:""}}}`, s.namespace)
	_, err := testCluster.Client.CoreV1().Nodes().Patch(t.Context(), s.node().Name, types.MergePatchType, patch, metav1.PatchOptions{})
	noError(t, err)
}

func (s scene) annotate(t *testing.T, name, key, value string) {
	t.Helper()
	s.patch(t, name, fmt.Sprintf(`{"metadata":{"annotations":{%q:%q}}}`, key, value))
}

func (s scene) setImage(t *testing.T, name, image string) {
	t.Helper()
	s.patch(t, name, fmt.Sprintf(`{"spec":{"containers":[{"name":"main","image":%q}]}}`, image))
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
		return client.IgnoreNotFound(testCluster.Client.CoreV1().Pods(s.namespace).Delete(ctx, name, *metav1.NewDeleteOptions(1)))
	})
}

// setSecret creates or replaces a Secret.
func (s scene) setSecret(t *testing.T, name string, keys ...string) {
	t.Helper()
	s.writeSecret(t, newSecret(name, keys))
}

// setImmutableSecret deletes the Secret if there is one, and creates it again.
func (s scene) setImmutableSecret(t *testing.T, name string, keys ...string) {
	t.Helper()
	cluster.Eventually(t, "deleting Secret "+name, func(ctx context.Context) error {
		return client.IgnoreNotFound(testCluster.Client.CoreV1().Secrets(s.namespace).Delete(ctx, name, metav1.DeleteOptions{}))
	})
	secret := newSecret(name, keys)
	secret.Immutable = new(true)
	s.writeSecret(t, secret)
}

func newSecret(name string, keys []string) *v1.Secret {
	secret := &v1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: map[string][]byte{}}
	for _, key := range keys {
		secret.Data[key] = []byte("value")
	}
	return secret
}

func (s scene) writeSecret(t *testing.T, secret *v1.Secret) {
	t.Helper()
	secrets := testCluster.Client.CoreV1().Secrets(s.namespace)
	cluster.Eventually(t, "writing Secret "+secret.Name, func(ctx context.Context) error {
		_, err := secrets.Create(ctx, secret, metav1.CreateOptions{})
		if apierrors.IsAlreadyExists(err) {
			_, err = secrets.Update(ctx, secret, metav1.UpdateOptions{})
		}
		return err
	})
}

func (s scene) wantTransitions(t *testing.T, name string, want ...string) {
	t.Helper()
	if got := s.history(name).Transitions(); !slices.Equal(got, want) {
		t.Errorf("pod %s went through %q, want %q", name, got, want)
	}
}

// wantSteady checks that no field of each pod's condition has changed since it was set.
func (s scene) wantSteady(t *testing.T, names ...string) {
	t.Helper()
	for _, name := range names {
		if got := s.history(name).Conditions(); len(got) != 1 {
			t.Errorf("pod %s had %d values of the condition, want one: %+v", name, len(got), got)
		}
	}
}
