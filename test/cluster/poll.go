package cluster

import (
	"context"
	"fmt"
	"testing"
	"time"
)

// Patience is how long [Poll] waits. It is generous because only a failing test waits that long.
const Patience = 3 * time.Minute

const (
	// The pause between checks is a tenth of the time waited so far, within these. Dozens of tests
	// wait at once, and on a small machine their checks would slow down what they wait for.
	minPause, maxPause = 250 * time.Millisecond, 2 * time.Second
	// attemptTimeout keeps one hung request from using up the whole wait.
	attemptTimeout = time.Minute
)

// Poll calls check until it returns nil, for at most [Patience] or until ctx
// ends. Any error means "not yet"; the last one is in the error that Poll returns.
func Poll(ctx context.Context, what string, check func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	var last error
	for start := time.Now(); ; {
		attempt, done := context.WithTimeout(ctx, attemptTimeout)
		err := check(attempt)
		done()
		if err == nil {
			return nil
		}
		// An attempt that the deadline cut short says less than the one before it.
		if last == nil || ctx.Err() == nil {
			last = err
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("waiting for %s: %w; last: %w", what, ctx.Err(), last)
		case <-time.After(min(max(minPause, time.Since(start)/10), maxPause)):
		}
	}
}

// Eventually is [Poll] that fails the test. It does not use t.Context, so it works in t.Cleanup too.
func Eventually(t testing.TB, what string, check func(context.Context) error) {
	t.Helper()
	if err := Poll(context.Background(), what, check); err != nil {
		t.Fatal(err)
	}
}
