//go:build linux

// Command routes keeps a route from the named node, on which it runs, to each other node's pods.
package main

import (
	"context"
	"errors"
	"log"
	"net"
	"os"
	"os/signal"
	"slices"
	"syscall"
	"time"

	"github.com/vishvananda/netlink"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/fields"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
)

// protocol marks our routes, so that no others are removed.
const protocol = 244

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: routes NODE")
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM)
	err := run(ctx, os.Args[1])
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, self string) error {
	config, err := rest.InClusterConfig()
	if err != nil {
		return err
	}
	client, err := corev1client.NewForConfig(config)
	if err != nil {
		return err
	}
	nodes := cache.NewSharedInformer(cache.NewListWatchFromClient(client.RESTClient(), "nodes", "", fields.Everything()), &v1.Node{}, 0)
	go nodes.RunWithContext(ctx)
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-time.After(time.Second):
		}
		if !nodes.HasSynced() {
			continue
		}
		var want []netlink.Route
		for _, obj := range nodes.GetStore().List() {
			if node := obj.(*v1.Node); node.Name != self {
				want = append(want, routeTo(node)...)
			}
		}
		if err := apply(want); err != nil {
			log.Print(err)
		}
	}
}

// routeTo returns none until the node has both an address and a pod range.
func routeTo(node *v1.Node) []netlink.Route {
	_, pods, err := net.ParseCIDR(node.Spec.PodCIDR)
	i := slices.IndexFunc(node.Status.Addresses, func(a v1.NodeAddress) bool { return a.Type == v1.NodeInternalIP })
	if err != nil || i < 0 {
		return nil
	}
	return []netlink.Route{{Dst: pods, Gw: net.ParseIP(node.Status.Addresses[i].Address), Protocol: protocol}}
}

func apply(want []netlink.Route) error {
	have, err := netlink.RouteListFiltered(syscall.AF_INET, &netlink.Route{Protocol: protocol}, netlink.RT_FILTER_PROTOCOL)
	if err != nil {
		return err
	}
	for _, route := range missing(have, want) {
		err = errors.Join(err, netlink.RouteDel(&route))
	}
	for _, route := range missing(want, have) {
		err = errors.Join(err, netlink.RouteReplace(&route))
	}
	return err
}

// missing returns those of the routes that the others lack.
func missing(routes, others []netlink.Route) []netlink.Route {
	return slices.DeleteFunc(slices.Clone(routes), func(r netlink.Route) bool {
		return slices.ContainsFunc(others, func(o netlink.Route) bool { return o.Dst.String() == r.Dst.String() && o.Gw.Equal(r.Gw) })
	})
}
