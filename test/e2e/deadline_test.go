//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// checkDeadlineEvidence wants a pod that the kubelet failed, and that still says why.
func checkDeadlineEvidence(t *testing.T, pod *v1.Pod) {
	t.Helper()
	failure, ok := api.Aborted(pod)
	if !ok || !examples.IsFailed(pod) || pod.Status.Reason != api.StatusStartupDeadlineExceeded || !strings.Contains(pod.Status.Message, failure.Message) {
		t.Errorf("status reason %q, message %q, %s", pod.Status.Reason, pod.Status.Message, examples.Describe(pod))
	}
	if pod.DeletionTimestamp != nil {
		t.Errorf("pod %s was deleted", pod.Name)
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
		"OnFailure":      {"3s", together(examples.WithSecretEnv("db"), withRestartPolicy(v1.RestartPolicyOnFailure)), examples.Verdict{Reason: api.ReasonSecretNotFound}},
		"image, at once": {"0s", examples.WithImage("BUSYBOX"), examples.Verdict{Reason: api.ReasonInvalidImageName, Names: []string{"BUSYBOX"}}},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", withDeadline(tt.failAfter), tt.cause)
			failed := s.wait(t, "pod", examples.IsFailed)
			s.waitNothingRuns(t, "pod")

			// The docs and the KEP warn of this. It comes only once the volumes are unmounted.
			s.wait(t, "pod", func(pod *v1.Pod) bool {
				return slices.ContainsFunc(pod.Status.ContainerStatuses, func(s v1.ContainerStatus) bool {
					return s.State.Terminated != nil && s.State.Terminated.ExitCode == 137
				})
			})

			// The evidence must outlast the kubelet's clean-up.
			time.Sleep(time.Until(failed.Seen.Add(overdue)))
			history := s.history("pod")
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
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", withDeadline("1h"), examples.WithConfigMapEnv("settings"), func(pod *v1.Pod) {
		pod.Spec.InitContainers = []v1.Container{{
			Name: "sidecar", Image: cluster.BusyboxImage, Command: []string{"sleep", "3600"},
			RestartPolicy: new(v1.ContainerRestartPolicyAlways),
		}}
		pod.Spec.Containers = slices.Insert(pod.Spec.Containers, 0,
			v1.Container{Name: "sibling", Image: cluster.BusyboxImage, Command: []string{"sleep", "3600"}})
	})
	isRunning := func(s v1.ContainerStatus) bool { return s.State.Running != nil }
	// The sibling starts after the sidecar, so both run when the deadline comes.
	s.wait(t, "pod", examples.IsTrue, func(pod *v1.Pod) bool { return slices.ContainsFunc(pod.Status.ContainerStatuses, isRunning) })
	s.annotate(t, "pod", api.FailAfterAnnotation, "0s")
	failed := s.wait(t, "pod", examples.IsFailed, func(pod *v1.Pod) bool {
		return !slices.ContainsFunc(examples.ContainerStatuses(pod), isRunning)
	})
	checkDeadlineEvidence(t, failed.Pod)
	for _, status := range examples.ContainerStatuses(failed.Pod) {
		if got, want := api.HasStarted(&status), status.Name != "main"; got != want {
			t.Errorf("container %s has run: %v, want %v", status.Name, got, want)
		}
	}
	s.waitNothingRuns(t, "pod")
}

func TestDeadlineSparesAPodThatRecovers(t *testing.T) {
	t.Parallel()
	for name, cause := range map[string]examples.PodOption{"env": examples.WithSecretEnv("db"), "volume": examples.WithSecretVolume("db")} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", withDeadline("1h"), cause)
			stuck := s.wait(t, "pod", examples.IsTrue)
			s.setSecret(t, "db")
			// Only now does the deadline come near, so that a slow machine cannot put it before the fix.
			failAfter := (time.Since(stuck.Seen) + overdue).Round(time.Second)
			s.annotate(t, "pod", api.FailAfterAnnotation, failAfter.String())
			s.wait(t, "pod", examples.IsReady, examples.IsResolved)

			time.Sleep(time.Until(stuck.Seen.Add(failAfter + overdue)))
			if last := s.history("pod").Last(); !examples.IsRunning(last.Pod) {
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
		"unparsable": {"soon", v1.RestartPolicyNever, "soon"},
		"no unit":    {"1", v1.RestartPolicyNever, "duration"},
		"negative":   {"-1s", v1.RestartPolicyNever, "-1s"},
	}
	for name, tt := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", withDeadline(tt.failAfter), examples.WithSecretVolume("db"), withRestartPolicy(tt.policy))
			stuck := s.wait(t, "pod", examples.IsTrue)
			event := s.waitEvent(t, api.EventStartupDeadlineIgnored)
			if event.Type != v1.EventTypeWarning || !strings.Contains(event.Message, tt.named) {
				t.Errorf("got a %s event %q, want a Warning that mentions %s", event.Type, event.Message, tt.named)
			}
			time.Sleep(time.Until(stuck.Seen.Add(overdue)))
			checkStillPending(t, s.history("pod"))
		})
	}
}

func TestDeadlineAddedToAStuckPod(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", withRestartPolicy(v1.RestartPolicyNever), examples.WithSecretVolume("db"))
	stuck := s.wait(t, "pod", examples.IsTrue)
	time.Sleep(time.Until(stuck.Seen.Add(overdue)))
	checkStillPending(t, s.history("pod"))

	s.annotate(t, "pod", api.FailAfterAnnotation, "1s")
	checkDeadlineEvidence(t, s.wait(t, "pod", examples.IsFailed).Pod)
}

// No pull here ever ends, so each pod can fail only if the kubelet does not wait for it.
func TestDeadlineDoesNotWaitForAPull(t *testing.T) {
	asRoot := withMain(func(c *v1.Container) { c.SecurityContext = &v1.SecurityContext{RunAsNonRoot: new(true)} })
	for name, cause := range map[string]examples.PodOption{
		"env, before the pull":        together(examples.WithSecretEnv("db"), withSlowSibling()),
		"env, behind the pull":        together(examples.WithSecretEnv("db"), withSlowSibling(), mainLast),
		"subPathExpr":                 together(withSubPathAnnotation(), withSlowSibling()),
		"absent image":                together(withPull("busybox:absent", v1.PullNever), withSlowSibling()),
		"seccomp profile":             together(withSeccompProfile("absent"), withSlowSibling()),
		"image's user":                together(asRoot, withSlowSibling()),
		"image's user, always pulled": together(asRoot, withPull(cluster.PublicImage, v1.PullAlways), withSlowSibling()),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", withDeadline("3s"), cause)
			checkDeadlineEvidence(t, s.wait(t, "pod", examples.IsFailed).Pod)
			s.waitNothingRuns(t, "pod")
		})
	}
}

// Only an attempt shows these, so the kubelet has to ask for one.
func TestDeadlineConfirmsByAnAttempt(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"runtime-handler-missing", "run-as-group-only", "volume-mode-mismatch"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			example, err := examples.Named(name)
			noError(t, err)
			noError(t, unstructured.SetNestedField(example.Subject().Object, "Never", "spec", "restartPolicy"))
			s := sceneOf(runExample(t, example, cluster.Patched))
			s.annotate(t, name, api.FailAfterAnnotation, "0s")
			checkDeadlineEvidence(t, s.wait(t, name, examples.IsFailed).Pod)
		})
	}
}

func TestDeadlineDuringAPostStartHook(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	hook := withMain(func(c *v1.Container) {
		c.Lifecycle = &v1.Lifecycle{PostStart: &v1.LifecycleHandler{Exec: &v1.ExecAction{Command: []string{"sleep", "40"}}}}
	})
	s.create(t, "pod", withRestartPolicy(v1.RestartPolicyNever), hook, examples.WithSecretEnv("first"), withSibling("late", examples.WithSecretEnv("second")))
	s.wait(t, "pod", examples.IsTrue, hasInMessage("second"))
	s.setSecret(t, "first")
	s.waitEvent(t, "Started")

	s.annotate(t, "pod", api.FailAfterAnnotation, "0s")
	s.waitEvent(t, api.StatusStartupDeadlineExceeded)
	s.setSecret(t, "second")
	checkDeadlineEvidence(t, s.wait(t, "pod", examples.IsFailed).Pod)
	s.wantTransitions(t, "pod", "True/SecretNotFound")
}

// No attempt gets as far as the mended step: the registry is down, or a sibling's pull never ends.
func TestDeadlineSparesAMendedPodThatCannotBeTried(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		lack func(unique string) examples.PodOption
		mend func(t *testing.T, s scene)
	}{
		"subPathExpr": {
			func(string) examples.PodOption { return withSubPathAnnotation() },
			func(t *testing.T, s scene) {
				s.setImage(t, "pod", cluster.DownImage)
				s.wait(t, "pod", examples.IsWaiting("ErrImagePull", "ImagePullBackOff"))
				s.annotate(t, "pod", dirAnnotation, "mended")
			},
		},
		"seccomp profile": {
			func(unique string) examples.PodOption { return together(withSeccompProfile(unique), withSlowSibling()) },
			func(t *testing.T, s scene) { noError(t, installSeccompProfile(t.Context(), s.node(), s.namespace)) },
		},
		"absent image": {
			func(unique string) examples.PodOption {
				return together(withPull("busybox:"+unique, v1.PullNever), withSlowSibling())
			},
			func(t *testing.T, s scene) {
				noError(t, s.node().TagImage(t.Context(), cluster.BusyboxImage, "busybox:"+s.namespace))
				s.wait(t, "pod", examples.IsResolved) // The runtime learns of a tag in its own time.
			},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", withRestartPolicy(v1.RestartPolicyNever), tc.lack(s.namespace))
			s.wait(t, "pod", examples.IsTrue)
			tc.mend(t, s)
			s.annotate(t, "pod", api.FailAfterAnnotation, "0s")
			s.wait(t, "pod", func(pod *v1.Pod) bool {
				return examples.IsResolved(pod) || examples.IsPullFailing(pod) || examples.IsFailed(pod)
			})
			time.Sleep(overdue)
			checkStillPending(t, s.history("pod"))
		})
	}
}
