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

// progress shows what --wait is waiting for. A nil one shows nothing.
type progress struct {
	out     io.Writer
	printer printer
	began   time.Time
	limit   time.Duration
	// width is nil unless out is a terminal, on which one line is rewritten. A log gets a line for each change.
	width func() int
	// shown has each object's last line in a log.
	shown map[diagnose.Ref]string
}

func newProgress(o *Options, p *printer) *progress {
	if o.Watch {
		return nil
	}
	shows := &progress{out: o.ErrOut, printer: printer{question: p.question}, began: time.Now(), limit: o.Wait, shown: map[diagnose.Ref]string{}}
	if file, ok := o.ErrOut.(*os.File); ok && term.IsTerminal(int(file.Fd())) && os.Getenv("TERM") != "dumb" {
		shows.width = func() int {
			if columns, _, err := term.GetSize(int(file.Fd())); err == nil && columns > 0 {
				return columns
			}
			return 80
		}
	}
	return shows
}

func (p *progress) clock() string {
	return fmt.Sprintf("[%s of %s]", duration.HumanDuration(time.Since(p.began)), duration.HumanDuration(p.limit))
}

// logChanges leaves out the objects that have been Fine from the start.
func (p *progress) logChanges(r *Report) {
	for _, d := range r.Items {
		last, wasShown := p.shown[d.Object]
		if line := p.printer.summary(d); line != last && (wasShown || d.Verdict != diagnose.Fine) {
			p.shown[d.Object] = line
			_, _ = fmt.Fprintln(p.out, p.clock(), line)
		}
	}
}

func (p *progress) show(r *Report) {
	if p == nil {
		return
	}
	if p.width == nil {
		p.logChanges(r)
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
	_, _ = fmt.Fprintf(p.out, "%s%.*s", eraseLine, p.width()-1, p.clock()+" "+what)
}

func (p *progress) clear() {
	if p != nil && p.width != nil {
		_, _ = io.WriteString(p.out, eraseLine)
	}
}
