package why

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// eraseLine goes back to the start of a terminal's line, and empties it.
const eraseLine = "\r\x1b[K"

// progress is one line on a terminal, rewritten while --wait waits. A nil one shows nothing.
type progress struct {
	out     io.Writer
	printer printer
	began   time.Time
	limit   time.Duration
	width   func() int
}

func newProgress(o *Options, p *printer) *progress {
	file, ok := o.ErrOut.(*os.File)
	if !ok || o.Watch || !term.IsTerminal(int(file.Fd())) || os.Getenv("TERM") == "dumb" {
		return nil
	}
	return &progress{out: file, printer: printer{question: p.question}, began: time.Now(), limit: o.Wait, width: func() int {
		if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
			return columns
		}
		return 80
	}}
}

func (p *progress) show(r *Report) {
	if p == nil {
		return
	}
	what := "nothing matches yet"
	for _, d := range r.Items {
		if d.Verdict == r.Verdict {
			what = p.printer.summary(d)
			break
		}
	}
	if len(r.Items) > 1 {
		what = fmt.Sprintf("%d of %d fine; %s", r.count(diagnose.Fine), len(r.Items), what)
	}
	// A line that wraps could not be erased.
	_, _ = fmt.Fprintf(p.out, "%s%.*s", eraseLine, p.width()-1, fmt.Sprintf("[%s of %s] %s", duration.HumanDuration(time.Since(p.began)), duration.HumanDuration(p.limit), what))
}

func (p *progress) clear() {
	if p != nil {
		_, _ = io.WriteString(p.out, eraseLine)
	}
}
