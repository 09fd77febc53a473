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
	addEach(s, "API requests for each pod", h.Requests, func(stats Stats) string { return stats.meanAndError(threeDigits) }).
		judge("no more, within noise", withinNoise(h.Requests))
	addEach(s, "From creation to Running", h.Start, func(stats Stats) string { return stats.meanAndError(seconds) }).
		judge("within noise", withinNoise(h.Start))
	for _, b := range h.Hook {
		s.add("`"+b.Name+"`", "", fmt.Sprintf("%s allocations, %s", threeDigits(b.Allocs.Max), b.Time.spread(seconds)), "").
			judge("no allocation", b.Allocs.Max == 0)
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
	count("… after the pod's first "+seconds(t.Settle), func(t Traffic) int { return t.LateWrites }).judge("none", t.Traffic.Patched.LateWrites == 0)
	count("… that changed the condition again", func(t Traffic) int { return t.ConditionRewrites })
	count("Event writes", func(t Traffic) int { return t.Events })
	count("API requests", func(t Traffic) int { return t.Requests }).judge("no more than stock", t.Traffic.Patched.Requests <= t.Traffic.Stock.Requests)
	return s
}

func (c *Churn) section() *section {
	s := comparedWithAsk(c.Run, fmt.Sprintf("%d pods on each kubelet, one run", c.Pods))
	type change struct{ before, after Footprint }
	all := Pair[change]{change{c.Before.Stock, c.After.Stock}, change{c.Before.Patched, c.After.Patched}, change{c.Before.Ask, c.After.Ask}}
	growth := func(c change) float64 { return c.after.HeapBytes - c.before.HeapBytes }
	margin := heapMargin * c.After.Stock.HeapBytes

	s.add("Pods in the tracker afterwards", "", fmt.Sprint(c.After.Patched.Tracked), "").judge("none", c.After.Patched.Tracked == 0)
	addEach(s, "Goroutines", all, func(c change) string { return fmt.Sprintf("%d → %d", c.before.Goroutines, c.after.Goroutines) }).
		judge(fmt.Sprintf("level (at most %d more)", goroutineSlack), c.After.Patched.Goroutines <= c.Before.Patched.Goroutines+goroutineSlack)
	addEach(s, "Live heap afterwards", c.After, func(f Footprint) string { return mebibytes(f.HeapBytes) }).
		judge(fmt.Sprintf("at most %g%% above stock", 100*heapMargin), c.After.Patched.HeapBytes <= c.After.Stock.HeapBytes+margin)
	addEach(s, "Growth of the live heap", all, func(c change) string { return mebibytes(growth(c)) }).
		judge("the same margin", growth(all.Patched) <= growth(all.Stock)+margin)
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
