package startup //series:ours

import (
	"sync"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"
)

// managerMetrics are the kubelet's, for a [Manager], which registers its own.
var managerMetrics = sync.OnceValue(func() Metrics {
	m := Metrics{
		FailingPods: metrics.NewGaugeVec(&metrics.GaugeOpts{
			Name: "kubelet_failed_to_startup_pods", Help: "Number of Pending pods whose FailedToStartup condition is True, by reason.",
		}, []string{"reason"}),
		Transitions: metrics.NewCounterVec(&metrics.CounterOpts{
			Name: "kubelet_failed_to_startup_transitions_total", Help: "Number of times that a FailedToStartup condition took a new reason, by that reason.",
		}, []string{"reason"}),
		TrackedPods: metrics.NewGauge(&metrics.GaugeOpts{
			Name: "kubelet_startup_tracked_pods", Help: "Number of Pending pods for which the kubelet holds start-up failure state.",
		}),
	}
	legacyregistry.MustRegister(m.FailingPods, m.Transitions, m.TrackedPods)
	return m
})
