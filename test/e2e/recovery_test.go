//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// Each fix gets a run of its own and comes at once, before the mount back-off has grown.
func TestFixResolves(t *testing.T) {
	t.Parallel()
	for _, example := range podExamples {
		if example.Fix == nil && example.Expect.Needs == "" {
			continue
		}
		t.Run(example.Name, func(t *testing.T) {
			t.Parallel()
			run := ownRun(t, example, cluster.Patched)
			if err := run.Fix(t.Context()); err != nil {
				t.Fatal(err)
			}
			name := example.Subject().GetName()
			if _, err := runner.WaitPod(t.Context(), run.Namespace, name, examples.IsReady); err != nil {
				t.Fatal(err)
			}
			if example.Expect.FailedToStartup.Never {
				checkNoVerdict(t, run)
			} else {
				checkResolved(t, run.Namespace, name)
			}
			checkHidden(t, run)
		})
	}
}

// checkResolved checks a Ready pod whose condition was once True.
func checkResolved(t *testing.T, namespace, name string) {
	t.Helper()
	history := runner.Pod(namespace, name)
	transitions := history.Transitions()
	if i := slices.IndexFunc(transitions, func(s string) bool { return s == "False/Resolved" || s == "/" }); i < 1 || i != len(transitions)-1 {
		t.Errorf("want True and then Resolved, once; got %v", transitions)
	}
	if version, found := history.First(func(pod *v1.Pod) bool { return examples.IsRunning(pod) && !examples.IsResolved(pod) }); found {
		t.Errorf("the pod ran before it was Resolved: %s", examples.Describe(version.Pod))
	}
}

// checkOneEventEach is for a quiet pod with one cause: the kubelet may drop a busier pod's events.
func checkOneEventEach(t *testing.T, namespace string) {
	t.Helper()
	// The kubelet sends events in order, so none is still to come after this one.
	if _, err := runner.WaitEvent(t.Context(), namespace, api.EventStartupResolved); err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, event := range runner.Events(namespace, api.EventFailedToStartup, api.EventStartupResolved) {
		got = append(got, fmt.Sprintf("%s %s x%d", event.Type, event.Reason, event.Count))
	}
	slices.Sort(got)
	if want := []string{"Normal StartupResolved x1", "Warning FailedToStartup x1"}; !slices.Equal(got, want) {
		t.Errorf("the events are %q, want %q", got, want)
	}
}

func TestFixOnNodeResolves(t *testing.T) {
	t.Parallel()
	node := testCluster.Node(cluster.Patched)
	// Each thing that the node lacks is named after the namespace, so that no other pod gets it.
	for reason, tc := range map[api.Reason]struct {
		lack   func(unique string) examples.PodOption
		supply func(ctx context.Context, unique string) error
	}{
		api.ReasonHostPathUnavailable: {
			lack: func(unique string) examples.PodOption {
				return examples.WithVolume("data", v1.VolumeSource{HostPath: &v1.HostPathVolumeSource{Path: "/srv/" + unique, Type: new(v1.HostPathFile)}})
			},
			supply: func(ctx context.Context, unique string) error { return node.WriteFile(ctx, "/srv/"+unique, nil) },
		},
		api.ReasonSeccompProfileNotFound: {
			lack: func(unique string) examples.PodOption {
				return func(pod *v1.Pod) {
					pod.Spec.Containers[0].SecurityContext = &v1.SecurityContext{
						SeccompProfile: &v1.SeccompProfile{Type: v1.SeccompProfileTypeLocalhost, LocalhostProfile: &unique},
					}
				}
			},
			supply: func(ctx context.Context, unique string) error {
				return node.WriteFile(ctx, "/var/lib/kubelet/seccomp/"+unique, []byte(`{"defaultAction": "SCMP_ACT_ALLOW"}`))
			},
		},
		api.ReasonImageNotPresent: {
			lack: func(unique string) examples.PodOption {
				return func(pod *v1.Pod) {
					pod.Spec.Containers[0].Image, pod.Spec.Containers[0].ImagePullPolicy = "busybox:"+unique, v1.PullNever
				}
			},
			supply: func(ctx context.Context, unique string) error {
				return node.TagImage(ctx, cluster.BusyboxImage, "busybox:"+unique)
			},
		},
	} {
		t.Run(string(reason), func(t *testing.T) {
			t.Parallel()
			namespace := newNamespace(t)
			startFailingPod(t, examples.NewPod(namespace, "pod", examples.On(cluster.Patched), tc.lack(namespace)), examples.IsTrueFor(reason))
			cluster.Eventually(t, "the node to get what it lacks", func(ctx context.Context) error { return tc.supply(ctx, namespace) })
			if _, err := runner.WaitPod(t.Context(), namespace, "pod", examples.IsReady); err != nil {
				t.Fatal(err)
			}
			checkResolved(t, namespace, "pod")
			checkOneEventEach(t, namespace)
		})
	}
}

// The pull hangs, so the pod stays Pending after its volume is mended.
func TestVolumeConfigErrorGoesBack(t *testing.T) {
	t.Parallel()
	namespace := newNamespace(t)
	pod := examples.NewPod(namespace, "pod", examples.On(cluster.Patched), examples.WithSecretVolume("late"), examples.WithImage(cluster.SlowImage))
	startFailingPod(t, pod, examples.IsTrueFor(api.ReasonSecretNotFound), examples.IsWaiting(api.WaitingVolumeConfigError))

	cluster.Eventually(t, "the Secret to be created", func(ctx context.Context) error {
		_, err := testCluster.Client.CoreV1().Secrets(namespace).Apply(ctx, corev1ac.Secret("late", namespace), metav1.ApplyOptions{FieldManager: "e2e"})
		return err
	})
	if _, err := runner.WaitPod(t.Context(), namespace, "pod", examples.IsResolved, examples.IsWaiting("ContainerCreating")); err != nil {
		t.Fatal(err)
	}
}

func startFailingPod(t *testing.T, pod *v1.Pod, state ...examples.Predicate) {
	t.Helper()
	if err := runner.Create(t.Context(), pod); err != nil {
		t.Fatal(err)
	}
	if _, err := runner.WaitPod(t.Context(), pod.Namespace, pod.Name, state...); err != nil {
		t.Fatal(err)
	}
}
