package history

import (
	"math"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/controller/plan"
	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

// job follows one Job, JobSet or other pod from when it gets stuck until its outcome can no longer change.
// It is stored, so that a new leader goes on with it and does not count it twice.
type job struct {
	Label
	Kind string `json:"kind"`
	Name string `json:"name"`
	// UID tells it from a later one of the same name. A JobSet's is known only once it has been read.
	UID types.UID `json:"uid,omitempty"`
	// At is when the outcome came about. For Waiting and Spared, StuckUntil takes its place.
	At time.Time `json:"at,omitzero"`

	// StuckPods is how many it had when last seen. What they hold is counted up to StuckUntil.
	StuckPods  int            `json:"stuckPods,omitempty"`
	StuckUntil time.Time      `json:"stuckUntil"`
	Holds      plan.Resources `json:"holds,omitzero"`
	// Pod is the stuck pod that the controller last judged it by.
	Pod types.UID `json:"pod,omitempty"`
	// Shared means that a new pod would have the same cause, on any node.
	Shared bool `json:"shared,omitempty"`

	// FirstWarned is when its first wait began. WaitingSince is when the present one did, or zero between waits.
	FirstWarned  time.Time `json:"firstWarned,omitzero"`
	WaitingSince time.Time `json:"waitingSince,omitzero"`
	// LongestWaitSeconds is how long the longest of the waits that are over has lasted.
	LongestWaitSeconds int64 `json:"longestWaitSeconds,omitempty"`
	// PartlyFixed means that its last wait ended because one of its stuck pods started before the others.
	PartlyFixed bool `json:"partlyFixed,omitempty"`
	// DryWarning is the warning that a real run would have left on the Job.
	DryWarning api.Warning `json:"dryWarning,omitzero"`

	// Settled means that no reading can tell more, unless it gets stuck again.
	Settled bool `json:"settled,omitempty"`
	// LateSeconds, unless 0, is the shortest wait within which it was fixed. It is set once it has started.
	LateSeconds int64 `json:"lateSeconds,omitempty"`

	// confirmed means that this leader has seen it. seen is when it last was stuck, or might yet start.
	confirmed bool
	seen      time.Time
	// hold is why the last step left it alone, and heldSince when that began. Unlike the outcome, it can change after an ending.
	hold      plan.Because
	heldSince time.Time
	// hasPendingPod is as the caches last showed.
	hasPendingPod bool
	// readings counts those that were made only to learn the outcome, and nextReading is when another may be.
	readings    int
	nextReading time.Time
}

func (j *job) key() plan.Key { return plan.Key{Namespace: j.Namespace, Kind: j.Kind, Name: j.Name} }

func nameOf(key plan.Key) string { return strings.ToLower(key.Kind) + "/" + key.Name }

func (j *job) isStuck() bool { return j.StuckPods > 0 }

func (j *job) wasEnded() bool { return j.Outcome == Ended || j.Outcome == Recovered }

// awaitsOutcome reports whether it matters that the Job starts, and that is not known yet.
func (j *job) awaitsOutcome() bool { return !j.FirstWarned.IsZero() && !j.Settled }

func (j *job) row() Row {
	at := j.StuckUntil
	if j.wasEnded() {
		at = j.At
	}
	row := Row{Label: j.Label, First: at, Last: at, Jobs: 1, Examples: []Example{{j.Namespace, nameOf(j.key()), j.LateSeconds}}}
	if j.LateSeconds > 0 {
		row.Late = lateBy(j.LateSeconds)
	}
	return row
}

func groupOf(namespace string, lead *plan.Stuck) Group {
	return Group{namespace, lead.Rule, plan.KnownReason(lead.Evidence.Cause.Reason)}
}

// follow takes in a step about the Job's stuck pods. The phase is the one that the step has led to.
func (j *job) follow(step plan.Step, phase plan.Phase, now time.Time) {
	lead := step.Lead
	if j.Shared = lead.Evidence.Cause.IsShared(); lead.Pod != nil {
		j.Pod = lead.Pod.UID
	}
	if phase.IsClockRunning() {
		j.beginWait(step, now)
		// A Job that was suspended or fixed is stuck again. One that has recovered once has shown what there was to learn.
		j.Settled = j.Outcome == Recovered
	}
	if j.hold != step.Because {
		j.hold, j.heldSince = step.Because, now
	}
	group := groupOf(j.Namespace, lead)
	switch {
	case j.wasEnded():
		// Only its start can change that.
	case step.Kind == plan.End:
		j.Label, j.At = Label{Group: group, Outcome: Ended, DryRun: lead.DryRun}, now
		j.Settled, j.LateSeconds = !lead.DryRun && lead.Action == policy.FailJob, 0
	case step.Because == "":
		j.Label, j.LateSeconds = Label{Group: group, Outcome: Waiting}, 0
	case !isGoing(step.Because) || j.Outcome != Spared:
		// Every Job is deleted in the end, which is not why it was spared.
		j.Label = Label{Group: group, Outcome: Spared, Because: step.Because}
	}
}

func isGoing(because plan.Because) bool { return because == plan.JobGone || because == plan.JobEnding }

func (j *job) beginWait(step plan.Step, now time.Time) {
	if j.WaitingSince.IsZero() {
		j.WaitingSince, j.PartlyFixed = now, false
	}
	if j.FirstWarned.IsZero() {
		j.FirstWarned = now
	}
	if step.Kind == plan.Warn {
		j.DryWarning = api.Warning{}
		if step.Lead.DryRun {
			j.DryWarning = step.Warning
		}
	}
}

func (j *job) endWait(at time.Time) {
	if !j.WaitingSince.IsZero() {
		j.LongestWaitSeconds = max(j.LongestWaitSeconds, wholeSeconds(at.Sub(j.WaitingSince)))
		j.WaitingSince, j.DryWarning = time.Time{}, api.Warning{}
	}
}

// wholeSeconds rounds up, since a wait of that length has to be enough.
func wholeSeconds(d time.Duration) int64 { return max(1, int64(math.Ceil(d.Seconds()))) }

// conclude takes in a reading in which nothing is stuck any more.
func (j *job) conclude(o *plan.Observation) {
	startedAt, started := j.startIn(o)
	// The Job may have started long ago, while no controller was running.
	fixedAt := o.Now
	if started && startedAt.Before(fixedAt) {
		fixedAt = startedAt
	}
	j.endWait(fixedAt)
	switch over := whyOver(o); {
	case j.Settled:
	case started:
		j.start(fixedAt)
	case over != "":
		if j.Settled = true; j.Outcome == Waiting {
			j.Outcome, j.Because = Spared, over
		}
	case j.Outcome == Waiting:
		j.Outcome, j.Because = Spared, FixedInTime
	}
}

// start notes that the Job is running. It counts as fixed late only if a wait has decided, or could have decided, its fate.
func (j *job) start(at time.Time) {
	j.Settled = true
	switch {
	case j.FirstWarned.IsZero():
	case j.Outcome == Ended && j.DryRun:
		j.Outcome, j.At, j.LateSeconds = Recovered, at, j.LongestWaitSeconds
	case j.Outcome == Ended && j.Shared:
		// Each of its pods has had a wait of its own. For any other cause, a new pod on another node may have been the cure.
		j.Outcome, j.At, j.LateSeconds = Recovered, at, wholeSeconds(at.Sub(j.FirstWarned))
	case j.Outcome == Waiting || j.Because == FixedInTime || j.PartlyFixed:
		j.Outcome, j.Because, j.LateSeconds = Spared, FixedInTime, j.LongestWaitSeconds
	case slices.Contains(afterTheWait, j.Because):
		j.LateSeconds = j.LongestWaitSeconds
	}
}

// afterTheWait are the holds that spare a Job whose wait is over.
var afterTheWait = []plan.Because{plan.OverBudget, plan.AfterOutage, plan.Unconfirmed}

// startIn returns when the stuck pod started, or one that took its place. A sibling that ran all along shows nothing.
func (j *job) startIn(o *plan.Observation) (at time.Time, started bool) {
	// A pod's time has whole seconds, and comes from another clock.
	const slack = 5 * time.Second
	for _, m := range o.Members {
		for _, pod := range m.Pods {
			takesItsPlace := pod.UID == j.Pod || pod.Created.After(j.StuckUntil.Add(-slack))
			if takesItsPlace && !pod.StartedAt.IsZero() && (!started || pod.StartedAt.Before(at)) {
				at, started = pod.StartedAt, true
			}
		}
	}
	if started && at.Before(j.StuckUntil) {
		at = j.StuckUntil
	}
	return at, started
}

// whyOver returns why the Job will not start by itself, or nothing if it may.
func whyOver(o *plan.Observation) plan.Because {
	because := plan.JobGone
	for _, m := range o.Members {
		switch job := m.Job; {
		case job == nil && m.Pods[0].State == plan.Failed:
		case job == nil:
			return ""
		case job.DeletionTimestamp != nil:
		case jobrules.IsEnding(job):
			because = plan.JobEnding
		case ptr.Deref(job.Spec.Suspend, false):
			because = plan.JobSuspended
		default:
			return ""
		}
	}
	return because
}

// noticeEnding finds the action of a leader that crashed before it could save the history.
func (j *job) noticeEnding(o *plan.Observation) {
	if j.FirstWarned.IsZero() || j.wasEnded() {
		return
	}
	for _, m := range o.Members {
		if m.Job == nil {
			continue
		}
		at, err := time.Parse(time.RFC3339, m.Job.Annotations[api.TimeAnnotation])
		if err == nil && !at.Before(j.FirstWarned.Truncate(time.Second)) && !at.After(o.Now) {
			j.Label, j.At = Label{Group: j.Group, Outcome: Ended}, at
		}
	}
}

// uidIn returns the subject's UID, or nothing if the observation does not show it.
func uidIn(o *plan.Observation, lead *plan.Stuck) types.UID {
	for _, m := range o.Members {
		switch {
		case o.Key.Kind == podKind && len(m.Pods) > 0:
			return m.Pods[0].UID
		case m.Job == nil:
		case o.Key.Kind == policy.JobKind.Kind && m.Job.Name == o.Key.Name:
			return m.Job.UID
		case o.Key.Kind != policy.JobKind.Kind && metav1.GetControllerOfNoCopy(m.Job) != nil:
			return bounded(metav1.GetControllerOfNoCopy(m.Job).UID)
		}
	}
	if o.Key.Kind == policy.JobKind.Kind && lead != nil && lead.Pod != nil {
		return bounded(lead.Pod.Owner.UID)
	}
	return ""
}

const podKind = "Pod"

// bounded is for the UID in an owner reference, where a tenant can write text of any length.
func bounded(uid types.UID) types.UID {
	const length = 36
	return types.UID(strings.ToValidUTF8(string(uid[:min(len(uid), length)]), ""))
}
