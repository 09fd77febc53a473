// Evidence runs the examples on the stock kubelet, the ask's and the whole build. It writes
// what it saw to kep/evidence.md, and the objects to testdata/ for unit tests.
package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

var roles = []cluster.Role{cluster.Stock, cluster.Ask, cluster.Patched}

// snapshots are by kubelet, and then by example.
type snapshots map[cluster.Role]map[string]*snapshot

func main() { examples.Main("evidence", roles, record) }

func record(ctx context.Context, runner *examples.Runner) error {
	all, err := examples.All()
	if err != nil {
		return err
	}
	all = examples.WithoutJobs(all)
	seen := snapshots{}
	for _, role := range roles {
		chosen := all
		if role == cluster.Ask {
			chosen = examples.OfTheCondition(all)
		}
		if err := task.Step(fmt.Sprintf("Running %d examples on the %s kubelet", len(chosen), role), func() (err error) {
			seen[role], err = observe(ctx, runner, chosen, role)
			return err
		}); err != nil {
			return err
		}
	}

	// Files are replaced only now that every example has met its expectation.
	for _, role := range []cluster.Role{cluster.Stock, cluster.Patched} {
		if err := writeFixtures(task.Root("test", "evidence", "testdata", string(role)), seen[role]); err != nil {
			return err
		}
	}
	node, err := runner.Cluster.Client.CoreV1().Nodes().Get(ctx, runner.Cluster.Node(cluster.Stock).Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	page := render(node.Status.NodeInfo, examples.OfTheCondition(all), seen)
	return task.WriteFile(task.Root("kep", "evidence.md"), []byte(page), 0o644)
}

func observe(ctx context.Context, runner *examples.Runner, all []*examples.Example, role cluster.Role) (_ map[string]*snapshot, err error) {
	results := runner.RunAll(ctx, all, role)
	defer func() { err = errors.Join(err, results.Stop(ctx)) }()
	select {
	case <-time.After(examples.Settle):
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if err := results.Err(); err != nil {
		return nil, err
	}
	taken := map[string]*snapshot{}
	for name, result := range results {
		if taken[name], err = take(ctx, result.Run); err != nil {
			return nil, err
		}
	}
	return taken, nil
}
