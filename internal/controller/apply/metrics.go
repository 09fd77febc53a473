package apply

import (
	"context"
	"slices"
	"strconv"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

var registered = promauto.With(metrics.Registry)

var (
	failingPods = registered.NewGaugeVec(prometheus.GaugeOpts{
		Name: "podstartup_controller_failing_pods",
		Help: "Pods that are failing to start and that the controller may act on.",
	}, []string{"reason"})
	stuckPods = registered.NewGaugeVec(prometheus.GaugeOpts{
		Name: "podstartup_controller_stuck_pods",
		Help: "Watched pods that are failing to start, whatever their owner or rule. A Job whose pods are refused counts as one.",
	}, []string{"namespace", "reason"})
	deletedPods = registered.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_deleted_pods_total",
		Help: "Pods that were deleted, or would have been in a dry run.",
	}, []string{"reason", "dry_run"})
	failedJobs = registered.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_failed_jobs_total",
		Help: "Jobs that a FailJob rule failed, or would have in a dry run.",
	}, []string{"reason", "dry_run"})
	failedPods = registered.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_failed_pods_total",
		Help: "Pods that a FailPod rule failed, or would have in a dry run.",
	}, []string{"reason", "dry_run"})
	sparedPods = registered.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_spared_total",
		Help: "Times that a stuck Job or pod was left alone although a rule has an action for it.",
	}, []string{"because"})
	retriedInstead = registered.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_retried_instead_total",
		Help: "Pods that were deleted although their rule says FailJob.",
	}, []string{"because"})
	// Leading is the process's to set.
	Leading = registered.NewGauge(prometheus.GaugeOpts{
		Name: "podstartup_controller_leading",
		Help: "1 on the replica that acts, and 0 on a standby.",
	})
	// PolicyRefused is the process's to set.
	PolicyRefused = registered.NewGauge(prometheus.GaugeOpts{
		Name: "podstartup_controller_policy_refused",
		Help: "1 while the policy file has a fault, and nothing is ended.",
	})
)

// StartCounters makes every series exist at zero, or increase() would miss its first step.
func StartCounters(p *policy.Policy) {
	anyDryRun := slices.ContainsFunc(p.Rules, func(r policy.Rule) bool { return r.DryRun })
	for _, reason := range append([]api.Reason{""}, policy.Reasons...) {
		failingPods.WithLabelValues(plan.KnownReason(reason))
		for _, action := range actions {
			action.counter.WithLabelValues(plan.KnownReason(reason), strconv.FormatBool(p.DryRun))
			action.counter.WithLabelValues(plan.KnownReason(reason), strconv.FormatBool(p.DryRun || anyDryRun))
		}
	}
	for _, because := range plan.Holds {
		sparedPods.WithLabelValues(string(because))
	}
	for _, because := range plan.Insteads {
		retriedInstead.WithLabelValues(string(because))
	}
}

// Spared counts one look at a subject that ends with its being left alone.
func Spared(ctx context.Context, because plan.Because) {
	sparedPods.WithLabelValues(string(because)).Inc()
	log.FromContext(ctx).V(1).Info("Spared pod", "because", because)
}

// Census is what one subject adds to the gauges.
type Census map[series]int

type series struct {
	namespace, reason string
	// covered picks failing_pods, which has no namespace, in place of stuck_pods.
	covered bool
}

// totals lets a namespace's series end with its last stuck pod.
var (
	totalsMu sync.Mutex
	totals   = Census{}
)

// Recount puts what is stuck in a subject now in place of its last census.
func Recount(last Census, stuck []*plan.Stuck) Census {
	now := Census{}
	for _, s := range stuck {
		cause := s.Evidence.Cause
		now[series{namespace: cause.Namespace, reason: plan.KnownReason(cause.Reason)}]++
		if s.IsCovered() {
			now[series{reason: plan.KnownReason(cause.Reason), covered: true}]++
		}
	}
	totalsMu.Lock()
	defer totalsMu.Unlock()
	// The new counts come first, so that a series is never absent in between.
	for s, n := range now {
		s.add(n)
	}
	for s, n := range last {
		s.add(-n)
	}
	return now
}

func (s series) add(n int) {
	switch totals[s] += n; {
	case s.covered:
		failingPods.WithLabelValues(s.reason).Set(float64(totals[s]))
	case totals[s] > 0:
		stuckPods.WithLabelValues(s.namespace, s.reason).Set(float64(totals[s]))
	default:
		delete(totals, s)
		stuckPods.DeleteLabelValues(s.namespace, s.reason)
	}
}
