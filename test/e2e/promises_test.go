//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// These test what the KEP promises. Those that take a role or a scene also run on the ask's own kubelet.

// lookWindow is longer than the 10 s after which the kubelet looks at a stuck pod again.
const lookWindow = 12 * time.Second

// besideStock runs the test on a stock kubelet and on that of the role.
func besideStock(t *testing.T, role cluster.Role, test func(*testing.T, scene)) {
	t.Parallel()
	for _, role := range []cluster.Role{cluster.Stock, role} {
		t.Run(string(role), func(t *testing.T) {
			t.Parallel()
			test(t, newScene(t, role))
		})
	}
}

func TestNoLookFreezesAValue(t *testing.T) { testNoLookFreezesAValue(t, cluster.Patched) }

// A stock kubelet does not read the second Secret until the first exists.
func testNoLookFreezesAValue(t *testing.T, role cluster.Role) {
	besideStock(t, role, func(t *testing.T, s scene) {
		s.setImmutableSecret(t, "second", "old")
		s.create(t, "pod", withRestartPolicy(v1.RestartPolicyNever), examples.WithSecretEnv("first"), examples.WithSecretEnv("second"),
			withMain(func(c *v1.Container) { c.Command = []string{"sh", "-c", `test -n "$new"`} }))
		s.wait(t, "pod", examples.IsWaiting("CreateContainerConfigError"))
		time.Sleep(lookWindow)
		s.setImmutableSecret(t, "second", "new")
		// The two Secrets have a watch each, so the node could see the changes in either order.
		time.Sleep(lookWindow)
		s.setSecret(t, "first")
		if pod := s.wait(t, "pod", func(pod *v1.Pod) bool { return examples.IsFailed(pod) || pod.Status.Phase == v1.PodSucceeded }); examples.IsFailed(pod.Pod) {
			t.Error("the container started with the data of the deleted Secret")
		}
	})
}

const frozenCopy = "according to the node's copy of that immutable object"

// With no retry the pod stays stuck, as on a stock kubelet. The message must not claim that the new Secret lacks the key.
func testAFrozenCopyIsNamed(t *testing.T, s scene) {
	s.setImmutableSecret(t, "db", "user")
	s.create(t, "pod", withSecretKey("db", "password"))
	s.wait(t, "pod", examples.IsTrueFor(api.ReasonSecretKeyNotFound), hasInMessage(frozenCopy))
	s.setImmutableSecret(t, "db", "password")
	time.Sleep(retryWindow)
	checkStillPending(t, s.history("pod"))
	s.wantSteady(t, "pod")
}

// withLogin gives the pod the pull Secret for the private images.
func (s scene) withLogin(t *testing.T) examples.PodOption {
	s.writeSecret(t, loginSecret("login", "registry.test", cluster.RegistryPassword))
	return withPullSecret("login")
}

// It restarts the node's kubelet.
func testAnotherTenantsImage(t *testing.T, s scene, node *cluster.Node) {
	owner, image := newScene(t, s.role), cluster.OwnPrivateImage(s.namespace)
	s.create(t, "outsider", withPull(image, v1.PullNever))
	// With the precheck, this one is held and only shows what an attempt would.
	s.create(t, "held", withPull(image, v1.PullNever), examples.WithSecretEnv("absent"))
	owner.create(t, "entitled", withPull(image, v1.PullNever), owner.withLogin(t))
	s.wait(t, "outsider", examples.IsTrueFor(api.ReasonImageNotPresent))
	s.wait(t, "held", examples.IsWaiting("ErrImageNeverPull"), hasInMessage("not available"), hasInMessage("absent"))
	owner.wait(t, "entitled", examples.IsTrueFor(api.ReasonImageNotPresent))
	before := len(s.history("held").Conditions())

	owner.create(t, "puller", examples.WithImage(image), owner.withLogin(t))
	owner.wait(t, "entitled", examples.IsReady, examples.IsResolved)
	time.Sleep(retryWindow)
	if held := s.history("held"); len(held.Conditions()) != before || held.Ever(examples.IsWaiting("CreateContainerConfigError")) {
		t.Errorf("the held pod shows that the image has come: %+v", held.Conditions())
	}
	noError(t, node.RestartKubelet(t.Context()))
	time.Sleep(retryWindow)
	s.wantSteady(t, "outsider")
}

func TestACauseAtALaterStep(t *testing.T) { testACauseAtALaterStep(t, cluster.Patched) }

func testACauseAtALaterStep(t *testing.T, role cluster.Role) {
	t.Parallel()
	s := newScene(t, role)
	s.create(t, "pod", examples.WithSecretVolume("files"), examples.WithSecretEnv("variables"))
	first := s.wait(t, "pod", examples.IsTrue, hasInMessage(`"files"`))
	// The mount's back-off grows meanwhile.
	time.Sleep(retryWindow)
	s.setSecret(t, "files")
	later := s.wait(t, "pod", examples.IsWaiting("CreateContainerConfigError"), examples.IsTrue, func(pod *v1.Pod) bool { return !hasInMessage(`"files"`)(pod) })
	if was, is := api.Condition(&first.Status), api.Condition(&later.Status); !is.LastTransitionTime.Equal(&was.LastTransitionTime) {
		t.Errorf("%+v became %+v", was, is)
	}
	s.setSecret(t, "variables")
	s.wait(t, "pod", examples.IsReady)
	s.wantTransitions(t, "pod", "True/SecretNotFound", "False/Resolved")
}

// withDriverVolume adds an inline volume of the nodes' CSI driver, which refuses to mount it that many times.
func withDriverVolume(t *testing.T, refusals int) examples.PodOption {
	t.Helper()
	// It is the same as that of the examples, which share it.
	driver := &storagev1.CSIDriver{ObjectMeta: metav1.ObjectMeta{Name: "files.podstartup.test"}, Spec: storagev1.CSIDriverSpec{
		AttachRequired: new(false), VolumeLifecycleModes: []storagev1.VolumeLifecycleMode{storagev1.VolumeLifecyclePersistent, storagev1.VolumeLifecycleEphemeral},
	}}
	_, err := testCluster.Client.StorageV1().CSIDrivers().Create(t.Context(), driver, metav1.CreateOptions{})
	noError(t, client.IgnoreAlreadyExists(err))
	return examples.WithVolume("store", v1.VolumeSource{CSI: &v1.CSIVolumeSource{
		Driver: driver.Name, VolumeAttributes: map[string]string{"refusal": "the server is busy", "times": fmt.Sprint(refusals)},
	}})
}

// The test does what secrets-store does: it makes the Secret just after the mount. It is serial, so that it is not late itself.
func TestASecretThatADriverMakesAfterItsMount(t *testing.T) {
	s := newScene(t, cluster.Patched)
	s.create(t, "pod", withDriverVolume(t, 0), examples.WithSecretEnv("synced"))
	s.wait(t, "pod", examples.IsWaiting("CreateContainerConfigError"))
	s.setSecret(t, "synced")
	s.wait(t, "pod", examples.IsReady)
	s.wantTransitions(t, "pod")
}

// One volume lacks its driver, which only an attempt can show, so it is tried every 30 s. The other has a server that is busy.
func TestARetryLeavesAnotherVolumesBackOffAlone(t *testing.T) {
	besideStock(t, cluster.Patched, func(t *testing.T, s scene) {
		s.create(t, "pod", withDriverVolume(t, 1000), examples.WithVolume("data", v1.VolumeSource{FlexVolume: &v1.FlexVolumeSource{Driver: "example.com/absent"}}))
		const refusal = "the server is busy"
		s.waitMountError(t, refusal)
		if s.role == cluster.Patched {
			s.wait(t, "pod", examples.IsTrueFor(api.ReasonUnsupportedOnNode))
		}
		time.Sleep(50 * time.Second)
		for _, event := range runner.Events(s.namespace, "FailedMount") {
			// The waits begin at half a second and double, so try n comes no sooner than 2^(n-2) - 0.5 s after the first.
			span := event.LastTimestamp.Sub(event.FirstTimestamp.Time) + 2*time.Second
			if strings.Contains(event.Message, refusal) && span < time.Second<<event.Count/4 {
				t.Errorf("the volume was tried %d times within %v", event.Count, span)
			}
		}
	})
}
