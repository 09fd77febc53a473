package report

import (
	"fmt"
	"path"
	"slices"
)

const (
	heapMargin      = 0.02
	controllerLimit = 100 * mib
	diagnosisLimit  = 200 * mib
	dueLimit        = 120
	// goroutineSlack allows for connections and housekeeping that come and go.
	goroutineSlack = 5
	// linearSlack allows for where in a garbage collection cycle the peak falls.
	linearSlack = 1.25
	// linearCost is ten times the work, and allows for maps that no longer fit in the processor's caches.
	linearCost = 15
)

func (h *Healthy) section() *section {
	s := comparedWithAsk(h.Run, fmt.Sprintf("%d pods for each kubelet, in %d rounds", h.Start.Patched.N, h.Requests.Patched.N))
	requests := addEach(s, "API requests for each pod", h.Requests, func(stats Stats) string { return stats.meanAndError(threeDigits) })
	judgeEach(requests, "no more, within noise", h.Requests, func(own Stats) bool { return withinNoise(h.Requests.Stock, own) })
	start := addEach(s, "From creation to Running", h.Start, func(stats Stats) string { return stats.meanAndError(seconds) })
	judgeEach(start, "within noise", h.Start, func(own Stats) bool { return withinNoise(h.Start.Stock, own) })
	return s
}

func (c *PodCost) section() *section {
	s := &section{
		run:     c.Run,
		sample:  fmt.Sprintf("%d repeats", c.Benchmarks[0].Time.N),
		columns: []string{"Work", "A pod of the usual size", "Ten times that size", "Ratio"},
	}
	// Each kind of work is run at the two sizes in turn.
	for pair := range slices.Chunk(c.Benchmarks, 2) {
		usual, large := pair[0].Time, pair[1].Time
		s.add(path.Base(path.Dir(pair[0].Name)), usual.spread(seconds), large.spread(seconds), threeDigits(large.Median/usual.Median)).
			judge(fmt.Sprintf("a ratio of at most %d", linearCost), large.Median <= linearCost*usual.Median)
	}
	return s
}

func (t *Stuck) section() *section {
	s := comparedWithAsk(t.Run, fmt.Sprintf("Totals for %d pods on each kubelet over %s, one run", t.Pods, seconds(t.Seconds)))
	count := func(measure string, of func(Traffic) int) *row {
		return addEach(s, measure, t.Traffic, func(traffic Traffic) string { return fmt.Sprint(of(traffic)) })
	}
	count("Status writes", func(t Traffic) int { return t.Writes })
	count("… after the first verdict", func(t Traffic) int { return t.WritesAfterVerdict })
	late := count("… after the pod's first "+seconds(t.Settle), func(t Traffic) int { return t.LateWrites })
	judgeEach(late, "none", t.Traffic, func(own Traffic) bool { return own.LateWrites == 0 })
	count("… that changed the condition again", func(t Traffic) int { return t.ConditionRewrites })
	count("Event writes", func(t Traffic) int { return t.Events })
	requests := count("API requests", func(t Traffic) int { return t.Requests })
	judgeEach(requests, "no more than stock", t.Traffic, func(own Traffic) bool { return own.Requests <= t.Traffic.Stock.Requests })
	return s
}

func (c *Churn) section() *section {
	s := comparedWithAsk(c.Run, fmt.Sprintf("%d pods on each kubelet, one run", c.Pods))
	type change struct{ before, after Footprint }
	all := Pair[change]{change{c.Before.Stock, c.After.Stock}, change{c.Before.Patched, c.After.Patched}, change{c.Before.Ask, c.After.Ask}}
	growth := func(c change) float64 { return c.after.HeapBytes - c.before.HeapBytes }
	margin := heapMargin * c.After.Stock.HeapBytes

	s.add("Pods in the tracker afterwards", "", fmt.Sprint(c.After.Patched.Tracked), "").judge("none", c.After.Patched.Tracked == 0)
	goroutines := addEach(s, "Goroutines", all, func(c change) string { return fmt.Sprintf("%d → %d", c.before.Goroutines, c.after.Goroutines) })
	judgeEach(goroutines, fmt.Sprintf("level (at most %d more)", goroutineSlack), all, func(c change) bool { return c.after.Goroutines <= c.before.Goroutines+goroutineSlack })
	heap := addEach(s, "Live heap afterwards", c.After, func(f Footprint) string { return mebibytes(f.HeapBytes) })
	judgeEach(heap, fmt.Sprintf("at most %g%% above stock", 100*heapMargin), c.After, func(f Footprint) bool { return f.HeapBytes <= c.After.Stock.HeapBytes+margin })
	grown := addEach(s, "Growth of the live heap", all, func(c change) string { return mebibytes(growth(c)) })
	judgeEach(grown, "the same margin", all, func(c change) bool { return growth(c) <= growth(all.Stock)+margin })
	return s
}

func (c *Controller) section() *section {
	empty := c.Sizes[0]
	s := &section{
		run:     c.Run,
		sample:  fmt.Sprintf("%d starts at each size", empty.PeakBytes.N),
		columns: []string{"Stuck pods", "Peak resident memory", "For each pod", "From start to all tracked"},
		chart:   &chart{title: "Peak resident memory of the controller", series: []string{"controller"}, format: mebibytes},
	}
	perPod := func(size ControllerSize) float64 {
		return (size.PeakBytes.Median - empty.PeakBytes.Median) / float64(size.Pods)
	}
	for i, size := range c.Sizes {
		each := ""
		if i > 0 {
			each = threeDigits(perPod(size)/1024) + " KiB"
		}
		r := s.add(fmt.Sprint(size.Pods), size.PeakBytes.spread(mebibytes), each, size.Sync.spread(seconds))
		if i > 0 && i == len(c.Sizes)-1 {
			linear := !slices.ContainsFunc(c.Sizes[1:i], func(smaller ControllerSize) bool { return perPod(size) > linearSlack*perPod(smaller) })
			r.judge("linear, and under "+mebibytes(controllerLimit), linear && size.PeakBytes.Max < controllerLimit)
		}
		s.chart.add(fmt.Sprintf("%d pods", size.Pods), size.PeakBytes)
	}
	if size := c.Inferred; size != nil {
		s.add(fmt.Sprint(size.Pods, ", inferred"), size.PeakBytes.spread(mebibytes), threeDigits(perPod(*size)/1024)+" KiB", size.Sync.spread(seconds)).
			judge("under "+mebibytes(diagnosisLimit), size.PeakBytes.Max < diagnosisLimit)
		s.chart.add(fmt.Sprintf("%d inferred", size.Pods), size.PeakBytes)
	}
	if c.Crowded.N > 0 {
		s.sample += fmt.Sprintf(". A Job of another namespace failed after %s alone, and after %s while all the pods were due", c.Alone.spread(seconds), c.Crowded.spread(seconds))
	}
	return s
}

func (d *Due) section() *section {
	s := &section{
		run:     d.Run,
		sample:  fmt.Sprintf("%d Jobs for each action, one run", d.Jobs),
		columns: []string{"Action", "All acted on after", "All Jobs Failed after", "Requests", "Requests a second"},
	}
	for _, a := range d.Actions {
		// The limit allows one second's requests at once.
		bounded := float64(a.Requests) <= float64(d.QPS)*(a.Acted+1)
		s.add(a.Action, seconds(a.Acted), seconds(a.Failed), fmt.Sprint(a.Requests), threeDigits(float64(a.Requests)/a.Acted)).
			judge(fmt.Sprintf("Failed in %s, at %d a second after a first %d", seconds(dueLimit), d.QPS, d.QPS), a.Failed <= dueLimit && bounded)
	}
	return s
}

func (w *Why) section() *section {
	s := &section{
		run:     w.Run,
		sample:  fmt.Sprintf("%d other pods, and %d runs of each command", w.Pods, w.Cases[0].Time.N),
		columns: []string{"Deployment", "Other pods' events", "Requests", "Peak resident memory", "kubectl why", "kubectl describe"},
	}
	for _, c := range w.Cases {
		s.add(fmt.Sprintf("%s, %d pods", c.Deployment, c.Replicas), fmt.Sprint(c.Events), fmt.Sprint(c.Requests), mebibytes(c.PeakBytes.Max), c.Time.spread(seconds), c.Describe.spread(seconds)).
			judge("20 requests, 80 MiB, twice the time", c.Requests <= 20 && c.PeakBytes.Max <= 80*mib && c.Time.Median <= 2*c.Describe.Median)
	}
	return s
}
