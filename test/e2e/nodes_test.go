//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// waitOnNode returns the first pod on the scene's node that matches.
func (s scene) waitOnNode(t *testing.T, match examples.Predicate) examples.Version {
	t.Helper()
	return s.waitAnyPod(t, func(pod *v1.Pod) bool { return pod.Spec.NodeName == s.node().Name && match(pod) })
}

func among(key string, values ...string) v1.NodeSelectorTerm {
	return v1.NodeSelectorTerm{MatchExpressions: []v1.NodeSelectorRequirement{{Key: key, Operator: v1.NodeSelectorOpIn, Values: values}}}
}

// wantDeclared waits until the node declares the condition and the deadline, or until it declares neither.
func wantDeclared(t *testing.T, node *cluster.Node, want bool) {
	t.Helper()
	cluster.Eventually(t, "the declared feature", func(ctx context.Context) error {
		object, err := testCluster.Client.CoreV1().Nodes().Get(ctx, node.Name, metav1.GetOptions{})
		if err == nil && (api.IsReportedBy(object) != want || api.HasDeadline(object) != want) {
			err = fmt.Errorf("%s declares %v", node.Name, object.Status.DeclaredFeatures)
		}
		return err
	})
}

// One Job has a pod on each kubelet, as in the middle of an upgrade.
func TestVersionSkew(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Patched)
	s.createJob(t, batchv1.JobSpec{Parallelism: new(int32(2)), Completions: new(int32(2))}, examples.WithSecretVolume("db"), withDeadline("1h"), func(pod *v1.Pod) {
		pod.Spec.Tolerations = cluster.Stock.Tolerations()
		pod.Spec.Affinity = &v1.Affinity{
			NodeAffinity: &v1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &v1.NodeSelector{
				NodeSelectorTerms: []v1.NodeSelectorTerm{among(cluster.RoleLabel, string(cluster.Stock), string(cluster.Patched))},
			}},
			PodAntiAffinity: &v1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: []v1.PodAffinityTerm{{
				TopologyKey: v1.LabelHostname, LabelSelector: &metav1.LabelSelector{},
			}}},
		}
	})
	patched := s.waitOnNode(t, examples.IsTrueFor(api.ReasonSecretNotFound)).Name
	stock := s.on(cluster.Stock).waitOnNode(t, examples.IsWaiting("ContainerCreating")).Name
	awaitWhy(t, blockedBy(api.ReasonSecretNotFound, 2), "--namespace", s.namespace, "job/job")

	// The stock scheduler has placed a pod on a node whose feature it does not know.
	for role, want := range map[cluster.Role]bool{cluster.Patched: true, cluster.Stock: false} {
		wantDeclared(t, testCluster.Node(role), want)
	}

	for _, name := range []string{stock, patched} {
		s.annotate(t, name, api.FailAfterAnnotation, "0s")
	}
	checkDeadlineEvidence(t, s.wait(t, patched, examples.IsFailed).Pod)
	time.Sleep(overdue)
	s.setSecret(t, "db")
	s.waitJobCompletes(t, 2, 1)
	if s.history(stock).Ever(examples.HasCondition) || s.history(stock).Ever(examples.IsFailed) {
		t.Errorf("the stock kubelet's pod: %s", examples.Describe(s.history(stock).Last().Pod))
	}
}

// The scheduler keeps no memory of a failure. So the node that has the path joins the Job's pool late, and is preferred.
func TestARetryLandsOnANodeThatHasTheHostPath(t *testing.T) {
	t.Parallel()
	lacks := newScene(t, cluster.Patched)
	has, path := lacks.on(cluster.Stock), "/srv/"+lacks.namespace
	has.exec(t, "mkdir", path)
	lacks.labelNode(t)
	lacks.createJob(t, batchv1.JobSpec{BackoffLimit: new(int32(1))}, withHostPath("data", path, v1.HostPathDirectory), withDeadline("1h"), func(pod *v1.Pod) {
		pod.Spec.NodeSelector = map[string]string{lacks.namespace: ""}
		pod.Spec.Tolerations = cluster.Stock.Tolerations()
		pod.Spec.Affinity = &v1.Affinity{NodeAffinity: &v1.NodeAffinity{PreferredDuringSchedulingIgnoredDuringExecution: []v1.PreferredSchedulingTerm{
			{Weight: 100, Preference: among(cluster.RoleLabel, string(has.role))},
		}}}
	})
	first := lacks.waitOnNode(t, examples.IsTrueFor(api.ReasonHostPathUnavailable)).Name
	has.labelNode(t)
	lacks.annotate(t, first, api.FailAfterAnnotation, "0s")
	checkDeadlineEvidence(t, lacks.wait(t, first, examples.IsFailed).Pod)
	has.waitOnNode(t, func(pod *v1.Pod) bool { return pod.Status.Phase == v1.PodSucceeded })
	lacks.waitJobCompletes(t, 1, 1)
}
