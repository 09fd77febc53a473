package plan

import (
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/controller/policy"
	"github.com/podstartup/podstartup/pkg/api"
)

// Kind is a kind of step.
type Kind int

// The kinds.
const (
	// Hold does nothing.
	Hold Kind = iota
	// Read asks for a full reading of the subject, and then for the next step.
	Read
	// TakeBack removes what would end work later, or says that work will be ended.
	TakeBack
	// Warn tells the owner what is coming, and starts the clock.
	Warn
	// Ask has kubelets confirm the causes of some pods.
	Ask
	// End carries the action out.
	End
)

// Step is what to do next.
type Step struct {
	Kind Kind
	// Until is when to look again. If it is zero, that is when the caches change.
	Until time.Time
	// Lead is what the step is about. It is nil if nothing is stuck.
	Lead *Stuck
	// Because is why a Hold spares the subject. Tell says that the owner should now hear of that.
	Because Because
	Tell    bool
	// Warning is the one to give, or the one that an End follows.
	Warning api.Warning
	// Pods are those to ask about, to end, or to take a mark or an order back from.
	Pods []*Pod
	// Members are the Jobs whose warning is taken back.
	Members []*Member
	// Expires is when an End's proof does. No write may be sent, or still be under way, after it.
	Expires time.Time
}

// Stuck is a pod that cannot start, or a Job that gets no pod, with what the policy says of it.
type Stuck struct {
	Member *Member
	// Pod is nil for a Job that gets none.
	Pod *Pod
	*Cause
	policy.Decision
	// Instead is why the action is Retry, though the rule's is FailJob.
	Instead Instead
}

// Because is why something that is stuck is left alone.
type Because string

// The values, which are also those of a metric's label.
const (
	NotAsked          Because = "NotAsked"
	PolicyRefused     Because = "PolicyRefused"
	Kept              Because = "Kept"
	NoEvidence        Because = "NoEvidence"
	NotPermitted      Because = "NotPermitted"
	NodeNotReady      Because = "NodeNotReady"
	ImageOnANode      Because = "ImageOnANode"
	RegistryFailing   Because = "RegistryFailing"
	JobGone           Because = "JobGone"
	JobEnding         Because = "JobEnding"
	JobSuspended      Because = "JobSuspended"
	JobRetriesForever Because = "JobRetriesForever"
	JobSucceeded      Because = "JobSucceeded"
	JobChanging       Because = "JobChanging"
	OthersAtWork      Because = "OthersAtWork"
	OverBudget        Because = "OverBudget"
	AfterOutage       Because = "AfterOutage"
	Unconfirmed       Because = "Unconfirmed"
	PodChanged        Because = "PodChanged"
)

// Holds lists the values that are counted. NotAsked is how most pods fare, so it is not.
var Holds = []Because{
	PolicyRefused, Kept, NoEvidence, NotPermitted, NodeNotReady, ImageOnANode, RegistryFailing, JobGone, JobEnding, JobSuspended,
	JobRetriesForever, JobSucceeded, JobChanging, OthersAtWork, OverBudget, AfterOutage, Unconfirmed, PodChanged,
}

// Instead is why a pod is deleted although its rule says FailJob.
type Instead string

// The values, which are also those of a metric's label.
const (
	NotAJob          Instead = "NotAJob"
	ManagedElsewhere Instead = "ManagedElsewhere"
	HasSucceeded     Instead = "JobSucceeded"
	LimitPerIndex    Instead = "LimitPerIndex"
	PatchRefused     Instead = "PatchRefused"
)

// Insteads lists them.
var Insteads = []Instead{NotAJob, ManagedElsewhere, HasSucceeded, LimitPerIndex, PatchRefused}

// Phase is how far a subject has come towards its end.
type Phase int

// The phases. A subject goes back to Spared, and loses its warning, as soon as it would not be ended.
const (
	Idle Phase = iota
	Spared
	Waiting
	Queued
	Proving
	Ended
)

// IsClockRunning reports whether the owner has been warned, and the warning still stands.
func (p Phase) IsClockRunning() bool { return p != Idle && p != Spared }

// Progress is what one step hands on to the next. Its zero value is that of a new leader.
type Progress struct {
	Phase Phase
	// entered is when the phase began.
	entered time.Time
	warning api.Warning
	// warnedAt is when the warning is known to have been written.
	warnedAt time.Time
	// told is the last thing that the owner was told of a hold.
	told Because
	// attempts is kept while Proving.
	attempts map[types.UID]attempts
	// failJobRefused means that the API server does not let us write the Job's status.
	failJobRefused bool

	// glance sums up the caches as they were at the last reading. Until recheck, only a change in them calls for another.
	glance          string
	recheck, restTo time.Time
}

// After returns the progress to go on with when a step's write has failed. It is called on the progress from before that step.
func (p Progress) After(step Step, outcome Outcome) Progress {
	switch {
	case step.Kind == End && outcome == Unknown:
		// The applier has taken the warning back, so that the write cannot land late.
		return Progress{}
	case step.Kind == End && outcome == Refused && step.Lead.Action == policy.FailJob:
		p.failJobRefused = true
	}
	p.glance = ""
	return p
}

// Outcome is how a write has failed.
type Outcome int

// The outcomes.
const (
	// Unknown is any error after which the write may yet take effect.
	Unknown Outcome = iota
	// Changed means that the object is no longer the version that was judged, or that the proof has expired.
	Changed
	// Refused means that RBAC or an admission rule has said no.
	Refused
)
