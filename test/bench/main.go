// Command bench measures the patched kubelet beside the stock one, and writes
// the results to docs/benchmarks.md, which also describes the method.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
)

type benchmark struct {
	name string
	run  func(*lab, context.Context) error
	when slot
}

// slot says what else may run at the same time.
type slot int

const (
	alone slot = iota
	// waiting mostly sleeps, and needs only the kubelets to itself.
	waiting
	// meanwhile leaves the kubelets alone.
	meanwhile
	// last leaves the cluster busy.
	last
)

var benchmarks = []benchmark{
	{"latency", (*lab).latency, alone},
	{"healthy", (*lab).healthy, alone},
	{"cpu", (*lab).cpu, alone},
	{"deadline", (*lab).deadline, alone},
	{"ending", (*lab).ending, alone},
	{"recovery", (*lab).recovery, alone},
	{"due", (*lab).due, alone},
	{"burst", (*lab).burst, alone},
	{"accuracy", (*lab).accuracy, alone},
	{"churn", (*lab).churn, alone},
	{"stuck", (*lab).stuck, waiting},
	{"diagnose", (*lab).diagnose, meanwhile},
	{"controller", (*lab).controller, meanwhile},
	{"why", (*lab).why, last},
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx)
	stop()
	if err != nil && !errors.Is(err, flag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context) (err error) {
	opts, err := parseOptions(task.Root(), os.Args[1:], os.Getenv("RUN"))
	if err != nil {
		return err
	}
	store := &report.Store{Docs: task.Root("docs"), Out: opts.out}
	// This also finds a broken page or results file before any time is spent.
	if err := store.Render(); err != nil || opts.render {
		return err
	}

	c, err := cluster.Start(ctx, cluster.Options{Roles: withAsk})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Stop(err != nil)) }()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	l, err := newLab(ctx, c, opts, store)
	if err != nil {
		return err
	}
	if store.Out == store.Docs {
		if err := l.checkNodesAreFree(ctx); err != nil {
			return err
		}
	}
	err = l.runAll(ctx, opts.selected)
	task.Logf("The results are in %s", opts.out)
	return err
}

// runAll goes on after a benchmark fails.
func (l *lab) runAll(ctx context.Context, selected []benchmark) error {
	inSlot := func(when slot) (errs error) {
		for _, b := range slices.DeleteFunc(slices.Clone(selected), func(b benchmark) bool { return b.when != when }) {
			if ctx.Err() != nil {
				return errors.Join(errs, ctx.Err())
			}
			task.Logf("%s: running", b.name)
			start := time.Now()
			if err := b.run(l, ctx); err != nil {
				task.Logf("%s: failed: %v", b.name, err)
				errs = errors.Join(errs, fmt.Errorf("%s: %w", b.name, err))
				continue
			}
			task.Logf("%s: done in %s", b.name, time.Since(start).Round(time.Second))
		}
		return errs
	}
	first := inSlot(alone)

	var second error
	busy := &sync.WaitGroup{}
	l.awaitQuiet = busy.Wait
	busy.Go(func() { second = inSlot(meanwhile) })
	third := inSlot(waiting)
	busy.Wait()
	return errors.Join(first, second, third, inSlot(last))
}
