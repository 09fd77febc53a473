package main

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/bench/peers"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/examples"
)

var start = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

func waitingAt(second int, reason string, conditions ...v1.PodCondition) examples.Version {
	return examples.Version{Seen: start.Add(time.Duration(second) * time.Second), Pod: &v1.Pod{Status: v1.PodStatus{
		Phase:             v1.PodPending,
		Conditions:        conditions,
		ContainerStatuses: []v1.ContainerStatus{{State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason}}}},
	}}}
}

func TestOptions(t *testing.T) {
	full, err := parseOptions("root", nil, "stuck,latency")
	if err != nil {
		t.Fatal(err)
	}
	if got := names(full.selected); got != "latency, stuck" || full.out != filepath.Join("root", "docs") || full.churnPods != 1000 {
		t.Errorf("got %s and %+v", got, full)
	}
	smoke, err := parseOptions("root", []string{"-burst-pods=7", "-smoke"}, "")
	if err != nil {
		t.Fatal(err)
	}
	if smoke.out == full.out || smoke.profiles == full.profiles {
		t.Errorf("a smoke run would overwrite real results: %+v", smoke)
	}
	if smoke.burstPods != 7 || smoke.churnPods != 10 || len(smoke.selected) != len(benchmarks) {
		t.Errorf("got %+v", smoke)
	}
	for arg, want := range map[string]string{"-run=latncy": `"latncy"`, "-repeats=0": "-repeats", "-stuck-for=-1s": "-stuck-for", "burst": "-run"} {
		if _, err := parseOptions("root", []string{arg}, ""); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error with %s", arg, err, want)
		}
	}
}

func TestParseGoBenchmarks(t *testing.T) {
	got, err := parseGoBenchmarks(`goos: linux
BenchmarkA/pods-1000-2   	     100	   2000000 ns/op	  4.5 ns/pod	  512 B/op	       3 allocs/op
BenchmarkA/pods-1000-2   	     100	   4000000 ns/op	  4.5 ns/pod	  512 B/op	       5 allocs/op
BenchmarkB               	99999999	         0.5 ns/op	    0 B/op	       0 allocs/op
PASS`)
	if err != nil {
		t.Fatal(err)
	}
	of := func(values ...float64) report.Stats { return report.Summarize(values) }
	want := []report.GoBenchmark{
		{Name: "BenchmarkA/pods-1000", Time: of(0.002, 0.004), Bytes: of(512, 512), Allocs: of(3, 5)},
		{Name: "BenchmarkB", Time: of(0.5e-9), Bytes: of(0), Allocs: of(0)},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if _, err := parseGoBenchmarks("PASS\nok"); err == nil {
		t.Error("a benchmark that does not exist must not pass for one that allocates nothing")
	}
}

func TestLateEventsSpoilTheLatency(t *testing.T) {
	late, prompt := report.Stats{Median: -60}, report.Stats{Median: -0.01}
	if checkEventsKeptUp(envError, late) == nil {
		t.Error("events that came a minute late were accepted")
	}
	if err := errors.Join(checkEventsKeptUp(envError, prompt), checkEventsKeptUp(imageError, late)); err != nil {
		t.Error(err)
	}
}

func TestCountWrites(t *testing.T) {
	failing := v1.PodCondition{Type: api.PodFailedToStartup, Status: v1.ConditionTrue, Message: "a"}
	reworded := failing
	reworded.Message = "b"
	history := examples.History{
		waitingAt(0, ""), waitingAt(1, "ContainerCreating"), waitingAt(2, "ContainerCreating", failing),
		waitingAt(3, "CreateContainerConfigError", failing), waitingAt(100, "CreateContainerConfigError", reworded),
	}
	var got report.Traffic
	countWrites(&got, history, history[2].Seen)
	if want := (report.Traffic{Writes: 4, WritesAfterVerdict: 2, LateWrites: 1, ConditionRewrites: 1}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestScenarios(t *testing.T) {
	all, err := examples.All()
	if err != nil {
		t.Fatal(err)
	}
	groups := map[string][]report.Group{}
	for _, s := range scenarios(all) {
		groups[s.example.Name] = append(groups[s.example.Name], s.group)
	}
	for name, want := range map[string][]report.Group{
		"all-capitals":         {report.AskError},
		"secret-missing":       {report.Early, report.JustInTime, report.TooLate, report.AskError},
		"host-path-missing":    {report.OtherError},
		"secret-unreadable":    {report.Starts},
		"healthy":              {report.Starts},
		"image-does-not-exist": {report.OtherPending},
		"quota-exceeded":       nil,
	} {
		if diff := cmp.Diff(want, groups[name]); diff != "" {
			t.Errorf("the groups of %s (-want +got):\n%s", name, diff)
		}
	}
}

func TestEachRuleIsScoredOnItsOwnKubelet(t *testing.T) {
	seen := func(reason string, conditions ...v1.PodCondition) []peers.Observation {
		pod := waitingAt(0, reason, conditions...).Pod
		return []peers.Observation{{At: start, Pod: pod}, {At: start.Add(time.Minute), Pod: pod}}
	}
	mount := &scenario{example: &examples.Example{Name: "mount"}, group: report.OtherError, seen: report.Pair[[]peers.Observation]{
		Stock: seen("ContainerCreating"), Ask: seen("ContainerCreating"),
		Patched: seen("VolumeConfigError", v1.PodCondition{Type: api.PodFailedToStartup, Status: v1.ConditionTrue}),
	}}
	var found []string
	for _, rule := range score([]*scenario{mount}, time.Minute).Rules {
		if len(rule.Ended[report.OtherError]) > 0 {
			found = append(found, rule.Rule)
		}
	}
	if diff := cmp.Diff([]string{"Armada", report.WholeBuildRule}, found); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
