package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/sync/semaphore"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/test/bench/peers"
	"github.com/podstartup/podstartup/test/bench/report"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	// startingAtOnce keeps a queue for the CPU from holding pods up.
	startingAtOnce = 4
	// aliveAtOnce bounds the pods that retry at one time. With many more, the kubelets' events fall minutes behind on two cores.
	aliveAtOnce = 190
	// turnLength bounds how long a pod that is slow to come to rest holds up the next.
	turnLength = 4 * time.Second
	// restLimit bounds the wait for the expected state. A pod that misses it is judged as it is.
	restLimit = 2 * time.Minute
	// lookEvery is how often the rules get to see a pod.
	lookEvery = 2 * time.Second
	// watchFor is the number of grace periods for which a pod that stays Pending is watched, once it has come to rest.
	watchFor = 1.1
)

// scenario is an example with the truth about it.
type scenario struct {
	example *examples.Example
	group   report.Group
	// fixAt, unless it is zero, is when what holds the pod up is put right: in grace periods from its creation.
	fixAt float64
	runs  report.Pair[*examples.Run]
	seen  report.Pair[[]peers.Observation]
}

// scenarios runs each of the ask's examples whose object may come late once more for each time at which it comes.
// Those that get a fix come first, since they take longest.
func scenarios(all []*examples.Example) []*scenario {
	var fixed, others []*scenario
	for _, e := range examples.OfTheCondition(all) {
		s := &scenario{example: e, group: report.OtherPending}
		switch reason := e.Expect.FailedToStartup.Reason; {
		case e.Expect.NoPod:
			continue
		case e.Expect.Needs == examples.NeedUnreadableSecrets:
			fixed = append(fixed, &scenario{example: e, group: report.Starts, fixAt: report.ComesAt[report.TooLate]})
			continue
		case e.Expect.FailedToStartup.IsOneOf(startup.Causes):
			s.group = report.AskError
			if len(e.Fix) > 0 && reason.Class() == api.Blocked && !slices.ContainsFunc(e.Fix, isPod) {
				for _, group := range slices.Sorted(maps.Keys(report.ComesAt)) {
					fixed = append(fixed, &scenario{example: e, group: group, fixAt: report.ComesAt[group]})
				}
			}
		case reason != "":
			s.group = report.OtherError
		case e.Expect.Phase != v1.PodPending:
			s.group = report.Starts
		}
		others = append(others, s)
	}
	return append(fixed, others...)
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
			runs = append(runs, s.runs.Stock, s.runs.Patched, s.runs.Ask)
		}
		err = errors.Join(err, examples.StopAll(context.WithoutCancel(ctx), runs))
	}()

	var group errgroup.Group
	group.SetLimit(aliveAtOnce)
	turns := semaphore.NewWeighted(startingAtOnce)
	for i, s := range cases {
		for _, role := range alternate(withAsk, i) {
			group.Go(func() error {
				if err := turns.Acquire(ctx, 1); err != nil {
					return err
				}
				return l.play(ctx, s, role, sync.OnceFunc(func() { turns.Release(1) }))
			})
		}
	}
	if err := group.Wait(); err != nil {
		return err
	}
	result := score(cases, l.opts.grace)
	result.Run = l.run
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
	seen := side(&s.seen, role)
	stop := watch(ctx, run, seen)
	defer stop()
	limited, cancel := context.WithTimeout(ctx, restLimit)
	defer cancel()
	if _, err := run.Wait(limited); err != nil {
		task.Logf("accuracy: %s is not as expected on the %s kubelet: %v", s.example.Name, role, err)
	}
	endTurn()
	state, err := run.Read(ctx)
	if err != nil {
		return err
	}

	graces := func(n float64) time.Duration { return time.Duration(n * float64(l.opts.grace)) }
	if s.fixAt > 0 {
		if err := errors.Join(sleep(ctx, time.Until(run.Started.Add(graces(s.fixAt)))), run.Fix(ctx)); err != nil {
			return err
		}
	}
	if s.fixAt > 0 || s.group == report.Starts {
		err = l.Wait(ctx, run.Namespace, func() error {
			if !run.History().Ever(examples.IsRunning) {
				return fmt.Errorf("the pod did not start: %s", examples.Describe(run.History().Last().Pod))
			}
			return nil
		})
	} else {
		err = sleep(ctx, graces(watchFor))
	}
	stop()
	// Nodes, claims and the like do not change meanwhile, so one reading serves for every moment.
	others := slices.DeleteFunc(state.Objects, func(obj runtime.Object) bool {
		_, isPod := obj.(*v1.Pod)
		_, isEvent := obj.(*v1.Event)
		return isPod || isEvent
	})
	for i := range *seen {
		(*seen)[i].Context = append((*seen)[i].Context, others...)
	}
	return errors.Join(err, run.Stop(ctx))
}

// watch notes the run's pod and events until stop is called.
func watch(ctx context.Context, run *examples.Run, seen *[]peers.Observation) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for sleep(ctx, lookEvery) == nil {
			now := peers.Observation{At: time.Now(), Pod: run.History().Last().Pod}
			for _, event := range run.Events() {
				now.Context = append(now.Context, event.Event)
			}
			if now.Pod != nil {
				*seen = append(*seen, now)
			}
		}
	})
	return func() {
		cancel()
		running.Wait()
	}
}
