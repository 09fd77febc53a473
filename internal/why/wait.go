package why

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// DefaultGrace outlasts the kubelet's longest pause between two tries of a mount.
const DefaultGrace = 3 * time.Minute

// steady is how long --wait watches a new container that has no probe, for a crash at its start.
const steady = 10 * time.Second

// follow returns the last report. With --watch it has printed them all.
func (o *Options) follow(ctx context.Context, c *lookup.Cluster, q *question) (*Report, error) {
	watchCtx, waiting := ctx, *q
	if o.Wait > 0 {
		var cancel context.CancelFunc
		watchCtx, cancel = context.WithTimeout(ctx, o.Wait)
		defer cancel()
		waiting.steady = min(steady, o.Grace)
	}
	p, gate := o.printer(q), &gate{grace: o.Grace, seen: map[cause]sighting{}}
	progress := newProgress(o, p)
	defer progress.clear()

	var lastState *lookup.State
	var last *Report
	// outage is set while the last report may be out of date.
	var failure, outage error
	err := c.Watch(watchCtx, waiting.queries(), func(state *lookup.State) bool {
		if last, failure = o.report(watchCtx, c, state, &waiting); failure != nil {
			return false
		}
		if lastState, outage = state, nil; o.Watch {
			failure = p.printChanges(last)
		}
		if failure != nil || o.Wait > 0 && gate.isDecided(last, state.Now) {
			return false
		}
		progress.show(last)
		return true
	}, func(err error) {
		outage = err
		progress.clear()
		p.note("warning: " + ErrorLine(err) + "; trying again")
	})
	switch {
	case watchCtx.Err() == nil || lastState == nil && outage == nil:
		return last, errors.Join(failure, err)
	case outage != nil:
		return nil, outage
	case ctx.Err() != nil:
		return last, failure
	}
	// The time is up, so a container that has only just started counts as what it is.
	q.namespaceLack = waiting.namespaceLack
	if last, err = o.report(ctx, c, lastState, q); err == nil && o.Watch {
		err = p.printChanges(last)
	}
	return last, err
}

// gate says when --wait has its answer.
type gate struct {
	grace time.Duration
	// seen is by our own clock, and not the blocker's: one that is hours old may have been fixed just before this command.
	seen map[cause]sighting
	// last is the time of the previous report.
	last time.Time
}

// sighting is when a cause was last there, and how long it has been there in all.
type sighting struct {
	at     time.Time
	lasted time.Duration
}

// cause is the same for a blocker that goes and comes back, as a restarting container's does.
type cause struct {
	source diagnose.Ref
	reason api.Reason
}

func (g *gate) isDecided(r *Report, now time.Time) bool {
	defer func() { g.last = now }()
	for _, d := range r.Items {
		if d.Verdict != diagnose.Act {
			continue
		}
		for _, b := range slices.Concat([]diagnose.Blocker{*d.Blocker}, d.Others) {
			if !b.Class.NeedsAction() || b.Outdated != d.Blocker.Outdated {
				continue
			}
			key := cause{b.Source, b.Reason}
			if b.Problem == api.ProblemFailed {
				key.source = d.Object // Each try has a pod of its own.
			}
			if b.Final || g.note(key, now) >= g.grace {
				return true
			}
		}
	}
	return r.Verdict == diagnose.Fine
}

// note returns how long the cause has lasted. The time between two failures does not count, and after a whole grace without one it starts again.
func (g *gate) note(key cause, now time.Time) time.Duration {
	s, known := g.seen[key]
	switch {
	case known && s.at.Equal(g.last):
		s.lasted += now.Sub(s.at)
	case now.Sub(s.at) > g.grace:
		s.lasted = 0
	}
	s.at = now
	g.seen[key] = s
	return s.lasted
}
