package main

import (
	"context"
	"errors"
	"slices"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/examples"
)

// settle outlasts the pod worker's next pass, which writes the container's waiting reason on any kubelet.
const settle = 30 * time.Second

func (l *lab) stuck(ctx context.Context) error {
	return l.withBatch(ctx, "stuck", func(b *batch) error {
		stuck, err := b.leaveStuck(ctx)
		if err != nil {
			return err
		}
		if err := l.store.Save(func(r *report.Results) { r.Stuck = stuck }); err != nil {
			return err
		}
		l.awaitQuiet()
		recovery, err := b.recover(ctx, fixable)
		if err != nil {
			return err
		}
		return l.store.Save(func(r *report.Results) { r.LongWait = recovery })
	})
}

func (b *batch) leaveStuck(ctx context.Context) (*report.Stuck, error) {
	before, err := b.requests(ctx)
	if err != nil {
		return nil, err
	}
	causes := slices.Repeat(append([]*cause{imageError}, fixable...), b.opts.recoveryPods)
	events, err := b.countEventWrites(ctx, func() error {
		if err := b.createAtOnce(ctx, causes, withAsk...); err != nil {
			return err
		}
		return sleep(ctx, b.opts.stuckFor)
	})
	if err != nil {
		return nil, err
	}
	after, err := b.requests(ctx)
	if err != nil {
		return nil, err
	}
	result := &report.Stuck{Run: b.run, Pods: len(causes), Seconds: b.opts.stuckFor.Seconds(), Settle: settle.Seconds()}
	for _, t := range b.trials {
		at := verdict(t)
		if at.IsZero() {
			return nil, errors.New("pod " + t.name + " got no verdict")
		}
		traffic := side(&result.Traffic, t.role)
		countWrites(traffic, t.history(), at)
		traffic.Events += events[t.name]
		traffic.Requests = *side(&after, t.role) - *side(&before, t.role)
	}
	return result, nil
}

// countWrites adds a pod's status writes: every version but the one that was created.
func countWrites(traffic *report.Traffic, history examples.History, verdict time.Time) {
	for _, version := range history[1:] {
		traffic.Writes++
		if version.Seen.After(verdict) {
			traffic.WritesAfterVerdict++
		}
		if version.Seen.After(history[0].Seen.Add(settle)) {
			traffic.LateWrites++
		}
	}
	traffic.ConditionRewrites += max(0, len(history.Conditions())-1)
}

// countEventWrites counts by pod while during runs. An event's own count would include repeats that were never sent.
func (b *batch) countEventWrites(ctx context.Context, during func() error) (map[string]int, error) {
	watch, err := b.Cluster.Client.CoreV1().Events(b.namespace).Watch(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	defer watch.Stop()
	done := make(chan error, 1)
	go func() { done <- during() }()
	writes := map[string]int{}
	for {
		select {
		case err := <-done:
			return writes, err
		case change := <-watch.ResultChan():
			event, ok := change.Object.(*v1.Event)
			if !ok {
				return nil, errors.Join(errors.New("the watch of events broke off"), <-done)
			}
			writes[event.InvolvedObject.Name]++
		}
	}
}
