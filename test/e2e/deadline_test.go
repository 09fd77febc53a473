//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// startDeadlinePod creates a pod with restartPolicy Never on the patched node.
func startDeadlinePod(t *testing.T, failAfter string, options ...examples.PodOption) *v1.Pod {
	t.Helper()
	pod := examples.NewPod(newNamespace(t), "deadline", examples.WithAnnotation(api.FailAfterAnnotation, failAfter))
	pod.Spec.RestartPolicy = v1.RestartPolicyNever
	pod.Spec.NodeSelector = cluster.Patched.Selector()
	for _, option := range options {
		option(pod)
	}
	if err := runner.Create(t.Context(), pod); err != nil {
		t.Fatal(err)
	}
	return pod
}

func waitDeadlinePod(t *testing.T, pod *v1.Pod, predicates ...examples.Predicate) examples.Version {
	t.Helper()
	version, err := runner.WaitPod(t.Context(), pod.Namespace, pod.Name, predicates...)
	if err != nil {
		t.Fatal(err)
	}
	return version
}

// checkDeadlineEvidence wants a pod that the kubelet failed, and that still says why.
func checkDeadlineEvidence(t *testing.T, pod *v1.Pod) {
	t.Helper()
	failure, ok := api.Failed(pod)
	if !ok || pod.Status.Reason != api.StatusStartupDeadlineExceeded || !strings.Contains(pod.Status.Message, failure.Message) {
		t.Errorf("status reason %q, message %q, %s", pod.Status.Reason, pod.Status.Message, examples.Describe(pod))
	}
	if pod.DeletionTimestamp != nil {
		t.Errorf("pod %s was deleted", pod.Name)
	}
}

// waitSandboxStopped asks the runtime, not the kubelet, that nothing of the pod runs.
func waitSandboxStopped(t *testing.T, pod *v1.Pod) {
	t.Helper()
	label := "io.kubernetes.pod.uid=" + string(pod.UID)
	for _, list := range [][]string{{"crictl", "ps"}, {"crictl", "pods", "--state=ready"}} {
		cluster.Eventually(t, strings.Join(list, " ")+" to be empty", func(ctx context.Context) error {
			ids, err := testCluster.Node(cluster.Patched).Exec(ctx, append(list, "--quiet", "--label", label)...)
			if err == nil && strings.TrimSpace(ids) != "" {
				return fmt.Errorf("it has %s", ids)
			}
			return err
		})
	}
}

func TestDeadlineFailsThePod(t *testing.T) {
	t.Parallel()
	tests := map[string]struct {
		failAfter string
		cause     examples.PodOption
		verdict   examples.Verdict
	}{
		"env":            {"3s", examples.WithSecretEnv("db"), examples.Verdict{Reason: api.ReasonSecretNotFound, Names: []string{"main", "db"}}},
		"volume":         {"3s", examples.WithSecretVolume("tls"), examples.Verdict{Reason: api.ReasonSecretNotFound, Names: []string{"tls"}}},
		"image, at once": {"0s", examples.WithImage("BUSYBOX"), examples.Verdict{Reason: api.ReasonInvalidImageName, Names: []string{"BUSYBOX"}}},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pod := startDeadlinePod(t, tt.failAfter, tt.cause)
			failed := waitDeadlinePod(t, pod, examples.IsFailed)
			waitSandboxStopped(t, failed.Pod)

			// The evidence must outlast the kubelet's clean-up.
			time.Sleep(time.Until(failed.Seen.Add(overdue)))
			history := runner.Pod(pod.Namespace, pod.Name)
			for _, version := range []examples.Version{failed, history.Last()} {
				checkDeadlineEvidence(t, version.Pod)
				if err := tt.verdict.Match(version.Pod); err != nil {
					t.Error(err)
				}
			}
			if values := history.Conditions(); len(values) != 1 {
				t.Errorf("the condition took these values, want one: %v", values)
			}
		})
	}
}

func TestDeadlineStopsRunningContainers(t *testing.T) {
	t.Parallel()
	// The sidecar must be running before "main" is tried, so it is when the clock starts.
	pod := startDeadlinePod(t, "5s", examples.WithConfigMapEnv("settings"), func(pod *v1.Pod) {
		pod.Spec.InitContainers = []v1.Container{{
			Name: "sidecar", Image: cluster.BusyboxImage, Command: []string{"sleep", "3600"},
			RestartPolicy: new(v1.ContainerRestartPolicyAlways),
		}}
		pod.Spec.Containers = slices.Insert(pod.Spec.Containers, 0,
			v1.Container{Name: "sibling", Image: cluster.BusyboxImage, Command: []string{"sleep", "3600"}})
	})
	failed := waitDeadlinePod(t, pod, examples.IsFailed, func(pod *v1.Pod) bool {
		return !slices.ContainsFunc(examples.ContainerStatuses(pod), func(s v1.ContainerStatus) bool { return s.State.Running != nil })
	})
	checkDeadlineEvidence(t, failed.Pod)
	for _, status := range examples.ContainerStatuses(failed.Pod) {
		if got, want := api.HasStarted(&status), status.Name != "main"; got != want {
			t.Errorf("container %s has run: %v, want %v", status.Name, got, want)
		}
	}
	waitSandboxStopped(t, failed.Pod)
}

func TestDeadlineSparesAPodThatRecovers(t *testing.T) {
	t.Parallel()
	// Only the Secret's creation has to win the race, since the kubelet looks again before it acts.
	const failAfter = 75 * time.Second
	for name, cause := range map[string]examples.PodOption{"env": examples.WithSecretEnv("db"), "volume": examples.WithSecretVolume("db")} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pod := startDeadlinePod(t, failAfter.String(), cause)
			stuck := waitDeadlinePod(t, pod, examples.IsTrue)
			cluster.Eventually(t, "the Secret to be created", func(ctx context.Context) error {
				secret := &v1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "db"}}
				if _, err := testCluster.Client.CoreV1().Secrets(pod.Namespace).Create(ctx, secret, metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
					return err
				}
				return nil
			})
			waitDeadlinePod(t, pod, examples.IsReady, examples.IsResolved)

			time.Sleep(time.Until(stuck.Seen.Add(failAfter + overdue)))
			if last := runner.Pod(pod.Namespace, pod.Name).Last(); !examples.IsRunning(last.Pod) {
				t.Errorf("after its old deadline the pod has %s", examples.Describe(last.Pod))
			}
		})
	}
}

func TestDeadlineIsIgnored(t *testing.T) {
	t.Parallel()
	tests := map[string]struct {
		failAfter string
		policy    v1.RestartPolicy
		// named is what the Warning must mention.
		named string
	}{
		"Always":     {"1s", v1.RestartPolicyAlways, "restartPolicy"},
		"OnFailure":  {"1s", v1.RestartPolicyOnFailure, "restartPolicy"},
		"unparsable": {"soon", v1.RestartPolicyNever, "soon"},
		"no unit":    {"1", v1.RestartPolicyNever, "duration"},
		"negative":   {"-1s", v1.RestartPolicyNever, "-1s"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			pod := startDeadlinePod(t, tt.failAfter, examples.WithSecretVolume("db"), func(pod *v1.Pod) { pod.Spec.RestartPolicy = tt.policy })
			stuck := waitDeadlinePod(t, pod, examples.IsTrue)
			event, err := runner.WaitEvent(t.Context(), pod.Namespace, api.EventStartupDeadlineIgnored)
			if err != nil {
				t.Fatal(err)
			}
			if event.Type != v1.EventTypeWarning || !strings.Contains(event.Message, tt.named) {
				t.Errorf("got a %s event %q, want a Warning that mentions %s", event.Type, event.Message, tt.named)
			}
			time.Sleep(time.Until(stuck.Seen.Add(overdue)))
			checkStillPending(t, runner.Pod(pod.Namespace, pod.Name))
		})
	}
}

func TestDeadlineAddedToAStuckPod(t *testing.T) {
	t.Parallel()
	pod := startDeadlinePod(t, "", examples.WithSecretVolume("db"), func(pod *v1.Pod) { pod.Annotations = nil })
	stuck := waitDeadlinePod(t, pod, examples.IsTrue)
	time.Sleep(time.Until(stuck.Seen.Add(overdue)))
	checkStillPending(t, runner.Pod(pod.Namespace, pod.Name))

	mergePatchPod(t, pod, fmt.Sprintf(`{"metadata": {"annotations": {%q: "1s"}}}`, api.FailAfterAnnotation))
	checkDeadlineEvidence(t, waitDeadlinePod(t, pod, examples.IsFailed).Pod)
}
