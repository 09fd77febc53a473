package controller

import (
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/podstartup/podstartup/pkg/api"
)

// sparedBecause is why a pod was not deleted although its grace period was over.
type sparedBecause string

const (
	sparedSpecChanged       sparedBecause = "SpecChanged"
	sparedPodChanged        sparedBecause = "PodChanged"
	sparedNodeNotReady      sparedBecause = "NodeNotReady"
	sparedAfterOutage       sparedBecause = "AfterOutage"
	sparedJobGone           sparedBecause = "JobGone"
	sparedJobRetriesForever sparedBecause = "JobRetriesForever"
)

var (
	failingPods = prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "podstartup_controller_failing_pods",
		Help: "Pods that are failing to start and that the controller may delete.",
	}, []string{"reason"})
	deletedPods = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_deleted_pods_total",
		Help: "Pods that were deleted, or would have been in a dry run.",
	}, []string{"reason", "dry_run"})
	sparedPods = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_spared_total",
		Help: "Times that a pod was left alone although its grace period was over.",
	}, []string{"because"})
)

func init() {
	metrics.Registry.MustRegister(failingPods, deletedPods, sparedPods)
}

func spare(ctx context.Context, because sparedBecause) {
	sparedPods.WithLabelValues(string(because)).Inc()
	log.FromContext(ctx).V(1).Info("Spared pod", "because", because)
}

// reasonLabel bounds the label's values, whatever a node reports.
func reasonLabel(reason api.Reason) string {
	if _, known := api.Lookup(reason); known {
		return string(reason)
	}
	return "Other"
}
