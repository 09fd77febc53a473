package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

type options struct {
	selected []benchmark
	render   bool
	out      string
	// profiles is where heap profiles go.
	profiles string

	latencyPods, burstPods, healthyPods, deadlinePods, recoveryPods, churnPods, controllerPods, dueJobs, whyPods, repeats int
	recoveryWait, stuckFor, churnRest, grace                                                                              time.Duration
	examples                                                                                                              string
}

func parseOptions(root string, args []string, defaultRun string) (*options, error) {
	o := &options{profiles: filepath.Join(root, "_output", "bench")}
	fs := flag.NewFlagSet("bench", flag.ContinueOnError)
	run := fs.String("run", defaultRun, "comma-separated benchmarks, of "+names(benchmarks)+" (default $RUN, or all)")
	smoke := fs.Bool("smoke", false, "use the smallest sizes, and write to _output/bench/smoke")
	fs.BoolVar(&o.render, "render", false, "only render the page and the charts from the saved results")
	fs.StringVar(&o.out, "out", "", "folder for the results, the page and the charts (default docs)")
	fs.StringVar(&o.examples, "examples", "", "accuracy: a regular expression that selects examples (default all)")

	// Only after parsing is it known whether this is a smoke run.
	var sizes []func() error
	given := func(name string) (found bool) {
		fs.Visit(func(f *flag.Flag) { found = found || f.Name == name })
		return found
	}
	count := func(value *int, name string, full, small int, usage string) {
		fs.IntVar(value, name, full, usage)
		sizes = append(sizes, func() error { return settleSize(value, name, small, *smoke && !given(name)) })
	}
	duration := func(value *time.Duration, name string, full, small time.Duration, usage string) {
		fs.DurationVar(value, name, full, usage)
		sizes = append(sizes, func() error { return settleSize(value, name, small, *smoke && !given(name)) })
	}
	count(&o.latencyPods, "latency-pods", 30, 1, "latency: pods for each cause and kubelet")
	count(&o.burstPods, "burst-pods", 100, 3, "burst: pods at once")
	count(&o.healthyPods, "healthy-pods", 30, 2, "healthy: pods for each kubelet")
	count(&o.deadlinePods, "deadline-pods", 30, 1, "deadline: pods for each cause and kubelet; ending: Jobs for each action")
	count(&o.recoveryPods, "recovery-pods", 2, 1, "recovery, stuck: pods for each cause and kubelet")
	count(&o.churnPods, "churn-pods", 1000, 10, "churn: pods for each kubelet")
	count(&o.controllerPods, "controller-pods", 10000, 50, "controller: the largest number of pods")
	count(&o.dueJobs, "due-jobs", 1000, 5, "due: Jobs that fall due together")
	count(&o.whyPods, "why-pods", 50000, 50, "why: other pods in the namespace")
	count(&o.repeats, "repeats", 3, 1, "burst, controller, why and the Go benchmarks: repeats")
	duration(&o.recoveryWait, "recovery-wait", 10*time.Second, time.Second, "recovery: pause between the last verdict and the first fix")
	duration(&o.stuckFor, "stuck-for", 10*time.Minute, 20*time.Second, "stuck: how long the pods are left")
	duration(&o.churnRest, "churn-rest", 75*time.Second, 4*time.Second, "churn: time for the kubelets to collect their garbage")
	duration(&o.grace, "grace", 5*time.Minute, 20*time.Second, "accuracy: how long every rule waits")

	if err := fs.Parse(args); err != nil {
		return nil, err
	}
	if fs.NArg() > 0 {
		return nil, fmt.Errorf("unexpected argument %q: select benchmarks with -run", fs.Arg(0))
	}
	if *smoke {
		o.profiles = filepath.Join(o.profiles, "smoke")
		o.out = cmp.Or(o.out, o.profiles)
		o.examples = cmp.Or(o.examples, "^(healthy|all-capitals|secret-missing|secret-unreadable|image-does-not-exist)$")
	}
	o.out = cmp.Or(o.out, filepath.Join(root, "docs"))
	var err error
	o.selected, err = selectBenchmarks(*run)
	for _, settle := range sizes {
		err = errors.Join(err, settle())
	}
	return o, err
}

func settleSize[T int | time.Duration](value *T, name string, small T, useSmall bool) error {
	if useSmall {
		*value = small
	}
	if *value <= 0 {
		return fmt.Errorf("-%s is %v, and must be positive", name, *value)
	}
	return nil
}

// selectBenchmarks keeps the order of a full run.
func selectBenchmarks(list string) ([]benchmark, error) {
	wanted := strings.FieldsFunc(list, func(r rune) bool { return r == ',' || r == '|' || r == ' ' })
	for _, name := range wanted {
		if !slices.ContainsFunc(benchmarks, func(b benchmark) bool { return b.name == name }) {
			return nil, fmt.Errorf("there is no benchmark %q: choose from %s", name, names(benchmarks))
		}
	}
	return slices.DeleteFunc(slices.Clone(benchmarks), func(b benchmark) bool {
		return len(wanted) > 0 && !slices.Contains(wanted, b.name)
	}), nil
}

func names(list []benchmark) string {
	var all []string
	for _, b := range list {
		all = append(all, b.name)
	}
	return strings.Join(all, ", ")
}
