//go:build e2e

package e2e

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// TestScratchNode has the scratch node to itself, and its parts take turns.
func TestScratchNode(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Parallel()
	node := testCluster.Node(cluster.Scratch)
	for _, part := range []struct {
		name string
		run  func(*testing.T, scene, *cluster.Node)
	}{
		{"restarts", testRestarts}, {"long message", testRestartWithALongMessage}, {"ending", testRestartWhileEnding}, {"retry gate", testRetryGate},
		{"another tenant's image", testAnotherTenantsImage},
		{"gates", testGates}, {"rollback", testRollback}, {"online", testOnline},
		{"cut off", testCutOff}, {"cut off after a rollback", testCutOffAfterARollback},
	} {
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
	s.create(t, "env", examples.WithSecretEnv("absent"))
	s.create(t, "volume", examples.WithSecretVolume("absent"))
	s.create(t, "image", examples.WithImage("BUSYBOX"))
	s.create(t, "runtime", examples.WithImage(cluster.NoCommandImage), func(pod *v1.Pod) {
		pod.Spec.Containers[0].Command, pod.Spec.Containers[0].Args = nil, nil
	})
	s.create(t, "fixed", examples.WithSecretVolume("late"))
	s.create(t, "deadline", examples.WithSecretEnv("absent"), withDeadline("1h"))
	s.create(t, "claim", s.withClaim)
	s.create(t, "medium", examples.WithVolume("data", v1.VolumeSource{EmptyDir: &v1.EmptyDirVolumeSource{Medium: "memory"}}))
	s.create(t, "unmade", withHostPath("data", "/sys/agent", v1.HostPathUnset))
	s.create(t, "pull", examples.WithImage(cluster.AbsentImage))
	static, path := createStaticPod(t, s, node)
	steady := []string{"env", "volume", "image", "runtime", "claim", "medium", "unmade", static}
	for _, name := range append([]string{"fixed", "deadline"}, steady...) {
		s.wait(t, name, examples.IsTrue)
	}
	s.wait(t, "pull", examples.IsPullFailing)
	steady = append(steady, "pull")
	s.waitEvent(t, api.EventStartupDeadlineIgnored)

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

	_, err := node.Exec(t.Context(), "mkdir", "-p", path)
	noError(t, err)
	s.wait(t, static, examples.IsRunning)
	s.wantTransitions(t, static, "True/HostPathUnavailable", "False/Resolved")
}

// Every cause that the message names is mended while the kubelet is down, and those that it only counts are not.
func testRestartWithALongMessage(t *testing.T, s scene, node *cluster.Node) {
	const secrets = 30
	var needs []examples.PodOption
	for i := range secrets - 1 {
		needs = append(needs, examples.WithSecretEnv(fmt.Sprint("secret-", i)))
	}
	s.create(t, "pod", together(needs...), withSibling("counted", examples.WithSecretEnv(fmt.Sprint("secret-", secrets-1))))
	before := api.Condition(&s.wait(t, "pod", examples.IsTrue, hasInMessage(" more"), examples.IsWaiting("CreateContainerConfigError")).Status)

	noError(t, node.StopKubelet(t.Context()))
	for i := range secrets - 1 {
		s.setSecret(t, fmt.Sprint("secret-", i))
	}
	noError(t, node.StartKubelet(t.Context()))
	after := api.Condition(&s.wait(t, "pod", examples.IsTrue, hasInMessage(fmt.Sprint("secret-", secrets-1))).Status)
	s.wantTransitions(t, "pod", "True/SecretNotFound")
	if !after.LastTransitionTime.Equal(&before.LastTransitionTime) {
		t.Errorf("lastTransitionTime moved from %v to %v", before.LastTransitionTime, after.LastTransitionTime)
	}
}

// The sibling ignores SIGTERM, so the pod is still Pending when the kubelet stops.
func testRestartWhileEnding(t *testing.T, s scene, node *cluster.Node) {
	s.create(t, "pod", withRestartPolicy(v1.RestartPolicyNever), examples.WithSecretEnv("late"), withSibling("stubborn"),
		func(pod *v1.Pod) { pod.Spec.TerminationGracePeriodSeconds = new(int64(20)) })
	s.wait(t, "pod", examples.IsTrue, func(pod *v1.Pod) bool { return pod.Status.ContainerStatuses[1].State.Running != nil })
	s.annotate(t, "pod", api.FailAfterAnnotation, "0s")
	s.waitEvent(t, "Killing")

	noError(t, node.StopKubelet(t.Context()))
	s.setSecret(t, "late")
	noError(t, node.StartKubelet(t.Context()))
	checkDeadlineEvidence(t, s.wait(t, "pod", func(pod *v1.Pod) bool { return pod.Status.Phase != v1.PodPending }).Pod)
	s.wantTransitions(t, "pod", "True/SecretNotFound")
}

// Only PodStartupRetry follows an immutable Secret, which shows whether it is on without timing anything.
func testRetryGate(t *testing.T, s scene, node *cluster.Node) {
	stick := func(name string) {
		s.setImmutableSecret(t, name)
		s.create(t, name, withSecretKey(name, "key"))
		s.wait(t, name, examples.IsTrueFor(api.ReasonSecretKeyNotFound), examples.HasSandbox)
		s.setImmutableSecret(t, name, "key")
	}
	noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet, cluster.GateCondition, cluster.GateRetry.Off()))
	stick("reported")
	s.create(t, "pull", examples.WithImage(cluster.AbsentImage))
	// Meanwhile: this kubelet has no deadline, so its events are the controller's proof. No rule has to infer for that.
	installController(t, "--namespaces="+s.namespace)
	s.createNamedJob(t, "job", failingOn(api.PodStartupAborted), examples.WithSecretVolume("absent"))
	time.Sleep(retryWindow)
	s.waitJobEnds(t, "job", batchv1.JobReasonPodFailurePolicy)
	checkStillPending(t, s.history("reported"))
	s.wait(t, "reported", hasInMessage(frozenCopy))
	// Without its own gate, a failing pull shows nothing.
	s.wait(t, "pull", examples.IsWaiting("ErrImagePull", "ImagePullBackOff"))
	s.wantTransitions(t, "pull")

	noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet, cluster.GateCondition, cluster.GateVolumeReason, cluster.GateDeadline))
	stick("retried")
	s.wait(t, "retried", examples.IsRunning)
}

// createStaticPod returns the mirror pod's name, and the host path that it lacks.
func createStaticPod(t *testing.T, s scene, node *cluster.Node) (name, path string) {
	t.Helper()
	path = "/var/tmp/" + s.namespace
	pod := examples.NewPod(s.namespace, "static", withHostPath("host", path, v1.HostPathDirectory), withDeadline("0s"))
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
	// The other gates stay on: they have no effect without the first, and must not be refused.
	off := func() {
		noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet, cluster.GateRetry, cluster.GatePrecheck, cluster.GateVolumeReason, cluster.GatePulls, cluster.GateDeadline))
		wantDeclared(t, node, false)
	}
	on := func() {
		noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet, cluster.AllGates()...))
		s.wait(t, "pod", examples.IsTrue, examples.IsWaiting(api.WaitingVolumeConfigError))
		wantDeclared(t, node, true)
	}

	off()
	s.create(t, "pod", examples.WithSecretVolume("absent"))
	s.create(t, "image", examples.WithImage("BUSYBOX"), withDeadline("0s"))
	s.waitEvent(t, "FailedMount")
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
	if failure, ok := api.Failing(s.wait(t, "pod", examples.IsRunning, examples.IsTrue).Pod); ok {
		t.Errorf("api.Failing believes the stale condition: %+v", failure)
	}

	noError(t, node.SetKubelet(t.Context(), cluster.PatchedKubelet, cluster.AllGates()...))
	s.wait(t, "pod", examples.IsResolved)
}
