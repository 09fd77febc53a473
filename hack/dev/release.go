package main

import (
	"cmp"
	"context"
	"os"
	"runtime"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/release"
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
	if err := release.WriteSeries(ctx, tree, dir); err != nil {
		return err
	}
	if err := release.CheckSeries(ctx, tree, dir); err != nil {
		return err
	}
	task.Logf("The series applies to Kubernetes %s and builds. In a checkout of that tag: git am %s/*.patch", tree.Upstream.Version, dir)
	return nil
}
