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
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// Each fix gets a run of its own and comes at once, before the mount back-off has grown.
func TestFixResolves(t *testing.T) {
	t.Parallel()
	for _, example := range podExamples {
		if example.Fix == nil && example.Expect.Needs != examples.NeedUnreadableSecrets {
			continue
		}
		t.Run(example.Name, func(t *testing.T) {
			t.Parallel()
			run := runExample(t, example, cluster.Patched)
			if err := run.Fix(t.Context()); err != nil {
				t.Fatal(err)
			}
			if example.Expect.Needs == examples.NeedUnreadableSecrets {
				time.Sleep(time.Minute) // The refused watch's back-off. With the mount's, it can outlast one wait.
			}
			name := example.Subject().GetName()
			sceneOf(run).wait(t, name, examples.IsReady)
			if example.Expect.FailedToStartup.Never {
				checkNoVerdict(t, run)
			} else {
				checkResolved(t, sceneOf(run), name)
			}
			checkHidden(t, run)
		})
	}
}

// checkResolved checks a Ready pod whose condition was once True.
func checkResolved(t *testing.T, s scene, name string) {
	t.Helper()
	history := s.history(name)
	transitions := history.Transitions()
	if i := slices.IndexFunc(transitions, func(to string) bool { return to == "False/Resolved" || to == "/" }); i < 1 || i != len(transitions)-1 {
		t.Errorf("want True and then Resolved, once; got %v", transitions)
	}
	if version, found := history.First(func(pod *v1.Pod) bool { return examples.IsRunning(pod) && !examples.IsResolved(pod) }); found {
		t.Errorf("the pod ran before it was Resolved: %s", examples.Describe(version.Pod))
	}
}

// checkOneEventEach is for a quiet pod with one cause: the kubelet may drop a busier pod's events.
func checkOneEventEach(t *testing.T, s scene) {
	t.Helper()
	// The kubelet sends events in order, so none is still to come after this one.
	s.waitEvent(t, api.EventStartupResolved)
	var got []string
	for _, event := range runner.Events(s.namespace, api.EventFailedToStartup, api.EventStartupResolved) {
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
			lack:   func(unique string) examples.PodOption { return withHostPath("data", "/srv/"+unique, v1.HostPathFile) },
			supply: func(ctx context.Context, unique string) error { return node.WriteFile(ctx, "/srv/"+unique, nil) },
		},
		api.ReasonSeccompProfileNotFound: {
			lack:   withSeccompProfile,
			supply: func(ctx context.Context, unique string) error { return installSeccompProfile(ctx, node, unique) },
		},
		api.ReasonImageNotPresent: {
			lack: func(unique string) examples.PodOption { return withPull("busybox:"+unique, v1.PullNever) },
			supply: func(ctx context.Context, unique string) error {
				return node.TagImage(ctx, cluster.BusyboxImage, "busybox:"+unique)
			},
		},
	} {
		t.Run(string(reason), func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			s.create(t, "pod", tc.lack(s.namespace))
			s.wait(t, "pod", examples.IsTrueFor(reason))
			cluster.Eventually(t, "the node to get what it lacks", func(ctx context.Context) error { return tc.supply(ctx, s.namespace) })
			s.wait(t, "pod", examples.IsReady)
			checkResolved(t, s, "pod")
			checkOneEventEach(t, s)
		})
	}
}

// The pull hangs, so the pod stays Pending after its volume is mended.
func TestVolumeConfigErrorGoesBack(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", examples.WithSecretVolume("late"), examples.WithImage(cluster.SlowImage))
	s.wait(t, "pod", examples.IsTrueFor(api.ReasonSecretNotFound), examples.IsWaiting(api.WaitingVolumeConfigError))
	s.setSecret(t, "late")
	s.wait(t, "pod", examples.IsResolved, examples.IsWaiting("ContainerCreating"))
}

// The kubelet stops watching an immutable Secret, so on a stock one these pods never start.
func TestImmutableSecretIsMadeAgain(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.setImmutableSecret(t, "db", "user")
	s.setImmutableSecret(t, "shared", "user")
	s.create(t, "env", withSecretKey("db", "password"))
	s.create(t, "volume", examples.WithVolume("db", v1.VolumeSource{Secret: &v1.SecretVolumeSource{
		SecretName: "db", Items: []v1.KeyToPath{{Key: "password", Path: "password"}},
	}}))
	s.create(t, "holder", withSecretKey("shared", "user"))
	s.wait(t, "env", examples.IsTrueFor(api.ReasonSecretKeyNotFound))
	s.wait(t, "volume", examples.IsTrueFor(api.ReasonSecretKeyNotFound))
	s.wait(t, "holder", examples.IsReady)

	s.setImmutableSecret(t, "db", "password")
	s.setImmutableSecret(t, "shared", "password")
	// The node still has the copy that the running pod read.
	s.create(t, "newcomer", withSecretKey("shared", "password"))
	for _, name := range []string{"env", "volume"} {
		s.wait(t, name, examples.IsReady)
		checkResolved(t, s, name)
	}
	s.wait(t, "newcomer", examples.IsReady)
	s.wantTransitions(t, "newcomer")
}

// On a stock kubelet those files never change either.
func TestARunningPodKeepsItsImmutableFiles(t *testing.T) {
	t.Parallel()
	s, name := newScene(t, cluster.Patched), v1.LocalObjectReference{Name: "shared"}
	makeBoth := func(key string) {
		s.setImmutableSecret(t, name.Name, key)
		configMaps := testCluster.Client.CoreV1().ConfigMaps(s.namespace)
		noError(t, client.IgnoreNotFound(configMaps.Delete(t.Context(), name.Name, metav1.DeleteOptions{})))
		_, err := configMaps.Create(t.Context(), &v1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: name.Name}, Immutable: new(true), Data: map[string]string{key: ""}}, metav1.CreateOptions{})
		noError(t, err)
	}
	volumes := func(items ...v1.KeyToPath) examples.PodOption {
		return together(
			examples.WithVolume("secret", v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: name.Name, Items: items}}),
			examples.WithVolume("config", v1.VolumeSource{ConfigMap: &v1.ConfigMapVolumeSource{LocalObjectReference: name}}),
			// The last file shows that the kubelet has written the volumes again.
			examples.WithVolume("both", v1.VolumeSource{Projected: &v1.ProjectedVolumeSource{Sources: []v1.VolumeProjection{
				{Secret: &v1.SecretProjection{LocalObjectReference: name, Items: items}},
				{DownwardAPI: &v1.DownwardAPIProjection{Items: []v1.DownwardAPIVolumeFile{{Path: ".notes", FieldRef: &v1.ObjectFieldSelector{FieldPath: "metadata.annotations"}}}}},
			}}}))
	}
	makeBoth("old")
	s.create(t, "running", volumes())
	s.wait(t, "running", examples.IsReady)
	makeBoth("new")
	s.create(t, "newcomer", volumes(v1.KeyToPath{Key: "new", Path: "new"}))
	s.wait(t, "newcomer", examples.IsReady)
	s.wantTransitions(t, "newcomer")

	for pod, want := range map[string]string{"running": "old old old", "newcomer": "new old new"} {
		s.annotate(t, pod, "remount", "")
		dir := "/var/lib/kubelet/pods/" + string(s.history(pod).Last().UID) + "/volumes/kubernetes.io~"
		cluster.Eventually(t, "a remount", func(ctx context.Context) error {
			_, err := s.node().Exec(ctx, "grep", "remount", dir+"projected/both/.notes")
			return err
		})
		var files []string
		for _, volume := range []string{"secret/secret", "configmap/config", "projected/both"} {
			listed, err := s.node().Exec(t.Context(), "ls", dir+volume)
			noError(t, err)
			files = append(files, strings.Fields(listed)...)
		}
		if got := strings.Join(files, " "); got != want {
			t.Errorf("%s has the files %q, want %q", pod, got, want)
		}
	}
}

// The sibling's pull never ends, so no attempt can show the fix.
func TestAValueIsMendedWhileTheWorkerPulls(t *testing.T) {
	t.Parallel()
	s, secret := newScene(t, cluster.Patched), newSecret("db", []string{"key"})
	secret.Data["key"] = []byte{0xff}
	s.writeSecret(t, secret)
	s.create(t, "pod", withSecretKey("db", "key"), withMain(func(c *v1.Container) { c.Args = []string{"$(db_key)"} }), withSlowSibling())
	s.wait(t, "pod", examples.IsTrueFor(api.ReasonInvalidEnvironment))
	mended := time.Now()
	s.setSecret(t, "db", "key")
	if resolved := s.wait(t, "pod", examples.IsResolved); resolved.Seen.Before(mended) {
		t.Error("the condition was Resolved before the fix")
	}
}

func installSeccompProfile(ctx context.Context, node *cluster.Node, name string) error {
	return node.WriteFile(ctx, "/var/lib/kubelet/seccomp/"+name, []byte(`{"defaultAction": "SCMP_ACT_ALLOW"}`))
}
