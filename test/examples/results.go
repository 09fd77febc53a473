package examples

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/podstartup/podstartup/test/cluster"
)

// Result is a run that was waited for.
type Result struct {
	// Run is nil if the example could not be applied.
	Run *Run
	// Reached is what [Run.Wait] returned.
	Reached Version
	err     error
}

// Err says how the run has differed from its expectation so far, or returns nil.
func (r Result) Err() error {
	if r.err != nil {
		return r.err
	}
	return r.Run.CheckNever()
}

// Results holds results by example name.
type Results map[string]Result

// RunAll is [Runner.Run] for each example.
func (r *Runner) RunAll(ctx context.Context, all []*Example, role cluster.Role) Results {
	results := Results{}
	var mu sync.Mutex
	var wg sync.WaitGroup
	for _, example := range all {
		wg.Go(func() {
			result := r.Run(ctx, example, role)
			mu.Lock()
			defer mu.Unlock()
			results[example.Name] = result
		})
	}
	wg.Wait()
	return results
}

// Err joins the results' errors, each under its example's name.
func (r Results) Err() error {
	var errs []error
	for _, name := range slices.Sorted(maps.Keys(r)) {
		if err := r[name].Err(); err != nil {
			errs = append(errs, fmt.Errorf("%s: %w", name, err))
		}
	}
	return errors.Join(errs...)
}

// Stop stops every run.
func (r Results) Stop(ctx context.Context) error {
	var runs []*Run
	for _, result := range r {
		runs = append(runs, result.Run)
	}
	return StopAll(ctx, runs)
}

// StopAll stops the runs that are not nil.
func StopAll(ctx context.Context, runs []*Run) error {
	var group errgroup.Group
	group.SetLimit(maxBusy)
	for _, run := range runs {
		if run != nil {
			group.Go(func() error { return run.Stop(ctx) })
		}
	}
	return group.Wait()
}
