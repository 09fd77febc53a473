// Compare runs the examples on a stock kubelet, and writes what kubectl why and its peers say of each to docs/comparison.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// row is what each tool says of one example.
type row struct {
	example         *examples.Example
	status, kstatus string
	why             diagnose.Diagnosis
}

func main() { examples.Main("compare", []cluster.Role{cluster.Stock}, compare) }

func compare(ctx context.Context, runner *examples.Runner) (err error) {
	peer, err := task.FindModule(ctx, task.Root(), "sigs.k8s.io/cli-utils")
	if err != nil {
		return err
	}
	all, err := examples.All()
	if err != nil {
		return err
	}
	all = examples.WithoutJobs(all)
	if _, err := runner.Cluster.Build(ctx, "kubectl-why"); err != nil {
		return err
	}
	task.Logf("Running %d examples on the stock kubelet, each beside the commands that wait for it", len(all))
	r := &race{cluster: runner.Cluster}
	runs, lateRuns := make([]*examples.Run, len(all)), make([]*examples.Run, len(all))
	defer func() { err = errors.Join(err, examples.StopAll(ctx, slices.Concat(runs, lateRuns))) }()
	var group errgroup.Group
	for i, example := range all {
		named := func(err error) error {
			if err != nil {
				return fmt.Errorf("%s: %w", example.Name, err)
			}
			return nil
		}
		group.Go(func() error {
			result := r.run(ctx, runner, example, outcomeOf(example))
			runs[i] = result.Run
			return named(result.Err())
		})
		if canBeLate(example) {
			group.Go(func() (err error) {
				lateRuns[i], err = r.runLate(ctx, runner, example)
				return named(err)
			})
		}
	}
	if err := errors.Join(group.Wait(), sleep(ctx, examples.Settle)); err != nil {
		return err
	}
	rows := make([]row, len(all))
	for i, example := range all {
		if rows[i], err = ask(ctx, runner.Cluster, runs[i]); err != nil {
			return fmt.Errorf("%s: %w", example.Name, err)
		}
	}
	if r.running.Wait(); r.err != nil {
		return r.err
	}
	if err := task.WriteFile(task.Root("docs", "comparison.md"), []byte(render(rows, r.exits, peer.Version)), 0o644); err != nil {
		return err
	}
	if wrong := wrongExits(r.exits, gates[0]); len(wrong) > 0 {
		return fmt.Errorf("kubectl why --wait had wrong exits: %s", strings.Join(wrong, ", "))
	}
	return nil
}

func ask(ctx context.Context, c *cluster.Cluster, run *examples.Run) (row, error) {
	printed, errRow := run.Row(ctx)
	object, errGet := c.Kubectl(ctx, "get", run.Subject(), "--namespace", run.Namespace, "--output=json")
	state, errRead := run.Read(ctx)
	if err := errors.Join(errRow, errGet, errRead); err != nil {
		return row{}, err
	}
	answers := state.Index.Select(run.Example.Query(run.Namespace))
	if len(answers) != 1 {
		return row{}, fmt.Errorf("want one workload, got %+v", answers)
	}
	var u unstructured.Unstructured
	if err := u.UnmarshalJSON([]byte(object)); err != nil {
		return row{}, err
	}
	computed, err := kstatus.Compute(&u)
	if err != nil {
		return row{}, err
	}
	return row{run.Example, printed.Status, strings.TrimSpace(fmt.Sprintf("%s: %s", computed.Status, computed.Message)), answers[0]}, nil
}
