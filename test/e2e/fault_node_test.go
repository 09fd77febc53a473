//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// TestAPIServerOutage is serial until the API server is back.
func TestAPIServerOutage(t *testing.T) {
	s := newScene(t, cluster.Patched)
	s.setSecret(t, "present")
	s.create(t, "env", examples.WithSecretEnv("late"))
	s.create(t, "volume", examples.WithSecretVolume("late"))
	s.create(t, "healthy", examples.WithSecretEnv("present"), examples.WithSecretVolume("present"))
	s.wait(t, "env", examples.IsTrue)
	s.wait(t, "volume", examples.IsTrue)

	t.Cleanup(func() { noError(t, testCluster.StartAPIServer(suite)) })
	noError(t, testCluster.StopAPIServer(t.Context()))
	// Long enough for mounts to be retried, which must change nothing.
	time.Sleep(5 * time.Second)
	noError(t, testCluster.StartAPIServer(t.Context()))
	t.Parallel()

	s.setSecret(t, "late")
	for _, name := range []string{"env", "volume"} {
		s.wait(t, name, examples.IsRunning)
		s.wantTransitions(t, name, "True/SecretNotFound", "False/Resolved")
	}
	s.wait(t, "healthy", examples.IsRunning)
	s.wantTransitions(t, "healthy")
}

// TestScratchNode has the scratch node to itself, and its parts take turns.
func TestScratchNode(t *testing.T) {
	t.Parallel()
	node := testCluster.Node(cluster.Scratch)
	for _, part := range []struct {
		name string
		run  func(*testing.T, scene, *cluster.Node)
	}{{"restarts", testRestarts}, {"gates", testGates}, {"rollback", testRollback}} {
		t.Run(part.name, func(t *testing.T) {
			s := newScene(t, cluster.Scratch)
			t.Cleanup(func() {
				if t.Failed() {
					noError(t, node.SetKubelet(suite, cluster.PatchedKubelet, cluster.AllGates()...))
				}
			})
			part.run(t, s, node)
		})
	}
}

func testRestarts(t *testing.T, s scene, node *cluster.Node) {
	never := withRestartPolicy(v1.RestartPolicyNever)
	s.create(t, "env", examples.WithSecretEnv("absent"))
	s.create(t, "volume", examples.WithSecretVolume("absent"))
	s.create(t, "image", examples.WithImage("BUSYBOX"))
	s.create(t, "runtime", examples.WithImage(cluster.NoCommandImage), func(pod *v1.Pod) {
		pod.Spec.Containers[0].Command, pod.Spec.Containers[0].Args = nil, nil
	})
	s.create(t, "fixed", examples.WithSecretVolume("late"))
	s.create(t, "deadline", examples.WithSecretEnv("absent"), never, examples.WithAnnotation(api.FailAfterAnnotation, "1h"))
	static, path := createStaticPod(t, s, node)
	steady := []string{"env", "volume", "image", "runtime", static}
	for _, name := range append([]string{"fixed", "deadline"}, steady...) {
		s.wait(t, name, examples.IsTrue)
	}
	_, err := runner.WaitEvent(t.Context(), s.namespace, api.EventStartupDeadlineIgnored)
	noError(t, err)

	noError(t, node.StopKubelet(t.Context()))
	s.setSecret(t, "late")
	// The hour has passed only for a kubelet that takes its clock from the pod.
	s.patch(t, "deadline", fmt.Sprintf(`{"status":{"conditions":[{"type":%q,"lastTransitionTime":%q}]}}`,
		api.PodFailedToStartup, time.Now().Add(-2*time.Hour).UTC().Format(time.RFC3339)), "status")
	noError(t, node.StartKubelet(t.Context()))

	s.wait(t, "fixed", examples.IsRunning)
	s.wantTransitions(t, "fixed", "True/SecretNotFound", "False/Resolved")
	if pod := s.wait(t, "deadline", examples.IsFailed, examples.IsTrue); pod.Status.Reason != api.StatusStartupDeadlineExceeded {
		t.Errorf("the pod failed with reason %q", pod.Status.Reason)
	}
	s.wantSteady(t, steady...)

	s.create(t, "healthy")
	noError(t, node.RestartContainerd(t.Context()))
	s.wait(t, "healthy", examples.IsRunning)
	s.wantTransitions(t, "healthy")
	s.wantSteady(t, steady...)

	_, err = node.Exec(t.Context(), "mkdir", "-p", path)
	noError(t, err)
	s.wait(t, static, examples.IsRunning)
	s.wantTransitions(t, static, "True/HostPathUnavailable", "False/Resolved")
}

// createStaticPod returns the mirror pod's name, and the host path that it lacks.
func createStaticPod(t *testing.T, s scene, node *cluster.Node) (name, path string) {
	t.Helper()
	path = "/var/tmp/" + s.namespace
	pod := examples.NewPod(s.namespace, "static",
		examples.WithVolume("host", v1.VolumeSource{HostPath: &v1.HostPathVolumeSource{Path: path, Type: ptr.To(v1.HostPathDirectory)}}),
		withRestartPolicy(v1.RestartPolicyNever), examples.WithAnnotation(api.FailAfterAnnotation, "0s"))
	pod.TypeMeta = metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"}
	manifest, err := json.Marshal(pod)
	noError(t, err)
	file := "/etc/kubernetes/manifests/" + s.namespace + ".json"
	noError(t, node.WriteFile(t.Context(), file, manifest))
	t.Cleanup(func() {
		_, err := node.Exec(suite, "rm", file)
		noError(t, err)
	})
	return "static-" + node.Name, path
}

func testGates(t *testing.T, s scene, node *cluster.Node) {
	off := func() {
		noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet))
	}
	on := func() {
		noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet, cluster.AllGates()...))
		s.wait(t, "pod", examples.IsTrue, examples.IsWaiting(api.WaitingVolumeConfigError))
	}

	off()
	s.create(t, "pod", examples.WithSecretVolume("absent"))
	s.create(t, "image", examples.WithImage("BUSYBOX"), withRestartPolicy(v1.RestartPolicyNever), examples.WithAnnotation(api.FailAfterAnnotation, "0s"))
	_, err := runner.WaitEvent(t.Context(), s.namespace, "FailedMount")
	noError(t, err)
	s.wait(t, "pod", examples.IsWaiting("ContainerCreating"))
	s.wait(t, "image", examples.IsWaiting("InvalidImageName"))
	if runner.Pods(s.namespace).Ever(examples.HasCondition) || runner.Pods(s.namespace).Ever(examples.IsFailed) {
		t.Error("with the gates off, a pod got the condition or failed")
	}
	cluster.Eventually(t, "metrics without ours", func(ctx context.Context) error {
		metrics, err := node.Metrics(ctx)
		if err == nil && metrics.Has("kubelet_startup_tracked_pods") {
			err = errors.New("the metric is there with the gates off")
		}
		return err
	})

	on()
	off()
	s.wait(t, "pod", lacksCondition, examples.IsWaiting("ContainerCreating"))
	on()
	s.wantTransitions(t, "pod", "True/SecretNotFound", "/", "True/SecretNotFound")
}

func testRollback(t *testing.T, s scene, node *cluster.Node) {
	noError(t, node.SetKubelet(t.Context(), cluster.StockKubelet))
	s.create(t, "pod", examples.WithSecretEnv("late"))
	s.wait(t, "pod", examples.IsWaiting("CreateContainerConfigError"), lacksCondition)

	noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet, cluster.AllGates()...))
	s.wait(t, "pod", examples.IsTrue)

	noError(t, node.StopKubelet(t.Context()))
	s.setSecret(t, "late")
	noError(t, node.SetKubelet(t.Context(), cluster.StockKubelet))
	// The stock kubelet leaves alone a condition that it does not know.
	if failure, ok := api.Failing(s.wait(t, "pod", examples.IsRunning, examples.IsTrue)); ok {
		t.Errorf("api.Failing believes the stale condition: %+v", failure)
	}

	noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet, cluster.AllGates()...))
	s.wait(t, "pod", examples.IsResolved)
}
