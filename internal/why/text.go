package why

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// maxOthers bounds the other blockers in text. JSON and YAML have them all.
const maxOthers = 5

var (
	colours    = map[diagnose.Verdict]string{diagnose.Fine: "32", diagnose.Wait: "33", diagnose.Act: "31"}
	stepLabels = map[diagnose.StepType]string{diagnose.RunCommand: "Run", diagnose.ViewLogs: "Logs", diagnose.ReadDocs: "Docs"}
)

func (p *printer) verdict(v diagnose.Verdict) string {
	if !p.colour {
		return string(v)
	}
	return "\x1b[" + colours[v] + "m" + string(v) + "\x1b[0m"
}

func (p *printer) name(ref diagnose.Ref) string {
	if p.question.namespace != ref.Namespace && ref.Namespace != "" {
		return text.Printable(ref.String() + " in " + ref.Namespace)
	}
	return text.Printable(ref.String())
}

// sentence is a blocker's reason, if it has one, and its message.
func sentence(b *diagnose.Blocker) string {
	if b.Reason == "" {
		return message(b)
	}
	return text.Printable(string(b.Reason)) + ": " + message(b)
}

func message(b *diagnose.Blocker) string {
	if b.Inferred {
		return b.Message + " (inferred)"
	}
	return b.Message
}

func pods(b *diagnose.Blocker) string {
	noun := "pod"
	if b.Outdated {
		noun = "outdated pod"
	}
	return count(b.Pods, noun)
}

// age is how long the blocker has lasted, or empty if that is not known.
func age(b *diagnose.Blocker) string {
	if b.Since.IsZero() {
		return ""
	}
	return duration.HumanDuration(time.Duration(b.LastedSeconds) * time.Second)
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// summary is an object's answer in one line.
func (p *printer) summary(d diagnose.Diagnosis) string {
	line := p.name(d.Object) + ": " + p.verdict(d.Verdict)
	if d.Blocker != nil {
		line += ": " + sentence(d.Blocker)
	} else if d.Note != "" {
		line += ": " + d.Note
	}
	return line
}

func (p *printer) details(out *bytes.Buffer, items []diagnose.Diagnosis) {
	field := func(label, value string) { fmt.Fprintf(out, "  %-8s %s\n", label+":", text.Printable(value)) }
	for i, d := range items {
		if i > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(p.summary(d) + "\n")
		for _, w := range d.Warnings {
			field("Warning", fmt.Sprintf("%s: %s", w.Source, w.Message))
		}
		b := d.Blocker
		if b == nil {
			continue
		}
		field("Problem", fmt.Sprintf("%s (%s)", b.Problem, b.Class))
		switch {
		case b.Source != d.Object:
			field("Affects", fmt.Sprintf("%s, seen on %s", pods(b), b.Source))
		case b.Pods > 0 && d.Object.Kind != "Pod":
			field("Affects", pods(b))
		}
		if !b.Since.IsZero() {
			field("Lasted", age(b))
		}
		if d.Note != "" {
			field("Note", d.Note)
		}
		if b.Fix != "" {
			field("Fix", b.Fix)
		}
		for _, step := range b.Steps {
			field(stepLabels[step.Type], cmp.Or(step.Command, step.URL))
		}
		writeOutput(out, b.Output)
		for _, other := range d.Others[:min(len(d.Others), maxOthers)] {
			field("Also", pods(&other)+": "+sentence(&other))
			writeOutput(out, other.Output)
		}
		if more := len(d.Others) - maxOthers; more > 0 {
			field("Also", fmt.Sprintf("%d more, listed by -o yaml", more))
		}
		if policy := d.Policy; policy != nil {
			field("Policy", policySentence(policy))
			for _, step := range policy.Steps {
				field(stepLabels[step.Type], cmp.Or(step.Command, step.URL))
			}
			if policy.Contact != "" {
				field("Contact", policy.Contact)
			}
		}
	}
}

// policySentence starts with the time that is left, since the message has it only in UTC.
func policySentence(policy *diagnose.PolicyAction) string {
	if policy.DueInSeconds > 0 {
		return duration.HumanDuration(time.Duration(policy.DueInSeconds)*time.Second) + " left. " + policy.Message
	}
	return policy.Message
}

func (p *printer) policyLine(d diagnose.Diagnosis) string {
	return "Policy: " + p.name(d.Object) + ": " + policySentence(d.Policy)
}

// writeOutput marks each line, so that a program's words cannot pass for ours, or for a command to a CI system.
func writeOutput(out *bytes.Buffer, output *diagnose.Output) {
	write := func(what string, lines []string) {
		if len(lines) > 0 {
			fmt.Fprintf(out, "  %s of container %q:\n    | %s\n", what, output.Container, strings.Join(lines, "\n    | "))
		}
	}
	if output != nil {
		write("The termination message", output.TerminationMessage)
		write("The end of the log", output.Log)
	}
}

// overview leaves out what is fine, and puts what needs action first.
func (p *printer) overview(out *bytes.Buffer, items []diagnose.Diagnosis) {
	var blocked []diagnose.Diagnosis
	for _, verdict := range []diagnose.Verdict{diagnose.Act, diagnose.Wait} {
		for _, d := range items {
			if d.Verdict == verdict {
				blocked = append(blocked, d)
			}
		}
	}
	switch {
	case len(blocked) == 0:
	case p.isWide():
		p.details(out, blocked)
	default:
		p.table(out, blocked)
	}
	if len(blocked) > 0 {
		out.WriteByte('\n')
	}
	noun := "workload"
	if p.question.applied || slices.ContainsFunc(p.question.targets, func(t target) bool { return !isWorkload(t.kind) }) {
		noun = "object"
	}
	fmt.Fprintf(out, "%d of %s fine.\n", len(items)-len(blocked), count(len(items), noun))
	for _, d := range items {
		if p.isWide() && d.Blocker != nil {
			continue
		}
		if d.Blocker == nil && d.Note != "" {
			out.WriteString(p.summary(d) + "\n")
		}
		for _, w := range d.Warnings {
			fmt.Fprintf(out, "Warning: %s: %s\n", p.name(w.Source), w.Message)
		}
		if d.Policy != nil {
			out.WriteString(p.policyLine(d) + "\n")
		}
	}
}

func (p *printer) table(out *bytes.Buffer, items []diagnose.Diagnosis) {
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	row := func(namespace string, cells ...string) {
		if p.question.namespace == "" {
			cells = slices.Insert(cells, 0, namespace)
		}
		_, _ = fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	heading := "VERDICT"
	if p.colour {
		heading = "\x1b[39m" + heading + "\x1b[0m" // As long as the cells' escapes, which tabwriter counts.
	}
	row("NAMESPACE", "NAME", heading, "PODS", "LASTED", "REASON", "MESSAGE")
	for _, d := range items {
		b, says := d.Blocker, message(d.Blocker)
		if len(d.Others) > 0 {
			says += fmt.Sprintf(" (+%d more)", len(d.Others))
		}
		row(text.Printable(d.Object.Namespace), text.Printable(d.Object.String()), p.verdict(d.Verdict),
			fmt.Sprint(b.Pods), age(b), text.Printable(string(b.Reason)), says)
	}
	_ = table.Flush() // A bytes.Buffer takes any write.
}
