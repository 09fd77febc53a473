package why

import (
	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// The schema of -o json and -o yaml. Within a version, fields are only added.
const (
	ReportAPIVersion = "why.podstartup.io/v1alpha1"
	ReportKind       = "Report"
)

// Exit codes. 2 is left out because Go programs exit with it when they crash.
const (
	ExitFine  = 0
	ExitError = 1
	ExitWait  = 3
	ExitAct   = 4
)

// Report is the command's answer.
type Report struct {
	APIVersion string `json:"apiVersion"`
	Kind       string `json:"kind"`
	// Verdict is the most urgent of the items' verdicts.
	Verdict diagnose.Verdict     `json:"verdict"`
	Items   []diagnose.Diagnosis `json:"items"`
	// Lacked names the resources that could not be read, or that the files do not hold.
	Lacked []string `json:"lacked,omitempty"`

	// lacks says why, for a cluster.
	lacks []lookup.Lack
	// notes go to standard error.
	notes []string
	// index is what the answer was made from, and isSaved says that it came from files.
	index   *diagnose.Index
	isSaved bool
}

func newReport(items []diagnose.Diagnosis) *Report {
	r := &Report{APIVersion: ReportAPIVersion, Kind: ReportKind, Verdict: diagnose.Fine, Items: items}
	if items == nil {
		r.Items = []diagnose.Diagnosis{}
	}
	for _, verdict := range []diagnose.Verdict{diagnose.Wait, diagnose.Act} {
		if r.count(verdict) > 0 {
			r.Verdict = verdict
		}
	}
	return r
}

func (r *Report) count(verdict diagnose.Verdict) (n int) {
	for _, d := range r.Items {
		if d.Verdict == verdict {
			n++
		}
	}
	return n
}

// blockers yields every blocker of every item.
func (r *Report) blockers(yield func(*diagnose.Blocker) bool) {
	for _, d := range r.Items {
		if d.Blocker != nil && !yield(d.Blocker) {
			return
		}
		for i := range d.Others {
			if !yield(&d.Others[i]) {
				return
			}
		}
	}
}

// steps yields every list of steps, those of the policy's actions too.
func (r *Report) steps(yield func(*[]diagnose.Step) bool) {
	for b := range r.blockers {
		if !yield(&b.Steps) {
			return
		}
	}
	for _, d := range r.Items {
		if d.Policy != nil && !yield(&d.Policy.Steps) {
			return
		}
	}
}

// ExitCode is the process's exit code for this answer.
func (r *Report) ExitCode() int {
	switch r.Verdict {
	case diagnose.Act:
		return ExitAct
	case diagnose.Wait:
		return ExitWait
	default:
		return ExitFine
	}
}
