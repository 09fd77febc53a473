package history

import (
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/controller/plan"
)

const (
	// mostPending is how many Jobs the report lists as Pending longest. youngestPending leaves out those that are only starting.
	mostPending     = 30
	youngestPending = 30 * time.Second
)

// Pending is a Job with a Pending pod, which the controller is not going to end.
type Pending struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
	// Since is when its oldest Pending pod was created.
	Since time.Time `json:"since"`
	// Because is why it is spared. It is empty if the Job has no cause that a rule could name.
	Because plan.Because `json:"because,omitempty"`
	Reason  string       `json:"reason,omitempty"`
	Message string       `json:"message"`
	// Holds is what its Pending pods have reserved on nodes.
	Holds plan.Resources `json:"holds,omitzero"`
}

// ListPending picks the oldest of the Jobs that no rule is about to end. The namespaces take turns, so that one queue does not fill the list.
func (r *Record) ListPending(jobs []plan.PendingJob, describe func(plan.Key) plan.PendingState) {
	holds, isInHand := map[plan.Key]plan.Because{}, map[plan.Key]bool{}
	for i := range r.Jobs {
		if j := &r.Jobs[i]; j.isStuck() {
			holds[j.key()], isInHand[j.key()] = j.hold, j.isInHand(r.Time)
		}
	}
	jobs = slices.DeleteFunc(jobs, func(job plan.PendingJob) bool {
		return isInHand[job.Key] || r.Time.Sub(job.Since) < youngestPending
	})
	slices.SortFunc(jobs, plan.PendingJob.Compare)
	jobs, _ = takeTurns(jobs, mostPending, func(job plan.PendingJob) string { return job.Key.Namespace })
	slices.SortFunc(jobs, plan.PendingJob.Compare)
	for _, job := range jobs {
		state := describe(job.Key)
		r.Pending = append(r.Pending, Pending{
			Namespace: job.Key.Namespace, Name: nameOf(job.Key), Since: job.Since.UTC(), Because: holds[job.Key],
			Reason: state.Reason, Message: state.Message, Holds: state.Holds,
		})
	}
}

// isInHand reports whether the stuck Job is on its way to being ended, or would be but for a dry run.
func (j *job) isInHand(now time.Time) bool {
	// A proof or a turn in the budget usually comes within this time. For some errors no proof ever does.
	const usualHold = 15 * time.Minute
	return j.hold == "" || isGoing(j.hold) || slices.Contains(afterTheWait, j.hold) && now.Sub(j.heldSince) < usualHold
}
