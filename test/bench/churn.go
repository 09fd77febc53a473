package main

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
)

const (
	// churnBatch fits under the kubelet's limit of 110 pods.
	churnBatch = 100
	// readings are taken of each kubelet at rest. The lowest has the least work in flight.
	readings = 4
)

// churnMix is mostly mount errors, which are quick because they need no sandbox.
var churnMix = append([]*cause{imageError, envError}, slices.Repeat([]*cause{volumeError}, 18)...)

func (l *lab) churn(ctx context.Context) (err error) {
	for _, role := range withAsk {
		node := l.Cluster.Node(role)
		if err := errors.Join(node.RestartKubelet(ctx), node.WaitReady(ctx)); err != nil {
			return err
		}
	}
	result := &report.Churn{Run: l.run, Pods: l.opts.churnPods}
	if result.Before, err = l.footprints(ctx, l.opts.churnRest/4, "before"); err != nil {
		return err
	}
	for done := 0; done < result.Pods; done += churnBatch {
		causes := slices.Repeat(churnMix, churnBatch/len(churnMix))[:min(churnBatch, result.Pods-done)]
		err := l.withBatch(ctx, "churn", func(b *batch) error {
			if err := b.createAtOnce(ctx, causes, withAsk...); err != nil {
				return err
			}
			return b.await(ctx, "verdict", verdict)
		})
		if err != nil {
			return err
		}
		task.Logf("churn: %d of %d pods", done+len(causes), result.Pods)
	}
	if result.After, err = l.footprints(ctx, l.opts.churnRest, "after"); err != nil {
		return err
	}
	task.Logf("churn: the heap profiles are in %s", l.opts.profiles)
	return l.store.Save(func(r *report.Results) { r.Churn = result })
}

// footprints measures the kubelets after a rest, and saves their profiles.
func (l *lab) footprints(ctx context.Context, rest time.Duration, label string) (pair report.Pair[report.Footprint], err error) {
	if err := sleep(ctx, rest); err != nil {
		return pair, err
	}
	for _, role := range withAsk {
		node := l.Cluster.Node(role)
		if *side(&pair, role), err = l.footprint(ctx, node); err != nil {
			return pair, fmt.Errorf("the %s kubelet: %w", role, err)
		}
		for _, kind := range []string{"heap", "goroutine"} {
			profile, err := l.profile(ctx, node, kind, "0")
			if err != nil {
				return pair, err
			}
			if err := task.WriteFile(filepath.Join(l.opts.profiles, fmt.Sprintf("%s-%s-%s.pprof", kind, role, label)), profile, 0o644); err != nil {
				return pair, err
			}
		}
	}
	return pair, nil
}

var heapAlloc = regexp.MustCompile(`(?m)^# HeapAlloc = (\d+)$`)

func (l *lab) footprint(ctx context.Context, node *cluster.Node) (report.Footprint, error) {
	const tracked = "kubelet_startup_tracked_pods"
	lowest := report.Footprint{Goroutines: math.MaxInt, HeapBytes: math.MaxFloat64}
	for range readings {
		metrics, err := node.Metrics(ctx)
		if err != nil {
			return lowest, err
		}
		if node.Role == cluster.Patched && !metrics.Has(tracked) {
			return lowest, errors.New("it has no metric " + tracked)
		}
		lowest.Tracked = int(metrics.Sum(tracked, nil))
		lowest.Goroutines = min(lowest.Goroutines, int(metrics.Sum("go_goroutines", nil)))
	}
	// These come apart from the scrapes, whose buffers take two collections to go.
	for range readings {
		text, err := l.profile(ctx, node, "heap", "1")
		if err != nil {
			return lowest, err
		}
		match := heapAlloc.FindSubmatch(text)
		if match == nil {
			return lowest, errors.New("its heap profile has no HeapAlloc")
		}
		bytes, err := strconv.ParseFloat(string(match[1]), 64)
		if err != nil {
			return lowest, err
		}
		lowest.HeapBytes = min(lowest.HeapBytes, bytes)
	}
	return lowest, nil
}

// profile asks for a garbage collection first. With debug "1" the answer is text.
func (l *lab) profile(ctx context.Context, node *cluster.Node, kind, debug string) ([]byte, error) {
	return l.Cluster.Client.CoreV1().RESTClient().Get().AbsPath("/api/v1/nodes", node.Name, "proxy/debug/pprof", kind).
		Param("gc", "1").Param("debug", debug).DoRaw(ctx)
}
