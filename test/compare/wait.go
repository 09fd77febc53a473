package main

import (
	"context"
	"errors"
	"os/exec"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	// timeout is every tool's. It is longer than the default grace period, so that the two can be told apart.
	timeout = 4 * time.Minute
	// lateBy is how long an object is withheld once its pod has failed for the lack of it.
	lateBy = 20 * time.Second
)

// outcome is what becomes of an example.
type outcome int

const (
	comesUp outcome = iota
	comesUpLate
	needsAction
	keepsWaiting
)

// gate is a command that a deploy script could wait with. args returns nil for a kind that it does not take.
type gate struct {
	name, program string
	args          func(kind, subject string) []string
}

var gates = []gate{
	{"kubectl why --wait", "kubectl-why", func(kind, subject string) []string {
		if kind == "Job" {
			return []string{subject, "--wait", timeout.String(), "--for=complete"}
		}
		return []string{subject, "--wait", timeout.String()}
	}},
	{"kubectl rollout status", "kubectl", func(kind, subject string) []string {
		if !slices.Contains([]string{"Deployment", "StatefulSet", "DaemonSet"}, kind) {
			return nil
		}
		return []string{"rollout", "status", subject, "--timeout", timeout.String()}
	}},
	{"kubectl wait", "kubectl", func(kind, subject string) []string {
		condition, ok := map[string]string{"Pod": "Ready", "Deployment": "Available", "Job": "Complete"}[kind]
		if !ok {
			return nil
		}
		return []string{"wait", subject, "--for=condition=" + condition, "--timeout", timeout.String()}
	}},
}

// exit is one gate's answer for one example.
type exit struct {
	gate    string
	example string
	outcome outcome
	code    int
	took    time.Duration
}

// isWrong asks more of kubectl why than of the others, which have only success and failure.
func (e exit) isWrong() bool {
	if e.gate == gates[0].name {
		return e.code != [...]int{why.ExitFine, why.ExitFine, why.ExitAct, why.ExitWait}[e.outcome]
	}
	return (e.code == 0) != (e.outcome <= comesUpLate)
}

// race runs the gates side by side.
type race struct {
	cluster *cluster.Cluster
	running sync.WaitGroup

	mu    sync.Mutex
	exits []exit
	err   error
}

func outcomeOf(e *examples.Example) outcome {
	switch {
	case e.Expect.Why == "":
		return comesUp
	case e.Expect.Why == api.ReasonSuspended && e.Subject().GetKind() == "CronJob":
		// It is as someone has chosen, so a deploy has nothing to wait for.
		return comesUp
	case e.Expect.Why.Class().NeedsAction():
		return needsAction
	}
	return keepsWaiting
}

// run is [examples.Runner.Run], with the gates started as soon as the example is applied, or once its steps are taken.
func (r *race) run(ctx context.Context, runner *examples.Runner, example *examples.Example, becomes outcome) examples.Result {
	return runner.RunWith(ctx, example, cluster.Stock, func(run *examples.Run) {
		if len(example.Then) > 0 {
			_, _ = run.Wait(ctx) // The result has its error.
		}
		for _, g := range gates {
			if args := g.args(example.Subject().GetKind(), run.Subject()); args != nil {
				r.running.Go(func() {
					began := time.Now()
					cmd := r.cluster.Command(ctx, g.program, append(args, "--namespace", run.Namespace)...)
					err := cmd.Run()
					r.mu.Lock()
					defer r.mu.Unlock()
					if r.exits = append(r.exits, exit{g.name, example.Name, becomes, cmd.ProcessState.ExitCode(), time.Since(began)}); !errors.As(err, new(*exec.ExitError)) {
						r.err = errors.Join(r.err, err)
					}
				})
			}
		}
	})
}

// runLate gives the example the object that it lacks, after a while.
func (r *race) runLate(ctx context.Context, runner *examples.Runner, example *examples.Example) (*examples.Run, error) {
	result := r.run(ctx, runner, asDeployment(example), comesUpLate)
	if err := result.Err(); err != nil {
		return result.Run, err
	}
	return result.Run, errors.Join(sleep(ctx, lateBy), result.Run.Fix(ctx))
}

// canBeLate leaves out the examples whose fix is an edit of the pod.
func canBeLate(e *examples.Example) bool {
	return len(e.Fix) > 0 && e.Expect.Why != "" && e.Expect.Why.Class() == api.Blocked &&
		!slices.ContainsFunc(e.Fix, func(obj *unstructured.Unstructured) bool { return obj.GetKind() == "Pod" })
}

// asDeployment puts an example's pod in a Deployment if it can be, so that kubectl rollout status takes part.
func asDeployment(e *examples.Example) *examples.Example {
	pod := e.Subject()
	if _, hasPolicy, _ := unstructured.NestedString(pod.Object, "spec", "restartPolicy"); pod.GetKind() != "Pod" || hasPolicy || len(e.Then) > 0 {
		return e
	}
	labels := map[string]any{"app": e.Name}
	wrapped := *e
	wrapped.Manifest = slices.Clone(e.Manifest)
	wrapped.Manifest[slices.Index(e.Manifest, pod)] = &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "apps/v1", "kind": "Deployment", "metadata": map[string]any{"name": pod.GetName()},
		"spec": map[string]any{
			"selector": map[string]any{"matchLabels": labels},
			"template": map[string]any{"metadata": map[string]any{"labels": labels}, "spec": pod.Object["spec"]},
		},
	}}
	return &wrapped
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
