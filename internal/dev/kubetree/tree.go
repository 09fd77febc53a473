// Package kubetree keeps a copy of k8s.io/kubernetes as a git repository, with a
// commit for each of our patches and our packages copied in, and builds from it.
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
	"time"

	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	patchDir  = "pkg/kubelet/patches"
	stateFile = ".git/podstartup.json"
)

// UpstreamTag names the commit of the pristine sources.
const UpstreamTag = "upstream"

// stagingDir is where kubernetes/kubernetes keeps the modules that it publishes apart.
const stagingDir = "staging/src/"

// stagedModules are those of them that a patch changes.
var stagedModules = []string{"k8s.io/api", "k8s.io/component-helpers"}

// Tree is the patched copy of Kubernetes.
type Tree struct {
	// Repo is our checkout.
	Repo string
	// Pin is the module that pins Kubernetes. Every go command for the tree runs there.
	Pin string
	// Upstream is the pristine module.
	Upstream task.ModuleInfo
	// Staged holds the modules that go into its staging folder, by path.
	Staged map[string]task.ModuleInfo
	// Dir is the copy.
	Dir string
}

// Open returns this checkout's tree, which may not exist yet; see [Tree.Sync].
func Open(ctx context.Context) (*Tree, error) {
	return OpenPinned(ctx, task.Root("hack/kubernetes"), task.Out("kubernetes"))
}

// OpenPinned returns a tree in dir, of the Kubernetes that the module in pin requires.
func OpenPinned(ctx context.Context, pin, dir string) (*Tree, error) {
	upstream, err := task.FindModule(ctx, pin, upstreamModule)
	t := &Tree{Repo: task.Root(), Pin: pin, Upstream: upstream, Staged: map[string]task.ModuleInfo{}, Dir: dir}
	for _, module := range stagedModules {
		if err == nil {
			t.Staged[module], err = t.Dependency(ctx, module)
		}
	}
	return t, err
}

// At returns a tree that builds from another copy of the sources.
func (t *Tree) At(dir string) *Tree {
	other := *t
	other.Dir = dir
	return &other
}

// base identifies the pristine sources.
func (t *Tree) base() string {
	return strings.Join(append([]string{t.Upstream.Version}, slices.Sorted(maps.Keys(t.Staged))...), " ")
}

// state is what the tree was last given. Whatever differs from it is someone's edit.
type state struct {
	Version string
	Patches Files
	// Head is the commit of the last patch.
	Head   string
	Copied Files
}

// Git returns the tree as a repository.
func (t *Tree) Git() Repository { return Repository(t.Dir) }

// Patches returns the checkout's patches, by file name.
func (t *Tree) Patches() (Files, error) { return readAll(filepath.Join(t.Repo, patchDir)) }

// Sync brings the tree up to date. It keeps edits made in the tree, and fails rather than overwrite one.
func (t *Tree) Sync(ctx context.Context) error {
	return t.locked(ctx, func(s *state) error { return t.sync(ctx, s) })
}

func (t *Tree) sync(ctx context.Context, s *state) error {
	patches, err := t.Patches()
	if err != nil {
		return err
	}
	if s.Version != t.base() || !maps.Equal(s.Patches, patches) {
		if err := t.reset(ctx, s); err != nil {
			return err
		}
		for _, name := range patches.Names() {
			if err := t.Git().Run(ctx, "am", filepath.Join(t.Repo, patchDir, name)); err != nil {
				err = fmt.Errorf("%s does not apply to Kubernetes %s (`make rebase` applies what it can): %w", name, t.Upstream.Version, err)
				// There is nothing to abort if git took the file for no patch at all.
				_ = t.Git().Run(ctx, "am", "--abort")
				return errors.Join(err, t.settle(ctx, s, nil))
			}
		}
		if err := t.settle(ctx, s, patches); err != nil {
			return err
		}
	}
	return t.copyPackages(s)
}

// settle notes that the tree's commits are these patches.
func (t *Tree) settle(ctx context.Context, s *state, patches Files) error {
	head, err := t.Git().Head(ctx)
	if err == nil {
		s.Patches, s.Head = patches, head
	}
	return err
}

// reset takes the tree back to pristine sources, unless it has edits.
func (t *Tree) reset(ctx context.Context, s *state) error {
	edited, err := t.edits(ctx, s)
	if err != nil {
		return err
	}
	if len(edited) > 0 {
		return fmt.Errorf("updating %s would lose your edits to:\n  %s\nUndo the change to the checkout and run `make patches`, or delete that folder to discard them",
			t.Dir, strings.Join(edited, "\n  "))
	}
	if s.Version == t.base() {
		return t.Git().Run(ctx, "reset", "--quiet", "--hard", UpstreamTag)
	}
	// The copy is made aside, so that an interrupted one is never taken for a tree.
	fresh := t.Dir + ".new"
	if err := t.At(fresh).WritePristine(ctx); err != nil {
		return err
	}
	if err := errors.Join(Files{".git/info/exclude": "/" + StartupDir + "/\n"}.Write(fresh), os.RemoveAll(t.Dir)); err != nil {
		return err
	}
	*s = state{Version: t.base()}
	return os.Rename(fresh, t.Dir)
}

// WritePristine replaces the tree's folder with a repository of upstream's sources alone.
func (t *Tree) WritePristine(ctx context.Context) error {
	if err := task.FreshDir(t.Dir); err != nil {
		return err
	}
	if err := os.CopyFS(t.Dir, os.DirFS(t.Upstream.Dir)); err != nil {
		return err
	}
	for module, staged := range t.Staged {
		if err := os.CopyFS(filepath.Join(t.Dir, stagingDir, module), os.DirFS(staged.Dir)); err != nil {
			return err
		}
	}
	return t.Git().Init(ctx)
}

// copyPackages refreshes the copy of our packages, which git ignores.
func (t *Tree) copyPackages(s *state) error {
	edited, err := t.editedCopies(s)
	if err != nil {
		return err
	}
	if len(edited) > 0 {
		return fmt.Errorf("%s is a copy of our own file: make that edit under pkg/ in the checkout instead, and delete the copy", filepath.Join(t.Dir, edited[0]))
	}
	packages, err := t.Packages()
	if err != nil {
		return err
	}
	s.Copied = packages
	have, err := t.copies()
	for name := range have {
		if _, wanted := s.Copied[name]; !wanted {
			err = errors.Join(err, os.Remove(filepath.Join(t.Dir, name)))
		}
	}
	changed := maps.Clone(s.Copied)
	maps.DeleteFunc(changed, func(name, content string) bool { return have[name] == content })
	return errors.Join(err, changed.Write(t.Dir))
}

func (t *Tree) copies() (Files, error) {
	inside, err := readAll(filepath.Join(t.Dir, StartupDir))
	files := Files{}
	for name, content := range inside {
		files[StartupDir+"/"+name] = content
	}
	return files, err
}

func (t *Tree) editedCopies(s *state) ([]string, error) {
	files, err := t.copies()
	maps.DeleteFunc(files, func(name, content string) bool { return s.Copied[name] == content })
	return files.Names(), err
}

// Edits lists the files that were changed, added or removed since the patches were applied or saved.
func (t *Tree) Edits(ctx context.Context) (edited []string, err error) {
	err = t.locked(ctx, func(s *state) error {
		edited, err = t.edits(ctx, s)
		return err
	})
	return edited, err
}

func (t *Tree) edits(ctx context.Context, s *state) ([]string, error) {
	if s.Head == "" {
		return nil, nil
	}
	changed, errChanged := t.changedSince(ctx, s.Head)
	copies, errCopies := t.editedCopies(s)
	return append(changed, copies...), errors.Join(errChanged, errCopies)
}

func (t *Tree) changedSince(ctx context.Context, commit string) ([]string, error) {
	changed, errChanged := t.Git().Lines(ctx, "diff", "--name-only", "--no-renames", commit)
	added, errAdded := t.Git().Lines(ctx, "ls-files", "--others", "--exclude-from=.git/info/exclude")
	return slices.Concat(changed, added), errors.Join(errChanged, errAdded)
}

// locked runs fn on the tree's state, and stores that even if fn fails part way.
func (t *Tree) locked(ctx context.Context, fn func(*state) error) error {
	unlock, err := task.Lock(ctx, t.Dir+".lock")
	if err != nil {
		return err
	}
	defer unlock()
	var s state
	data, err := os.ReadFile(filepath.Join(t.Dir, stateFile))
	if errors.Is(err, fs.ErrNotExist) {
		err = t.moveAside()
	} else if err == nil {
		err = json.Unmarshal(data, &s)
	}
	if err != nil {
		return fmt.Errorf("cannot tell whether %s has edits; delete it or move it away: %w", t.Dir, err)
	}
	failed := fn(&s)
	if s.Version == "" {
		return failed
	}
	data, err = json.Marshal(s)
	return errors.Join(failed, err, Files{stateFile: string(data)}.Write(t.Dir))
}

// moveAside keeps a folder that is no tree of ours, since it may hold edits.
func (t *Tree) moveAside() error {
	aside := t.Dir + time.Now().Format(".20060102-150405")
	err := os.Rename(t.Dir, aside)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	task.Logf("%s is not a tree that this version made, and moves to %s", t.Dir, aside)
	return err
}
