//go:build e2e

// Package e2e tests the project on a kind cluster with a real kubelet, containerd and API server.
//
// A test that disturbs the whole cluster is serial, so that it ends before the
// others begin. Every other test calls t.Parallel before it touches the cluster.
package e2e

import (
	"context"
	"errors"
	"flag"
	"slices"
	"testing"

	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

var (
	testCluster *cluster.Cluster
	// runner also records every pod and event in the cluster, whoever creates them.
	runner *examples.Runner
	// podExamples holds every example but those about a Job's outcome.
	podExamples []*examples.Example
	// clusterOptions is empty for the default nodes.
	clusterOptions cluster.Options
	// suite ends on Ctrl-C, and after the last test.
	suite context.Context
)

func TestMain(m *testing.M) { examples.MainWith("e2e", clusterOptions, suiteOf(m)) }

func suiteOf(m *testing.M) func(context.Context, *examples.Runner) error {
	return func(ctx context.Context, r *examples.Runner) error {
		suite, runner, testCluster = ctx, r, r.Cluster
		all, err := examples.All()
		if err != nil {
			return err
		}
		podExamples = examples.WithoutJobs(all)
		// Tests mostly wait, so the default of one a core is far too few. The command line still wins.
		if err := flag.Set("test.parallel", "1000"); err != nil {
			return err
		}

		code := make(chan int, 1)
		go func() { code <- m.Run() }()
		select {
		case <-ctx.Done():
			return ctx.Err()
		case code := <-code:
			if code != 0 {
				return errors.New("tests failed")
			}
			return nil
		}
	}
}

// runExample starts a run that ends with the test, and returns it once it is in its expected state.
func runExample(t *testing.T, example *examples.Example, role cluster.Role) *examples.Run {
	t.Helper()
	result := runner.Run(t.Context(), example, role)
	t.Cleanup(func() { stopRun(t, result.Run) })
	if err := result.Err(); err != nil {
		t.Fatal(err)
	}
	return result.Run
}

func stopRun(t *testing.T, run *examples.Run) {
	t.Helper()
	if run == nil {
		return
	}
	if err := run.Stop(suite); err != nil {
		t.Error(err)
	}
}

// podExample returns the example of that name.
func podExample(t *testing.T, name string) *examples.Example {
	t.Helper()
	i := slices.IndexFunc(podExamples, func(e *examples.Example) bool { return e.Name == name })
	if i < 0 {
		t.Fatalf("there is no example %q", name)
	}
	return podExamples[i]
}
