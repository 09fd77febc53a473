package cluster

import (
	"context"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// SetOnline opens or shuts every node's way to outside addresses, names and registries.
func (c *Cluster) SetOnline(ctx context.Context, online bool) error {
	return c.eachNode(func(n *Node) error { return n.SetOnline(ctx, online) })
}

// SetOnline is [Cluster.SetOnline] for one node.
func (n *Node) SetOnline(ctx context.Context, online bool) error {
	mode := "offline"
	if online {
		mode = "online"
	}
	_, err := n.Exec(ctx, "/opt/podstartup/network.sh", mode)
	return err
}

// cutRule resets every connection from a node to the API server.
var cutRule = []string{"OUTPUT", "--protocol", "tcp", "--dport", "6443", "--jump", "REJECT", "--reject-with", "tcp-reset"}

// CutOff keeps a worker from the API server for that long, or until the context ends. Its Node still reads Ready.
// meanwhile is called once the cut is made.
func (n *Node) CutOff(ctx context.Context, lasts time.Duration, meanwhile func()) (err error) {
	if _, err := n.Exec(ctx, append([]string{"iptables", "--wait", "--insert"}, cutRule...)...); err != nil {
		return err
	}
	defer func() {
		_, err = n.Exec(context.WithoutCancel(ctx), append([]string{"iptables", "--wait", "--delete"}, cutRule...)...)
	}()
	over := time.After(lasts)
	meanwhile()
	select {
	case <-over:
	case <-ctx.Done():
	}
	return nil
}

// waitAddOns waits for CoreDNS, which needs kube-proxy, and for the routes between all nodes.
func (c *Cluster) waitAddOns(ctx context.Context) error {
	err := Poll(ctx, "CoreDNS", func(ctx context.Context) error {
		dns, err := c.Client.AppsV1().Deployments(metav1.NamespaceSystem).Get(ctx, "coredns", metav1.GetOptions{})
		if err == nil && dns.Status.ReadyReplicas == 0 {
			return fmt.Errorf("none of its %d pods is ready", dns.Status.Replicas)
		}
		return err
	})
	if err != nil {
		return err
	}
	return c.eachNode(func(n *Node) error {
		return Poll(ctx, "the routes of "+n.Name, func(ctx context.Context) error {
			routes, err := n.Exec(ctx, "ip", "route", "show", "root", "10.244.0.0/16")
			if err == nil && strings.Count(routes, " via ") < len(c.Nodes)-1 {
				return fmt.Errorf("it has only %q", routes)
			}
			return err
		})
	})
}
