package startup

import (
	"k8s.io/component-base/metrics"

	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

// Metrics are those that a Tracker keeps. The vectors have one label, the condition's reason.
type Metrics struct {
	FailingPods *metrics.GaugeVec
	Transitions *metrics.CounterVec
	TrackedPods *metrics.Gauge
}

func (m Metrics) countFailing(v cause.Verdict, change float64) {
	if isTrue(v) {
		m.FailingPods.WithLabelValues(string(v.Reason())).Add(change)
	}
}
