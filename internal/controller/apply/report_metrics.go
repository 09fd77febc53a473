package apply

import (
	"slices"
	"strconv"
	"sync/atomic"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/podstartup/podstartup/internal/controller/history"
)

// Reported is the report that the metrics show. It is nil on a standby.
//
// They are gauges over the report's whole period, and no counters. A counter for a namespace could not start
// at zero, so Prometheus would miss its first Job, and each new leader would start it again.
var Reported atomic.Pointer[history.Report]

// HistoryUnsaved is the process's to set.
var HistoryUnsaved = registered.NewGauge(prometheus.GaugeOpts{
	Name: "podstartup_controller_history_unsaved",
	Help: "1 while the leader cannot read or write the ConfigMap that has the history.",
})

func describeFigure(name, help string, labels ...string) *prometheus.Desc {
	return prometheus.NewDesc("podstartup_controller_report_"+name, help, slices.Concat([]string{"namespace", "rule", "reason"}, labels), nil)
}

var (
	reportJobs = describeFigure("jobs",
		"Stuck Jobs of the last 14 days, by outcome. Those that recovered also count as ended or would_end.", "outcome")
	reportSpared = describeFigure("spared_jobs",
		"Stuck Jobs of the last 14 days that were left alone, by why.", "because")
	reportLate = describeFigure("late_jobs",
		"Jobs of the last 14 days that were fixed within le seconds of their warning, and then started.", "le")
	reportSafeWait = describeFigure("shortest_safe_wait_seconds",
		"The shortest wait that would have spared every Job of the last 14 days that was warned and then started.")
	reportRecovery = describeFigure("last_recovery_timestamp_seconds",
		"When a Job last started after it had been ended, or would have been in a dry run.")
	reportHeld = describeFigure("held_hours",
		"What stuck pods have reserved on nodes in the last 14 days, multiplied by the hours.", "resource")
	reportPending = prometheus.NewDesc("podstartup_controller_report_longest_pending_seconds",
		"How long the namespace's oldest Job that no rule is about to end has had a Pending pod.", []string{"namespace"}, nil)
)

func init() { metrics.Registry.MustRegister(prometheus.CollectorFunc(collectReport)) }

// collectReport leaves out each figure that is zero, or a cluster with many namespaces would have mostly empty series.
func collectReport(out chan<- prometheus.Metric) {
	report := Reported.Load()
	if report == nil {
		return
	}
	for _, g := range report.Groups {
		put := func(figure *prometheus.Desc, value float64, labels ...string) {
			if value > 0 {
				out <- prometheus.MustNewConstMetric(figure, prometheus.GaugeValue, value, slices.Concat([]string{g.Namespace, g.Rule, g.Reason}, labels)...)
			}
		}
		put(reportJobs, float64(g.Ended.Jobs), "ended")
		put(reportJobs, float64(g.WouldEnd.Jobs), "would_end")
		put(reportJobs, float64(g.Recovered.Jobs), "recovered")
		put(reportJobs, float64(g.Waiting.Jobs), "waiting")
		for _, spared := range g.Spared {
			put(reportSpared, float64(spared.Jobs), string(spared.Because))
		}
		for _, within := range g.Late.Within {
			put(reportLate, float64(within.Jobs), strconv.FormatInt(within.Seconds, 10))
		}
		put(reportLate, float64(g.Late.Jobs), "+Inf")
		put(reportSafeWait, float64(g.Late.ShortestSafeWaitSeconds))
		put(reportRecovery, float64(g.LastRecovery.Unix()))
		put(reportHeld, g.HeldHours.CPUs, "cpu")
		put(reportHeld, g.HeldHours.MemoryGiB, "memory_gib")
		put(reportHeld, g.HeldHours.GPUs, "gpu")
	}
	// The oldest come first.
	isListed := map[string]bool{}
	for _, job := range report.LongestPending {
		if !isListed[job.Namespace] {
			isListed[job.Namespace] = true
			out <- prometheus.MustNewConstMetric(reportPending, prometheus.GaugeValue, report.To.Sub(job.Since).Seconds(), job.Namespace)
		}
	}
}
