package main

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/examples"
)

func (l *lab) recovery(ctx context.Context) error {
	causes := append(slices.Clone(fixable), envErrorWithPull)
	return l.withBatch(ctx, "recovery", func(b *batch) error {
		if err := b.createAtOnce(ctx, slices.Repeat(causes, l.opts.recoveryPods), withAsk...); err != nil {
			return err
		}
		if err := errors.Join(b.await(ctx, "verdict", verdict), sleep(ctx, l.opts.recoveryWait)); err != nil {
			return err
		}
		result, err := b.recover(ctx, causes)
		if err != nil {
			return err
		}
		return l.store.Save(func(r *report.Results) { r.Recovery = result })
	})
}

// recover gives the pods what they lack, one by one, and times them. It passes over pods that no object can fix.
func (b *batch) recover(ctx context.Context, causes []*cause) (*report.Recovery, error) {
	b.trials = slices.DeleteFunc(b.trials, func(t *trial) bool { return t.cause.put == nil })
	var waited []float64
	for _, t := range b.trials {
		t.fixed = time.Now()
		if err := errors.Join(t.put(ctx, neededKey), sleep(ctx, pace)); err != nil {
			return nil, err
		}
		waited = append(waited, t.fixed.Sub(t.created).Seconds())
	}
	fix, running, resolved := func(t *trial) time.Time { return t.fixed }, first(examples.IsRunning), first(examples.IsResolved)
	if err := b.await(ctx, "phase Running", running); err != nil {
		return nil, err
	}
	if err := b.await(ctx, "False condition", onPatched(resolved)); err != nil {
		return nil, err
	}
	result := &report.Recovery{Run: b.run, Waited: report.Summarize(waited)}
	for _, c := range causes {
		toFalse := between(b.trials, c, fix, resolved).summary()
		if min(toFalse.Patched.Min, toFalse.Ask.Min) < 0 {
			return nil, errors.New(c.name + ": the condition turned False before the fix")
		}
		result.Causes = append(result.Causes, report.CauseRecovery{
			Cause: c.name, Resolved: toFalse, Running: between(b.trials, c, fix, running).summary(),
		})
	}
	return result, nil
}
