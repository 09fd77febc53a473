package kubetree

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	patchName      = regexp.MustCompile(`^(\d{4})-([A-Za-z0-9._-]+)$`)
	numberedReject = regexp.MustCompile(`\.\d{4}\.rej$`)
)

// Save rewrites the patches from the tree's commits. An uncommitted edit first
// joins the commit that changes its file. If none or several do, it goes
// to the patch named adopter, which is created if need be.
func (t *Tree) Save(ctx context.Context, adopter string) error {
	if adopter = strings.TrimSuffix(adopter, ".patch"); adopter != "" && !patchName.MatchString(adopter) {
		return fmt.Errorf("PATCH=%s is not a name like 0005-what-it-does", adopter)
	}
	return t.locked(ctx, func(s *state) error {
		if err := t.sync(ctx, s); err != nil {
			return err
		}
		if err := t.absorb(ctx, adopter); err != nil {
			return err
		}
		patches, err := t.Git().FormatPatches(ctx)
		if err != nil {
			return err
		}
		dir := filepath.Join(t.Repo, patchDir)
		err = patches.Write(dir)
		for name := range s.Patches {
			if _, kept := patches[name]; !kept && err == nil {
				err = os.Remove(filepath.Join(dir, name))
			}
		}
		if err != nil {
			return err
		}
		return t.settle(ctx, s, patches)
	})
}

// absorb folds the uncommitted edits into the series.
func (t *Tree) absorb(ctx context.Context, adopter string) error {
	edited, err := t.changedSince(ctx, "HEAD")
	if err != nil || len(edited) == 0 {
		return err
	}
	byCommit := map[string][]string{}
	for _, path := range edited {
		if strings.HasSuffix(path, ".rej") {
			return fmt.Errorf("%s holds hunks that did not fit: make those edits by hand, then delete it", filepath.Join(t.Dir, path))
		}
		owners, err := t.Git().Lines(ctx, "rev-list", UpstreamTag+"..HEAD", "--", path)
		if err != nil {
			return err
		}
		var commit string
		if len(owners) == 1 {
			commit = owners[0]
		}
		byCommit[commit] = append(byCommit[commit], path)
	}
	if orphans := byCommit[""]; len(orphans) > 0 && adopter == "" {
		return fmt.Errorf("no one patch owns:\n  %s\nName one, existing or new: make patches PATCH=0005-what-it-does", strings.Join(orphans, "\n  "))
	}
	series, err := t.Git().Lines(ctx, "rev-list", "--reverse", UpstreamTag+"..HEAD")
	if err != nil {
		return err
	}
	for commit, paths := range byCommit {
		message := "fixup! " + commit
		if commit == "" {
			message = adoption(adopter, series)
		}
		if err := t.Git().Run(ctx, append([]string{"add", "--force", "--"}, paths...)...); err != nil {
			return err
		}
		if err := t.Git().Run(ctx, append([]string{"commit", "--message", message, "--"}, paths...)...); err != nil {
			return err
		}
	}
	return t.Git().Run(ctx, "rebase", "--interactive", "--autosquash", UpstreamTag)
}

// adoption returns the message of a commit that joins the patch of that number, or is a new one.
func adoption(name string, series []string) string {
	parts := patchName.FindStringSubmatch(name)
	if number, _ := strconv.Atoi(parts[1]); number >= 1 && number <= len(series) {
		return "fixup! " + series[number-1]
	}
	return strings.ReplaceAll(parts[2], "-", " ")
}

// Rebase makes a tree of the pinned version, with what fits of each patch as its
// commit. The other hunks are left in .rej files, which it lists. [Tree.Save] completes the move.
func (t *Tree) Rebase(ctx context.Context) (rejects []string, err error) {
	err = t.locked(ctx, func(s *state) error {
		patches, err := t.Patches()
		if err != nil {
			return err
		}
		if err := t.reset(ctx, s); err != nil {
			return err
		}
		for _, name := range patches.Names() {
			if err := t.applyWhatFits(ctx, name); err != nil {
				return err
			}
		}
		if err := errors.Join(t.settle(ctx, s, patches), t.copyPackages(s)); err != nil {
			return err
		}
		rejects, err = t.changedSince(ctx, "HEAD")
		return err
	})
	return rejects, err
}

func (t *Tree) applyWhatFits(ctx context.Context, name string) error {
	if t.Git().Run(ctx, "am", "--reject", filepath.Join(t.Repo, patchDir, name)) == nil {
		return nil
	}
	for _, args := range [][]string{
		{"add", "--all", "--", ":!*.rej"},
		{"commit", "--allow-empty", "--file=.git/rebase-apply/final-commit"},
		{"am", "--quit"},
	} {
		if err := t.Git().Run(ctx, args...); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	// A later patch of the same file would overwrite these.
	rejects, err := t.changedSince(ctx, "HEAD")
	number, _, _ := strings.Cut(name, "-")
	for _, reject := range rejects {
		if !numberedReject.MatchString(reject) {
			from := filepath.Join(t.Dir, reject)
			err = errors.Join(err, os.Rename(from, strings.TrimSuffix(from, "rej")+number+".rej"))
		}
	}
	return err
}

// Verify fails unless the patches are exactly what git makes of the commits that they give.
func (t *Tree) Verify(ctx context.Context) error {
	return t.locked(ctx, func(s *state) error {
		if err := t.sync(ctx, s); err != nil {
			return err
		}
		made, err := t.Git().FormatPatches(ctx)
		if err != nil {
			return err
		}
		if !maps.Equal(made, s.Patches) {
			stale := slices.DeleteFunc(s.Patches.Names(), func(name string) bool { return made[name] == s.Patches[name] })
			return fmt.Errorf("the patches are not exactly the commits of %s: run `make patches` %v", t.Dir, stale)
		}
		return nil
	})
}
