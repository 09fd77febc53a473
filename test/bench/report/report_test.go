package report

import (
	"encoding/xml"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

const docs = "../../../docs"

func of(values ...float64) Stats { return Summarize(values) }

func read(t *testing.T, dir, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(dir, name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestDocsMatchTheResults(t *testing.T) {
	files, err := (&Store{Docs: docs, Out: docs}).files()
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range files {
		if diff := cmp.Diff(want, read(t, docs, name)); diff != "" {
			t.Errorf("docs/%s is stale: run `go run ./test/bench -render` (-want +got):\n%s", name, diff)
		}
	}
	for _, p := range (&Results{}).parts() {
		if !strings.Contains(files[pageFile], "# "+p.heading+"\n") {
			t.Errorf("the summary links to %q, which is not a heading", p.heading)
		}
	}
}

func TestSummarize(t *testing.T) {
	want := Stats{N: 4, Min: 1, Median: 2.5, P95: 6, Max: 6, Mean: 3, SE: math.Sqrt(14.0 / 3 / 4)}
	if diff := cmp.Diff(want, of(6, 1, 3, 2), cmpopts.EquateApprox(0, 1e-12)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for n := 1; n <= 200; n++ {
		var ranks []float64
		for _, i := range random.Perm(n) {
			ranks = append(ranks, float64(i+1))
		}
		if p95 := int(Summarize(ranks).P95); p95*100 < n*95 || (p95-1)*100 >= n*95 {
			t.Errorf("p95 of 1..%d is %d, which is not the least value that covers 95%%", n, p95)
		}
	}
}

func TestSpread(t *testing.T) {
	for want, stats := range map[string]Stats{
		"never":                       {},
		"12.3 ns":                     of(12.34e-9),
		"1000 ms":                     of(0.9999),
		"100 ms (-2.5 s to 1200 s)":   of(-2.5, 0.1, 1200),
		"500 µs (0 ms to 1 ms)":       of(0, 0.001),
		"13.7 s (13.6 s to 100 s)":    of(13.6, 13.7, 99.99),
		"-12 ms (-13 ms to -11.1 ms)": of(-0.013, -0.012, -0.0111),
	} {
		if got := stats.spread(seconds); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func pair[T Stats | Traffic | Footprint](stock, patched T) Pair[T] {
	return Pair[T]{Stock: stock, Patched: patched, Ask: patched}
}

func burst() *Burst {
	return &Burst{Pods: 100, Median: pair(of(12), of(3)), Last: pair(of(20), of(2.44)), Healthy: pair(of(10), of(5))}
}

// passing meets every target, most of them only just.
func passing() *Results {
	recovery := func() *Recovery {
		return &Recovery{Causes: []CauseRecovery{{Cause: "<a & b>", Resolved: Pair[Stats]{Patched: of(0.1, 2)}}}}
	}
	return &Results{
		Latency: &Latency{Causes: []CauseLatency{{FromEvent: Pair[Stats]{Patched: of(-1, 0.1)}}}},
		Burst:   burst(), EnvBurst: burst(), VolumeBurst: burst(),
		Recovery: recovery(),
		LongWait: recovery(),
		Deadline: &Deadline{Causes: []CauseDeadline{{Late: of(2)}}},
		Healthy: &Healthy{
			Start: pair(of(1, 2), of(2, 3)), Requests: pair(of(9, 9), of(9, 9)),
		},
		PodCost: &PodCost{Benchmarks: []GoBenchmark{{Time: of(1)}, {Time: of(15)}}},
		Stuck:   &Stuck{Traffic: pair(Traffic{Events: 5, Requests: 9}, Traffic{Events: 5, Requests: 9})},
		Churn: &Churn{
			Before: pair(Footprint{HeapBytes: 50}, Footprint{Goroutines: 200, HeapBytes: 50}),
			After:  pair(Footprint{HeapBytes: 100}, Footprint{Goroutines: 205, HeapBytes: 102}),
		},
		Controller: &Controller{Sizes: []ControllerSize{
			{PeakBytes: of(30 * mib)}, {Pods: 1000, PeakBytes: of(40 * mib)}, {Pods: 10000, PeakBytes: of(99 * mib)},
		}, Inferred: &ControllerSize{Pods: 10000, PeakBytes: of(199 * mib)}},
		Ending:   &Ending{Actions: []EndingAction{{Late: Summarize([]float64{5})}}},
		Due:      &Due{QPS: 100, Actions: []DueAction{{Acted: 59, Failed: 120, Requests: 6000}}},
		Why:      &Why{Cases: []WhyCase{{Requests: 20, PeakBytes: of(80 * mib), Time: of(2), Describe: of(1)}}},
		Diagnose: &Diagnose{Benchmarks: []GoBenchmark{{Name: "BenchmarkDiagnose"}}},
		Accuracy: &Accuracy{Cases: map[Group]int{AskError: 1}, Rules: []RuleScore{{Rule: AskRule, Ended: map[Group][]string{AskError: {"a"}, TooLate: {"a"}}}, {Rule: "a peer"}}},
	}
}

func TestTargets(t *testing.T) {
	tests := map[string]struct {
		change func(*Results)
		missed []string
	}{
		"all met":            {func(*Results) {}, nil},
		"slow verdict":       {func(r *Results) { r.Latency.Causes[0].FromEvent.Patched = of(0.101) }, []string{"latency"}},
		"slow burst":         {func(r *Results) { r.Burst.Median.Patched = of(3.1) }, []string{"burst"}},
		"slow volumes":       {func(r *Results) { r.VolumeBurst.Median.Patched = of(3.1) }, []string{"burst"}},
		"slow last":          {func(r *Results) { r.VolumeBurst.Last.Patched = of(2.45) }, []string{"burst"}},
		"slow neighbour":     {func(r *Results) { r.EnvBurst.Healthy.Patched = of(5.1) }, []string{"burst"}},
		"a sandbox":          {func(r *Results) { r.EnvBurst.Sandboxes.Patched++ }, []string{"burst"}},
		"one slow pod":       {func(r *Results) { r.LongWait.Causes[0].Resolved.Patched = of(0.1, 0.1, 2.1) }, []string{"long-wait"}},
		"late deadline":      {func(r *Results) { r.Deadline.Causes[0].Late = of(0, 0, 2.1) }, []string{"deadline"}},
		"slower start":       {func(r *Results) { r.Healthy.Start.Patched = of(3, 4) }, []string{"healthy"}},
		"an extra request":   {func(r *Results) { r.Healthy.Requests.Patched = of(10, 10) }, []string{"healthy"}},
		"a costly pod":       {func(r *Results) { r.PodCost.Benchmarks[1].Time = of(15.1) }, []string{"cpu"}},
		"the ask's requests": {func(r *Results) { r.Stuck.Traffic.Ask.Requests++ }, []string{"stuck"}},
		"a status write":     {func(r *Results) { r.Stuck.Traffic.Patched.LateWrites++ }, []string{"stuck"}},
		"a stuck request":    {func(r *Results) { r.Stuck.Traffic.Patched.Requests++ }, []string{"stuck"}},
		"a tracked pod":      {func(r *Results) { r.Churn.After.Patched.Tracked++ }, []string{"churn"}},
		"goroutines":         {func(r *Results) { r.Churn.After.Patched.Goroutines++ }, []string{"churn"}},
		"larger heap":        {func(r *Results) { r.Churn.After.Patched.HeapBytes++ }, []string{"churn", "churn"}},
		"hidden growth":      {func(r *Results) { r.Churn.Before.Patched.HeapBytes-- }, []string{"churn"}},
		"large controller":   {func(r *Results) { r.Controller.Sizes[2].PeakBytes = of(100 * mib) }, []string{"controller"}},
		"large diagnosis":    {func(r *Results) { r.Controller.Inferred.PeakBytes = of(200 * mib) }, []string{"controller"}},
		"slow to end":        {func(r *Results) { r.Ending.Actions[0].Late.Max++ }, []string{"ending"}},
		"slow to fail":       {func(r *Results) { r.Due.Actions[0].Failed++ }, []string{"due"}},
		"over its rate":      {func(r *Results) { r.Due.Actions[0].Requests++ }, []string{"due"}},
		"not linear":         {func(r *Results) { r.Controller.Sizes[1].PeakBytes = of(35 * mib) }, []string{"controller"}},
		"a slow answer":      {func(r *Results) { r.Why.Cases[0].Time = of(2.1) }, []string{"why"}},
		"a wrong verdict":    {func(r *Results) { r.Accuracy.Rules[0].Ended[JustInTime] = []string{"a"} }, []string{"accuracy"}},
		"a missed error":     {func(r *Results) { r.Accuracy.Cases[AskError]++ }, []string{"accuracy"}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			results := passing()
			test.change(results)
			var missed []string
			for _, p := range results.parts() {
				for range strings.Count(p.section.markdown(p.name), "**missed**") {
					missed = append(missed, p.name)
				}
			}
			if diff := cmp.Diff(test.missed, missed); diff != "" {
				t.Errorf("missed targets (-want +got):\n%s", diff)
			}
		})
	}
}

func TestSaveMergesAndRenders(t *testing.T) {
	store, all := &Store{Docs: docs, Out: t.TempDir()}, passing()
	for _, set := range []func(*Results){
		func(r *Results) { r.Burst, r.EnvBurst, r.VolumeBurst = all.Burst, all.EnvBurst, all.VolumeBurst },
		func(r *Results) { r.Recovery = all.Recovery },
	} {
		if err := store.Save(set); err != nil {
			t.Fatal(err)
		}
	}
	page := read(t, store.Out, pageFile)
	for _, want := range []string{
		"| Image name: median verdict | 12 s | 3 s | a quarter of stock or less | met |\n",
		"| [Recovery](#recovery) | 2 of 2 |\n",
		"<!-- begin churn -->\nNot measured.\n<!-- end churn -->",
	} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q", want)
		}
	}

	var svg struct {
		Text []string `xml:"text"`
	}
	if err := xml.Unmarshal([]byte(read(t, store.Out, chartPath("recovery"))), &svg); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]string{"From the fix to Running", "stock", "whole build", "ask", "<a & b>", "never", "never", "never"}, svg.Text); diff != "" {
		t.Errorf("the chart's text (-want +got):\n%s", diff)
	}
}

func TestSaveKeepsResultsThatItCannotRead(t *testing.T) {
	for _, content := range []string{`{"burst":`, `{"renamed": {}}`} {
		store := &Store{Docs: docs, Out: t.TempDir()}
		if err := store.write(resultsFile, content); err != nil {
			t.Fatal(err)
		}
		if err := store.Save(func(*Results) {}); err == nil || !strings.Contains(err.Error(), resultsFile) {
			t.Errorf("%s: got %v, want an error that names the file", content, err)
		}
		if got := read(t, store.Out, resultsFile); got != content {
			t.Errorf("%s became %s", content, got)
		}
	}
}

func TestRenderNeedsEveryMarker(t *testing.T) {
	page := strings.Replace(read(t, docs, pageFile), "<!-- end burst -->", "", 1)
	if _, err := passing().render(page); err == nil || !strings.Contains(err.Error(), `"burst"`) {
		t.Errorf("got %v, want an error that names the section", err)
	}
}
