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
	medians, lasts, healthy, requests, throttled, writing samples
	sandboxes, addresses                                  report.Pair[int]
}

// traffic is what a kubelet has sent to the API server so far.
type traffic struct {
	// requests counts the kinds that a starting pod takes from its kubelet's rate limit.
	// Watches are not limited, and events have a limit of their own.
	requests float64
	// throttled is the seconds that requests have waited for that limit, and writing those that the API server has taken over pod status.
	throttled, writing float64
}

func (l *lab) burst(ctx context.Context) error {
	taken := map[*cause]*burstSamples{imageError: {}, envError: {}, volumeError: {}}
	for turn := range l.opts.repeats {
		for _, c := range families {
			for _, role := range alternate(roles, turn) {
				// The healthy pod is in the middle of the queue.
				causes := slices.Insert(slices.Repeat([]*cause{c}, l.opts.burstPods), l.opts.burstPods/2, noCause)
				err := l.withBatch(ctx, "burst", func(b *batch) error {
					before, err := l.traffic(ctx, role)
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
			Healthy: s.healthy.summary(), Requests: s.requests.summary(), Throttled: s.throttled.summary(), Writing: s.writing.summary(),
			Sandboxes: s.sandboxes, Addresses: s.addresses,
		}
	}
	return l.store.Save(func(r *report.Results) {
		r.Burst, r.EnvBurst, r.VolumeBurst = result(imageError), result(envError), result(volumeError)
	})
}

func (l *lab) traffic(ctx context.Context, role cluster.Role) (t traffic, _ error) {
	server, errServer := l.Cluster.APIServerMetrics(ctx)
	kubelet, errKubelet := l.Cluster.Node(role).Metrics(ctx)
	for _, kind := range []cluster.Labels{
		{"resource": "pods", "subresource": "", "verb": "GET"},
		{"resource": "pods", "subresource": "status", "verb": "PATCH"},
		{"resource": "serviceaccounts", "subresource": "token"},
		{"resource": "secrets", "verb": "LIST"},
		{"resource": "configmaps", "verb": "LIST"},
	} {
		t.requests += server.Sum("apiserver_request_total", kind)
		if kind["resource"] == "pods" {
			t.writing += server.Sum("apiserver_request_duration_seconds", kind)
		}
	}
	t.throttled = kubelet.Sum("rest_client_rate_limiter_duration_seconds", nil)
	return t, errors.Join(errServer, errKubelet)
}

// take measures a batch that is all on one node.
func (s *burstSamples) take(ctx context.Context, b *batch, c *cause, before traffic) error {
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
	role := b.trials[0].role
	after, err := b.traffic(ctx, role)
	if err != nil {
		return err
	}
	s.requests.add(role, (after.requests-before.requests)/float64(len(b.trials)))
	s.throttled.add(role, after.throttled-before.throttled)
	s.writing.add(role, after.writing-before.writing)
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
