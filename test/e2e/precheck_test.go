//go:build e2e

package e2e

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// Other tools match waiting reasons and their messages, so a held pod must show the stock kubelet's.
func TestHeldPodsWaitAsOnStock(t *testing.T) {
	for name, spec := range map[string]examples.PodOption{
		"image name":      examples.WithImage("BUSYBOX"),
		"image volume":    withImageVolume("MODEL", v1.PullIfNotPresent),
		"env":             examples.WithSecretEnv("db"),
		"absent image":    together(examples.WithSecretEnv("db"), withPull("busybox:absent", v1.PullNever)),
		"both containers": together(examples.WithConfigMapEnv("settings"), withSibling("second", examples.WithImage("BUSYBOX"))),
		"init container":  together(examples.WithSecretEnv("other"), withInit("first", examples.WithSecretEnv("db"))),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "held", spec)
			s.on(cluster.Stock).create(t, "stock", spec)
			tried := examples.IsWaiting("InvalidImageName", "CreateContainerConfigError", "ErrImageNeverPull")
			if diff := cmp.Diff(states(s.wait(t, "stock", tried)), states(s.wait(t, "held", tried, examples.IsTrue))); diff != "" {
				t.Errorf("(-stock +held):\n%s", diff)
			}
			s.waitNothingRuns(t, "held")
			if s.history("held").Ever(examples.HasEscapedItsHold) {
				t.Error("the held pod got a sandbox")
			}
		})
	}
}

func states(pod examples.Version) (states []v1.ContainerState) {
	for _, status := range examples.ContainerStatuses(pod.Pod) {
		states = append(states, status.State)
	}
	return states
}

// An issuer of certificates makes its Secret only when the pod has an address.
func TestAHeldPodGetsItsAddressInTheEnd(t *testing.T) {
	besideStock(t, cluster.Patched, func(t *testing.T, s scene) {
		s.create(t, "pod", examples.WithSecretEnv("certificate"))
		s.wait(t, "pod", examples.IsWaiting("CreateContainerConfigError"))
		if s.role == cluster.Patched {
			time.Sleep(examples.HoldLimit)
		}
		s.wait(t, "pod", func(pod *v1.Pod) bool { return pod.Status.PodIP != "" })
		s.setSecret(t, "certificate")
		s.wait(t, "pod", examples.IsReady)
	})
}

func TestEnvIsJudgedBeforeThePull(t *testing.T) {
	s := newScene(t, cluster.Patched)
	s.create(t, "own", examples.WithSecretEnv("db"), examples.WithImage(cluster.SlowImage))
	s.create(t, "sibling", examples.WithSecretEnv("db"), withSlowSibling(), mainLast)
	s.wait(t, "own", examples.IsTrueFor(api.ReasonSecretNotFound))
	s.wait(t, "sibling", examples.IsTrueFor(api.ReasonSecretNotFound), examples.HasSandbox)
	s.setSecret(t, "db")
	s.wait(t, "own", examples.IsResolved, examples.HasSandbox)
	s.wait(t, "sibling", examples.IsResolved)
}

// The sidecar never passes its probe, so it may yet be the one to create the Secret.
func TestNothingBehindASidecarIsJudgedEarly(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", examples.WithSecretEnv("db"), withInit("sidecar", withMain(func(c *v1.Container) {
		c.RestartPolicy = new(v1.ContainerRestartPolicyAlways)
		c.StartupProbe = &v1.Probe{ProbeHandler: v1.ProbeHandler{Exec: &v1.ExecAction{Command: []string{"false"}}}, FailureThreshold: 1000}
	})))
	s.waitEvent(t, "Unhealthy")
	s.wantTransitions(t, "pod")
}

func TestAHeldPodCanBeDebugged(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", examples.WithSecretEnv("db"))
	s.wait(t, "pod", examples.IsTrue)
	s.patch(t, "pod", `{"spec":{"ephemeralContainers":[{"name":"debug","image":"`+cluster.BusyboxImage+`","command":["sleep","3600"]}]}}`, "ephemeralcontainers")
	s.wait(t, "pod", func(pod *v1.Pod) bool {
		return len(pod.Status.EphemeralContainerStatuses) > 0 && pod.Status.EphemeralContainerStatuses[0].State.Running != nil
	})
	s.wantSteady(t, "pod")
}

// The node may not read the Secret when the pod arrives, as when its rights lag behind the pod's binding.
// The test is serial, since the API server has to reload its authorizers within the precheck's wait.
func TestASecretThatIsUnreadableAtFirstStillHoldsThePod(t *testing.T) {
	s := newScene(t, cluster.Patched)
	noError(t, testCluster.DenyNodeSecretReads(t.Context(), s.namespace))
	s.create(t, "pod", examples.WithSecretEnv("db"))
	time.Sleep(time.Second)
	noError(t, testCluster.AllowNodeSecretReads(t.Context(), s.namespace))
	s.wait(t, "pod", examples.IsTrueFor(api.ReasonSecretNotFound), examples.IsWaiting("CreateContainerConfigError"))
	if s.history("pod").Ever(examples.HasEscapedItsHold) {
		t.Error("the pod got a sandbox")
	}
}
