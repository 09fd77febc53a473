package plan

import (
	"cmp"
	"time"

	"github.com/podstartup/podstartup/pkg/api"
)

// Resources is an amount of those that the report counts.
type Resources struct {
	CPUs      float64 `json:"cpu"`
	MemoryGiB float64 `json:"memoryGiB"`
	GPUs      float64 `json:"gpu"`
}

// Plus returns the sum.
func (r Resources) Plus(other Resources) Resources {
	return Resources{r.CPUs + other.CPUs, r.MemoryGiB + other.MemoryGiB, r.GPUs + other.GPUs}
}

// Times returns each amount multiplied by the factor.
func (r Resources) Times(factor float64) Resources {
	return Resources{r.CPUs * factor, r.MemoryGiB * factor, r.GPUs * factor}
}

// PendingJob is a Job or JobSet that has a Pending pod, whether that is stuck or not.
type PendingJob struct {
	Key Key
	// Since is when its oldest such pod was created.
	Since time.Time
}

// Compare puts the older one first.
func (a PendingJob) Compare(b PendingJob) int {
	return cmp.Or(a.Since.Compare(b.Since), a.Key.Compare(b.Key))
}

// PendingState says what the oldest of a Job's Pending pods waits for, and what they all hold.
type PendingState struct {
	Reason, Message string
	Holds           Resources
}

// KnownReason returns the reason, or "Other" if this version does not know it. A node can report any text as a reason.
func KnownReason(reason api.Reason) string {
	if _, known := api.Lookup(reason); known {
		return string(reason)
	}
	return "Other"
}
