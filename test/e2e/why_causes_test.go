//go:build e2e

package e2e

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func TestWhyTellsAFullNodeFromASmallOne(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Stock)
	node, err := testCluster.Client.CoreV1().Nodes().Get(t.Context(), s.node().Name, metav1.GetOptions{})
	noError(t, err)
	tenths := func(n int64) examples.PodOption {
		return withMain(func(c *v1.Container) {
			size := resource.NewQuantity(node.Status.Allocatable.StorageEphemeral().Value()/10*n, resource.BinarySI)
			c.Resources.Requests = v1.ResourceList{v1.ResourceEphemeralStorage: *size}
		})
	}
	s.create(t, "first", tenths(6))
	s.wait(t, "first", examples.IsReady)
	for name, test := range map[string]struct {
		tenths int64
		want   api.Reason
	}{"second": {6, api.ReasonInsufficientResources}, "huge": {11, api.ReasonRequestTooLarge}} {
		s.create(t, name, tenths(test.tenths))
		awaitWhy(t, blockedBy(test.want, 1), "-n", s.namespace, "pod/"+name)
	}
}

func TestWhyAfterTheJobsPodHasGone(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	for _, role := range []cluster.Role{cluster.Patched, cluster.Stock} {
		t.Run(string(role), func(t *testing.T) {
			t.Parallel()
			s := newScene(t, role)
			s.createJob(t, batchv1.JobSpec{}, examples.On(role), examples.WithSecretVolume("tls"))
			s.waitMountError(t, `secret "tls" not found`) // The first may only say that the cache was slow.
			if role == cluster.Patched {
				s.waitEvent(t, api.EventFailedToStartup)
			}
			s.kubectl(t, "patch", "job/job", "--patch", `{"spec": {"activeDeadlineSeconds": 1}}`)
			s.kubectl(t, "wait", "pods", "--all", "--for=delete", "--timeout=3m")
			awaitWhy(t, func(d diagnose.Diagnosis) bool {
				return blockedBy(api.ReasonSecretNotFound, 1)(d) && d.Blocker.Source == d.Object && d.Blocker.Inferred == (role == cluster.Stock)
			}, "-n", s.namespace, "job/job")
		})
	}
}

func TestWhyNamesWhatLeavesNoNode(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	for name, test := range map[string]struct {
		target string
		then   [][]string
		says   []string
	}{
		"class-has-no-device": {"pod/sample", nil, []string{`-gpu", and `, "ResourceSlice"}},
		"spread-label-absent": {"deploy/web", nil, []string{`the label "example.test/rack" for its topology spread`, "topologyKey"}},
		"claims-clash":        {"pod/sample", nil, []string{`of claim "here", and a node with`, `of claim "there", and no one node`}},
		"surge-port-held": {
			"ds/edge", [][]string{{"rollout", "status", "ds/edge", "--timeout=5m"}, {"set", "env", "ds/edge", "RELEASE=2"}},
			[]string{"hostPort 18645; the rollout's old pod", "set maxSurge to 0"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := sceneWithCause(t, name)
			for _, command := range test.then {
				s.kubectl(t, command...)
			}
			awaitWhyText(t, why.ExitAct, test.says, "-n", s.namespace, test.target)
		})
	}
}

// sceneWithCause applies a manifest of testdata/causes in a new namespace.
func sceneWithCause(t *testing.T, name string) scene {
	t.Helper()
	s, file := newScene(t, cluster.Patched), filepath.Join(t.TempDir(), "manifest.yaml")
	text, err := os.ReadFile(filepath.Join("testdata", "causes", name+".yaml"))
	noError(t, err)
	noError(t, os.WriteFile(file, []byte(strings.NewReplacer("NAMESPACE", s.namespace, "NODE_NAME", s.node().Name).Replace(string(text))), 0o600))
	s.applyUntilTheEnd(t, file)
	return s
}

func TestWhyFindsAWebhookThatRefusesItsOwnPods(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := sceneWithCause(t, "webhook-guards-itself")
	cluster.Eventually(t, "the webhook is called", func(ctx context.Context) error {
		return examples.CheckWebhookRefuses(ctx, testCluster, s.namespace, nil)
	})
	s.kubectl(t, "scale", "deploy/hook", "--replicas=1")
	awaitWhyText(t, why.ExitAct, []string{"this workload's own pods serve the webhook", "namespaceSelector"}, "-n", s.namespace, "deploy/hook")
}
