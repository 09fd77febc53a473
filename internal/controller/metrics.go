package controller

import (
	"context"
	"slices"
	"strconv"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/podstartup/podstartup/pkg/api"
)

// sparedBecause is why a pod was left alone although its wait was over.
type sparedBecause string

const (
	sparedSpecChanged       sparedBecause = "SpecChanged"
	sparedPodChanged        sparedBecause = "PodChanged"
	sparedNodeNotReady      sparedBecause = "NodeNotReady"
	sparedAfterOutage       sparedBecause = "AfterOutage"
	sparedUnconfirmed       sparedBecause = "Unconfirmed"
	sparedJobGone           sparedBecause = "JobGone"
	sparedJobEnding         sparedBecause = "JobEnding"
	sparedJobSuspended      sparedBecause = "JobSuspended"
	sparedJobRetriesForever sparedBecause = "JobRetriesForever"
	sparedJobSucceeded      sparedBecause = "JobSucceeded"
	sparedJobChanging       sparedBecause = "JobChanging"
	sparedOthersAtWork      sparedBecause = "OthersAtWork"
	sparedNotPermitted      sparedBecause = "NotPermitted"
)

// retriedBecause is why a pod was deleted although its rule says [FailJob].
type retriedBecause string

const (
	retriedNotAJob          retriedBecause = "NotAJob"
	retriedManagedElsewhere retriedBecause = "ManagedElsewhere"
	retriedJobSucceeded     retriedBecause = "JobSucceeded"
	retriedLimitPerIndex    retriedBecause = "LimitPerIndex"
	retriedOthersAtWork     retriedBecause = "OthersAtWork"
	retriedPatchRefused     retriedBecause = "PatchRefused"
)

var (
	failingPods = prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "podstartup_controller_failing_pods",
		Help: "Pods that are failing to start and that the controller may act on.",
	}, []string{"reason"})
	stuckPods = prometheus.NewGaugeVec(prometheus.GaugeOpts{
		Name: "podstartup_controller_stuck_pods",
		Help: "Watched pods that are failing to start, whatever their owner or rule. A Job whose pods are refused counts as one.",
	}, []string{"namespace", "reason"})
	deletedPods = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_deleted_pods_total",
		Help: "Pods that were deleted, or would have been in a dry run.",
	}, []string{"reason", "dry_run"})
	failedJobs = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_failed_jobs_total",
		Help: "Jobs that a FailJob rule failed, or would have in a dry run.",
	}, []string{"reason", "dry_run"})
	failedPods = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_failed_pods_total",
		Help: "Pods that a FailPod rule failed, or would have in a dry run.",
	}, []string{"reason", "dry_run"})
	sparedPods = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_spared_total",
		Help: "Times that a pod was left alone although its wait was over.",
	}, []string{"because"})
	retriedInstead = prometheus.NewCounterVec(prometheus.CounterOpts{
		Name: "podstartup_controller_retried_instead_total",
		Help: "Pods that were deleted although their rule says FailJob.",
	}, []string{"because"})
	leading = prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "podstartup_controller_leading",
		Help: "1 on the replica that acts, and 0 on a standby.",
	})
	policyRefused = prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "podstartup_controller_policy_refused",
		Help: "1 while the policy file has a fault, and an earlier policy is in force.",
	})
)

func init() {
	metrics.Registry.MustRegister(failingPods, stuckPods, deletedPods, failedJobs, failedPods, sparedPods, retriedInstead, leading, policyRefused)
}

// startCounters makes every series exist at zero, or increase() would miss its first step.
func startCounters(p *Policy) {
	for _, reason := range append([]api.Reason{unnamed}, ruleReasons...) {
		failingPods.WithLabelValues(reasonLabel(reason))
		for _, counter := range []*prometheus.CounterVec{deletedPods, failedJobs, failedPods} {
			counter.WithLabelValues(reasonLabel(reason), strconv.FormatBool(p.DryRun))
			if slices.ContainsFunc(p.Rules, func(r Rule) bool { return r.DryRun }) {
				counter.WithLabelValues(reasonLabel(reason), "true")
			}
		}
	}
	for _, because := range []sparedBecause{
		sparedSpecChanged, sparedPodChanged, sparedNodeNotReady, sparedAfterOutage, sparedUnconfirmed,
		sparedJobGone, sparedJobEnding, sparedJobSuspended, sparedJobRetriesForever,
		sparedJobSucceeded, sparedJobChanging, sparedOthersAtWork, sparedNotPermitted,
	} {
		sparedPods.WithLabelValues(string(because))
	}
	for _, because := range []retriedBecause{retriedNotAJob, retriedManagedElsewhere, retriedJobSucceeded, retriedLimitPerIndex, retriedOthersAtWork, retriedPatchRefused} {
		retriedInstead.WithLabelValues(string(because))
	}
}

// gauges counts the stuck pods, so that a namespace's series can end with its last one.
type gauges struct{ stuck map[stuckSeries]int }

type stuckSeries struct{ namespace, reason string }

func (g *gauges) add(namespace string, reason api.Reason, covered bool, n int) {
	series := stuckSeries{namespace, reasonLabel(reason)}
	if covered {
		failingPods.WithLabelValues(series.reason).Add(float64(n))
	}
	if g.stuck == nil {
		g.stuck = map[stuckSeries]int{}
	}
	if g.stuck[series] += n; g.stuck[series] > 0 {
		stuckPods.WithLabelValues(namespace, series.reason).Set(float64(g.stuck[series]))
		return
	}
	delete(g.stuck, series)
	stuckPods.DeleteLabelValues(namespace, series.reason)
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
