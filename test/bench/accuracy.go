package main

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	// startingAtOnce keeps a queue for the CPU out of the times to verdict.
	startingAtOnce = 4
	// turnLength bounds how long a pod that is slow to come to rest holds up the next.
	turnLength = 4 * time.Second
	// restLimit bounds the wait for the expected state. A pod that misses it is judged as it is.
	restLimit = 2 * time.Minute
)

// scenario is an example with the truth about it.
type scenario struct {
	name    string
	example *examples.Example
	group   report.Group
	// passes means that what holds the pod up is put right after a while.
	passes bool
	runs   report.Pair[*examples.Run]
}

// scenarios runs an example whose object may come late twice: with and without it.
// Those that pass come first, since they take longest.
func scenarios(all []*examples.Example) []*scenario {
	var passing, lasting []*scenario
	for _, e := range examples.OfTheCondition(all) {
		s := &scenario{name: e.Name, example: e, group: report.OtherPending}
		switch reason := e.Expect.FailedToStartup.Reason; {
		case e.Expect.NoPod:
			continue
		case e.Expect.Needs == examples.NeedUnreadableSecrets:
			s.group, s.passes = report.Starts, true
			passing = append(passing, s)
			continue
		case reason != "":
			s.group = report.Misconfigured
			if len(e.Fix) > 0 && reason.Class() == api.Blocked && !slices.ContainsFunc(e.Fix, isPod) {
				passing = append(passing, &scenario{name: e.Name + " (late)", example: e, group: report.LateObject, passes: true})
			}
		case e.Expect.Phase != v1.PodPending:
			s.group = report.Starts
		}
		lasting = append(lasting, s)
	}
	return append(passing, lasting...)
}

func isPod(obj *unstructured.Unstructured) bool { return obj.GetKind() == "Pod" }

func (l *lab) accuracy(ctx context.Context) (err error) {
	selected, err := regexp.Compile(l.opts.examples)
	if err != nil {
		return fmt.Errorf("-examples: %w", err)
	}
	all, err := examples.All()
	if err != nil {
		return err
	}
	cases := scenarios(slices.DeleteFunc(all, func(e *examples.Example) bool { return !selected.MatchString(e.Name) }))
	if len(cases) == 0 {
		return fmt.Errorf("-examples: %q selects no example that has a pod", selected)
	}
	defer func() {
		var runs []*examples.Run
		for _, s := range cases {
			runs = append(runs, s.runs.Stock, s.runs.Patched)
		}
		err = errors.Join(err, examples.StopAll(context.WithoutCancel(ctx), runs))
	}()

	var group errgroup.Group
	turns := semaphore.NewWeighted(startingAtOnce)
	for i, s := range cases {
		for _, role := range alternate(roles, i) {
			if turns.Acquire(ctx, 1) == nil {
				group.Go(func() error { return l.play(ctx, s, role, sync.OnceFunc(func() { turns.Release(1) })) })
			}
		}
	}
	// The last pods get time to show what follows their first error, such as a pull back-off.
	if err := errors.Join(group.Wait(), sleep(ctx, l.opts.lateBy)); err != nil {
		return err
	}
	result := score(cases, time.Now())
	result.Run, result.LateBy = l.run, l.opts.lateBy.Seconds()
	return l.store.Save(func(r *report.Results) { r.Accuracy = result })
}

// play runs a scenario on one kubelet. It is an error if a pod that is labelled as starting does not.
func (l *lab) play(ctx context.Context, s *scenario, role cluster.Role, endTurn func()) error {
	defer endTurn()
	defer time.AfterFunc(turnLength, endTurn).Stop()
	run, err := l.Start(ctx, s.example, role)
	if err != nil {
		return err
	}
	*side(&s.runs, role) = run
	limited, cancel := context.WithTimeout(ctx, restLimit)
	defer cancel()
	if _, err := run.Wait(limited); err != nil {
		task.Logf("accuracy: %s is not as expected on the %s kubelet: %v", s.name, role, err)
	}
	endTurn()
	if s.passes {
		if err := errors.Join(sleep(ctx, l.opts.lateBy), run.Fix(ctx)); err != nil {
			return err
		}
	}
	if s.group != report.Starts && s.group != report.LateObject {
		return nil
	}
	return l.Wait(ctx, run.Namespace, func() error {
		if !run.History().Ever(examples.IsRunning) {
			return fmt.Errorf("the pod did not start: %s", examples.Describe(run.History().Last().Pod))
		}
		return nil
	})
}
