package kubetree

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	onePatch = patchDir + "/0001-one.patch"
	header   = "Change five\n\nBecause.\n\n"
)

// numbers is an upstream file, with some of its lines replaced.
func numbers(oldNew ...string) string {
	var text strings.Builder
	for i := range 30 {
		fmt.Fprintf(&text, "<%d>\n", i)
	}
	return strings.NewReplacer(oldNew...).Replace(text.String())
}

// newTree returns a synced tree with one patch, inside a git repository as the real one is.
func newTree(t *testing.T) *Tree {
	t.Helper()
	repo := t.TempDir()
	tree := &Tree{Repo: repo, Dir: filepath.Join(repo, "_output", "kubernetes")}
	must(t, task.Quiet(Git(t.Context(), repo, "init")))
	pin(t, tree, "v1.0.0", numbers())
	diff, err := Diff(t.Context(), Files{"pkg/a.txt": numbers()}, Files{"pkg/a.txt": numbers("<5>", "five", "<25>", "25!")})
	must(t, err)
	must(t, Files{
		onePatch:                   header + diff,
		"pkg/api/api.go":           "package api\n",
		"pkg/kubelet/startup/s.go": "package startup\n\nimport (\n\t_ \"" + task.Module + "/pkg/api\"\n\t_ \"k8s.io/api\"\n)\n",
	}.Write(repo))
	must(t, tree.Sync(t.Context()))
	return tree
}

func pin(t *testing.T, tree *Tree, version, a string) {
	t.Helper()
	tree.Upstream = task.ModuleInfo{Version: version, Dir: filepath.Join(tree.Repo, "mod@"+version)}
	must(t, Files{"pkg/a.txt": a, "pkg/b.txt": "b\n"}.Write(tree.Upstream.Dir))
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Fatalf("got %v, want an error with %q", err, part)
		}
	}
}

func wantFile(t *testing.T, dir, name, want string) {
	t.Helper()
	if got, err := read(dir, name); got != want {
		t.Fatalf("%s: got %q, %v, want %q", name, got, err, want)
	}
}

func TestSyncPatchesAndCopies(t *testing.T) {
	tree := newTree(t)
	wantFile(t, tree.Dir, "pkg/a.txt", numbers("<5>", "five", "<25>", "25!"))
	wantFile(t, tree.Dir, StartupDir+"/api/api.go", "package api\n")
	wantFile(t, tree.Dir, StartupDir+"/s.go", "package startup\n\nimport (\n\t_ \"k8s.io/api\"\n\t_ \"k8s.io/kubernetes/pkg/kubelet/startup/api\"\n)\n")

	must(t, Files{onePatch: absent, "pkg/api/api.go": absent}.Write(tree.Repo))
	must(t, tree.Sync(t.Context()))
	wantFile(t, tree.Dir, "pkg/a.txt", numbers())
	wantFile(t, tree.Dir, StartupDir+"/api/api.go", absent)
}

func TestSyncRefusesAnInexactPatch(t *testing.T) {
	for name, upstream := range map[string]string{
		"offset":  numbers("<15>", "<15>\nnew"),
		"context": numbers("<24>", "other"),
	} {
		t.Run(name, func(t *testing.T) {
			tree := newTree(t)
			pin(t, tree, "v2.0.0", upstream)
			wantError(t, tree.Sync(t.Context()), "0001-one.patch", "pkg/a.txt", "unk #2")
		})
	}
}

func TestSyncRefusesBadInput(t *testing.T) {
	for want, files := range map[string]Files{
		"a file belongs to one patch": {patchDir + "/0002-two.patch": "diff --git a/pkg/a.txt b/pkg/a.txt\n"},
		"outside the tree":            {patchDir + "/0002-two.patch": "diff --git a/../a b/../a\n"},
		"has no line":                 {patchDir + "/0002-two.patch": "Only a header\n"},
		"applying 0002-two.patch":     {patchDir + "/0002-two.patch": "diff --git a/pkg/b.txt b/pkg/b.txt\n--- a/pkg/b.txt\n+++ b/pkg/b.txt\n@@ -1,9 +1,9 @@\n-b\n"},
		"not copied into Kubernetes":  {"pkg/api/api.go": "package api\n\nimport _ \"" + task.Module + "/pkg/diagnose\"\n"},
	} {
		t.Run(want, func(t *testing.T) {
			tree := newTree(t)
			must(t, files.Write(tree.Repo))
			wantError(t, tree.Sync(t.Context()), want)
		})
	}
}

func TestSyncNeverLosesAnEdit(t *testing.T) {
	tree := newTree(t)
	must(t, Files{"pkg/a.txt": "mine\n"}.Write(tree.Dir))

	must(t, Files{"pkg/api/api.go": "package api // changed\n"}.Write(tree.Repo))
	must(t, tree.Sync(t.Context()))
	wantFile(t, tree.Dir, StartupDir+"/api/api.go", "package api // changed\n")

	must(t, Files{onePatch: absent}.Write(tree.Repo))
	wantError(t, tree.Sync(t.Context()), "would lose", "pkg/a.txt")
	pin(t, tree, "v2.0.0", numbers())
	wantError(t, tree.Sync(t.Context()), "would lose", "pkg/a.txt")
	_, err := tree.Rebase(t.Context())
	wantError(t, err, "would lose", "pkg/a.txt")
	wantFile(t, tree.Dir, "pkg/a.txt", "mine\n")
}

func TestSaveRoundTrip(t *testing.T) {
	tree := newTree(t)
	edits := Files{"pkg/a.txt": numbers("<7>", "seven"), "pkg/b.txt": absent, "pkg/new.txt": "no newline"}
	must(t, edits.Write(tree.Dir))
	wantError(t, tree.Save(t.Context(), ""), "no patch owns", "pkg/new.txt", "PATCH=")
	wantError(t, tree.Save(t.Context(), "../x"), "not a name")
	must(t, tree.Save(t.Context(), "0002-two"))
	if left, err := tree.Edits(); err != nil || len(left) > 0 {
		t.Errorf("still unsaved: %v, %v", left, err)
	}

	patches, err := tree.Patches()
	must(t, err)
	if len(patches) != 2 || patches[0].Header != header || !slices.Equal(patches[1].Paths(), []string{"pkg/b.txt", "pkg/new.txt"}) {
		t.Fatalf("got %+v", patches)
	}
	if lines, files := UpstreamLines(patches); lines != 3 || files != 2 {
		t.Errorf("got %d lines in %d files, want 3 in 2", lines, files)
	}
	tree.Dir += "-again"
	must(t, tree.Sync(t.Context()))
	for name, want := range edits {
		wantFile(t, tree.Dir, name, want)
	}
}

func TestSaveRefusesEditsToCopies(t *testing.T) {
	tree := newTree(t)
	must(t, Files{StartupDir + "/s.go": "package edited\n"}.Write(tree.Dir))
	wantError(t, tree.Save(t.Context(), "0002-two"), "s.go", "in the checkout instead")
}

func TestRebase(t *testing.T) {
	tree := newTree(t)
	pin(t, tree, "v2.0.0", "new\n"+numbers("<24>", "other"))
	rejects, err := tree.Rebase(t.Context())
	if err != nil || !slices.Equal(rejects, []string{"pkg/a.txt.rej"}) {
		t.Fatalf("got %v, %v", rejects, err)
	}
	wantFile(t, tree.Dir, "pkg/a.txt", "new\n"+numbers("<24>", "other", "<5>", "five"))
	wantError(t, tree.Save(t.Context(), ""), "a.txt.rej")

	mended := "new\n" + numbers("<24>", "other", "<5>", "five", "<25>", "25!")
	must(t, Files{"pkg/a.txt": mended, "pkg/a.txt.rej": absent}.Write(tree.Dir))
	must(t, tree.Save(t.Context(), ""))
	tree.Dir += "-again"
	must(t, tree.Sync(t.Context()))
	wantFile(t, tree.Dir, "pkg/a.txt", mended)
}
