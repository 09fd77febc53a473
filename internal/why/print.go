package why

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/internal/text"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// OutputFormats are the values of --output.
var OutputFormats = []string{"json", "yaml", "wide"}

type printer struct {
	out, errOut  io.Writer
	format       string
	question     *question
	colour, logs bool
	// previous is the last report that was printed while watching.
	previous *Report
}

func (o *Options) printer(q *question) *printer {
	return &printer{out: o.Out, errOut: o.ErrOut, format: o.Output, question: q, colour: printers.AllowsColorOutput(o.Out), logs: o.Logs}
}

func (p *printer) structured() bool { return p.format == "json" || p.format == "yaml" }

// isWide reports whether an overview gives each workload's fix. Whoever reads a deploy's log cannot ask again.
func (p *printer) isWide() bool { return p.format == "wide" || p.question.gate || p.logs }

func (p *printer) showsSteps() bool { return p.structured() || p.question.named() || p.isWide() }

func (p *printer) note(line string) {
	_, _ = fmt.Fprintln(p.errOut, text.Message(line, ""))
}

func (p *printer) print(r *Report) error {
	var out bytes.Buffer
	switch {
	case p.structured():
		if err := p.encode(&out, r); err != nil {
			return err
		}
	case len(r.Items) == 0 && r.Verdict == diagnose.Wait:
		p.note("No workloads found" + p.question.where() + " yet.")
	case len(r.Items) == 0:
		p.note("No workloads found" + p.question.where() + ".")
	case p.question.named():
		p.details(&out, r.Items)
	default:
		p.overview(&out, r.Items)
	}
	_, err := out.WriteTo(p.out)
	const consequence = ", so a cause may be missing from this answer"
	for _, note := range r.notes {
		p.note("note: " + note)
	}
	var forbidden []string
	for _, lack := range r.lacks {
		if apierrors.IsForbidden(lack.Err) {
			forbidden = append(forbidden, lack.Resource)
		} else {
			p.note("note: could not read " + lack.Resource + " (" + ErrorLine(lack.Err) + ")" + consequence)
		}
	}
	if len(forbidden) > 0 {
		p.note("note: you may not list " + strings.Join(forbidden, ", ") + consequence)
	}
	if len(r.Lacked) > 0 && r.isSaved {
		p.note("note: the input has no " + strings.Join(r.Lacked, ", ") + consequence)
	}
	return err
}

// printChanges prints the first report whole. After that, text has only the
// objects whose answer changed, and JSON and YAML have a whole report for each change.
func (p *printer) printChanges(r *Report) error {
	previous := p.previous
	p.previous = r
	switch {
	case previous != nil && bytes.Equal(timeless(r), timeless(previous)):
		return nil
	case previous == nil || p.structured():
		return p.print(r)
	}
	before := map[diagnose.Ref]diagnose.Diagnosis{}
	for _, d := range previous.Items {
		before[d.Object] = d
	}
	var out bytes.Buffer
	for _, d := range r.Items {
		if old, ok := before[d.Object]; !ok || p.summary(old) != p.summary(d) {
			out.WriteString(p.summary(d) + "\n")
		}
		if old := before[d.Object].Policy; d.Policy != nil && (old == nil || old.Message != d.Policy.Message) {
			out.WriteString(p.policyLine(d) + "\n")
		}
		delete(before, d.Object)
	}
	for _, d := range previous.Items {
		if _, gone := before[d.Object]; gone {
			out.WriteString(p.name(d.Object) + ": deleted\n")
		}
	}
	_, err := out.WriteTo(p.out)
	return err
}

var lasted = regexp.MustCompile(`,"(lasted|dueIn)Seconds":\d+`)

// timeless is the same for two reports that differ only in the time at which they were made.
func timeless(r *Report) []byte {
	encoded, _ := json.Marshal(r) // It has no value that JSON lacks.
	return lasted.ReplaceAll(encoded, nil)
}

func (p *printer) encode(out *bytes.Buffer, r *Report) error {
	text, err := json.MarshalIndent(r, "", "    ")
	if err != nil {
		return err
	}
	text = escape(append(text, '\n'))
	if p.format == "yaml" {
		if text, err = yaml.JSONToYAML(text); err != nil {
			return err
		}
		if text = escape(text); p.previous != nil {
			out.WriteString("---\n")
		}
	}
	out.Write(text)
	return nil
}

// escape covers what the encoders let through, such as C1 controls and bidirectional overrides.
func escape(text []byte) []byte {
	escaped := make([]byte, 0, len(text))
	for _, c := range string(text) {
		if c == '\n' || unicode.IsGraphic(c) {
			escaped = utf8.AppendRune(escaped, c)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, c) {
			escaped = fmt.Appendf(escaped, `\u%04x`, unit)
		}
	}
	return escaped
}
