package plan_test

import (
	"flag"
	"fmt"
	"go/build"
	"os"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/podstartup/podstartup/internal/controller/plan"
)

var (
	// The race detector makes a history ten times slower, so `make test-sim` runs the full number without it.
	histories = flag.Uint64("histories", 500, "how many histories the simulation plays")
	firstSeed = flag.Uint64("seed", 0, "the seed of the first")
)

// play returns what went wrong in that history.
func play(seed uint64, next planner) (*leader, error) {
	l := newLeader(newHistory(seed), next)
	l.run()
	for _, u := range l.units {
		if l.harm == nil && l.mustEnd(u) && !u.isOver() {
			l.harmed("%s is still there", u.jobs[0].name)
		}
	}
	if l.harm != nil {
		return l, fmt.Errorf("-seed %d: %w", seed, l.harm)
	}
	return l, nil
}

func TestSimulation(t *testing.T) {
	var mu sync.Mutex
	shapes, ended, completed := map[string]uint64{}, uint64(0), uint64(0)
	var all errgroup.Group
	all.SetLimit(runtime.GOMAXPROCS(0))
	for i := range *histories {
		all.Go(func() error {
			l, err := play(*firstSeed+i, plan.Next)
			if err != nil {
				t.Error(err)
			}
			mu.Lock()
			defer mu.Unlock()
			for shape, has := range l.shapes {
				if has {
					shapes[shape]++
				}
			}
			if l.endings > 0 {
				ended++
			} else if l.units[0].isOver() {
				completed++
			}
			return nil
		})
	}
	_ = all.Wait() // Each has reported for itself.
	t.Logf("%d histories: the controller ended something in %d, and the work completed untouched in %d", *histories, ended, completed)
	if ended < *histories/5 || completed < *histories/5 {
		t.Error("too few of one kind to show anything")
	}
	for shape, n := range shapes {
		if n < *histories/100 {
			t.Errorf("only %d have %s", n, shape)
		}
	}
}

func TestEachRuleIsNeeded(t *testing.T) {
	for _, name := range plan.RuleNames() {
		harmed, first := 0, error(nil)
		const tries = 300
		for seed := range uint64(tries) {
			if _, err := play(seed, plan.NextWithout(name)); err != nil {
				if harmed++; first == nil {
					first = err
				}
			}
		}
		if t.Logf("without %q, %d of %d histories fail. The first: %v", name, harmed, tries, first); harmed == 0 {
			t.Errorf("the simulation does not miss the rule %q", name)
		}
	}
}

func TestThePlanHasNoClientAndNoClock(t *testing.T) {
	pkg, err := build.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range pkg.Imports {
		if strings.Contains(path, "client") || strings.Contains(path, "clock") || strings.Contains(path, "controller-runtime") || path == "context" {
			t.Errorf("it imports %s", path)
		}
	}
	readsTheClock := regexp.MustCompile(`\btime\.(Now|Since|Until|Sleep|After|NewTimer|Tick)\w*\(`)
	for _, name := range pkg.GoFiles {
		text, err := os.ReadFile(name)
		if call := readsTheClock.Find(text); err != nil || call != nil {
			t.Errorf("%s: %s %v", name, call, err)
		}
	}
}
