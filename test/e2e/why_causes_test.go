//go:build e2e

package e2e

import (
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
