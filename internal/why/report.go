package why

import (
	"slices"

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
	// Lacked names the resources that the user may not list, or that the files do not hold.
	Lacked []string `json:"lacked,omitempty"`
}

func newReport(items []diagnose.Diagnosis, lacked []string) *Report {
	r := &Report{APIVersion: ReportAPIVersion, Kind: ReportKind, Verdict: diagnose.Fine, Items: items, Lacked: lacked}
	if items == nil {
		r.Items = []diagnose.Diagnosis{}
	}
	for _, verdict := range []diagnose.Verdict{diagnose.Wait, diagnose.Act} {
		if slices.ContainsFunc(items, func(d diagnose.Diagnosis) bool { return d.Verdict == verdict }) {
			r.Verdict = verdict
		}
	}
	return r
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
