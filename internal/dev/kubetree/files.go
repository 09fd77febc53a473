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

// homes maps our folders to their places in the tree, and to the part that adds what no marker gives to another.
var homes = []struct {
	ours, theirs string
	part         Part
}{
	{"pkg/api", StartupDir + "/api", Causes},
	{"pkg/kubelet/cause", StartupDir + "/cause", Causes},
	{"pkg/kubelet/startup", StartupDir, Tracker},
}

// Packages returns those parts of our packages, as they stand in the tree. Test data is of the part [Ours].
func (t *Tree) Packages(parts ...Part) (Files, error) {
	licence, err := os.ReadFile(filepath.Join(t.Upstream.Dir, licenceFile))
	if err != nil {
		return nil, err
	}
	files := Files{}
	for _, home := range homes {
		sources, err := readAll(filepath.Join(t.Repo, home.ours))
		if err != nil {
			return nil, err
		}
		for name, content := range sources {
			isGo := strings.HasSuffix(name, ".go")
			if !slices.Contains(parts, home.part) || !isGo && !slices.Contains(parts, Ours) {
				continue
			}
			if isGo {
				if content, err = adapt(content, string(licence), parts); err != nil {
					return nil, fmt.Errorf("%s/%s: %w", home.ours, name, err)
				}
			}
			if content != "" {
				files[path.Join(home.theirs, name)] = content
			}
		}
	}
	return files, nil
}

const licenceFile = "hack/boilerplate/boilerplate.go.txt"

// adapt returns a file of ours as upstream would have it, or "" if it is not among the parts.
func adapt(source, licence string, parts []Part) (string, error) {
	source, err := withParts(source, parts)
	if source == "" {
		return "", err
	}
	// Our own module is built against the published core/v1, which lacks the constant.
	source = strings.Replace(source, `v1.PodConditionType = "FailedToStartup"`, "= v1.PodFailedToStartup", 1)
	return rewriteImports(strings.TrimSpace(licence) + "\n\n" + source)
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
