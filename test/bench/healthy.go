package main

import (
	"context"

	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/examples"
)

// healthyRound is the number of pods on each kubelet between two readings of its requests.
const healthyRound = 5

func (l *lab) healthy(ctx context.Context) error {
	running := first(examples.IsRunning)
	var trials []*trial
	var requests samples
	for left := l.opts.healthyPods; left > 0; left -= healthyRound {
		pods := min(left, healthyRound)
		before, err := l.requests(ctx)
		if err != nil {
			return err
		}
		err = l.withBatch(ctx, "healthy", func(b *batch) error {
			if err := b.createPaced(ctx, pods, []*cause{noCause}, withAsk); err != nil {
				return err
			}
			trials = append(trials, b.trials...)
			return b.await(ctx, "phase Running", running)
		})
		if err != nil {
			return err
		}
		after, err := l.requests(ctx)
		if err != nil {
			return err
		}
		for _, role := range withAsk {
			requests.add(role, float64(*side(&after, role)-*side(&before, role))/float64(pods))
		}
	}
	result := &report.Healthy{Run: l.run, Start: between(trials, noCause, creation, running).summary(), Requests: requests.summary()}
	return l.store.Save(func(r *report.Results) { r.Healthy = result })
}
