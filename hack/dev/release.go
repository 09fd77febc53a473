package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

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

func upstreamPatch(ctx context.Context) error {
	dir := task.Out("upstream")
	s, _, err := series.BuildAsk(ctx)
	if err != nil {
		return err
	}
	sizes, err := s.Sizes(ctx)
	if err := errors.Join(err, s.ApplyLater(ctx, dir)); err != nil {
		return err
	}
	fmt.Print(sizes)
	task.Logf("The series applies to Kubernetes %s, and the ask builds. In a checkout of that tag: git am %s/%s/*.patch", s.Upstream.Version, dir, series.AskDir)
	return nil
}
