package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/series"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// maxAskLines keeps the ask small enough to review: anything else belongs in a later commit.
const maxAskLines = 1300

func onTree(fn func(context.Context, *kubetree.Tree) error) func(context.Context) error {
	return func(ctx context.Context) error {
		if err := host.Need(ctx, "git"); err != nil {
			return err
		}
		tree, err := kubetree.Open(ctx)
		if err != nil {
			return err
		}
		return fn(ctx, tree)
	}
}

func syncTree(ctx context.Context, tree *kubetree.Tree) error {
	if err := tree.Sync(ctx); err != nil {
		return err
	}
	task.Logf("Kubernetes %s, patched, is in %s", tree.Upstream.Version, tree.Dir)
	edits, err := tree.Edits(ctx)
	for _, path := range edits {
		task.Logf("Not yet saved by `make patches`: %s", path)
	}
	return err
}

func savePatches(ctx context.Context, tree *kubetree.Tree) error {
	if err := tree.Save(ctx, os.Getenv("PATCH")); err != nil {
		return err
	}
	return verifyPatches(ctx, tree)
}

func rebase(ctx context.Context, tree *kubetree.Tree) error {
	rejects, err := tree.Rebase(ctx)
	if err != nil {
		return err
	}
	for _, path := range rejects {
		task.Logf("Apply by hand, then delete: %s", filepath.Join(tree.Dir, path))
	}
	task.Logf("The tree is at Kubernetes %s, with %d files of rejected hunks. Finish with `make patches`", tree.Upstream.Version, len(rejects))
	return nil
}

func verifyPatches(ctx context.Context, tree *kubetree.Tree) error {
	s, err := series.Compose(ctx, tree, task.Out("series"))
	if err != nil {
		return err
	}
	size, err := s.AskSize(ctx)
	if err != nil {
		return err
	}
	task.Logf("The patches apply exactly to Kubernetes %s, and the ask is %d lines of code", tree.Upstream.Version, size.Code())
	if size.Code() > maxAskLines {
		return fmt.Errorf("that is over the limit of %d lines: move something to a later commit", maxAskLines)
	}
	return nil
}

func testNext(ctx context.Context) error {
	next, _, err := series.BuildNext(ctx)
	if err != nil {
		return err
	}
	return task.Step("Running the tests of the patched packages on "+next.Upstream.Version, func() error {
		return next.Test(ctx, kubetree.UpstreamTag, os.Getenv("RUN"))
	})
}

func testUpstream(ctx context.Context, tree *kubetree.Tree) error {
	if err := tree.Sync(ctx); err != nil {
		return err
	}
	return task.Step("Running upstream's tests of the patched packages", func() error { return tree.Test(ctx, kubetree.UpstreamTag, os.Getenv("RUN")) })
}
