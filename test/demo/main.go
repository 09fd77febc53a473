// Demo applies every example to a cluster with the patched kubelet and prints
// the verdicts. It exits with status 1 if one is wrong.
package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"strings"

	"golang.org/x/term"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const jobExample = "job-fail-kubelet"

// explained holds the examples on which the demo shows kubectl why.
var explained = []string{"secret-volume-missing", "image-private", "quota-exceeded"}

func main() {
	task.ShowStages()
	examples.MainWith("demo", cluster.Options{Lean: true}, demo)
}

func demo(ctx context.Context, runner *examples.Runner) (err error) {
	task.StageExamples.Enter()
	if _, err := runner.Cluster.Build(ctx, "kubectl-why"); err != nil {
		return err
	}
	all, err := examples.All()
	if err != nil {
		return err
	}
	job, err := examples.Named(jobExample)
	if err != nil {
		return err
	}
	cases := examples.OfTheCondition(all)
	groups := examples.Groups(cases)

	// The proposal's nine go first, so that their times are not those of a crowded node.
	results := examples.Results{}
	defer func() { err = errors.Join(err, results.Stop(ctx)) }()
	rest := []*examples.Example{job}
	for _, group := range groups[1:] {
		rest = append(rest, group.Examples...)
	}
	for _, batch := range [][]*examples.Example{groups[0].Examples, rest} {
		if err := task.Step(fmt.Sprintf("Running %d examples", len(batch)), func() error {
			maps.Copy(results, runner.RunAll(ctx, batch, cluster.Patched))
			return ctx.Err()
		}); err != nil {
			return err
		}
	}

	if err := printTables(ctx, os.Stdout, terminalWidth(), groups, results); err != nil {
		return err
	}
	if err := results.Err(); err != nil {
		return fmt.Errorf("wrong verdicts:\n%w", err)
	}
	fmt.Println("\nkubectl why reads the condition, and explains what it leaves out:")
	for _, name := range explained {
		if err := explain(ctx, runner.Cluster, results[name].Run); err != nil {
			return err
		}
	}

	run := results[jobExample].Run
	fmt.Printf("\nA Job that opts in to %s fails, and says why:\n", api.FailAfterAnnotation)
	if _, err := show(ctx, runner.Cluster, run, "get"); err != nil {
		return err
	}
	return explain(ctx, runner.Cluster, run)
}

// terminalWidth is zero for a file or a pipe.
func terminalWidth() int {
	width, _, _ := term.GetSize(int(os.Stdout.Fd()))
	return max(width, 0)
}

func explain(ctx context.Context, c *cluster.Cluster, run *examples.Run) error {
	// kubectl why exits non-zero for a workload that is not running, so its answer is judged instead.
	out, err := show(ctx, c, run, "why")
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		return err
	}
	if want := string(run.Example.Expect.Why); out == "" || !strings.Contains(out, want) {
		return errors.Join(fmt.Errorf("kubectl why did not give %s for %s", want, run.Subject()), err)
	}
	return nil
}

// show prints a kubectl command on the run's subject, and its output.
func show(ctx context.Context, c *cluster.Cluster, run *examples.Run, verb string) (string, error) {
	out, err := c.Kubectl(ctx, verb, run.Subject(), "--namespace", run.Namespace)
	fmt.Printf("\n$ kubectl %s %s\n%s\n", verb, run.Subject(), strings.TrimRight(out, "\n"))
	return out, err
}
