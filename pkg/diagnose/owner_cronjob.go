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

func (q *question) cronJob(e *entry, cron *batchv1.CronJob) []finding {
	if q.query.Gate && ptr.Deref(cron.Spec.Suspend, false) {
		return nil
	}
	findings := q.runs(e, cron)
	if ptr.Deref(cron.Spec.Suspend, false) {
		return append(findings, suspended("the CronJob is suspended").at(e.ref, 0))
	}
	if len(findings) == 0 && (!q.canRead(jobKind) || !q.canRead(eventKind)) {
		return []finding{unseen("its Jobs or its events").at(e.ref, 0)}
	}
	for _, event := range q.eventsOf(e) {
		// An event outlives a fix to the spec, which it quotes.
		switch text := eventText(event); {
		case cron.Status.LastScheduleTime != nil && !lastSeen(event).After(cron.Status.LastScheduleTime.Time):
			return findings
		case (event.Reason == "InvalidSchedule" || event.Reason == "UnparseableSchedule") && strings.Contains(text, cron.Spec.Schedule),
			event.Reason == "UnknownTimeZone" && strings.Contains(text, strconv.Quote(ptr.Deref(cron.Spec.TimeZone, ""))):
			return append(findings, inferred(api.ProblemNotStarted, api.ReasonInvalidSchedule, "the CronJob will never run: %s", text).from(firstSeen(event)).at(e.ref, 0))
		case event.Reason == "MissSchedule":
			return append(findings, inferred(api.ProblemNotStarted, api.ReasonRunMissed, "the CronJob's starting deadline has passed: %s", text).from(firstSeen(event)).at(e.ref, 0))
		}
	}
	// Its controller writes no status to show that it has seen the CronJob.
	if len(findings) == 0 && q.now.Sub(e.created()).Abs() < q.query.Steady {
		return []finding{starting("the CronJob is new, and its controller may yet refuse its schedule").at(e.ref, 0)}
	}
	return findings
}

// runs speaks for the latest run. Earlier ones count while they are active,
// and a failed one until a later run is seen to work.
func (q *question) runs(e *entry, cron *batchv1.CronJob) []finding {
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
		own := q.findings(run)
		for _, f := range own {
			findings = append(findings, ofRun(cron, run, f, i > 0))
		}
		worked, active = worked || len(own) == 0, active || !finished
	}
	if active {
		return findings
	}
	if r := q.lastRefusal(e); r.text != "" && !ranSince(cron, lastSeen(newest(q.eventsOf(e), "FailedCreate"))) {
		return append(outdated(findings, true), q.refused(e, r).at(e.ref, 1))
	}
	// The failed Job itself may be gone, by a history limit or a time to live.
	if records := q.records(e); len(records) > 0 && len(findings) == 0 && !ranSince(cron, records[0].time) {
		return []finding{records[0].from(records[0].time)}
	}
	return findings
}

// ofRun gives a run's finding as it bears on the CronJob.
func ofRun(cron *batchv1.CronJob, run *entry, f finding, earlier bool) finding {
	f.Outdated = f.Outdated || earlier
	over := f.ended != "" && !f.retried
	// A webhook may make each Job differ from the template, so that alone is no change.
	switch changed := run.object != nil && cron.Generation > 1 && workOf(cron) != workOf(run.object); {
	case !needsAction(f):
	case changed && !over && cron.Spec.ConcurrencyPolicy == batchv1.ForbidConcurrent:
		f.stuck, f.Fix = run.ref, "The template has changed since this run began, and no other starts while it is there: delete its Job."
	case changed:
		old := f
		f = found(api.ProblemNotStarted, api.ReasonAwaitingNextRun, "the template has changed since %s, in which %s", run.ref, old.Message).at(old.Source, old.Pods)
		f.Outdated, f.Inferred = old.Outdated, old.Inferred
	case over:
		f.Fix = "This run has failed. Fix the cause if it is still there, and the next run will try again."
	}
	return f
}

func ranSince(cron *batchv1.CronJob, t time.Time) bool {
	last := cron.Status.LastSuccessfulTime
	return last != nil && !last.Time.Before(t)
}
