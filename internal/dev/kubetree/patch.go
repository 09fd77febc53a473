package kubetree

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

const patchDir = "pkg/kubelet/patches"

// Patch is a file of pkg/kubelet/patches.
type Patch struct {
	// Name is the file's name.
	Name string
	// Header is the free text that gives the reason for the patch.
	Header string
	// Diff is in the format of `git diff`.
	Diff string
}

var (
	diffLine = regexp.MustCompile(`(?m)^diff --git a/(\S+) b/\S+$`)
	// inexact matches what `git apply --verbose --reject` says of a hunk that moved or does not fit.
	inexact = regexp.MustCompile(`(?m)^(Hunk #\d+ succeeded at|Rejected hunk|Context reduced)`)
)

// Paths lists the files that the patch changes.
func (p Patch) Paths() []string {
	var paths []string
	for _, match := range diffLine.FindAllStringSubmatch(p.Diff, -1) {
		paths = append(paths, match[1])
	}
	return paths
}

// Patches returns the patches in order, and checks that no two change the same file.
func (t *Tree) Patches() ([]Patch, error) {
	entries, err := os.ReadDir(filepath.Join(t.Repo, patchDir))
	if err != nil && !os.IsNotExist(err) {
		return nil, err
	}
	var patches []Patch
	owners := map[string]string{}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".patch") {
			continue
		}
		text, err := read(filepath.Join(t.Repo, patchDir), entry.Name())
		if err != nil {
			return nil, err
		}
		start := diffLine.FindStringIndex(text)
		if start == nil {
			return nil, fmt.Errorf("%s has no line that starts with `diff --git a/`", entry.Name())
		}
		patch := Patch{entry.Name(), text[:start[0]], text[start[0]:]}
		for _, path := range patch.Paths() {
			if !filepath.IsLocal(path) {
				return nil, fmt.Errorf("%s changes %s, which is outside the tree", patch.Name, path)
			}
			if other, taken := owners[path]; taken {
				return nil, fmt.Errorf("both %s and %s change %s; a file belongs to one patch", other, patch.Name, path)
			}
			owners[path] = patch.Name
		}
		patches = append(patches, patch)
	}
	return patches, nil
}

// Apply returns the upstream files that the patches change, patched. Every hunk must fit at its own line.
func (t *Tree) Apply(ctx context.Context, patches []Patch) (Files, error) {
	all := Files{}
	for _, patch := range patches {
		files, report, err := t.apply(ctx, patch)
		if err != nil {
			return nil, err
		}
		if inexact.MatchString(report) {
			return nil, fmt.Errorf("%s does not apply exactly to Kubernetes %s (`make rebase` applies what it can):\n%s", patch.Name, t.Upstream.Version, report)
		}
		maps.Copy(all, files)
	}
	return all, nil
}

// apply applies what it can of a patch. Hunks that do not fit come back as .rej files.
func (t *Tree) apply(ctx context.Context, patch Patch) (files Files, report string, err error) {
	dir, err := os.MkdirTemp("", "podstartup-apply-")
	if err != nil {
		return nil, "", err
	}
	defer os.RemoveAll(dir)
	if files, err = Read(t.Upstream.Dir, patch.Paths()...); err != nil {
		return nil, "", err
	}
	if err := files.Write(dir); err != nil {
		return nil, "", err
	}
	cmd := Git(ctx, dir, "apply", "--verbose", "--reject", "--whitespace=nowarn")
	cmd.Stdin = strings.NewReader(patch.Diff)
	output, err := cmd.CombinedOutput()
	if err != nil && (!inexact.Match(output) || strings.Contains(string(output), "No such file")) {
		return nil, "", fmt.Errorf("applying %s: %w\n%s", patch.Name, err, output)
	}
	result, err := readAll(dir)
	for path := range files {
		files[path] = absent
	}
	maps.Copy(files, result)
	return files, string(output), err
}

// Diff returns the change from before to after, in the format of `git diff`.
func Diff(ctx context.Context, before, after Files) (string, error) {
	dir, err := os.MkdirTemp("", "podstartup-diff-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	if err := task.Quiet(Git(ctx, dir, "init", "--quiet")); err != nil {
		return "", err
	}
	var trees []string
	for _, files := range []Files{before, after} {
		if err := files.Write(dir); err != nil {
			return "", err
		}
		if err := task.Quiet(Git(ctx, dir, "add", "--all", "--force")); err != nil {
			return "", err
		}
		id, err := task.Output(Git(ctx, dir, "write-tree"))
		if err != nil {
			return "", err
		}
		trees = append(trees, strings.TrimSpace(id))
	}
	return task.Output(Git(ctx, dir, "diff", "--no-renames", trees[0], trees[1]))
}

// Git prepares a git command that ignores the user's settings and any repository
// around dir, inside which `git apply` would silently skip files.
func Git(ctx context.Context, dir string, args ...string) *exec.Cmd {
	cmd := task.Command(ctx, dir, "git", args...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "LC_ALL=C", "GIT_CONFIG_NOSYSTEM=1",
		"GIT_CEILING_DIRECTORIES=" + filepath.Dir(dir),
	}
	return cmd
}

// UpstreamLines counts the lines that the patches add to or remove from files
// that upstream has, and those files. Tests do not count.
func UpstreamLines(patches []Patch) (lines, files int) {
	for _, patch := range patches {
		paths := patch.Paths()
		for i, section := range diffLine.Split(patch.Diff, -1)[1:] {
			header, hunks, _ := strings.Cut(section, "\n@@")
			if strings.Contains(header, "\nnew file") || strings.HasSuffix(paths[i], "_test.go") {
				continue
			}
			files++
			lines += strings.Count(hunks, "\n+") + strings.Count(hunks, "\n-")
		}
	}
	return lines, files
}
