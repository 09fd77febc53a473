package lookup

import (
	"context"
	"time"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

const (
	// settle gathers a burst of changes into one state.
	settle = 200 * time.Millisecond
	// idle is the longest time between states: an event goes stale, and a grace period ends, with no change to see.
	idle = time.Second
	// patience is how long a state waits for a list that it can do without. A later state has it, once it has come.
	patience = 10 * time.Second
)

// Watch calls changed with the first state and after changes, until it returns false or ctx ends. While there is no state
// to give, it calls lost, once an outage, and tries again. Only a first read that no retry can fix is an error.
func (c *Cluster) Watch(ctx context.Context, queries []diagnose.Query, changed func(*State) bool, lost func(error)) error {
	r := &reader{Cluster: c, queries: queries, run: (*source).reflect, changes: make(chan struct{}, 1), patience: patience}
	if deadline, ok := ctx.Deadline(); ok {
		// A state takes a few rounds of lists, and must come before the time is up.
		r.patience = max(min(patience, time.Until(deadline)/4), time.Millisecond)
	}
	defer r.keepOnly(nil)
	for answered, outage := false, false; ; {
		var forget []func()
		for _, s := range r.sources {
			forget = append(forget, s.forgetting())
		}
		state, err := r.read(ctx)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case err != nil && !answered && !mayPass(err):
			return err
		case err != nil && !outage:
			lost(err)
		case err == nil && !changed(state):
			return nil
		}
		answered, outage = answered || err == nil, err != nil
		for _, f := range forget {
			f()
		}

		// A large state takes long to diagnose, which should not keep a core busy.
		rest := settle
		if state != nil {
			rest += 2 * time.Since(state.Now)
		}
		select {
		case <-ctx.Done():
		case <-r.changes:
		case <-time.After(idle):
		}
		select {
		case <-ctx.Done():
		case <-time.After(rest):
		}
	}
}
