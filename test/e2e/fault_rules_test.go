//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func TestOneCauseReplacesAnother(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", withSecretKey("db", "password"))
	first := s.wait(t, "pod", examples.IsTrueFor(api.ReasonSecretNotFound))
	s.setSecret(t, "db", "user")
	second := s.wait(t, "pod", examples.IsTrueFor(api.ReasonSecretKeyNotFound))
	s.setSecret(t, "db", "password")
	s.wait(t, "pod", examples.IsRunning)

	s.wantTransitions(t, "pod", "True/SecretNotFound", "True/SecretKeyNotFound", "False/Resolved")
	if a, b := api.Condition(&first.Status), api.Condition(&second.Status); !a.LastTransitionTime.Equal(&b.LastTransitionTime) {
		t.Errorf("lastTransitionTime moved from %v to %v", a.LastTransitionTime, b.LastTransitionTime)
	}
}

// The pull never ends, so only a verdict from outside the pod worker can be seen.
func TestVerdictsDoNotWaitForThePodWorker(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", examples.WithSecretEnv("db"), withSlowSibling())
	s.wait(t, "pod", examples.IsTrueFor(api.ReasonSecretNotFound))
	s.setSecret(t, "db")
	s.wait(t, "pod", examples.IsResolved)
}

func TestImageFixedBehindABrokenVolume(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", examples.WithImage("BUSYBOX"), examples.WithSecretVolume("db"))
	s.wait(t, "pod", examples.IsTrueFor(api.ReasonInvalidImageName), examples.IsWaiting(api.WaitingVolumeConfigError))
	s.setImage(t, "pod", cluster.BusyboxImage)
	s.wait(t, "pod", examples.IsTrueFor(api.ReasonSecretNotFound))
	s.setSecret(t, "db")
	s.wait(t, "pod", examples.IsRunning)
	s.wantTransitions(t, "pod", "True/InvalidImageName", "True/SecretNotFound", "False/Resolved")
}

func TestMessageStaysWithinItsLimit(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.setSecret(t, "db")
	var keys []examples.PodOption
	for i := range 200 {
		keys = append(keys, withSecretKey("db", fmt.Sprint("key", i)))
	}
	s.create(t, "references", keys...)
	s.create(t, "image", examples.WithImage("\x1b[2J"+strings.Repeat("É", 5<<10)))

	for name, part := range map[string]string{"references": " more", "image": `\x1b[2JÉ`} {
		message := api.Condition(&s.wait(t, name, examples.IsTrue).Status).Message
		checkMessageBounds(t, message)
		if !strings.Contains(message, part) {
			t.Errorf("%s: want %q in %q", name, part, message)
		}
	}
}

func TestUsersTextIsNotTakenForOurs(t *testing.T) {
	t.Parallel()
	const text = "disk image "
	for reason, lack := range map[api.Reason]examples.PodOption{
		api.ReasonHostPathUnavailable:    withHostPath("data", "/srv/"+text, v1.HostPathDirectory),
		api.ReasonSeccompProfileNotFound: withSeccompProfile(text),
		api.ReasonInvalidSubPath:         together(withSubPathAnnotation(), withMain(func(c *v1.Container) { c.VolumeMounts[0].SubPathExpr += text })),
	} {
		t.Run(string(reason), func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", lack)
			s.wait(t, "pod", examples.IsTrueFor(reason), hasInMessage(text))
		})
	}
}

func TestDeletedPodFailsWithTheCondition(t *testing.T) {
	t.Parallel()
	for name, broken := range map[string]examples.PodOption{
		"image":  examples.WithImage("BUSYBOX"),
		"env":    examples.WithSecretEnv("db"),
		"volume": examples.WithSecretVolume("db"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			// As the Job controller's finalizer does, this one keeps the Failed pod to be read.
			s.create(t, "pod", broken, func(pod *v1.Pod) { pod.Finalizers = []string{"podstartup.test/keep"} })
			t.Cleanup(func() { s.patch(t, "pod", `{"metadata":{"finalizers":null}}`) })
			stuck := s.wait(t, "pod", examples.IsTrue)
			s.remove(t, "pod")
			failed := s.wait(t, "pod", examples.IsFailed)

			if diff := cmp.Diff(api.Condition(&stuck.Status), api.Condition(&failed.Status)); diff != "" {
				t.Error(diff)
			}
			if _, ok := api.Failed(failed.Pod); !ok {
				t.Errorf("api.Failed is false for %s", examples.Describe(failed.Pod))
			}
		})
	}
}

func TestRecreatedPodStartsClean(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", examples.WithSecretVolume("db"))
	first := s.wait(t, "pod", examples.IsTrue)
	s.remove(t, "pod")
	if _, err := runner.WaitGone(t.Context(), s.namespace, "pod"); err != nil {
		t.Fatal(err)
	}

	s.create(t, "pod")
	s.wait(t, "pod", examples.IsRunning)
	if s.history("pod").Ever(func(pod *v1.Pod) bool { return pod.UID != first.UID && examples.HasCondition(pod) }) {
		t.Error("the new pod got the old one's condition")
	}
}

// Each path and image is new to the node, and the registry takes some seconds over the pull.
func TestWhatAPodProvidesIsNotMissing(t *testing.T) {
	t.Parallel()
	image := cluster.LateImage
	done := withMain(func(c *v1.Container) { c.Command = []string{"true"} })
	for name, spec := range map[string]func(unique string) examples.PodOption{
		"files in its own directory": func(unique string) examples.PodOption {
			var files []examples.PodOption
			for i := range 8 {
				files = append(files, withHostPath(fmt.Sprint("file", i), fmt.Sprintf("/tmp/%s/%d.txt", unique, i), v1.HostPathFileOrCreate))
			}
			return together(together(files...), withHostPath("above", "/tmp/"+unique, v1.HostPathDirectory),
				withHostPath("below", "/tmp/"+unique+"/below", v1.HostPathDirectoryOrCreate))
		},
		"a sibling's pull": func(unique string) examples.PodOption {
			return together(withPull(image(unique), v1.PullNever), withSibling("second", examples.WithImage(image(unique))))
		},
		"an init container's pull, for a volume": func(unique string) examples.PodOption {
			return together(withImageVolume(image(unique), v1.PullNever), withInit("fetch", examples.WithImage(image(unique)), done))
		},
		"a sibling's pull, for a volume": func(unique string) examples.PodOption {
			return together(withImageVolume(image(unique), v1.PullNever), withSibling("second", examples.WithImage(image(unique))))
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", spec(s.namespace))
			s.wait(t, "pod", examples.IsReady)
			s.wantTransitions(t, "pod")
		})
	}
}

// Neither provider ever gets to its work here, so the pod stays Pending, and its deadline must not strike.
func TestWhatAPodMayYetProvideIsNotMissing(t *testing.T) {
	t.Parallel()
	driver := examples.WithVolume("store", v1.VolumeSource{CSI: &v1.CSIVolumeSource{Driver: "vault.example.com"}})
	for name, tc := range map[string]struct {
		spec    examples.PodOption
		waiting string
	}{
		"a driver's Secret, in env":      {together(driver, examples.WithSecretEnv("synced")), "ContainerCreating"},
		"a driver's Secret, in a volume": {together(driver, examples.WithSecretVolume("synced")), "ContainerCreating"},
		"a sidecar's profile": {together(withSeccompProfile("late.json"), withHostPath("host", "/var/lib/kubelet/seccomp", v1.HostPathDirectoryOrCreate), withInit("installer"), func(pod *v1.Pod) {
			installer := &pod.Spec.InitContainers[0]
			installer.RestartPolicy, installer.VolumeMounts = new(v1.ContainerRestartPolicyAlways), pod.Spec.Containers[0].VolumeMounts
		}), "CreateContainerError"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", withDeadline("0s"), tc.spec)
			s.wait(t, "pod", examples.IsWaiting(tc.waiting))
			time.Sleep(overdue)
			s.wantTransitions(t, "pod")
			checkStillPending(t, s.history("pod"))
		})
	}
}
