package main

import (
	"context"
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// latencyRound keeps the retries of earlier pods from crowding the node.
const latencyRound = 10

func (l *lab) latency(ctx context.Context) error {
	var trials []*trial
	for left := l.opts.latencyPods; left > 0; left -= latencyRound {
		err := l.withBatch(ctx, "latency", func(b *batch) error {
			if err := b.createPaced(ctx, min(left, latencyRound), families, withAsk); err != nil {
				return err
			}
			trials = append(trials, b.trials...)
			if err := b.await(ctx, "verdict", verdict); err != nil {
				return err
			}
			return b.await(ctx, "Warning event", warning)
		})
		if err != nil {
			return err
		}
	}
	result := &report.Latency{Run: l.run}
	for _, c := range families {
		fromEvent := between(trials, c, warning, inStatus).summary()
		if err := checkEventsKeptUp(c, fromEvent.Patched); err != nil {
			return err
		}
		result.Causes = append(result.Causes, report.CauseLatency{
			Cause: c.name, FromEvent: fromEvent, FromCreation: between(trials, c, creation, inStatus).summary(),
		})
	}
	return l.store.Save(func(r *report.Results) { r.Latency = result })
}

// checkEventsKeptUp refuses a sample in which events waited in the kubelet's
// queue, since late events would let any condition meet the target.
func checkEventsKeptUp(c *cause, fromEvent report.Stats) error {
	if c != imageError && fromEvent.Median < -1 {
		return fmt.Errorf("%s: events came %.1f s after the condition, so the kubelet is too busy to be timed", c.name, -fromEvent.Median)
	}
	return nil
}

const failAfter = 5 * time.Second

func (l *lab) deadline(ctx context.Context) error {
	neverRestart := func(pod *v1.Pod) { pod.Spec.RestartPolicy = v1.RestartPolicyNever }
	failed := first(examples.IsFailed)
	due := func(t *trial) time.Time { return verdict(t).Add(failAfter) }
	return l.withBatch(ctx, "deadline", func(b *batch) error {
		err := b.createPaced(ctx, l.opts.deadlinePods, families, roles, neverRestart, examples.WithAnnotation(api.FailAfterAnnotation, failAfter.String()))
		if err != nil {
			return err
		}
		if err := b.await(ctx, "phase Failed", onPatched(failed)); err != nil {
			return err
		}
		result := &report.Deadline{Run: l.run, FailAfter: failAfter.Seconds()}
		for _, c := range families {
			late := between(b.trials, c, due, failed).summary()
			result.Causes = append(result.Causes, report.CauseDeadline{Cause: c.name, Late: late.Patched, StockFailed: late.Stock.N})
		}
		return l.store.Save(func(r *report.Results) { r.Deadline = result })
	})
}

// onPatched lets a wait pass over the stock kubelet's pods.
func onPatched(when moment) moment {
	return func(t *trial) time.Time {
		if t.role == cluster.Stock {
			return t.created
		}
		return when(t)
	}
}
