package cluster

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// filter selects the cluster's containers.
func (c *Cluster) filter() string { return "label=io.x-k8s.kind.cluster=" + c.Name }

// delete removes whatever exists of the cluster. It has a context of its own, since it follows Ctrl-C.
func (c *Cluster) delete() error {
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	defer cancel()
	// Commands that were just interrupted may still hold a volume or the network.
	err := task.Retry(ctx, 6, func() error {
		containers, err := c.engine.List(ctx, "ps", "--all", "--quiet", "--filter", c.filter())
		if err != nil {
			return err
		}
		if len(containers) > 0 {
			if err := c.engine.Remove(ctx, containers...); err != nil {
				return err
			}
		}
		if err := c.deleteVolumes(ctx); err != nil {
			return err
		}
		return c.engine.RemoveNetwork(ctx, c.Name)
	})
	if err != nil {
		return err
	}
	return os.RemoveAll(c.Kubeconfig)
}

// deleteVolumes removes the volumes that kind makes with Podman, which have a node's name as a label's key.
func (c *Cluster) deleteVolumes(ctx context.Context) error {
	out, err := c.engine.Run(ctx, "volume", "ls", "--format", "{{.Name}} {{.Labels}}")
	if err != nil {
		return err
	}
	ours := regexp.MustCompile(`(?m)^(\S+) (?:map\[)?` + regexp.QuoteMeta(c.Name) + `-(?:control-plane|worker\d*)[:=]`)
	for _, match := range ours.FindAllStringSubmatch(out, -1) {
		if _, err := c.engine.Run(ctx, "volume", "rm", match[1]); err != nil {
			return err
		}
	}
	return nil
}

// saveLogs saves what it can: a broken cluster is when logs matter most.
func (c *Cluster) saveLogs() {
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	defer cancel()
	dir := task.Out("logs", c.Name+time.Now().Format("-20060102-150405"))
	nodes, _ := c.engine.List(ctx, "ps", "--all", "--format", "{{.Names}}", "--filter", c.filter())
	for _, node := range nodes {
		exec := []string{"exec", node}
		for name, args := range map[string][]string{
			"console.log":     {"logs", node},
			"kubelet.log":     slices.Concat(exec, []string{"journalctl", "--no-pager", "--unit=kubelet"}),
			"containerd.log":  slices.Concat(exec, []string{"journalctl", "--no-pager", "--unit=containerd"}),
			"kube-system.log": slices.Concat(exec, []string{"sh", "-c", "tail -v -n 2000 /var/log/pods/kube-system_*/*/*.log"}),
		} {
			// A command that fails has said why in its output.
			output, _ := task.Command(ctx, "", c.engine.Name, args...).CombinedOutput()
			if err := task.WriteFile(filepath.Join(dir, node, name), output, 0o644); err != nil {
				task.Logf("Cannot save the nodes' logs: %v", err)
				return
			}
		}
	}
	if len(nodes) > 0 {
		task.Logf("The nodes' logs are in %s", dir)
	}
}
