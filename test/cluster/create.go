package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/kind/pkg/apis/config/v1alpha4"
	kind "sigs.k8s.io/kind/pkg/cluster"
	kindexec "sigs.k8s.io/kind/pkg/exec"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/image"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/series"
	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	createTimeout = 8 * time.Minute
	// startedMarker, on the control plane, tells a finished cluster from what a killed start left.
	startedMarker = "/run/podstartup/started"
)

func newCluster(ctx context.Context, name string) (*Cluster, error) {
	engine, err := host.FindEngine(ctx)
	if err != nil {
		return nil, err
	}
	provider := kind.ProviderWithPodman()
	if engine.Name == host.Docker {
		provider = kind.ProviderWithDocker()
	}
	c := &Cluster{Name: cmp.Or(name, TestName), Root: task.Root(), engine: engine, provider: kind.NewProvider(provider), unlock: func() {}}
	if c.Kubeconfig = task.Out(c.Name + ".kubeconfig"); c.Name == PlayName {
		c.Kubeconfig = task.Out("kubeconfig")
	}
	return c, nil
}

// lock keeps two runs, from any checkouts, from replacing each other's cluster.
func lock(ctx context.Context, name string) (unlock func(), err error) {
	return task.Lock(ctx, filepath.Join(os.TempDir(), fmt.Sprintf("%s-%d.lock", name, os.Geteuid())))
}

func (c *Cluster) create(ctx context.Context, opts Options) error {
	nodeImage, err := c.nodeImage(ctx, opts)
	if err != nil {
		return err
	}
	if err := c.buildKubectl(ctx); err != nil {
		return err
	}
	var ask string
	if slices.Contains(opts.Roles, Ask) {
		if _, ask, err = series.BuildAsk(ctx); err != nil {
			return err
		}
	}
	config, err := kindConfig(nodeImage, opts.Roles)
	if err != nil {
		return err
	}
	if opts.Lean {
		withoutAddOns(config)
	}
	task.StageCluster.Enter()
	for attempt := 1; ; attempt++ {
		err := task.Step("Starting cluster "+c.Name, func() error { return c.boot(ctx, config.DeepCopy(), ask) })
		if err == nil {
			return nil
		}
		if ctx.Err() == nil {
			c.saveLogs()
		}
		if ctx.Err() != nil || attempt == 2 {
			return errors.Join(err, task.Step("Deleting cluster "+c.Name, c.delete))
		}
		task.Logf("Trying once more after: %v", err)
	}
}

func (c *Cluster) nodeImage(ctx context.Context, opts Options) (string, error) {
	switch {
	case opts.Kubernetes != "":
		return image.Old(ctx, c.engine, opts.Kubernetes)
	case opts.Lean:
		return image.Node(ctx, c.engine, image.Lean)
	}
	return image.Node(ctx, c.engine, image.Full)
}

func (c *Cluster) buildKubectl(ctx context.Context) error {
	tree, err := kubetree.Open(ctx)
	if err != nil {
		return err
	}
	return task.Step("Building kubectl", func() error { return tree.BuildStock(ctx, "kubectl", task.Host(), c.Bin("kubectl")) })
}

func (c *Cluster) boot(ctx context.Context, config *v1alpha4.Cluster, askKubelet string) error {
	ctx, cancel := context.WithTimeout(ctx, createTimeout)
	defer cancel()
	if err := c.delete(); err != nil {
		return err
	}
	if err := c.engine.CreateNetwork(ctx, c.Name); err != nil {
		return err
	}
	if err := c.runKind(ctx, config); err != nil {
		return err
	}
	if err := c.connect(); err != nil {
		return err
	}
	err := Poll(ctx, "the nodes to register", func(ctx context.Context) error {
		if err := c.listNodes(ctx); err != nil {
			return err
		}
		if len(c.Nodes) != len(config.Nodes) {
			return fmt.Errorf("%d of %d have", len(c.Nodes), len(config.Nodes))
		}
		// A test cluster keeps the control plane's taint, as real ones do. The user's own workloads tolerate none.
		if c.Name != PlayName {
			return nil
		}
		// The node controller puts back any taint that still applies.
		_, err := c.Client.CoreV1().Nodes().Patch(ctx, c.Nodes[0].Name, types.MergePatchType, []byte(`{"spec":{"taints":null}}`), metav1.PatchOptions{})
		return err
	})
	if err != nil {
		return err
	}
	err = c.eachNode(func(n *Node) error {
		if c.Name != PlayName {
			// Some examples need a node without these, which kindest/node has.
			if _, err := n.Exec(ctx, "sh", "-c", "rm -f /sbin/mount.nfs* /sbin/iscsiadm /usr/bin/iscsiadm"); err != nil {
				return err
			}
		}
		switch n.Role {
		case Stock:
			return n.SetKubelet(ctx, StockKubelet)
		case Ask:
			return n.RunAsk(ctx, askKubelet)
		}
		return n.WaitReady(ctx)
	})
	if err != nil {
		return err
	}
	if err := c.waitNamespace(ctx, metav1.NamespaceDefault); err != nil {
		return err
	}
	if !config.Networking.DisableDefaultCNI {
		if err := c.waitAddOns(ctx); err != nil {
			return err
		}
	}
	return c.Nodes[0].WriteFile(ctx, startedMarker, nil)
}

func (c *Cluster) runKind(ctx context.Context, config *v1alpha4.Cluster) error {
	// kind locks the kubeconfig with a file, which a killed run leaves behind.
	if err := os.RemoveAll(c.Kubeconfig + ".lock"); err != nil {
		return err
	}
	done := make(chan error, 1)
	go func() {
		done <- c.provider.Create(c.Name, kind.CreateWithV1Alpha4Config(config), kind.CreateWithKubeconfigPath(c.Kubeconfig), kind.CreateWithRetain(true))
	}()
	select {
	case err := <-done:
		if run := kindexec.RunErrorForError(err); run != nil {
			const tail = 3000
			return fmt.Errorf("%w\n%s", err, run.Output[max(0, len(run.Output)-tail):])
		}
		return err
	case <-ctx.Done():
		// kind cannot be cancelled, but it gives up once its nodes are gone.
		err := c.delete()
		select {
		case kindErr := <-done:
			err = errors.Join(err, kindErr)
		case <-time.After(30 * time.Second):
		}
		return errors.Join(ctx.Err(), err)
	}
}
