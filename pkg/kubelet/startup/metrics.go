package startup

import (
	"sync"

	"k8s.io/component-base/metrics"
	"k8s.io/component-base/metrics/legacyregistry"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

const subsystem = "kubelet"

var (
	failingPods = metrics.NewGaugeVec(&metrics.GaugeOpts{
		Subsystem:      subsystem,
		Name:           "failed_to_startup_pods",
		Help:           "Number of Pending pods whose FailedToStartup condition is True, by reason.",
		StabilityLevel: metrics.ALPHA,
	}, []string{"reason"})

	transitions = metrics.NewCounterVec(&metrics.CounterOpts{
		Subsystem:      subsystem,
		Name:           "failed_to_startup_transitions_total",
		Help:           "Number of times that a FailedToStartup condition took a new reason, by that reason.",
		StabilityLevel: metrics.ALPHA,
	}, []string{"reason"})

	deadlinesExceeded = metrics.NewCounterVec(&metrics.CounterOpts{
		Subsystem:      subsystem,
		Name:           "startup_deadline_exceeded_total",
		Help:           "Number of pods failed at their start-up deadline, by the condition's reason.",
		StabilityLevel: metrics.ALPHA,
	}, []string{"reason"})

	trackedPods = metrics.NewGauge(&metrics.GaugeOpts{
		Subsystem:      subsystem,
		Name:           "startup_tracked_pods",
		Help:           "Number of Pending pods for which the kubelet holds start-up failure state.",
		StabilityLevel: metrics.ALPHA,
	})

	registerMetrics = sync.OnceFunc(func() {
		legacyregistry.MustRegister(failingPods, transitions, deadlinesExceeded, trackedPods)
	})
)

func countFailing(v cause.Verdict, change float64) {
	if isTrue(v) {
		failingPods.WithLabelValues(string(v.Reason())).Add(change)
	}
}
