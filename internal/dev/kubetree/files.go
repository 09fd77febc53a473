package kubetree

import (
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// absent stands, in [Files], for a file that does not exist.
const absent = "\x00absent"

// StartupDir is where our packages live in the tree.
const StartupDir = "pkg/kubelet/startup"

// homes maps our folders to their places in the tree.
var homes = []struct{ ours, theirs string }{
	{"pkg/api", StartupDir + "/api"},
	{"pkg/kubelet/cause", StartupDir + "/cause"},
	{"pkg/kubelet/startup", StartupDir},
}

// Packages returns our packages as they stand in the tree, import paths rewritten.
func (t *Tree) Packages() (Files, error) {
	files := Files{}
	for _, home := range homes {
		sources, err := readAll(filepath.Join(t.Repo, home.ours))
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		for name, content := range sources {
			if strings.HasSuffix(name, ".go") {
				if content, err = rewriteImports(content); err != nil {
					return nil, fmt.Errorf("%s/%s: %w", home.ours, name, err)
				}
			}
			files[path.Join(home.theirs, name)] = content
		}
	}
	return files, nil
}

func rewriteImports(source string) (string, error) {
	for _, home := range homes {
		for _, end := range []string{`"`, "/"} {
			source = strings.ReplaceAll(source, `"`+task.Module+"/"+home.ours+end, `"`+upstreamModule+"/"+home.theirs+end)
		}
	}
	if strings.Contains(source, `"`+task.Module+"/") {
		return "", errors.New("it imports a package of ours that is not copied into Kubernetes")
	}
	sorted, err := format.Source([]byte(source))
	return string(sorted), err
}

// Write puts the files under dir.
func (f Files) Write(dir string) error {
	for name, content := range f {
		target := filepath.Join(dir, name)
		var err error
		if content == absent {
			err = os.RemoveAll(target)
		} else {
			err = task.WriteFile(target, []byte(content), 0o644)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Read returns those files of dir. Missing ones are remembered as such.
func Read(dir string, names ...string) (Files, error) {
	files := Files{}
	for _, name := range names {
		content, err := read(dir, name)
		if err != nil {
			return nil, err
		}
		files[name] = content
	}
	return files, nil
}

func read(dir, name string) (string, error) {
	data, err := os.ReadFile(filepath.Join(dir, name))
	if errors.Is(err, fs.ErrNotExist) {
		return absent, nil
	}
	return string(data), err
}

func readAll(dir string) (Files, error) {
	files := Files{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			files[name], err = read(dir, name)
		}
		return err
	})
	return files, err
}

// union returns the sorted paths of all the sets.
func union(sets ...Files) []string {
	all := Files{}
	for _, set := range sets {
		maps.Copy(all, set)
	}
	return slices.Sorted(maps.Keys(all))
}
