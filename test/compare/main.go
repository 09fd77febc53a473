// Compare runs the examples on a stock kubelet, and writes what kubectl why and its peers say of each to docs/comparison.md.
package main

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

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
	kstatus := task.Out("tools", "kstatus")
	if err := task.BuildPinned(ctx, task.Root("hack/kstatus"), task.Host(), ".", kstatus); err != nil {
		return err
	}
	peer, err := task.FindModule(ctx, task.Root("hack/kstatus"), "sigs.k8s.io/cli-utils")
	if err != nil {
		return err
	}
	all, err := examples.All()
	if err != nil {
		return err
	}
	all = examples.WithoutJobs(all)
	task.Logf("Running %d examples on the stock kubelet", len(all))
	results := runner.RunAll(ctx, all, cluster.Stock)
	defer func() { err = errors.Join(err, results.Stop(ctx)) }()
	select {
	case <-time.After(examples.Settle):
	case <-ctx.Done():
		return ctx.Err()
	}
	if err := results.Err(); err != nil {
		return err
	}
	rows := make([]row, len(all))
	for i, example := range all {
		if rows[i], err = ask(ctx, runner.Cluster, results[example.Name].Run, kstatus); err != nil {
			return fmt.Errorf("%s: %w", example.Name, err)
		}
	}
	return task.WriteFile(task.Root("docs", "comparison.md"), []byte(render(rows, peer.Version)), 0o644)
}

func ask(ctx context.Context, c *cluster.Cluster, run *examples.Run, kstatus string) (row, error) {
	printed, errRow := run.Row(ctx)
	object, errGet := c.Kubectl(ctx, "get", run.Subject(), "--namespace", run.Namespace, "--output=json")
	state, errRead := run.Read(ctx)
	if err := errors.Join(errRow, errGet, errRead); err != nil {
		return row{}, err
	}
	answers := diagnose.All(&state.Snapshot)
	if len(answers) != 1 {
		return row{}, fmt.Errorf("want one workload, got %+v", answers)
	}
	cmd := task.Command(ctx, "", kstatus)
	cmd.Stdin = strings.NewReader(object)
	computed, err := task.Output(cmd)
	return row{run.Example, printed.Status, strings.TrimSpace(computed), answers[0]}, err
}
