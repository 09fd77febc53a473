package kubetree

import (
	"errors"
	"fmt"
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

// apiDir holds our names for consumers. Of the kubelet's side, only the deadline imports it.
const apiDir = "pkg/api"

// placeOf returns where a path of ours is in the tree.
func placeOf(ours string) string { return strings.Replace(ours, apiDir, StartupDir+"/api", 1) }

// Packages returns all our files as they stand in the tree.
func (t *Tree) Packages() (Files, error) {
	everything := func(string) bool { return true }
	return t.PackagesWith(everything, everything)
}

// PackagesWith returns the files directly in the folders that match, with the parts that match: see [WithParts].
// They get upstream's licence header and the import path of our own packages there.
func (t *Tree) PackagesWith(hasFolder, hasPart func(string) bool) (Files, error) {
	licence, err := os.ReadFile(filepath.Join(t.Upstream.Dir, licenceFile))
	if err != nil {
		return nil, err
	}
	imports := strings.NewReplacer(`"`+task.Module+"/"+apiDir, `"`+upstreamModule+"/"+placeOf(apiDir), `"`+task.Module+"/"+StartupDir, `"`+upstreamModule+"/"+StartupDir)
	files := Files{}
	for _, root := range []string{apiDir, StartupDir} {
		sources, err := readAll(filepath.Join(t.Repo, root))
		if err != nil {
			return nil, err
		}
		for name, content := range sources {
			if name = path.Join(root, name); !hasFolder(path.Dir(name)) {
				continue
			}
			if content = imports.Replace(content); strings.Contains(content, `"`+task.Module+"/") {
				return nil, fmt.Errorf("%s imports a package of ours that is not copied into Kubernetes", name)
			}
			if strings.HasSuffix(name, ".go") {
				if content, err = WithParts(content, hasPart); err != nil {
					return nil, fmt.Errorf("%s: %w", name, err)
				}
				if content == "" {
					continue
				}
				content = strings.TrimSpace(string(licence)) + "\n\n" + content
			}
			files[placeOf(name)] = content
		}
	}
	return files, nil
}

const licenceFile = "hack/boilerplate/boilerplate.go.txt"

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
