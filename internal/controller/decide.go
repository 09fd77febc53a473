package controller

import (
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
)

// facts are all that a decision rests on. Those that cost a request are added once they matter.
type facts struct {
	// pod is the cache's, until job is read. It is then the whole pod.
	pod   *v1.Pod
	cause cause
	// namespace has its labels, if a rule selects by them.
	namespace labels.Set
	// job is nil until the pod is due, unless that is a stand-in, and for a pod of any other owner.
	job   *batchv1.Job
	peers peers
	// jobRefused and markRefused mean that the API server does not let us write the Job's status, or the pod's.
	jobRefused, markRefused bool
}

type decision struct {
	// rule is empty if none matches.
	rule   string
	action Action
	// wait is the pod's, and maxWait the longest that it could ask for, or 0.
	wait, maxWait time.Duration
	dryRun        bool
	// spared is why the action is Keep, though the rule's is not.
	spared sparedBecause
	// instead is why the rule's FailJob is not carried out.
	instead retriedBecause
}

// sparedInstead has the obstacles to FailJob that may pass, for a Job that has no pod to retry.
var sparedInstead = map[retriedBecause]sparedBecause{retriedOthersAtWork: sparedOthersAtWork, retriedPatchRefused: sparedNotPermitted}

// flagsRule is the name of the implicit last rule.
const flagsRule = "flags"

// decide says what to do about a pod that cannot start. It reads nothing but its arguments.
func (p *Policy) decide(f facts) decision {
	if !mayEnd(f.pod) || !f.cause.Reason.Class().NeedsAction() {
		return decision{action: Keep}
	}
	d := decision{rule: flagsRule, action: Retry, wait: p.Grace(f.cause.Reason), dryRun: p.DryRun}
	if i := slices.IndexFunc(p.Rules, func(r Rule) bool { return p.matches(&r, f) }); i >= 0 {
		rule := &p.Rules[i]
		if d = (decision{rule: rule.Name, action: rule.Action, wait: rule.waitOf(f.pod, d.wait), maxWait: rule.MaxWait, dryRun: p.DryRun || rule.DryRun}); rule.Gang {
			f.peers = f.peers.asGang()
		}
	} else if f.cause.inferred || !slices.Contains(p.flagKinds(), ownerKind(f.pod)) {
		return decision{action: Keep}
	}
	if d.action == FailJob {
		if d.instead = f.againstFailingJob(); d.instead != "" {
			d.action = Retry
		}
	}
	// There is no pod to end.
	if f.cause.refusal != "" && d.action != FailJob {
		d.action, d.spared = Keep, sparedInstead[d.instead]
	}
	if d.action != Keep && f.job != nil {
		if d.spared = f.againstActing(d.action); d.spared != "" {
			d.action = Keep
		}
	}
	return d
}

// againstFailingJob returns why only this pod should go, and not its whole Job.
func (f *facts) againstFailingJob() retriedBecause {
	switch job := f.job; {
	case jobOf(f.pod) == nil:
		return retriedNotAJob
	case job == nil:
		return ""
	case jobrules.ManagedElsewhere(job):
		return retriedManagedElsewhere
	case jobrules.HasSucceeded(job):
		return retriedJobSucceeded
	case job.Spec.BackoffLimitPerIndex != nil:
		return retriedLimitPerIndex
	case f.peers.inJob.atWork || f.peers.inSet.atWork:
		return retriedOthersAtWork
	case f.jobRefused:
		return retriedPatchRefused
	}
	return ""
}

func (f *facts) againstActing(action Action) sparedBecause {
	switch job := f.job; {
	case job.UID != jobOf(f.pod).UID || job.DeletionTimestamp != nil:
		// The garbage collector will delete the pod or orphan it, as the user chose.
		return sparedJobGone
	case jobrules.IsEnding(job):
		return sparedJobEnding
	case ptr.Deref(job.Spec.Suspend, false):
		// Its pods are about to go, and it may be mended by the time that it is resumed.
		return sparedJobSuspended
	}

	outlook := jobrules.Outlook{MayFailJob: true}
	if action != FailJob {
		outlook = jobrules.IfEnded(f.job, f.pod, !f.markRefused, f.peers.mayFail)
	}
	var atRisk []group
	if outlook.MayFailJob {
		atRisk = append(atRisk, f.peers.inJob)
	}
	// A Job with a failed index fails when its other indexes are done, and takes its JobSet with it.
	if outlook.MayFailJob || outlook.MayFailIndex {
		atRisk = append(atRisk, f.peers.inSet)
	}
	switch {
	case outlook.RetriesForever:
		return sparedJobRetriesForever
	case outlook.MayFailJob && jobrules.HasSucceeded(f.job):
		return sparedJobSucceeded
	case slices.ContainsFunc(atRisk, func(g group) bool { return g.atWork || g.unproved }):
		return sparedOthersAtWork
	case outlook.MayFailJob && f.peers.maySucceed || slices.ContainsFunc(atRisk, func(g group) bool { return g.changing }):
		return sparedJobChanging
	}
	return ""
}
