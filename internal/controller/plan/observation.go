package plan

import (
	"cmp"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// Key names a subject: a Job with its pods, all the Jobs of a JobSet, or one pod of any other owner.
type Key struct{ Namespace, Kind, Name string }

// Compare orders keys by namespace, name and kind.
func (a Key) Compare(b Key) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Kind, b.Kind))
}

// Observation is all that is known of a subject at one moment.
type Observation struct {
	Key Key
	Now time.Time
	// ReadAt is when the reading began. It is zero for a glance at the caches, which has only the Pending pods, and no Job.
	ReadAt time.Time
	// NodesReadAt is when the list of all nodes was read, if a diagnosis needed it. Subjects share that list.
	NodesReadAt time.Time
	// APIBack is when the API server's last outage ended.
	APIBack time.Time
	// Forbidden means that the controller may not read something that a diagnosis asked for.
	Forbidden       bool
	NamespaceLabels labels.Set
	Members         []*Member
	// Pulls has the pulls that fail in all watched pods, by registry. OnANode has those of the subject's images that some node has.
	// Both are set only if the policy would act on a registry's answer to this subject.
	Pulls   map[string][]evidence.Pull
	OnANode map[string]bool
	// Budget and DryBudget are what real runs and dry runs have spent. A glance needs neither.
	Budget, DryBudget *Budget
	// DryWarning is what a dry run has in place of the warning on the Job. A glance does not need it.
	DryWarning api.Warning
}

// IsGlance reports whether the observation can only pick what may be stuck.
func (o *Observation) IsGlance() bool { return o.ReadAt.IsZero() }

// Member is a Job with its pods, or a pod that has no Job.
type Member struct {
	// Job is nil for such a pod, and in a glance.
	Job  *batchv1.Job
	Pods []*Pod
	// Refusal is why the API server gives the Job no pod at all.
	Refusal *Cause
	// Demands are those of the Job's template.
	Demands evidence.Demands
}

// State is how far a pod has come.
type State int

// The states.
const (
	// Started is a pod that has a node, and of which nothing more is known.
	Started State = iota
	// Running is a pod with a container that runs or is about to, sidecars aside.
	Running
	// Unstarted is a pod that waits for a gate or a node.
	Unstarted
	// Failed is a pod that has failed, or is sure to. Succeeded is one that has done its work.
	Failed
	Succeeded
)

// Pod is what the rules need of one.
type Pod struct {
	Name            string
	UID             types.UID
	ResourceVersion string
	Generation      int64
	Created         time.Time
	Labels          labels.Set
	// Annotations has only ours.
	Annotations map[string]string
	// Owner is the pod's controller, or nil.
	Owner *metav1.OwnerReference
	State State
	// StartedAt is when the last of its containers started. It is zero until then.
	StartedAt time.Time
	// Endless means that its owner would replace it for ever, or that it is a static pod.
	Endless bool
	// Uncounted means that the Job has yet to count the pod's end.
	Uncounted bool
	// Marked means that an earlier controller has set StartupAborted.
	Marked bool
	// Request is the last that was written to the kubelet or by it. AskedAt is when it was made, if this leader made it.
	Request api.Request
	AskedAt time.Time

	// Cause is nil unless the diagnosis has one that a rule could name.
	Cause *Cause
	// Holds is what it has reserved on its node. It is set only if the pod has a cause.
	Holds Resources
	// Node is nil if the pod has none, or has no cause. A glance leaves out this and the rest.
	Node   *Node
	Effect jobrules.Effect
	// Demands are set for a pod that is Unstarted.
	Demands evidence.Demands
}

// Cause is why a pod cannot start, or cannot be created.
type Cause struct {
	evidence.Evidence
	Message string
	// Inferred means that no kubelet reports it. Otherwise Since is the condition's time.
	Inferred bool
	Since    time.Time
}

// Node is what is known of a pod's node.
type Node struct {
	Name string
	// HasDeadline means that its kubelet fails a pod on request.
	HasDeadline bool
	// ReadySince is zero if it is not Ready, or is gone.
	ReadySince time.Time
	// LeaseSince is when the last gap in its Lease ended. That is now during one.
	LeaseSince time.Time
}
