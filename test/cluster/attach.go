package cluster

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/podstartup/podstartup/internal/dev/task"
)

func (c *Cluster) attach(ctx context.Context, roles []Role) error {
	running, err := c.engine.List(ctx, "ps", "--quiet", "--filter", c.filter())
	if err != nil {
		return err
	}
	if len(running) == 0 {
		return fmt.Errorf("%s: %w", c.Name, ErrNotRunning)
	}
	// The engine may still list containers whose processes were killed.
	err = task.Retry(ctx, 3, func() error {
		_, err := c.engine.Exec(ctx, c.Name+"-control-plane", nil, "test", "-e", startedMarker)
		return err
	})
	if err != nil {
		return fmt.Errorf("%s: %w: %w", c.Name, ErrNotRunning, err)
	}
	if err := c.connect(); err != nil {
		return err
	}
	task.Logf("Using the running cluster %s", c.Name)
	if err := Poll(ctx, "the running cluster, which `make down` removes", c.listNodes); err != nil {
		return err
	}
	for _, role := range roles {
		if c.find(role) == nil {
			return fmt.Errorf("the running cluster %s has no %s node: remove it with `make down`", c.Name, role)
		}
	}
	if _, err := os.Stat(c.Bin("kubectl")); err != nil {
		return c.buildKubectl(ctx)
	}
	return nil
}

func (c *Cluster) connect() error {
	kubeconfig, err := c.provider.KubeConfig(c.Name, false)
	if err != nil {
		return err
	}
	if err := task.WriteFile(c.Kubeconfig, []byte(kubeconfig), 0o600); err != nil {
		return err
	}
	if c.Config, err = clientcmd.RESTConfigFromKubeConfig([]byte(kubeconfig)); err != nil {
		return err
	}
	c.Config.QPS = -1
	c.Client, err = kubernetes.NewForConfig(c.Config)
	return err
}

func (c *Cluster) listNodes(ctx context.Context) error {
	list, err := c.Client.CoreV1().Nodes().List(ctx, metav1.ListOptions{LabelSelector: RoleLabel})
	if err != nil {
		return err
	}
	c.Nodes = nil
	for _, node := range list.Items {
		c.Nodes = append(c.Nodes, &Node{Name: node.Name, Role: Role(node.Labels[RoleLabel]), cluster: c})
	}
	// NAME-control-plane sorts before NAME-worker.
	slices.SortFunc(c.Nodes, func(a, b *Node) int { return cmp.Compare(a.Name, b.Name) })
	return nil
}
