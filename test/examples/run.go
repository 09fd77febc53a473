package examples

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/test/cluster"
)

// Run is an example that was applied to a cluster. It is safe for concurrent use.
type Run struct {
	Example   *Example
	Role      cluster.Role
	Namespace string
	// Started is the moment before the manifest was applied.
	Started time.Time

	runner *Runner
	once   sync.Once
	rest   Version
	err    error
}

// Patched reports whether the run's node has the patched kubelet.
func (r *Run) Patched() bool { return r.Role != cluster.Stock }

// Subject names the run's pod or workload as kubectl does, such as "pod/healthy".
func (r *Run) Subject() string {
	subject := r.Example.Subject()
	return strings.ToLower(subject.GetKind()) + "/" + subject.GetName()
}

// History returns the versions of the run's pods so far.
func (r *Run) History() History { return r.runner.Pods(r.Namespace) }

// Events returns the run's events so far: all, or those with one of these reasons.
func (r *Run) Events(reasons ...string) []Event { return r.runner.Events(r.Namespace, reasons...) }

// Wait takes the example's steps, then waits for the expected state and events.
// It returns the first version of the pod in that state, which is empty if
// the example has no pod or is about a Job. Later calls give the same answer.
func (r *Run) Wait(ctx context.Context) (Version, error) {
	r.once.Do(func() {
		if r.Example.Expect.Job != nil {
			r.err = r.waitOutcome(ctx)
		} else if r.err = r.takeSteps(ctx); r.err == nil {
			r.rest, r.err = r.waitState(ctx)
		}
	})
	return r.rest, r.err
}

func (r *Run) waitState(ctx context.Context) (Version, error) {
	expect := &r.Example.Expect
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()
	var rest Version
	var never error
	err := r.runner.Wait(ctx, r.Namespace, func() error {
		if never = r.CheckNever(); never != nil {
			giveUp() // No later version can mend that.
			return never
		}
		history := r.History()
		if !expect.NoPod {
			if len(history) == 0 {
				return errors.New("there is no pod")
			}
			var found bool
			if rest, found = history.First(func(pod *v1.Pod) bool { return expect.Match(pod, r.Patched()) == nil }); !found {
				if r.Escaped() {
					giveUp()
				}
				return expect.Match(history.Last().Pod, r.Patched())
			}
		}
		for _, reason := range expect.Events {
			events := r.Events(reason)
			if len(events) == 0 {
				return fmt.Errorf("there is no %s event", reason)
			}
			if expect.Repeats && !r.Patched() && !slices.ContainsFunc(events, func(e Event) bool { return e.Count > 1 }) {
				return fmt.Errorf("no %s event has repeated", reason)
			}
		}
		return nil
	})
	return rest, cmp.Or(never, err)
}

// Escaped reports whether a pod that the precheck should hold has got a sandbox too soon.
func (r *Run) Escaped() bool {
	return r.Patched() && r.Example.Expect.Held && r.History().Ever(HasEscapedItsHold)
}

// CheckNever returns an error if the run has ever had a pod or a condition that it must not have.
func (r *Run) CheckNever() error {
	history := r.History()
	if r.Example.Expect.NoPod && len(history) > 0 {
		return fmt.Errorf("want no pod, got %s", history[0].Name)
	}
	if verdict := r.Example.Expect.verdict(r.Patched()); verdict.Never {
		if version, found := history.First(func(pod *v1.Pod) bool { return HasCondition(pod) && verdict.Match(pod) != nil }); found {
			return verdict.Match(version.Pod)
		}
	}
	return nil
}

// Fix applies the example's fix.yaml, and ends the fault that the example needs.
func (r *Run) Fix(ctx context.Context) error {
	if r.Example.Expect.Needs == NeedUnreadableSecrets {
		if err := r.runner.Cluster.AllowNodeSecretReads(ctx, r.Namespace); err != nil {
			return err
		}
	}
	return r.apply(ctx, r.Example.Fix)
}
