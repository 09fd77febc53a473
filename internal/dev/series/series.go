// Package series makes the commits that are sent to kubernetes/kubernetes. Each
// is a commit of the tree, with the part of our packages that its message names.
package series

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// Optional lists the parts that follow the alpha ask, and can each be dropped.
var Optional = []kubetree.Part{kubetree.Retry, kubetree.Precheck, kubetree.Waiting}

// Commit is one of the series.
type Commit struct {
	ID, Subject string
	// Part is empty if the commit changes only upstream's side.
	Part kubetree.Part
}

// Series is a repository with the commits.
type Series struct {
	// Tree builds whatever is checked out in the repository.
	*kubetree.Tree
	Commits []Commit
}

var trailer = regexp.MustCompile(`(?m)^Part: (.*)$`)

// Compose makes the series in dir, and leaves its last commit checked out.
func Compose(ctx context.Context, tree *kubetree.Tree, dir string) (*Series, error) {
	if err := tree.Verify(ctx); err != nil {
		return nil, err
	}
	s := &Series{Tree: tree.At(dir)}
	if err := errors.Join(task.FreshDir(dir), s.Git().Run(ctx, "clone", "--quiet", "--local", "--branch", kubetree.UpstreamTag, tree.Dir, ".")); err != nil {
		return nil, err
	}
	sources, err := tree.Git().Lines(ctx, "rev-list", "--reverse", kubetree.UpstreamTag+"..HEAD")
	if err != nil {
		return nil, err
	}
	for _, source := range sources {
		if err := s.add(ctx, source); err != nil {
			return nil, err
		}
	}
	return s, nil
}

// add adds a commit of the tree, unless it is ours.
func (s *Series) add(ctx context.Context, source string) error {
	message, err := task.Output(kubetree.Git(ctx, s.Dir, "log", "--max-count=1", "--format=%B", source))
	if err != nil {
		return err
	}
	var commit Commit
	commit.Subject, _, _ = strings.Cut(message, "\n")
	if found := trailer.FindStringSubmatch(message); found != nil {
		if commit.Part = kubetree.Part(found[1]); !slices.Contains(kubetree.AllParts, commit.Part) {
			return fmt.Errorf("%s: %q is none of the parts %v", commit.Subject, commit.Part, kubetree.AllParts)
		}
	}
	if commit.Part == kubetree.Ours {
		return nil
	}
	parts := []kubetree.Part{commit.Part}
	for _, earlier := range s.Commits {
		parts = append(parts, earlier.Part)
	}
	packages, err := s.Packages(parts...)
	if err != nil {
		return err
	}
	if err := s.Git().Run(ctx, "cherry-pick", "--no-commit", source); err != nil {
		return err
	}
	if err := errors.Join(packages.Write(s.Dir), s.Git().Commit(ctx, trailer.ReplaceAllString(message, ""))); err != nil {
		return err
	}
	commit.ID, err = s.Git().Head(ctx)
	s.Commits = append(s.Commits, commit)
	return err
}

// Alpha returns the commits of the alpha ask.
func (s *Series) Alpha() []Commit {
	if i := slices.IndexFunc(s.Commits, func(c Commit) bool { return slices.Contains(Optional, c.Part) }); i >= 0 {
		return s.Commits[:i]
	}
	return s.Commits
}

// Write writes a numbered patch for each commit to dir.
func (s *Series) Write(ctx context.Context, dir string) error {
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	return s.Git().Run(ctx, "format-patch", "--zero-commit", "--no-signature", "--output-directory", dir, kubetree.UpstreamTag+".."+s.Commits[len(s.Commits)-1].ID)
}

// CheckOut discards any change, and checks the commit out.
func (s *Series) CheckOut(ctx context.Context, commit string) error {
	return s.Git().Run(ctx, "checkout", "--quiet", "--force", "--detach", commit)
}

// Apply checks out pristine sources, applies the patches in dir as their reader would, and fails unless that gives the last commit's files.
func (s *Series) Apply(ctx context.Context, dir string) error {
	patches, err := filepath.Glob(filepath.Join(dir, "*.patch"))
	if err := errors.Join(err, s.CheckOut(ctx, kubetree.UpstreamTag)); err != nil {
		return err
	}
	if err := s.Git().Run(ctx, append([]string{"am", "--whitespace=error"}, patches...)...); err != nil {
		return err
	}
	return s.Git().Run(ctx, "diff", "--exit-code", "--stat", s.Commits[len(s.Commits)-1].ID)
}
