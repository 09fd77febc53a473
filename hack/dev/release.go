package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/release"
	"github.com/podstartup/podstartup/internal/dev/series"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func dist(ctx context.Context) error {
	list := func(setting, fallback string) []string {
		return strings.Fields(strings.ReplaceAll(cmp.Or(os.Getenv(setting), fallback), ",", " "))
	}
	d := release.Dist{
		Dir:     task.Out("dist"),
		Version: release.Version(ctx),
		Systems: list("DIST_OS", "linux darwin windows"),
		Arches:  list("DIST_ARCH", runtime.GOARCH),
		URL:     os.Getenv("DIST_URL"),
	}
	if err := d.Write(ctx); err != nil {
		return err
	}
	task.Logf("The archives of %s are in %s", d.Version, d.Dir)
	return nil
}

func upstreamPatch(ctx context.Context, tree *kubetree.Tree) error {
	dir := task.Out("upstream")
	s, err := series.Compose(ctx, tree, task.Out("series"))
	if err != nil {
		return err
	}
	sizes, err := s.Sizes(ctx)
	if err := errors.Join(err, s.Write(ctx, dir), s.Download(ctx)); err != nil {
		return err
	}
	err = task.Step("Applying the series to pristine sources and building them", func() error {
		if err := s.Apply(ctx, dir); err != nil {
			return err
		}
		return s.BuildKubelet(ctx, task.Node(), "sent", task.Out("bin", "kubelet-sent"))
	})
	if err == nil {
		fmt.Print(sizes)
		task.Logf("The series applies to Kubernetes %s and builds. In a checkout of that tag: git am %s/*.patch", tree.Upstream.Version, dir)
	}
	return err
}
