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

// Files holds file contents by slash-separated path.
type Files map[string]string

// Names returns the paths, sorted.
func (f Files) Names() []string { return slices.Sorted(maps.Keys(f)) }

// StartupDir is where our packages live in the tree.
const StartupDir = "pkg/kubelet/startup"

// homes maps our folders to their places in the tree.
var homes = []struct{ ours, theirs string }{
	{"pkg/api", StartupDir + "/api"},
	{"pkg/kubelet/cause", StartupDir + "/cause"},
	{"pkg/kubelet/startup", StartupDir},
}

// Packages returns our packages as they stand in the tree, import paths rewritten.
// The deprecated adapters are left out: nothing in Kubernetes calls them.
func (t *Tree) Packages() (Files, error) {
	files := Files{}
	for _, home := range homes {
		sources, err := readAll(filepath.Join(t.Repo, home.ours))
		if err != nil {
			return nil, err
		}
		for name, content := range sources {
			if strings.HasPrefix(name, "deprecated") {
				continue
			}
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
		if err := task.WriteFile(filepath.Join(dir, name), []byte(content), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// Read returns those files of dir.
func Read(dir string, names ...string) (Files, error) {
	files := Files{}
	for _, name := range names {
		content, err := os.ReadFile(filepath.Join(dir, name))
		if err != nil {
			return nil, err
		}
		files[name] = string(content)
	}
	return files, nil
}

// readAll returns the files under dir, which need not exist.
func readAll(dir string) (Files, error) {
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Type().IsRegular() {
			names = append(names, name)
		}
		return err
	})
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	return Read(dir, names...)
}
