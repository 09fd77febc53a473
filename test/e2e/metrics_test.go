//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	failingPodsGauge   = "kubelet_failed_to_startup_pods"
	transitionsCounter = "kubelet_failed_to_startup_transitions_total"
	trackedPodsGauge   = "kubelet_startup_tracked_pods"
)

// Other tests use the node too. So the gauge must agree with the API server, and the counters must grow.
func TestKubeletMetrics(t *testing.T) {
	t.Parallel()
	const reason = api.ReasonConfigMapKeyNotFound
	node := testCluster.Node(cluster.Patched)
	before := scrapeKubelet(t, node)
	await := func(transition api.Reason, atLeast float64) {
		t.Helper()
		cluster.Eventually(t, "the metrics to show "+string(transition), func(ctx context.Context) error {
			now, scrapeErr := node.Metrics(ctx)
			failing, listErr := countFailing(ctx, node, reason)
			if err := errors.Join(scrapeErr, listErr); err != nil {
				return err
			}
			labels := cluster.Labels{"reason": string(transition)}
			if got := now.Sum(transitionsCounter, labels); got <= before.Sum(transitionsCounter, labels) {
				return fmt.Errorf("%s%v is still %v", transitionsCounter, labels, got)
			}
			if got := now.Sum(failingPodsGauge, cluster.Labels{"reason": string(reason)}); got != failing || got < atLeast {
				return fmt.Errorf("%s is %v, and %v pods fail with %s", failingPodsGauge, got, failing, reason)
			}
			if got := now.Sum(trackedPodsGauge, nil); got < failing {
				return fmt.Errorf("%s is %v, below the %v failing pods", trackedPodsGauge, got, failing)
			}
			return nil
		})
	}

	run := runExample(t, podExample(t, "config-map-key-missing"), cluster.Patched)
	await(reason, 1)

	before = scrapeKubelet(t, node)
	if err := run.Fix(t.Context()); err != nil {
		t.Fatal(err)
	}
	sceneOf(run).wait(t, run.Example.Subject().GetName(), examples.IsResolved)
	await(api.ReasonResolved, 0)
}

func TestStockKubeletLacksMetrics(t *testing.T) {
	t.Parallel()
	runExample(t, podExample(t, "config-map-key-missing"), cluster.Stock)
	metrics := scrapeKubelet(t, testCluster.Node(cluster.Stock))
	if !metrics.Has("kubelet_running_pods") {
		t.Fatal("the scrape lacks the kubelet's own metrics")
	}
	for _, name := range []string{failingPodsGauge, transitionsCounter, trackedPodsGauge} {
		if metrics.Has(name) {
			t.Errorf("the stock kubelet has %s", name)
		}
	}
}

func scrapeKubelet(t *testing.T, node *cluster.Node) (metrics cluster.Metrics) {
	t.Helper()
	cluster.Eventually(t, "the metrics of "+node.Name, func(ctx context.Context) (err error) {
		metrics, err = node.Metrics(ctx)
		return err
	})
	return metrics
}

func countFailing(ctx context.Context, node *cluster.Node, reason api.Reason) (float64, error) {
	pods, err := testCluster.Client.CoreV1().Pods(metav1.NamespaceAll).List(ctx, metav1.ListOptions{FieldSelector: "spec.nodeName=" + node.Name})
	if err != nil {
		return 0, err
	}
	var count float64
	for i := range pods.Items {
		if failure, failing := api.Failing(&pods.Items[i]); failing && failure.Reason == reason {
			count++
		}
	}
	return count, nil
}
