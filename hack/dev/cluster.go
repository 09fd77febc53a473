package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/podstartup/podstartup/test/cluster"
)

func up(ctx context.Context) error {
	role := cluster.Role(cmp.Or(os.Getenv("KUBELET"), string(cluster.Patched)))
	if role != cluster.Patched && role != cluster.Stock {
		return fmt.Errorf("KUBELET is %q; it can be patched or stock", role)
	}
	c, err := cluster.Start(ctx, cluster.Options{Name: cluster.PlayName, Roles: []cluster.Role{role}, Keep: true})
	if err != nil {
		return err
	}
	if _, err := c.Build(ctx, "kubectl-why"); err != nil {
		return err
	}
	if err := c.LoadController(ctx); err != nil {
		return err
	}
	fmt.Printf("The cluster is up, with the %s kubelet. `make down` removes it. To use it:\n\n  export KUBECONFIG=%q PATH=%q:\"$PATH\"\n",
		role, c.Kubeconfig, filepath.Dir(c.Bin("kubectl")))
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
