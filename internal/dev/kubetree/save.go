package kubetree

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

var patchName = regexp.MustCompile(`^\d{4}-[a-z0-9-]+\.patch$`)

// Save rewrites the patches from the tree, keeping their headers. Edited files
// that no patch owns go to the patch named adopter, which is created if need be.
func (t *Tree) Save(ctx context.Context, adopter string) error {
	if adopter != "" {
		adopter = strings.TrimSuffix(adopter, ".patch") + ".patch"
		if !patchName.MatchString(adopter) {
			return fmt.Errorf("PATCH=%s is not a name like 0005-what-it-does", adopter)
		}
	}
	return t.locked(ctx, func() error {
		if err := t.sync(ctx); err != nil {
			return err
		}
		s, err := t.load()
		if err != nil {
			return err
		}
		owned, err := t.assign(s, adopter)
		if err != nil {
			return err
		}
		return t.rewrite(ctx, s, owned)
	})
}

// assign returns the files of each patch, by its name.
func (t *Tree) assign(s *state, adopter string) (map[string][]string, error) {
	orphans, err := t.edits(s)
	if err != nil {
		return nil, err
	}
	owned := map[string][]string{}
	for _, patch := range s.Patches {
		owned[patch.Name] = patch.Paths()
		orphans = slices.DeleteFunc(orphans, func(path string) bool { return slices.Contains(owned[patch.Name], path) })
	}
	for _, path := range orphans {
		switch {
		case strings.HasSuffix(path, ".rej"):
			return nil, fmt.Errorf("%s holds hunks that did not fit: make those edits by hand, then delete it", filepath.Join(t.Dir, path))
		case strings.HasPrefix(path, StartupDir+"/"):
			return nil, fmt.Errorf("%s is in a copy of our own packages: make that edit under pkg/ in the checkout instead", filepath.Join(t.Dir, path))
		case adopter == "":
			return nil, fmt.Errorf("no patch owns:\n  %s\nName one, existing or new: make patches PATCH=0005-what-it-does", strings.Join(orphans, "\n  "))
		}
		owned[adopter] = append(owned[adopter], path)
	}
	return owned, nil
}

func (t *Tree) rewrite(ctx context.Context, s *state, owned map[string][]string) error {
	texts, patched := Files{}, Files{}
	for name, paths := range owned {
		before, errBefore := Read(t.Upstream.Dir, paths...)
		after, errAfter := Read(t.Dir, paths...)
		if err := errors.Join(errBefore, errAfter); err != nil {
			return err
		}
		diff, err := Diff(ctx, before, after)
		if err != nil {
			return err
		}
		if diff == "" {
			return fmt.Errorf("nothing is left of %s; delete it if that is what you want", name)
		}
		header := strings.ReplaceAll(strings.TrimSuffix(name[len("0000-"):], ".patch"), "-", " ") + "\n\n"
		if i := slices.IndexFunc(s.Patches, func(p Patch) bool { return p.Name == name }); i >= 0 {
			header = s.Patches[i].Header
		} else {
			task.Logf("Write the reason for %s/%s at its top", patchDir, name)
		}
		texts[name] = header + diff
		maps.Copy(patched, after)
	}
	if err := texts.Write(filepath.Join(t.Repo, patchDir)); err != nil {
		return err
	}
	patches, err := t.Patches()
	if err != nil {
		return err
	}
	s.Patches, s.Patched = patches, patched
	return t.store(s)
}

// Rebase makes a tree of the pinned version in which the patches are unsaved
// edits: hunks that moved are applied, and those that do not fit are left in
// .rej files, which it lists. [Tree.Save] completes the move.
func (t *Tree) Rebase(ctx context.Context) (rejects []string, err error) {
	err = t.locked(ctx, func() error {
		patches, err := t.Patches()
		if err != nil {
			return err
		}
		edits := Files{}
		for _, patch := range patches {
			files, _, err := t.apply(ctx, patch)
			if err != nil {
				return err
			}
			maps.Copy(edits, files)
		}
		old, err := t.load()
		if err != nil {
			return err
		}
		s, err := t.reset(old)
		if err != nil {
			return err
		}
		s.Patches = patches
		if err := errors.Join(edits.Write(t.Dir), t.store(s)); err != nil {
			return err
		}
		rejects = slices.DeleteFunc(union(edits), func(path string) bool { return !strings.HasSuffix(path, ".rej") })
		return t.sync(ctx)
	})
	return rejects, err
}
