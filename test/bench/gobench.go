package main

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/bench/report"
)

func (l *lab) diagnose(ctx context.Context) error {
	results, err := l.goBenchmark(ctx, "BenchmarkDiagnose|BenchmarkUnschedulable|BenchmarkEventsOfOnePod", "./pkg/diagnose")
	if err != nil {
		return err
	}
	return l.store.Save(func(r *report.Results) { r.Diagnose = &report.Diagnose{Run: l.run, Benchmarks: results} })
}

func (l *lab) cpu(ctx context.Context) error {
	results, err := l.goBenchmark(ctx, "BenchmarkPodCost", "./test/kubelet")
	if err != nil {
		return err
	}
	return l.store.Save(func(r *report.Results) { r.PodCost = &report.PodCost{Run: l.run, Benchmarks: results} })
}

func (l *lab) goBenchmark(ctx context.Context, name, pkg string) ([]report.GoBenchmark, error) {
	output, err := task.Output(task.Go(ctx, task.Root(), task.Host(),
		"test", "-run=^$", "-bench="+name, "-benchmem", "-count="+strconv.Itoa(l.opts.repeats), pkg))
	if err != nil {
		return nil, fmt.Errorf("%w\n%s", err, output)
	}
	return parseGoBenchmarks(output)
}

// benchmarkLine leaves out the GOMAXPROCS at the end of a name, and any metric of the benchmark's own.
var benchmarkLine = regexp.MustCompile(`(?m)^(Benchmark\S+?)(?:-\d+)?\s+\d+\s+([\d.]+) ns/op.*\s(\d+) B/op\s+(\d+) allocs/op`)

func parseGoBenchmarks(output string) ([]report.GoBenchmark, error) {
	var order []string
	columns := map[string][3][]float64{}
	for _, match := range benchmarkLine.FindAllStringSubmatch(output, -1) {
		name, values := match[1], columns[match[1]]
		if !slices.Contains(order, name) {
			order = append(order, name)
		}
		for i, text := range match[2:] {
			value, err := strconv.ParseFloat(text, 64)
			if err != nil {
				return nil, err
			}
			values[i] = append(values[i], value/[...]float64{1e9, 1, 1}[i])
		}
		columns[name] = values
	}
	if len(order) == 0 {
		return nil, fmt.Errorf("no benchmark ran: %s", strings.TrimSpace(output))
	}
	var results []report.GoBenchmark
	for _, name := range order {
		values := columns[name]
		results = append(results, report.GoBenchmark{
			Name: name, Time: report.Summarize(values[0]), Bytes: report.Summarize(values[1]), Allocs: report.Summarize(values[2]),
		})
	}
	return results, nil
}
