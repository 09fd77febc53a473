// Package series makes the commits that are sent to kubernetes/kubernetes. Each
// is a commit of the tree, with the folders and parts of ours that its message names.
package series

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// Commit is one of the series.
type Commit struct {
	ID, Subject string
	// Later is false for a commit of the ask, which is sent first and alone.
	Later bool
}

// Series is a repository with the commits.
type Series struct {
	// Tree builds whatever is checked out in the repository.
	*kubetree.Tree
	Commits []Commit
	// folders and parts are those of ours that the commits so far have added.
	folders, parts []string
}

// trailer is a line of a patch's message that is not sent: "Adds: FOLDER", "Part: NAME", "Stage: later" or "Stage: unsent".
var trailer = regexp.MustCompile(`(?m)^(Adds|Part|Stage): (.*)$`)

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

// add adds a commit of the tree, unless it is not to be sent.
func (s *Series) add(ctx context.Context, source string) error {
	message, err := task.Output(kubetree.Git(ctx, s.Dir, "log", "--max-count=1", "--format=%B", source))
	if err != nil {
		return err
	}
	var commit Commit
	commit.Subject, _, _ = strings.Cut(message, "\n")
	packages, err := s.packages()
	if err != nil {
		return err
	}
	for _, found := range trailer.FindAllStringSubmatch(message, -1) {
		switch {
		case found[0] == "Stage: unsent":
			return nil
		case found[0] == "Stage: later":
			commit.Later = true
			continue
		case found[1] == "Adds":
			s.folders = append(s.folders, found[2])
		case found[1] == "Part":
			s.parts = append(s.parts, found[2])
		}
		before := packages
		if packages, err = s.packages(); err != nil {
			return err
		}
		if maps.Equal(before, packages) {
			return fmt.Errorf("%s: %q names no stage, and no new folder or part of ours", commit.Subject, found[0])
		}
	}
	if err := s.Git().Run(ctx, "cherry-pick", "--allow-empty", "--no-commit", source); err != nil {
		return err
	}
	if err := errors.Join(packages.Write(s.Dir), s.Git().Commit(ctx, trailer.ReplaceAllString(message, ""))); err != nil {
		return err
	}
	commit.ID, err = s.Git().Head(ctx)
	s.Commits = append(s.Commits, commit)
	return err
}

func (s *Series) packages() (kubetree.Files, error) {
	among := func(names []string) func(string) bool {
		return func(name string) bool { return slices.Contains(names, name) }
	}
	return s.PackagesWith(among(s.folders), among(s.parts))
}

// Ask returns the commits that are sent first.
func (s *Series) Ask() []Commit {
	if i := slices.IndexFunc(s.Commits, func(c Commit) bool { return c.Later }); i >= 0 {
		return s.Commits[:i]
	}
	return s.Commits
}

// AskDir is the folder, below that of the later patches, which has the ask's.
const AskDir = "ask"

// Write writes a numbered patch for each commit: the ask's to [AskDir] in dir, and the later ones to dir itself.
func (s *Series) Write(ctx context.Context, dir string) error {
	ask := s.Ask()
	write := func(dir, from, to string, number int) error {
		return s.Git().Run(ctx, "format-patch", "--zero-commit", "--no-signature", fmt.Sprint("--start-number=", number), "--output-directory", dir, from+".."+to)
	}
	return errors.Join(os.RemoveAll(dir),
		write(filepath.Join(dir, AskDir), kubetree.UpstreamTag, last(ask).ID, 1),
		write(dir, last(ask).ID, last(s.Commits).ID, len(ask)+1))
}

func last(commits []Commit) Commit { return commits[len(commits)-1] }

// CheckOut discards any change, and checks the commit out.
func (s *Series) CheckOut(ctx context.Context, commit string) error {
	return s.Git().Run(ctx, "checkout", "--quiet", "--force", "--detach", commit)
}

// ApplyAsk checks out pristine sources, applies the ask's patches in dir as their reader would, and fails unless that gives the ask's files.
func (s *Series) ApplyAsk(ctx context.Context, dir string) error {
	if err := s.CheckOut(ctx, kubetree.UpstreamTag); err != nil {
		return err
	}
	return s.apply(ctx, filepath.Join(dir, AskDir), last(s.Ask()))
}

// ApplyLater follows [Series.ApplyAsk], and does the same for the later patches.
func (s *Series) ApplyLater(ctx context.Context, dir string) error {
	return s.apply(ctx, dir, last(s.Commits))
}

func (s *Series) apply(ctx context.Context, dir string, want Commit) error {
	patches, err := filepath.Glob(filepath.Join(dir, "*.patch"))
	if err := errors.Join(err, s.Git().Run(ctx, append([]string{"am", "--whitespace=error"}, patches...)...)); err != nil {
		return err
	}
	return s.Git().Run(ctx, "diff", "--exit-code", "--stat", want.ID)
}

// AskLabel follows [kubetree.VersionSuffix] in the version of the ask's kubelet.
const AskLabel = "ask"

// BuildAsk writes the series to _output/upstream, and builds a kubelet from pristine sources and the ask's patches alone.
// It returns the kubelet's path, and leaves those sources checked out.
func BuildAsk(ctx context.Context) (s *Series, kubelet string, _ error) {
	kubelet = task.Out("bin", "kubelet-ask")
	err := task.Step("Building the ask's kubelet", func() (err error) {
		if s, err = composeOurs(ctx); err != nil {
			return err
		}
		return s.buildAsk(ctx, task.Out("upstream"), kubelet)
	})
	return s, kubelet, err
}

// composeOurs makes this checkout's series.
func composeOurs(ctx context.Context) (*Series, error) {
	tree, err := kubetree.Open(ctx)
	if err != nil {
		return nil, err
	}
	return Compose(ctx, tree, task.Out("series"))
}

// buildAsk writes the patches to dir, and builds a kubelet from pristine sources and the ask's alone.
func (s *Series) buildAsk(ctx context.Context, dir, kubelet string) error {
	if err := errors.Join(s.Write(ctx, dir), s.Download(ctx), s.ApplyAsk(ctx, dir)); err != nil {
		return err
	}
	return s.BuildKubelet(ctx, task.Node(), AskLabel, kubelet)
}
