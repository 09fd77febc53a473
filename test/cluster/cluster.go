// Package cluster runs the kind cluster that the demo, the end-to-end tests and
// the benchmarks share. It builds whatever is stale first.
//
// With KEEP=1 in the environment, [Start] attaches to the running cluster if
// there is one, and [Cluster.Stop] leaves it up.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"

	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"
	kind "sigs.k8s.io/kind/pkg/cluster"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// Cluster names.
const (
	// TestName is the cluster of the demo, the tests and the benchmarks.
	TestName = "podstartup-test"
	// PlayName is the cluster of `make up`.
	PlayName = "podstartup"
	// PlainName is the cluster that a test creates with the plain kind command.
	PlainName = "podstartup-plain"
)

// Options says which cluster to start. The zero value is the test cluster.
type Options struct {
	// Name defaults to [TestName].
	Name string
	// Roles has one entry a node, the control plane first. In a test cluster of several, that keeps [ControlPlaneTaint].
	// It defaults to Stock, Patched, Scratch. A kept cluster may have more nodes.
	Roles []Role
	// Keep has the effect of KEEP=1.
	Keep bool
	// Lean makes a cluster that is quicker to build, of one patched node with no Services, DNS or crictl.
	Lean bool
	// Kubernetes, if set, is an older minor version such as 1.30. Every node then runs its stock kubelet.
	Kubernetes string
}

// Cluster is a running cluster. Its methods are safe for concurrent use.
type Cluster struct {
	Name string
	// Config and Client act as the cluster's administrator, with no client-side rate limit.
	Config *rest.Config
	Client kubernetes.Interface
	// Kubeconfig is the path of the cluster's own kubeconfig file.
	Kubeconfig string
	// Root is the repository's root folder.
	Root string
	// Nodes has the control plane first.
	Nodes []*Node

	engine   *host.Engine
	provider *kind.Provider
	keep     bool
	unlock   func()
	authzMu  sync.Mutex
}

// Start returns an offline cluster whose nodes are ready for pods. It replaces any
// cluster of the same name, unless it is to be kept. Cancelling ctx (see
// signal.NotifyContext) abandons the start and removes what was created.
func Start(ctx context.Context, opts Options) (*Cluster, error) {
	if len(opts.Roles) == 0 {
		opts.Roles = []Role{Stock, Patched, Scratch}
	}
	if opts.Lean {
		opts.Roles = []Role{Patched}
	}
	task.StageEngine.Enter()
	c, err := newCluster(ctx, opts.Name)
	if err != nil {
		return nil, err
	}
	c.keep = opts.Keep || os.Getenv("KEEP") == "1"
	if c.keep {
		switch err := c.attach(ctx, opts.Roles); {
		case err == nil:
			return c, nil
		case !errors.Is(err, ErrNotRunning):
			return nil, err
		}
	}
	if c.unlock, err = lock(ctx, c.Name); err != nil {
		return nil, err
	}
	if err := c.create(ctx, opts); err != nil {
		c.unlock()
		return nil, err
	}
	return c, nil
}

// ErrNotRunning means that there is no cluster to attach to.
var ErrNotRunning = errors.New("the cluster is not running")

// Attach returns the running cluster of that name, which [Cluster.Stop] leaves up. It builds nothing.
func Attach(ctx context.Context, name string) (*Cluster, error) {
	c, err := newCluster(ctx, name)
	if err != nil {
		return nil, err
	}
	c.keep = true
	if err := c.attach(ctx, nil); err != nil {
		return nil, err
	}
	return c, nil
}

// Stop saves the nodes' logs under _output/logs if failed is set, and then
// deletes the cluster unless it is to be kept. It works after Ctrl-C too.
func (c *Cluster) Stop(failed bool) error {
	defer c.unlock()
	if failed {
		c.saveLogs()
	}
	if c.keep {
		return nil
	}
	return task.Step("Deleting cluster "+c.Name, c.delete)
}

// Delete removes the named cluster, or what a killed run left of it.
func Delete(ctx context.Context, name string) error {
	c, err := newCluster(ctx, name)
	if err != nil {
		return err
	}
	unlock, err := lock(ctx, c.Name)
	if err != nil {
		return err
	}
	defer unlock()
	return task.Step("Deleting cluster "+c.Name, c.delete)
}

// Node returns the node with that role. It panics if the role was not asked of [Start].
func (c *Cluster) Node(role Role) *Node {
	n := c.find(role)
	if n == nil {
		panic(fmt.Sprintf("cluster %s has no %s node", c.Name, role))
	}
	return n
}

func (c *Cluster) find(role Role) *Node {
	for _, n := range c.Nodes {
		if n.Role == role {
			return n
		}
	}
	return nil
}

// eachNode runs fn on all nodes at once.
func (c *Cluster) eachNode(fn func(*Node) error) error {
	errs := make([]error, len(c.Nodes))
	var wg sync.WaitGroup
	for i, n := range c.Nodes {
		wg.Go(func() { errs[i] = fn(n) })
	}
	wg.Wait()
	return errors.Join(errs...)
}
