package diagnose

import (
	"slices"
	"strconv"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/api"
)

func (x *Index) cronJob(e *entry, cron *batchv1.CronJob) []finding {
	findings := x.runs(e, cron)
	if ptr.Deref(cron.Spec.Suspend, false) {
		return append(findings, suspended("the CronJob is suspended").at(e.ref, 0))
	}
	for _, event := range x.eventsOf(e) {
		// An event outlives the mending of the spec, which it quotes.
		switch text := eventText(event); {
		case cron.Status.LastScheduleTime != nil && !lastSeen(event).After(cron.Status.LastScheduleTime.Time):
			return findings
		case (event.Reason == "InvalidSchedule" || event.Reason == "UnparseableSchedule") && strings.Contains(text, cron.Spec.Schedule),
			event.Reason == "UnknownTimeZone" && strings.Contains(text, strconv.Quote(ptr.Deref(cron.Spec.TimeZone, ""))):
			return append(findings, inferred(api.ProblemNotStarted, api.ReasonInvalidSchedule, "the CronJob will never run: %s", text).at(e.ref, 0))
		case event.Reason == "MissSchedule":
			return append(findings, inferred(api.ProblemNotStarted, api.ReasonRunMissed, "the CronJob's starting deadline has passed: %s", text).at(e.ref, 0))
		}
	}
	return findings
}

// runs speaks for the latest run. Earlier ones count while they are active,
// and a failed one until a later run is seen to work.
func (x *Index) runs(e *entry, cron *batchv1.CronJob) []finding {
	runs := slices.Clone(e.children)
	slices.SortStableFunc(runs, func(a, b *entry) int { return b.created().Compare(a.created()) })

	var findings []finding
	worked, active := false, false
	for i, run := range runs {
		job, ok := run.object.(*batchv1.Job)
		finished := ok && jobCondition(job, batchv1.JobComplete, batchv1.JobFailed) != nil
		if finished && worked {
			continue
		}
		own := x.findings(run)
		findings = append(findings, outdated(own, i > 0)...)
		worked, active = worked || len(own) == 0, active || !finished
	}
	if active {
		return findings
	}
	if text := x.refusalEvent(e); text != "" && !ranSince(cron, lastSeen(newest(x.eventsOf(e), "FailedCreate"))) {
		return append(outdated(findings, true), refusal(text).at(e.ref, 1))
	}
	// The failed Job itself may be gone, by a history limit or a time to live.
	if records := x.records(e); len(records) > 0 && len(findings) == 0 && !ranSince(cron, records[0].time) {
		return []finding{records[0].finding}
	}
	return findings
}

func ranSince(cron *batchv1.CronJob, t time.Time) bool {
	last := cron.Status.LastSuccessfulTime
	return last != nil && !last.Time.Before(t)
}
