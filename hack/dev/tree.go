package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// maxUpstreamLines keeps the patch small enough to review: logic belongs in our packages.
const maxUpstreamLines = 300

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
	if err := tree.Verify(ctx); err != nil {
		return err
	}
	lines, files, err := tree.Size(ctx)
	if err != nil {
		return err
	}
	task.Logf("The patches apply exactly to Kubernetes %s, and change %d lines in %d of its files, tests and declarations aside", tree.Upstream.Version, lines, files)
	if lines > maxUpstreamLines {
		return fmt.Errorf("that is over the limit of %d lines: move logic into pkg/kubelet", maxUpstreamLines)
	}
	return nil
}

func testUpstream(ctx context.Context, tree *kubetree.Tree) error {
	if err := tree.Sync(ctx); err != nil {
		return err
	}
	return task.Step("Running upstream's tests of the patched packages", func() error {
		// Some of upstream's tests race the wall clock, and can lose on a busy machine. Packages
		// that passed are cached. Our own tests get no second chance in `make test-unit`.
		const attempts = 3
		attempt := 0
		return task.Retry(ctx, attempts, func() error {
			if attempt++; attempt > 1 {
				task.Logf("Running the packages that failed again (attempt %d of %d)", attempt, attempts)
			}
			// The slowest packages mostly sleep, so they need not have a core each.
			return tree.Test(ctx, fmt.Sprint("-p=", max(4, runtime.NumCPU())), "-vet=off", "-timeout=10m", "-run="+os.Getenv("RUN"))
		})
	})
}
