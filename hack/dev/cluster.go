package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/podstartup/podstartup/test/cluster"
)

// maxNodes keeps a slip of the finger from filling the machine.
const maxNodes = 16

// nodeRoles reads NODES and KUBELET. A list of kubelets that is too short starts again.
func nodeRoles(nodes, kubelets string) ([]cluster.Role, error) {
	list := strings.Fields(strings.ReplaceAll(kubelets, ",", " "))
	if len(list) == 0 {
		list = []string{string(cluster.Patched)}
	}
	if slices.ContainsFunc(list, func(role string) bool { return role != string(cluster.Patched) && role != string(cluster.Stock) }) {
		return nil, fmt.Errorf("KUBELET is %q; it can be patched, stock, or a list such as stock,patched", kubelets)
	}
	count, err := strconv.Atoi(cmp.Or(nodes, strconv.Itoa(len(list))))
	if err != nil || count < len(list) || count > maxNodes {
		return nil, fmt.Errorf("NODES is %q; it must be a number from %d, one for each in KUBELET, to %d", nodes, len(list), maxNodes)
	}
	var roles []cluster.Role
	for i := range count {
		roles = append(roles, cluster.Role(list[i%len(list)]))
	}
	return roles, nil
}

func up(ctx context.Context) error {
	roles, err := nodeRoles(os.Getenv("NODES"), os.Getenv("KUBELET"))
	if err != nil {
		return err
	}
	offline, err := strconv.ParseBool(cmp.Or(os.Getenv("OFFLINE"), "0"))
	if err != nil {
		return fmt.Errorf("OFFLINE is %q; it can be 1 or 0", os.Getenv("OFFLINE"))
	}
	c, err := cluster.Start(ctx, cluster.Options{Name: cluster.PlayName, Roles: roles, Keep: true})
	if err != nil {
		return err
	}
	if os.Getenv("NODES") != "" && len(c.Nodes) != len(roles) {
		return fmt.Errorf("the running cluster has %d nodes: remove it with `make down`", len(c.Nodes))
	}
	if err := c.SetOnline(ctx, !offline); err != nil {
		return err
	}
	if _, err := c.Build(ctx, "kubectl-why"); err != nil {
		return err
	}
	if err := c.LoadController(ctx); err != nil {
		return err
	}
	state := "online"
	if offline {
		state = "offline"
	}
	fmt.Printf("The cluster is up, and %s:\n\n", state)
	for _, node := range c.Nodes {
		fmt.Printf("  %s has the %s kubelet\n", node.Name, node.Role)
	}
	fmt.Printf("\n`make down` removes it. To use it:\n\n  export KUBECONFIG=%q PATH=%q:\"$PATH\"\n", c.Kubeconfig, filepath.Dir(c.Bin("kubectl")))
	return c.Stop(false)
}

func down(ctx context.Context) error {
	var errs []error
	for _, name := range []string{cluster.PlayName, cluster.TestName, cluster.PlainName} {
		errs = append(errs, cluster.Delete(ctx, name))
	}
	return errors.Join(errs...)
}

func reload(ctx context.Context) error {
	found := false
	for _, name := range []string{cluster.PlayName, cluster.TestName} {
		c, err := cluster.Attach(ctx, name)
		if errors.Is(err, cluster.ErrNotRunning) {
			continue
		}
		if err != nil {
			return err
		}
		found = true
		if err := c.ReloadKubelet(ctx); err != nil {
			return err
		}
	}
	if !found {
		return errors.New("no cluster is running: start one with `make up` or `make e2e KEEP=1`")
	}
	return nil
}
