package plan_test

import (
	"errors"
	"fmt"
	"slices"
)

// This file judges a history by the model's truth. It uses none of the product's code.

// staleness is how long after a late fix an ending is still excused: the minute for which a proof is good, and a write.
const staleness seconds = 66

// oracle is told of what reaches the cluster, and of nothing else.
type oracle struct {
	*history
	// warned has each Job's last warning.
	warned map[*job]warning
	// acted has when each need last cost work.
	acted map[*need]seconds
	harm  error
}

// warning is what its reader learns.
type warning struct{ at, due seconds }

func (o *oracle) harmed(format string, args ...any) {
	o.harm = errors.Join(o.harm, fmt.Errorf("at %d s: %s", o.now, fmt.Sprintf(format, args...)))
}

// ended is called just before an ending takes effect. The task is the one that it was for.
func (o *oracle) ended(j *job, t *task, wholeJob bool) {
	u, n := j.unit, t.need
	if u.rule == noRule || j.kept || o.dryRun.has(o.now-2*tick) && o.dryRun.has(o.now) || o.refused.has(o.now-2*tick) && o.refused.has(o.now) {
		o.harmed("%s is ended, which nobody asked for", j.name)
	}
	w, wasWarned := o.warned[j]
	if !wasWarned || o.now < w.at+o.wait || o.now < w.due {
		o.harmed("%s is ended before its wait is over; its warning was %+v", j.name, w)
	}
	if t.pod != nil && t.pod.createdAt > w.at && len(j.tasks) == 1 {
		o.harmed("%s is ended on the warning for an earlier pod", j.name)
	}
	switch {
	case n == nil || n.comesAt != never && !n.late:
		o.harmed("%s is ended, though it lacks nothing that will not come", j.name)
	case n.comesAt < w.at+o.wait || n.comesAt < o.now-staleness:
		o.harmed("%s is ended, though %s came at %d s", j.name, n.name, n.comesAt)
	}
	o.checkOthers(j, t, wholeJob)

	o.acted[n] = o.now
	recent := 0
	for _, at := range o.acted {
		// The budget is spent when the write is sent.
		if o.now-at < budgetPeriod-2*tick {
			recent++
		}
	}
	if recent > o.budget {
		o.harmed("%d causes were acted on in one period", recent)
	}
}

// checkOthers wants no work that could have been done to lose its run, or a retry that it shares.
func (o *oracle) checkOthers(j *job, ended *task, wholeJob bool) {
	if j.unit.rule == gang {
		return
	}
	for _, other := range j.unit.jobs {
		// An index with its own limit costs the others nothing.
		if j.perIndex && !wholeJob {
			continue
		}
		for _, t := range other.tasks {
			canRun := t.need == nil || t.need.comesAt != never && !t.need.late
			isRunning := t.pod != nil && t.pod.truth.running && !t.pod.ending
			justFixed := t.need != nil && t.need.late && isRunning && o.now-t.pod.startedAt <= staleness
			if !t.done && (canRun || t.provides != nil && t.provides.comesAt == never || isRunning && !justFixed) {
				o.harmed("%s is ended for %s, while %s has work that runs or could", j.name, ended.name(), other.name)
			}
		}
	}
}

func (t *task) name() string {
	if t.need == nil {
		return "nothing"
	}
	return t.need.name
}

// mustEnd reports whether the operator has asked for an end of the unit, and the cluster can show that it is broken.
func (h *history) mustEnd(u *unit) bool {
	if u.rule == noRule || slices.ContainsFunc(u.jobs, func(j *job) bool { return j.kept }) {
		return false
	}
	return !slices.ContainsFunc(u.tasks(), func(t *task) bool {
		if t.need == nil || t.need.comesAt != never {
			return false
		}
		unknowable := t.need.kind == labelledNode && !h.fixedNodes || t.need.kind == pulledImage && !h.namedRegistry ||
			t.need.kind == hugeNode && !h.fixedNodes && !h.largestNode
		// A Job that gets no pod can only be failed whole.
		return unknowable || t.need.kind == account && (u.rule == failPod || u.rule == retry)
	})
}

// isSettled reports whether nothing is left to judge. What is left alone is watched for long enough to be ended wrongly.
func (h *history) isSettled() bool {
	return !slices.ContainsFunc(h.units, func(u *unit) bool { return !u.isOver() && (h.mustEnd(u) || h.now < 2*faultsEnd) })
}
