package why

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"reflect"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// OutputFormats are the values of --output.
var OutputFormats = []string{"json", "yaml", "wide"}

type printer struct {
	out, errOut io.Writer
	format      string
	question    *question
	colour      bool
	fromFiles   bool
	// previous is the last report that was printed while watching.
	previous *Report
}

func (o *Options) printer(q *question) *printer {
	return &printer{out: o.Out, errOut: o.ErrOut, format: o.Output, question: q, colour: printers.AllowsColorOutput(o.Out), fromFiles: len(o.Files) > 0}
}

func (p *printer) structured() bool { return p.format == "json" || p.format == "yaml" }

func (p *printer) note(line string) {
	_, _ = fmt.Fprintln(p.errOut, diagnose.Printable(line))
}

func (p *printer) print(r *Report) error {
	var text bytes.Buffer
	switch {
	case p.structured():
		if err := p.encode(&text, r); err != nil {
			return err
		}
	case len(r.Items) == 0 && r.Verdict == diagnose.Wait:
		p.note("No workloads found" + p.question.where() + " yet.")
	case len(r.Items) == 0:
		p.note("No workloads found" + p.question.where() + ".")
	case p.question.named():
		p.details(&text, r.Items)
	default:
		p.overview(&text, r.Items)
	}
	_, err := text.WriteTo(p.out)
	if lacked := strings.Join(r.Lacked, ", "); lacked != "" && p.fromFiles {
		p.note("note: the input has no " + lacked + ", so a cause may be missing from this answer")
	} else if lacked != "" {
		p.note("note: you may not list " + lacked + ", so a cause may be missing from this answer")
	}
	return err
}

// printChanges prints the first report whole. After that, text has only the
// objects whose answer changed, and JSON and YAML have a whole report for each change.
func (p *printer) printChanges(r *Report) error {
	previous := p.previous
	p.previous = r
	switch {
	case reflect.DeepEqual(r, previous):
		return nil
	case previous == nil || p.structured():
		return p.print(r)
	}
	before := map[diagnose.Ref]diagnose.Diagnosis{}
	for _, d := range previous.Items {
		before[d.Object] = d
	}
	var text bytes.Buffer
	for _, d := range r.Items {
		if old, ok := before[d.Object]; !ok || p.summary(old) != p.summary(d) {
			text.WriteString(p.summary(d) + "\n")
		}
		delete(before, d.Object)
	}
	for _, d := range previous.Items {
		if _, gone := before[d.Object]; gone {
			text.WriteString(p.name(d.Object) + ": deleted\n")
		}
	}
	_, err := text.WriteTo(p.out)
	return err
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
