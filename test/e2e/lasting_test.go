//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	nodev1 "k8s.io/api/node/v1"
	resourcev1 "k8s.io/api/resource/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

var blank = regexp.MustCompile(`\\\$\w+`)

// A pod that the kubelet fails shows that its cause could be seen afresh.
func TestEveryLastingErrorIsConfirmed(t *testing.T) {
	t.Parallel()
	for _, shared := range podExamples {
		lasting := shared.Expect.FailedToStartup
		if lasting.Sentence == "" {
			continue
		}
		t.Run(shared.Name, func(t *testing.T) {
			t.Parallel()
			example := *shared
			pod := example.Subject().DeepCopy()
			noError(t, unstructured.SetNestedField(pod.Object, "0s", "metadata", "annotations", api.FailAfterAnnotation))
			noError(t, unstructured.SetNestedField(pod.Object, string(v1.RestartPolicyNever), "spec", "restartPolicy"))
			example.Manifest = slices.Clone(example.Manifest)
			example.Manifest[slices.Index(example.Manifest, example.Subject())] = pod
			example.Expect = examples.Expect{Needs: example.Expect.Needs, Phase: v1.PodFailed, FailedToStartup: example.Expect.FailedToStartup}

			failed := runExample(t, &example, cluster.Patched).History().Last().Pod
			checkDeadlineEvidence(t, failed)
			sentence := regexp.MustCompile(blank.ReplaceAllString(regexp.QuoteMeta(lasting.Sentence), ".+"))
			if message := api.Condition(&failed.Status).Message; !sentence.MatchString(message) {
				t.Errorf("the message is %q, want %q", message, lasting.Sentence)
			}
		})
	}
}

// newClaim binds a claim "data" to a new volume, which is deleted when the test ends.
func (s scene) newClaim(t *testing.T, spec v1.PersistentVolumeSpec) {
	t.Helper()
	spec.Capacity, spec.AccessModes = v1.ResourceList{v1.ResourceStorage: resource.MustParse("1Mi")}, []v1.PersistentVolumeAccessMode{v1.ReadWriteOnce}
	core := testCluster.Client.CoreV1()
	_, err := core.PersistentVolumes().Create(t.Context(), &v1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: s.namespace}, Spec: spec}, metav1.CreateOptions{})
	noError(t, err)
	t.Cleanup(func() { noError(t, core.PersistentVolumes().Delete(suite, s.namespace, metav1.DeleteOptions{})) })
	_, err = core.PersistentVolumeClaims(s.namespace).Create(t.Context(), &v1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Name: "data"}, Spec: v1.PersistentVolumeClaimSpec{
		VolumeName: s.namespace, StorageClassName: new(""), VolumeMode: spec.VolumeMode, AccessModes: spec.AccessModes, Resources: v1.VolumeResourceRequirements{Requests: spec.Capacity},
	}}, metav1.CreateOptions{})
	noError(t, err)
}

// withClaim skips the scheduler, which would keep some of these pods from the kubelet.
func (s scene) withClaim(pod *v1.Pod) {
	pod.Spec.NodeName = s.node().Name
	examples.WithVolume("data", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}})(pod)
}

func localVolume(path, label string) v1.PersistentVolumeSpec {
	return v1.PersistentVolumeSpec{
		PersistentVolumeSource: v1.PersistentVolumeSource{Local: &v1.LocalVolumeSource{Path: path}},
		NodeAffinity: &v1.VolumeNodeAffinity{Required: &v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{{
			MatchExpressions: []v1.NodeSelectorRequirement{{Key: label, Operator: v1.NodeSelectorOpExists}},
		}}}},
	}
}

func hostPathVolume(path string) v1.PersistentVolumeSpec {
	return v1.PersistentVolumeSpec{PersistentVolumeSource: v1.PersistentVolumeSource{HostPath: &v1.HostPathVolumeSource{Path: path}}}
}

// Each case is a node that is still being set up: True while it lacks the thing, and False once it has it.
func TestANodeThatCatchesUpResolves(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		reason api.Reason
		// lack returns what the pod asks for, and mend supplies it. own is a path that is the scene's alone.
		lack func(t *testing.T, s scene, own string) examples.PodOption
		mend func(t *testing.T, s scene, own string)
	}{
		"a node's label": {
			api.ReasonClaimUnusable,
			func(t *testing.T, s scene, _ string) examples.PodOption {
				s.newClaim(t, localVolume("/tmp", s.namespace))
				return s.withClaim
			},
			func(t *testing.T, s scene, _ string) { s.labelNode(t) },
		},
		"a file in the way": {
			api.ReasonHostPathUnavailable,
			func(t *testing.T, s scene, own string) examples.PodOption {
				s.exec(t, "touch", own)
				return withHostPath("data", own+"/logs", v1.HostPathDirectoryOrCreate)
			},
			func(t *testing.T, s scene, own string) { s.exec(t, "rm", own) },
		},
		"a read-only disk": {
			api.ReasonHostPathUnavailable,
			func(t *testing.T, s scene, own string) examples.PodOption {
				s.exec(t, "mount", "--mkdir", "--types=tmpfs", "--read-only", "tmpfs", own)
				return withHostPath("data", own+"/logs", v1.HostPathUnset)
			},
			func(t *testing.T, s scene, own string) { s.exec(t, "mount", "--options=remount,rw", own) },
		},
		"a private mount": {
			api.ReasonUnsupportedOnNode,
			func(t *testing.T, s scene, own string) examples.PodOption {
				s.exec(t, "mount", "--mkdir", "--types=tmpfs", "--make-private", "tmpfs", own)
				return together(withHostPath("data", own, v1.HostPathUnset), withMain(func(c *v1.Container) {
					c.VolumeMounts[0].MountPropagation = new(v1.MountPropagationHostToContainer)
				}))
			},
			func(t *testing.T, s scene, own string) { s.exec(t, "mount", "--make-shared", own) },
		},
		"a half-written profile": {
			api.ReasonUnsupportedOnNode,
			func(t *testing.T, s scene, _ string) examples.PodOption {
				noError(t, s.node().WriteFile(t.Context(), "/var/lib/kubelet/seccomp/"+s.namespace, []byte("{")))
				return withSeccompProfile(s.namespace)
			},
			func(t *testing.T, s scene, _ string) {
				noError(t, installSeccompProfile(t.Context(), s.node(), s.namespace))
			},
		},
		"a subPath's root": {
			api.ReasonHostPathUnavailable,
			func(_ *testing.T, _ scene, own string) examples.PodOption {
				return together(withHostPath("data", own, v1.HostPathUnset), withMain(func(c *v1.Container) { c.VolumeMounts[0].SubPath = "app" }))
			},
			func(t *testing.T, s scene, own string) { s.exec(t, "mkdir", own) },
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Patched)
			own := "/srv/" + s.namespace
			s.create(t, "pod", tc.lack(t, s, own))
			s.wait(t, "pod", examples.IsTrueFor(tc.reason))
			tc.mend(t, s, own)
			s.wait(t, "pod", examples.IsReady)
			checkResolved(t, s, "pod")
		})
	}
}

// The kubelet has one operation and one back-off for such a volume, however many pods wait for it.
func TestEveryPodOfASharedVolumeIsTold(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.newClaim(t, localVolume("/srv/"+s.namespace, v1.LabelHostname))
	var names []string
	for i := range 8 {
		names = append(names, fmt.Sprint("pod-", i))
		s.create(t, names[i], s.withClaim, examples.WithImage(cluster.AbsentImage))
	}
	for _, name := range names {
		s.wait(t, name, examples.IsTrueFor(api.ReasonHostPathUnavailable))
	}
	s.exec(t, "mkdir", "/srv/"+s.namespace)
	for _, name := range names {
		// The pod has got past its volume, to an image that is absent.
		s.wait(t, name, examples.IsPullFailing, examples.HasSandbox)
	}
}

func TestMountOptionsAreRemoved(t *testing.T) {
	t.Parallel()
	s, spec := newScene(t, cluster.Patched), hostPathVolume("/tmp")
	spec.MountOptions = []string{"noatime"}
	s.newClaim(t, spec)
	s.create(t, "pod", s.withClaim)
	s.wait(t, "pod", examples.IsTrueFor(api.ReasonClaimUnusable))
	_, err := testCluster.Client.CoreV1().PersistentVolumes().Patch(t.Context(), s.namespace, types.MergePatchType, []byte(`{"spec":{"mountOptions":null}}`), metav1.PatchOptions{})
	noError(t, err)
	// The kubelet goes on trying its old copy of the volume for up to two minutes.
	s.wait(t, "pod", examples.IsResolved)
	time.Sleep(retryWindow)
	s.wantTransitions(t, "pod", "True/ClaimUnusable", "False/Resolved")
}

// A stock kubelet gives no event and no waiting reason for these.
func TestErrorsThatOnlyTheLogHad(t *testing.T) {
	t.Parallel()
	t.Run("a hostPath as a Block device", func(t *testing.T) {
		t.Parallel()
		s, spec := newScene(t, cluster.Patched), hostPathVolume("/tmp")
		spec.VolumeMode = new(v1.PersistentVolumeBlock)
		s.newClaim(t, spec)
		s.create(t, "pod", s.withClaim, withDeadline("0s"), withMain(func(c *v1.Container) {
			c.VolumeMounts, c.VolumeDevices = nil, []v1.VolumeDevice{{Name: "data", DevicePath: "/dev/data"}}
		}))
		checkDeadlineEvidence(t, s.wait(t, "pod", examples.IsFailed, examples.IsTrueFor(api.ReasonInvalidVolume)).Pod)
	})
	t.Run("a RuntimeClass goes while an init container runs", func(t *testing.T) {
		t.Parallel()
		s, classes := newScene(t, cluster.Patched), testCluster.Client.NodeV1().RuntimeClasses()
		create := func() {
			_, err := classes.Create(t.Context(), &nodev1.RuntimeClass{ObjectMeta: metav1.ObjectMeta{Name: s.namespace}, Handler: "runc"}, metav1.CreateOptions{})
			noError(t, err)
		}
		create()
		gate := "/srv/" + s.namespace
		s.create(t, "pod", withHostPath("gate", gate, v1.HostPathDirectoryOrCreate), withInit("first"), func(pod *v1.Pod) {
			pod.Spec.RuntimeClassName = &s.namespace
			first := &pod.Spec.InitContainers[0]
			first.Command, first.VolumeMounts = []string{"sh", "-c", "until [ -e /mnt/gate/open ]; do sleep 1; done"}, pod.Spec.Containers[0].VolumeMounts
		})
		s.wait(t, "pod", func(pod *v1.Pod) bool {
			return len(pod.Status.InitContainerStatuses) > 0 && pod.Status.InitContainerStatuses[0].State.Running != nil
		})
		noError(t, classes.Delete(t.Context(), s.namespace, metav1.DeleteOptions{}))
		s.exec(t, "touch", gate+"/open")
		s.wait(t, "pod", examples.IsTrueFor(api.ReasonClusterObjectNotFound))
		create()
		s.wait(t, "pod", examples.IsReady)
		checkResolved(t, s, "pod")
	})
}

func TestAnAllocatedClaimWaitsForItsDriver(t *testing.T) {
	t.Parallel()
	run := runExample(t, podExample(t, "resource-claim-unallocated"), cluster.Patched)
	s, name, claims := sceneOf(run), run.Example.Subject().GetName(), testCluster.Client.ResourceV1().ResourceClaims(run.Namespace)
	cluster.Eventually(t, "the claim to be allocated", func(ctx context.Context) error {
		claim, err := claims.Get(ctx, "one-gpu", metav1.GetOptions{})
		if err != nil {
			return err
		}
		claim.Status.Allocation = &resourcev1.AllocationResult{Devices: resourcev1.DeviceAllocationResult{
			Results: []resourcev1.DeviceRequestAllocationResult{{Request: "gpu", Driver: "gpu.example.com", Pool: "pool", Device: "gpu-0"}},
		}}
		_, err = claims.UpdateStatus(ctx, claim, metav1.UpdateOptions{})
		return err
	})
	s.wait(t, name, examples.IsResolved)
	noError(t, runner.Wait(t.Context(), s.namespace, func() error {
		if !slices.ContainsFunc(run.Events("FailedPrepareDynamicResources"), func(e examples.Event) bool { return strings.Contains(e.Message, "not registered") }) {
			return fmt.Errorf("the kubelet has yet to miss the driver of %s", name)
		}
		return nil
	}))
	s.wantTransitions(t, name, "True/ClaimUnusable", "False/Resolved")
}

// runc sets sysctls in a random order, and the kernel takes this range only after containerd's own setting.
func TestASysctlThatPassesOnALaterTry(t *testing.T) {
	t.Parallel()
	s := newScene(t, cluster.Patched)
	for i := 0; len(runner.Events(s.namespace, "FailedCreatePodSandBox")) == 0; i++ {
		if i == 100 {
			t.Fatal("no sandbox failed, so this shows nothing")
		}
		name := fmt.Sprint("pod-", i)
		s.create(t, name, func(pod *v1.Pod) {
			pod.Spec.SecurityContext = &v1.PodSecurityContext{Sysctls: []v1.Sysctl{{Name: "net.ipv4.ip_local_port_range", Value: "500 65000"}}}
		})
		noError(t, runner.Wait(t.Context(), s.namespace, func() error {
			if !s.history(name).Ever(examples.HasSandbox) && len(runner.Events(s.namespace, "FailedCreatePodSandBox")) == 0 {
				return fmt.Errorf("%s has yet to be tried", name)
			}
			return nil
		}))
	}
	time.Sleep(retryWindow)
	if version, found := runner.Pods(s.namespace).First(examples.HasCondition); found {
		t.Errorf("%s: %s", version.Name, examples.Describe(version.Pod))
	}
}
