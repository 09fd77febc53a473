package report

import (
	"fmt"
	"slices"
)

// Targets, in seconds.
const (
	latencyTarget  = 0.1
	recoveryTarget = 2
	deadlineTarget = 2
	endingTarget   = 5
)

// A kubelet may make kubeletBurst requests at once, and then kubeletQPS a second. To write a status takes a read and a patch.
const kubeletBurst, kubeletQPS, statusRequests = 100, 50, 2

var kubelets = []string{"stock", "whole build"}

func (l *Latency) section() *section {
	s := comparedWithAsk(l.Run, fmt.Sprintf("%d pods for each cause and kubelet", l.Causes[0].FromEvent.Patched.N))
	s.chart = &chart{title: "From creation to the error in pod status", series: append(slices.Clip(kubelets), "ask"), format: seconds}
	for _, c := range l.Causes {
		withP95 := func(stats Stats) string {
			if stats.N == 0 {
				return stats.spread(seconds)
			}
			return stats.spread(seconds) + ", p95 " + seconds(stats.P95)
		}
		fromEvent := addEach(s, c.Cause+": from the event", c.FromEvent, withP95)
		judgeEach(fromEvent, "p95 within "+seconds(latencyTarget), c.FromEvent, func(own Stats) bool { return own.P95 <= latencyTarget })
		addEach(s, c.Cause+": from creation", c.FromCreation, func(stats Stats) string { return stats.spread(seconds) })
		s.chart.add(c.Cause, c.FromCreation.Stock, c.FromCreation.Patched, c.FromCreation.Ask)
	}
	return s
}

func (r *Results) burstSection() *section {
	if r.Burst == nil || r.EnvBurst == nil || r.VolumeBurst == nil {
		return nil
	}
	s := compared(r.Burst.Run, fmt.Sprintf("%d pods, %d repeats", r.Burst.Pods, r.Burst.Median.Patched.N))
	s.chart = &chart{title: fmt.Sprintf("From creation to the median verdict, %d pods at once", r.Burst.Pods), series: kubelets, format: seconds}
	for i, b := range []*Burst{r.Burst, r.EnvBurst, r.VolumeBurst} {
		name := [...]string{"Image name", "Secret, in env", "Secret, in a volume"}[i]
		median := s.addSpread(name+": median verdict", b.Median, seconds)
		if b == r.VolumeBurst {
			median.judge("no slower than those", b.Median.Patched.Median <= max(r.Burst.Median.Patched.Median, r.EnvBurst.Median.Patched.Median))
		} else {
			median.judge("a quarter of stock or less", b.Median.Patched.Median <= b.Median.Stock.Median/4)
		}
		floor := max(0, float64(statusRequests*(b.Pods+1)-kubeletBurst)/kubeletQPS)
		s.addSpread("… last verdict", b.Last, seconds).judge("1.2 times the floor of "+seconds(floor), b.Last.Patched.Median <= 1.2*floor)
		s.addSpread("… requests for each pod until then", b.Requests, threeDigits)
		s.addSpread("… their wait for the rate limit, in all", b.Throttled, seconds)
		s.addSpread("… the API server's time for the status requests", b.Writing, seconds)
		s.addSpread("… a healthy pod is Running", b.Healthy, seconds).judge("half of stock or less", b.Healthy.Patched.Median <= b.Healthy.Stock.Median/2)
		held := func(sandboxes, addresses int) string { return fmt.Sprintf("%d and %d", sandboxes, addresses) }
		s.add("… sandboxes and IPs of stuck pods", held(b.Sandboxes.Stock, b.Addresses.Stock), held(b.Sandboxes.Patched, b.Addresses.Patched)).
			judge("none", b.Sandboxes.Patched+b.Addresses.Patched == 0)
		s.chart.add(name, b.Median.Stock, b.Median.Patched)
	}
	return s
}

func (r *Recovery) section() *section {
	s := &section{
		run:     r.Run,
		sample:  fmt.Sprintf("Pods for each cause and kubelet: %d. They had waited %s", r.Causes[0].Resolved.Patched.N, r.Waited.spread(seconds)),
		columns: []string{"What appears", "Running: stock", "Running: whole build", "Running: the ask", "False: whole build", "False: the ask"},
		chart:   &chart{title: "From the fix to Running", series: append(slices.Clip(kubelets), "ask"), format: seconds},
	}
	for _, c := range r.Causes {
		row := s.add(c.Cause, c.Running.Stock.spread(seconds), c.Running.Patched.spread(seconds), c.Running.Ask.spread(seconds), c.Resolved.Patched.spread(seconds), c.Resolved.Ask.spread(seconds))
		judgeEach(row, "all False within "+seconds(recoveryTarget), c.Resolved, func(own Stats) bool { return own.Max <= recoveryTarget })
		s.chart.add(c.Cause, c.Running.Stock, c.Running.Patched, c.Running.Ask)
	}
	return s
}

func (d *Deadline) section() *section {
	s := compared(d.Run, fmt.Sprintf("%d pods for each cause and kubelet, with a deadline of %s", d.Causes[0].Late.N, seconds(d.FailAfter)))
	for _, c := range d.Causes {
		s.add(c.Cause, fmt.Sprintf("%d of %d failed", c.StockFailed, c.Late.N), c.Late.spread(seconds)).
			judge("all within "+seconds(deadlineTarget), c.Late.Max <= deadlineTarget)
	}
	return s
}

func (e *Ending) section() *section {
	s := &section{
		run:     e.Run,
		sample:  fmt.Sprintf("%d Jobs for each action, with a wait of %s", e.Actions[0].Late.N, seconds(e.Wait)),
		columns: []string{"Action", "From the end of the wait to Failed"},
	}
	for _, a := range e.Actions {
		s.add(a.Action, a.Late.spread(seconds)).judge("all within "+seconds(endingTarget), a.Late.Max <= endingTarget)
	}
	return s
}

func (d *Diagnose) section() *section {
	s := &section{
		run:     d.Run,
		sample:  fmt.Sprintf("%d repeats", d.Benchmarks[0].Time.N),
		columns: []string{"Benchmark", "Time", "Bytes allocated", "Allocations"},
	}
	for _, b := range d.Benchmarks {
		s.add("`"+b.Name+"`", b.Time.spread(seconds), threeDigits(b.Bytes.Median), threeDigits(b.Allocs.Median))
	}
	return s
}
