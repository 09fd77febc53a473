package cluster

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

const (
	apiServerManifest = "/etc/kubernetes/manifests/kube-apiserver.yaml"
	parkedManifest    = "/etc/kubernetes/kube-apiserver.yaml"
	// moveScript does nothing if the move has been made already.
	moveScript = `[ -e "$2" ] || mv "$1" "$2"`
)

// StopAPIServer kills the API server and keeps it from coming back until
// [Cluster.StartAPIServer]. The scheduler and the controller manager keep running.
func (c *Cluster) StopAPIServer(ctx context.Context) error {
	node := c.Nodes[0]
	if _, err := node.Exec(ctx, "sh", "-euc", moveScript, "sh", apiServerManifest, parkedManifest); err != nil {
		return err
	}
	// Only once the kubelet has stopped the sandbox is it certain not to restart the container.
	return Poll(ctx, "the API server to stop", func(ctx context.Context) error {
		containers, err := node.Exec(ctx, "crictl", "ps", "--quiet", "--name", "kube-apiserver")
		if err != nil {
			return err
		}
		for id := range strings.FieldsSeq(containers) {
			if _, err := node.Exec(ctx, "crictl", "stop", "--timeout", "0", id); err != nil {
				return err
			}
		}
		sandboxes, err := node.Exec(ctx, "crictl", "pods", "--quiet", "--state", "ready", "--name", "kube-apiserver")
		if err == nil && strings.TrimSpace(sandboxes) != "" {
			return errors.New("its sandbox still runs")
		}
		return err
	})
}

// StartAPIServer undoes [Cluster.StopAPIServer], and waits until the API server
// is ready. It does no harm if the API server is running.
func (c *Cluster) StartAPIServer(ctx context.Context) error {
	if _, err := c.Nodes[0].Exec(ctx, "sh", "-euc", moveScript, "sh", parkedManifest, apiServerManifest); err != nil {
		return err
	}
	return Poll(ctx, "the API server to be ready", func(ctx context.Context) error {
		if body, err := c.Client.CoreV1().RESTClient().Get().AbsPath("/readyz").DoRaw(ctx); err != nil {
			return fmt.Errorf("%w: %s", err, body)
		}
		return nil
	})
}
