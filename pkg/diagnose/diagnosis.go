// Package diagnose says why a pod or a workload is not running, as kubectl why does. It does no I/O:
// put API objects in a [Snapshot], and ask [Index.Select]. [Index.Needs] says which objects to read.
//
// The answer does not depend on the order of the objects, and an owner's top
// blocker reads exactly as it does on the pod that has it.
//
// A file's name starts with its part. The data is in snapshot, strip and index. A question reads it, and the rules
// for a pod, its scheduling, its owner or another object make findings. Those are merged into a diagnosis.
package diagnose

import (
	"cmp"
	"strings"
	"time"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// Verdict says what the user should do.
type Verdict string

// The verdicts.
const (
	// Fine means that everything has rolled out and is ready, or has completed.
	Fine Verdict = "Fine"
	// Wait means that retries or time may be enough.
	Wait Verdict = "Wait"
	// Act means that someone has to change or create something.
	Act Verdict = "Act"
)

// Ref names an object.
type Ref struct {
	Group     string `json:"group,omitempty"`
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// String gives the object's name as kubectl takes it, such as deployment/web.
func (r Ref) String() string {
	kind := strings.ToLower(r.Kind)
	if r.Group != "" && r.Group != "apps" && r.Group != "batch" {
		kind += "." + r.Group
	}
	return kind + "/" + r.Name
}

func compareRefs(a, b Ref) int {
	return cmp.Or(
		strings.Compare(a.Namespace, b.Namespace), strings.Compare(a.Kind, b.Kind),
		strings.Compare(a.Group, b.Group), strings.Compare(a.Name, b.Name))
}

// Diagnosis is the answer for one object.
type Diagnosis struct {
	Object  Ref     `json:"object"`
	Verdict Verdict `json:"verdict"`
	// Blocker is the one that matters most. It is nil when the verdict is Fine.
	Blocker *Blocker `json:"blocker,omitempty"`
	// Others are the remaining blockers, by priority.
	Others []Blocker `json:"others,omitempty"`
	// Note is what else to know of the object's state, such as that it is Fine because it is scaled to zero.
	Note string `json:"note,omitempty"`
	// Warnings are about the object, what it owns and what owns it. They do not change the verdict.
	Warnings []Warning `json:"warnings,omitempty"`
	// Policy is what podstartup-controller is going to do about a blocker, or has done. It does not change the verdict either.
	Policy *PolicyAction `json:"policy,omitempty"`
}

// Blocker is one cause, and the pods that share it.
type Blocker struct {
	Problem api.Problem `json:"problem"`
	// Reason is empty when the vocabulary has no word for the cause.
	Reason api.Reason `json:"reason,omitempty"`
	Class  api.Class  `json:"class"`
	// Message is one line of printable text.
	Message string `json:"message"`
	// Inferred means that the cause was worked out from free text or the spec,
	// rather than reported in a condition's reason or another status field.
	Inferred bool `json:"inferred,omitempty"`
	// Pods counts the pods that share the cause, with those not yet created.
	Pods int `json:"pods"`
	// Source is the pod or owner that the message and steps are about.
	Source Ref `json:"source"`
	// Outdated means that the pods belong to an old revision, or to an earlier
	// run of a CronJob.
	Outdated bool `json:"outdated,omitempty"`
	// Final means that no wait can help: the object has failed for good, or the cause is Terminal and nothing tries again.
	Final bool `json:"final,omitempty"`
	// Since is when it began, and LastedSeconds how long ago that was. They are zero if nothing tells.
	Since         time.Time `json:"since,omitzero"`
	LastedSeconds int64     `json:"lastedSeconds,omitempty"`
	// Fix is a sentence on what to do.
	Fix   string `json:"fix,omitempty"`
	Steps []Step `json:"steps,omitempty"`
	// Container is the one of the source whose run has failed, or that is not ready. It is empty for any other cause.
	Container Container `json:"-"`
	// Output is what that container has written. The diagnosis leaves it out, since it can hold secrets.
	Output *Output `json:"output,omitempty"`
	// Evidence is for a program that acts on the blocker.
	Evidence evidence.Evidence `json:"-"`
}

// Container says where a failing program's output is.
type Container struct {
	Name string
	// Previous means that the container has been started again since the run that failed.
	Previous bool
}

// Output is the end of what a container has written, with each line made printable.
type Output struct {
	Container          string   `json:"container"`
	TerminationMessage []string `json:"terminationMessage,omitempty"`
	Log                []string `json:"log,omitempty"`
}
