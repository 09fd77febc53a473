// Package kubetree keeps a writable copy of k8s.io/kubernetes with our packages
// copied in and our patches applied, builds from it, and saves edits as patches.
package kubetree

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// Tree is the patched copy of Kubernetes.
type Tree struct {
	// Repo is our checkout.
	Repo string
	// Upstream is the pristine module.
	Upstream task.ModuleInfo
	// Dir is the copy.
	Dir string
}

// Open returns this checkout's tree, which may not exist yet; see [Tree.Sync].
func Open(ctx context.Context) (*Tree, error) {
	upstream, err := task.FindModule(ctx, task.Root(pinDir), upstreamModule)
	return &Tree{Repo: task.Root(), Upstream: upstream, Dir: task.Out("kubernetes")}, err
}

// Files holds file contents by slash-separated path from the tree's root.
type Files map[string]string

const stateFile = ".podstartup.json"

// state is what the tree was last given. A file that differs from it has been edited by hand.
type state struct {
	Version string
	Patches []Patch
	Patched Files
	Copied  Files
}

func (s *state) files() Files {
	all := Files{}
	maps.Copy(all, s.Patched)
	maps.Copy(all, s.Copied)
	return all
}

// Sync brings the tree up to date. It keeps edits made in the tree, and fails rather than overwrite one.
func (t *Tree) Sync(ctx context.Context) error {
	return t.locked(ctx, func() error { return t.sync(ctx) })
}

func (t *Tree) locked(ctx context.Context, fn func() error) error {
	unlock, err := task.Lock(ctx, t.Dir+".lock")
	if err != nil {
		return err
	}
	defer unlock()
	return fn()
}

func (t *Tree) sync(ctx context.Context) error {
	old, err := t.load()
	if err != nil {
		return err
	}
	next := &state{Version: t.Upstream.Version}
	if next.Copied, err = t.Packages(); err != nil {
		return err
	}
	if next.Patches, err = t.Patches(); err != nil {
		return err
	}
	current := old != nil && old.Version == next.Version
	if current && slices.Equal(old.Patches, next.Patches) {
		next.Patched = old.Patched
	} else if next.Patched, err = t.Apply(ctx, next.Patches); err != nil {
		return err
	}
	if !current {
		if old, err = t.reset(old); err != nil {
			return err
		}
	}
	return t.update(old, next)
}

// reset replaces the tree with pristine sources, unless it has edits.
func (t *Tree) reset(old *state) (*state, error) {
	if old != nil {
		edited, err := t.edits(old)
		if err != nil {
			return nil, err
		}
		if len(edited) > 0 {
			return nil, t.unsaved(edited)
		}
	}
	// The copy is made aside, so that an interrupted one is never taken for a tree.
	fresh := &Tree{Dir: t.Dir + ".new"}
	pristine := &state{Version: t.Upstream.Version}
	if err := task.FreshDir(fresh.Dir); err != nil {
		return nil, err
	}
	if err := os.CopyFS(fresh.Dir, os.DirFS(t.Upstream.Dir)); err != nil {
		return nil, err
	}
	if err := errors.Join(fresh.store(pristine), os.RemoveAll(t.Dir)); err != nil {
		return nil, err
	}
	return pristine, os.Rename(fresh.Dir, t.Dir)
}

// update rewrites the files that differ between two states.
func (t *Tree) update(old, next *state) error {
	before, after := old.files(), next.files()
	changes := Files{}
	var conflicts []string
	for _, path := range union(before, after) {
		was, err := t.expected(before, path)
		if err != nil {
			return err
		}
		want, err := t.expected(after, path)
		if err != nil {
			return err
		}
		have, err := read(t.Dir, path)
		switch {
		case err != nil:
			return err
		case was == want || have == want:
		case have != was:
			conflicts = append(conflicts, path)
		default:
			changes[path] = want
		}
	}
	if len(conflicts) > 0 {
		return t.unsaved(conflicts)
	}
	if err := changes.Write(t.Dir); err != nil {
		return err
	}
	return t.store(next)
}

func (t *Tree) unsaved(paths []string) error {
	return fmt.Errorf("updating %s would lose your edits to:\n  %s\nUndo the change to the checkout and run `make patches`, or delete that folder to discard them",
		t.Dir, strings.Join(paths, "\n  "))
}

// Edits lists the files that were changed, added or removed by hand.
func (t *Tree) Edits() ([]string, error) {
	s, err := t.load()
	if s == nil {
		return nil, err
	}
	return t.edits(s)
}

func (t *Tree) edits(s *state) ([]string, error) {
	// The module cache keeps the version that the tree was made from beside the current one.
	base := &Tree{Upstream: task.ModuleInfo{Dir: strings.TrimSuffix(t.Upstream.Dir, t.Upstream.Version) + s.Version}}
	given := s.files()
	paths := maps.Clone(given)
	for _, dir := range []string{t.Dir, base.Upstream.Dir} {
		err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && path != stateFile {
				paths[path] = absent
			}
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("looking for edits in %s (delete it if it has none): %w", t.Dir, err)
		}
	}
	var edited []string
	for _, path := range union(paths) {
		want, err := base.expected(given, path)
		if err != nil {
			return nil, err
		}
		have, err := read(t.Dir, path)
		if err != nil {
			return nil, err
		}
		if have != want {
			edited = append(edited, path)
		}
	}
	return edited, nil
}

// expected returns a file of the tree that is upstream's with given laid over it.
func (t *Tree) expected(given Files, path string) (string, error) {
	if content, ok := given[path]; ok {
		return content, nil
	}
	return read(t.Upstream.Dir, path)
}

// load returns nil if there is no tree.
func (t *Tree) load() (*state, error) {
	if _, err := os.Stat(t.Dir); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	var s state
	data, err := os.ReadFile(filepath.Join(t.Dir, stateFile))
	if err == nil {
		err = json.Unmarshal(data, &s)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot tell whether %s has edits; delete it or move it away: %w", t.Dir, err)
	}
	return &s, nil
}

func (t *Tree) store(s *state) error {
	data, err := json.Marshal(s)
	if err != nil {
		return err
	}
	return task.WriteFile(filepath.Join(t.Dir, stateFile), data, 0o644)
}
