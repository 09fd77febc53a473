//go:build e2e && ask

package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	applyv1 "k8s.io/client-go/applyconfigurations/core/v1"

	"github.com/podstartup/podstartup/internal/dev/series"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func init() { clusterOptions.Roles = []cluster.Role{cluster.Stock, cluster.Ask} }

// TestTheAsk runs on a kubelet that is built from the ask's patches alone. The first three parts disturb the cluster, and so come first.
func TestTheAsk(t *testing.T) {
	t.Run("a restart", func(t *testing.T) {
		node := testCluster.Node(cluster.Ask)
		mendOneOfEach(t, func(mend func()) {
			noError(t, node.StopKubelet(t.Context()))
			mend()
			noError(t, node.StartKubelet(t.Context()))
		})
	})
	t.Run("an outage", func(t *testing.T) {
		t.Cleanup(func() { noError(t, testCluster.StartAPIServer(suite)) })
		mendOneOfEach(t, func(mend func()) {
			noError(t, testCluster.StopAPIServer(t.Context()))
			// A kubelet that starts now can read no object at all.
			noError(t, testCluster.Node(cluster.Ask).RestartKubelet(t.Context()))
			time.Sleep(outage)
			noError(t, testCluster.StartAPIServer(t.Context()))
			mend()
		})
		waitCaughtUp(t)
	})
	t.Run("another tenant's image", func(t *testing.T) {
		testAnotherTenantsImage(t, newScene(t, cluster.Ask), testCluster.Node(cluster.Ask))
	})
	t.Run("an immutable Secret's value", func(t *testing.T) { testNoLookFreezesAValue(t, cluster.Ask) })
	t.Run("an immutable Secret's key", func(t *testing.T) {
		t.Parallel()
		testAFrozenCopyIsNamed(t, newScene(t, cluster.Ask))
	})
	t.Run("a cause at a later step", func(t *testing.T) { testACauseAtALaterStep(t, cluster.Ask) })
	t.Run("a fix", func(t *testing.T) {
		t.Parallel()
		mendOneOfEach(t, func(mend func()) { mend() })
	})
	t.Run("a Job's rule", func(t *testing.T) {
		t.Parallel()
		failAJobOnEach(t)
	})
	t.Run("examples", func(t *testing.T) {
		t.Parallel()
		for _, example := range podExamples {
			t.Run(example.Name, func(t *testing.T) {
				t.Parallel()
				run := runExample(t, example, cluster.Ask)
				time.Sleep(retryWindow)
				if checkHidden(t, run); run.Example.Expect.FailedToStartup.Never {
					checkNoVerdict(t, run)
					return
				}
				if checkSteadyVerdict(t, run); example.Fix != nil {
					noError(t, run.Fix(t.Context()))
					sceneOf(run).wait(t, example.Subject().GetName(), examples.IsReady)
					checkResolved(t, sceneOf(run), example.Subject().GetName())
				}
			})
		}
	})
}

// TestOnTheNextKubernetes swaps in a kubelet that is a minor version ahead of the control plane.
// Upstream does not support that skew, so only the ask's own errors are tried.
func TestOnTheNextKubernetes(t *testing.T) {
	next, kubelet, err := series.BuildNext(t.Context())
	noError(t, err)
	node := testCluster.Node(cluster.Ask)
	noError(t, node.RunAsk(t.Context(), kubelet))
	cluster.Eventually(t, "the node to report "+next.Upstream.Version, func(ctx context.Context) error {
		seen, err := testCluster.Client.CoreV1().Nodes().Get(ctx, node.Name, metav1.GetOptions{})
		if err == nil && !strings.HasPrefix(seen.Status.NodeInfo.KubeletVersion, next.Upstream.Version) {
			return fmt.Errorf("it reports %s", seen.Status.NodeInfo.KubeletVersion)
		}
		return err
	})
	t.Run("a fix", func(t *testing.T) { mendOneOfEach(t, func(mend func()) { mend() }) })
	t.Run("a Job's rule", failAJobOnEach)
}

func failAJobOnEach(t *testing.T) {
	for name, e := range seedErrors {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, cluster.Ask)
			s.createJob(t, failingOn(api.PodFailedToStartup), e.spoil(t, s, "thing"), examples.On(s.role))
			s.remove(t, s.waitAnyPod(t, examples.IsTrueFor(e.reason)).Name)
			s.waitJobEnds(t, "job", batchv1.JobReasonPodFailurePolicy)
		})
	}
}

// seedError is one that the ask reports. The pod and what it lacks have the same name.
type seedError struct {
	reason api.Reason
	spoil  func(t *testing.T, s scene, name string) examples.PodOption
	mend   func(t *testing.T, s scene, name string)
}

var seedErrors = func() map[string]seedError {
	image := func(s scene, name string) string { return "busybox:" + s.namespace[len(s.namespace)-5:] + name }
	all := map[string]seedError{
		"image-name": {api.ReasonInvalidImageName,
			func(*testing.T, scene, string) examples.PodOption { return examples.WithImage("BUSYBOX") },
			func(t *testing.T, s scene, name string) { s.setImage(t, name, cluster.BusyboxImage) }},
		"absent-image": {api.ReasonImageNotPresent,
			func(_ *testing.T, s scene, name string) examples.PodOption {
				return withPull(image(s, name), v1.PullNever)
			},
			func(t *testing.T, s scene, name string) {
				noError(t, s.node().TagImage(t.Context(), cluster.BusyboxImage, image(s, name)))
			}},
	}
	// A volume and a variable that each need the key "k".
	for kind, reasons := range map[string][2]api.Reason{
		"secret":    {api.ReasonSecretNotFound, api.ReasonSecretKeyNotFound},
		"configmap": {api.ReasonConfigMapNotFound, api.ReasonConfigMapKeyNotFound},
	} {
		put := func(t *testing.T, s scene, name, key string) {
			if kind == "secret" {
				s.setSecret(t, name, key)
				return
			}
			cluster.Eventually(t, "writing ConfigMap "+name, func(ctx context.Context) error {
				_, err := testCluster.Client.CoreV1().ConfigMaps(s.namespace).
					Apply(ctx, applyv1.ConfigMap(name, s.namespace).WithData(map[string]string{key: ""}), metav1.ApplyOptions{FieldManager: "e2e"})
				return err
			})
		}
		for i, reason := range reasons {
			for _, place := range []string{"variable", "volume"} {
				all[fmt.Sprint(kind, [...]string{"-", "-key-"}[i], place)] = seedError{reason, func(t *testing.T, s scene, name string) examples.PodOption {
					if i == 1 {
						put(t, s, name, "other")
					}
					return needsKey(kind == "secret", place == "volume", name)
				}, func(t *testing.T, s scene, name string) { put(t, s, name, "k") }}
			}
		}
	}
	return all
}()

func needsKey(ofSecret, inVolume bool, name string) examples.PodOption {
	object, items := v1.LocalObjectReference{Name: name}, []v1.KeyToPath{{Key: "k", Path: "k"}}
	switch {
	case ofSecret && inVolume:
		return examples.WithVolume("data", v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: name, Items: items}})
	case inVolume:
		return examples.WithVolume("data", v1.VolumeSource{ConfigMap: &v1.ConfigMapVolumeSource{LocalObjectReference: object, Items: items}})
	case ofSecret:
		return withSecretKey(name, "k")
	}
	return withMain(func(c *v1.Container) {
		c.Env = []v1.EnvVar{{Name: "K", ValueFrom: &v1.EnvVarSource{ConfigMapKeyRef: &v1.ConfigMapKeySelector{LocalObjectReference: object, Key: "k"}}}}
	})
}

// mendOneOfEach has two pods with each error, and a healthy one. disturb is to mend one of each two, which must then run.
// The other's condition must not change at all.
func mendOneOfEach(t *testing.T, disturb func(mend func())) {
	s := newScene(t, cluster.Ask)
	s.setSecret(t, "present")
	s.create(t, "healthy", examples.WithSecretEnv("present"), examples.WithSecretVolume("present"))
	for name, e := range seedErrors {
		for _, pod := range []string{name, name + "-mended"} {
			s.create(t, pod, e.spoil(t, s, pod))
		}
	}
	for name, e := range seedErrors {
		s.wait(t, name, examples.IsTrueFor(e.reason))
		s.wait(t, name+"-mended", examples.IsTrueFor(e.reason))
	}
	disturb(func() {
		for name, e := range seedErrors {
			e.mend(t, s, name+"-mended")
		}
	})
	for name, e := range seedErrors {
		s.wait(t, name+"-mended", examples.IsReady)
		s.wantTransitions(t, name+"-mended", "True/"+string(e.reason), "False/Resolved")
	}
	time.Sleep(retryWindow)
	for name := range seedErrors {
		s.wantSteady(t, name)
	}
	s.wait(t, "healthy", examples.IsReady)
	s.wantTransitions(t, "healthy")
}
