package report

import (
	"fmt"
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
)

func (h *Healthy) section() *section {
	s := comparedWithAsk(h.Run, fmt.Sprintf("%d pods for each kubelet, in %d rounds", h.Start.Patched.N, h.Requests.Patched.N))
	s.addThree("API requests for each pod", h.Requests, func(stats Stats) string { return stats.meanAndError(threeDigits) }).
		judge("no more, within noise", withinNoise(h.Requests))
	s.addThree("From creation to Running", h.Start, func(stats Stats) string { return stats.meanAndError(seconds) }).
		judge("within noise", withinNoise(h.Start))
	for _, b := range h.Hook {
		s.add("`"+b.Name+"`", "", fmt.Sprintf("%s allocations, %s", threeDigits(b.Allocs.Max), b.Time.spread(seconds)), "").
			judge("no allocation", b.Allocs.Max == 0)
	}
	return s
}

func (t *Stuck) section() *section {
	s := compared(t.Run, fmt.Sprintf("Totals for %d pods on each kubelet over %s, one run", t.Pods, seconds(t.Seconds)))
	stock, patched := t.Traffic.Stock, t.Traffic.Patched
	s.addCounts("Status writes", stock.Writes, patched.Writes)
	s.addCounts("… after the first verdict", stock.WritesAfterVerdict, patched.WritesAfterVerdict)
	s.addCounts("… after the pod's first "+seconds(t.Settle), stock.LateWrites, patched.LateWrites).judge("none", patched.LateWrites == 0)
	s.add("… that changed the condition again", "", fmt.Sprint(patched.ConditionRewrites))
	s.addCounts("Event writes", stock.Events, patched.Events)
	s.addCounts("API requests", stock.Requests, patched.Requests).judge("no more than stock", patched.Requests <= stock.Requests)
	return s
}

func (c *Churn) section() *section {
	s := compared(c.Run, fmt.Sprintf("%d pods on each kubelet, one run", c.Pods))
	s.add("Pods in the tracker afterwards", "", fmt.Sprint(c.After.Patched.Tracked)).judge("none", c.After.Patched.Tracked == 0)

	goroutines := func(before, after Footprint) string {
		return fmt.Sprintf("%d → %d", before.Goroutines, after.Goroutines)
	}
	s.add("Goroutines", goroutines(c.Before.Stock, c.After.Stock), goroutines(c.Before.Patched, c.After.Patched)).
		judge(fmt.Sprintf("level (at most %d more)", goroutineSlack), c.After.Patched.Goroutines <= c.Before.Patched.Goroutines+goroutineSlack)

	stock, patched := c.After.Stock.HeapBytes, c.After.Patched.HeapBytes
	s.add("Live heap afterwards", mebibytes(stock), fmt.Sprintf("%s (%+.1f%%)", mebibytes(patched), 100*(patched-stock)/stock)).
		judge(fmt.Sprintf("at most %g%% above stock", 100*heapMargin), patched <= stock*(1+heapMargin))

	stockGrowth, patchedGrowth := stock-c.Before.Stock.HeapBytes, patched-c.Before.Patched.HeapBytes
	excess := (patchedGrowth - stockGrowth) / stock
	s.add("Growth of the live heap", mebibytes(stockGrowth), fmt.Sprintf("%s (%+.1f%% of stock's heap)", mebibytes(patchedGrowth), 100*excess)).
		judge("the same margin", excess <= heapMargin)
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
