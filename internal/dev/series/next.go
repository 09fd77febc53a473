package series

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// BuildNext ports the ask to the Kubernetes that hack/next pins, writes its patches to _output/upstream-next,
// and builds a kubelet from pristine sources and those alone. It returns the kubelet's path.
func BuildNext(ctx context.Context) (next *Series, kubelet string, _ error) {
	kubelet = task.Out("bin", "kubelet-ask-next")
	err := task.Step("Building the ask on the next Kubernetes", func() error {
		s, err := composeOurs(ctx)
		if err != nil {
			return err
		}
		tree, err := kubetree.OpenPinned(ctx, task.Root("hack/next"), task.Out("next"))
		if err != nil {
			return err
		}
		if next, err = s.portAsk(ctx, tree); err != nil {
			return err
		}
		return next.buildAsk(ctx, task.Out("upstream-next"), kubelet)
	})
	return next, kubelet, err
}

// portAsk merges each commit of the ask into other sources. A hunk that conflicts is dropped. NNNN.patch
// beside that tree's pin puts it back into commit NNNN, with whatever else must differ there.
func (s *Series) portAsk(ctx context.Context, tree *kubetree.Tree) (*Series, error) {
	next, git := &Series{Tree: tree}, tree.Git()
	if err := errors.Join(tree.WritePristine(ctx), git.Run(ctx, "fetch", "--quiet", "--no-tags", s.Dir)); err != nil {
		return nil, err
	}
	for i, commit := range s.Ask() {
		if err := git.Run(ctx, "cherry-pick", "--no-commit", "--strategy-option=ours", commit.ID); err != nil {
			return nil, err
		}
		hunks := filepath.Join(tree.Pin, fmt.Sprintf("%04d.patch", i+1))
		if _, err := os.Stat(hunks); err == nil {
			if err := git.Run(ctx, "apply", "--index", hunks); err != nil {
				return nil, err
			}
		}
		if err := git.Run(ctx, "commit", "--quiet", "--reuse-message", commit.ID); err != nil {
			return nil, err
		}
		id, errHead := git.Head(ctx)
		want, errWant := s.size(ctx, commit.ID+"^", commit.ID)
		got, errGot := next.size(ctx, "HEAD^", "HEAD")
		if err := errors.Join(errHead, errWant, errGot); err != nil {
			return nil, err
		}
		if got.Code() != want.Code() {
			return nil, fmt.Errorf("%q has %d lines of code on %s, and %d on %s: put the hunks that conflict in %s",
				commit.Subject, want.Code(), s.Upstream.Version, got.Code(), tree.Upstream.Version, hunks)
		}
		next.Commits = append(next.Commits, Commit{ID: id, Subject: commit.Subject})
	}
	return next, nil
}
