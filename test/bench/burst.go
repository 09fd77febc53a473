package main

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

type burstSamples struct {
	medians, lasts, healthy, requests samples
	sandboxes, addresses              report.Pair[int]
}

func (l *lab) burst(ctx context.Context) error {
	taken := map[*cause]*burstSamples{imageError: {}, envError: {}, volumeError: {}}
	for turn := range l.opts.repeats {
		for _, c := range families {
			for _, role := range alternate(roles, turn) {
				// The healthy pod is in the middle of the queue.
				causes := slices.Insert(slices.Repeat([]*cause{c}, l.opts.burstPods), l.opts.burstPods/2, noCause)
				err := l.withBatch(ctx, "burst", func(b *batch) error {
					before, err := l.limitedRequests(ctx)
					if err := errors.Join(err, b.createAtOnce(ctx, causes, role)); err != nil {
						return err
					}
					return taken[c].take(ctx, b, c, before)
				})
				if err != nil {
					return err
				}
			}
		}
	}
	result := func(c *cause) *report.Burst {
		s := taken[c]
		return &report.Burst{
			Run: l.run, Pods: l.opts.burstPods, Median: s.medians.summary(), Last: s.lasts.summary(),
			Healthy: s.healthy.summary(), Requests: s.requests.summary(), Sandboxes: s.sandboxes, Addresses: s.addresses,
		}
	}
	return l.store.Save(func(r *report.Results) {
		r.Burst, r.EnvBurst, r.VolumeBurst = result(imageError), result(envError), result(volumeError)
	})
}

// limitedRequests has the API server count the kinds of request that a starting pod takes from its kubelet's rate limit.
// Watches are not limited, and events have a limit of their own.
func (l *lab) limitedRequests(ctx context.Context) (count float64, _ error) {
	metrics, err := l.Cluster.APIServerMetrics(ctx)
	for _, kind := range []cluster.Labels{
		{"resource": "pods", "subresource": "", "verb": "GET"},
		{"resource": "pods", "subresource": "status", "verb": "PATCH"},
		{"resource": "serviceaccounts", "subresource": "token"},
		{"resource": "secrets", "verb": "LIST"},
		{"resource": "configmaps", "verb": "LIST"},
	} {
		count += metrics.Sum("apiserver_request_total", kind)
	}
	return count, err
}

// take measures a batch that is all on one node.
func (s *burstSamples) take(ctx context.Context, b *batch, c *cause, requestsBefore float64) error {
	running := first(examples.IsRunning)
	err := b.await(ctx, "verdict, or phase Running", func(t *trial) time.Time {
		if t.cause == noCause {
			return running(t)
		}
		return verdict(t)
	})
	if err != nil {
		return err
	}
	requests, err := b.limitedRequests(ctx)
	if err != nil {
		return err
	}
	role := b.trials[0].role
	s.requests.add(role, (requests-requestsBefore)/float64(len(b.trials)))
	times, start := between(b.trials, c, creation, verdict).summary(), between(b.trials, noCause, creation, running).summary()
	s.medians.add(role, side(&times, role).Median)
	s.lasts.add(role, side(&times, role).Max)
	s.healthy.add(role, side(&start, role).Median)

	ids, err := b.Cluster.Node(role).Exec(ctx, "crictl", "pods", "--quiet", "--namespace", b.namespace)
	// One sandbox is the healthy pod's.
	sandboxes, addresses := len(strings.Fields(ids))-1, 0
	for _, t := range b.trials {
		if t.cause == c && t.history().Last().Status.PodIP != "" {
			addresses++
		}
	}
	*side(&s.sandboxes, role) = max(*side(&s.sandboxes, role), sandboxes)
	*side(&s.addresses, role) = max(*side(&s.addresses, role), addresses)
	return err
}
