package kubetree

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/task"
)

const onePatch = patchDir + "/0001-Change-five.patch"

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
	must(t, Files{
		"pkg/api/api.go":           "package api\n",
		"pkg/kubelet/startup/s.go": "package startup\n\nimport (\n\t_ \"" + task.Module + "/pkg/api\"\n\t_ \"k8s.io/api\"\n)\n",
	}.Write(repo))
	must(t, tree.Sync(t.Context()))
	must(t, Files{"pkg/a.txt": numbers("<5>", "five", "<25>", "25!")}.Write(tree.Dir))
	must(t, tree.Git().Run(t.Context(), "commit", "--all", "--message", "Change five\n\nBecause."))
	must(t, tree.Save(t.Context(), ""))
	return tree
}

func pin(t *testing.T, tree *Tree, version, a string) {
	t.Helper()
	tree.Upstream = task.ModuleInfo{Version: version, Dir: filepath.Join(tree.Repo, "mod@"+version)}
	must(t, Files{"pkg/a.txt": a, "pkg/b.txt": "b\n", licenceFile: "// Licence.\n"}.Write(tree.Upstream.Dir))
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
	if got, err := Read(dir, name); got[name] != want {
		t.Fatalf("%s: got %q, %v, want %q", name, got[name], err, want)
	}
}

func remove(t *testing.T, dir string, names ...string) {
	t.Helper()
	for _, name := range names {
		must(t, os.Remove(filepath.Join(dir, name)))
	}
}

// again returns the tree that a fresh clone would get.
func again(t *testing.T, tree *Tree) *Tree {
	t.Helper()
	fresh := &Tree{Repo: tree.Repo, Upstream: tree.Upstream, Dir: tree.Dir + "-again"}
	must(t, fresh.Sync(t.Context()))
	return fresh
}

func TestSyncPatchesAndCopies(t *testing.T) {
	tree := again(t, newTree(t))
	wantFile(t, tree.Dir, "pkg/a.txt", numbers("<5>", "five", "<25>", "25!"))
	wantFile(t, tree.Dir, StartupDir+"/api/api.go", "// Licence.\n\npackage api\n")
	wantFile(t, tree.Dir, StartupDir+"/s.go", "// Licence.\n\npackage startup\n\nimport (\n\t_ \"k8s.io/kubernetes/pkg/kubelet/startup/api\"\n\t_ \"k8s.io/api\"\n)\n")

	remove(t, tree.Repo, onePatch, "pkg/api/api.go")
	must(t, tree.Sync(t.Context()))
	wantFile(t, tree.Dir, "pkg/a.txt", numbers())
	wantFile(t, tree.Dir, StartupDir+"/api/api.go", "")
}

func TestAnInexactPatchIsRefused(t *testing.T) {
	for want, upstream := range map[string]string{
		"make patches": numbers("<15>", "<15>\nnew"),
		"make rebase":  numbers("<24>", "other"),
	} {
		t.Run(want, func(t *testing.T) {
			tree := newTree(t)
			pin(t, tree, "v2.0.0", upstream)
			for range 2 {
				wantError(t, tree.Verify(t.Context()), filepath.Base(onePatch), want)
			}
		})
	}
}

func TestSyncRefusesBadInput(t *testing.T) {
	for want, files := range map[string]Files{
		"0002-two.patch does not apply": {patchDir + "/0002-two.patch": "Only a header\n"},
		"not copied into Kubernetes":    {"pkg/api/api.go": "package api\n\nimport _ \"" + task.Module + "/pkg/diagnose\"\n"},
	} {
		t.Run(want, func(t *testing.T) {
			tree := newTree(t)
			before, err := Read(tree.Repo, "pkg/api/api.go")
			must(t, err)
			must(t, files.Write(tree.Repo))
			wantError(t, tree.Sync(t.Context()), want)

			must(t, os.RemoveAll(filepath.Join(tree.Repo, patchDir, "0002-two.patch")))
			must(t, before.Write(tree.Repo))
			must(t, tree.Sync(t.Context()))
		})
	}
}

func TestSyncNeverLosesAnEdit(t *testing.T) {
	for _, committed := range []bool{false, true} {
		tree := newTree(t)
		must(t, Files{"pkg/a.txt": "mine\n"}.Write(tree.Dir))
		if committed {
			must(t, tree.Git().Run(t.Context(), "commit", "--all", "--message", "Mine"))
		}

		must(t, Files{"pkg/api/api.go": "package api // changed\n"}.Write(tree.Repo))
		must(t, tree.Sync(t.Context()))
		wantFile(t, tree.Dir, StartupDir+"/api/api.go", "// Licence.\n\npackage api // changed\n")

		remove(t, tree.Repo, onePatch)
		wantError(t, tree.Sync(t.Context()), "would lose", "pkg/a.txt")
		pin(t, tree, "v2.0.0", numbers())
		wantError(t, tree.Sync(t.Context()), "would lose", "pkg/a.txt")
		_, err := tree.Rebase(t.Context())
		wantError(t, err, "would lose", "pkg/a.txt")
		wantFile(t, tree.Dir, "pkg/a.txt", "mine\n")
	}
}

func TestAnUnknownFolderIsKept(t *testing.T) {
	tree := newTree(t)
	must(t, Files{"mine.txt": "mine\n"}.Write(tree.Dir+"-again"))
	kept, err := filepath.Glob(again(t, tree).Dir + ".*/mine.txt")
	if err != nil || len(kept) != 1 {
		t.Errorf("got %v, %v", kept, err)
	}
}

func TestSaveRoundTrip(t *testing.T) {
	tree := newTree(t)
	edits := Files{"pkg/a.txt": numbers("<7>", "seven"), "pkg/new.txt": "no newline"}
	must(t, edits.Write(tree.Dir))
	remove(t, tree.Dir, "pkg/b.txt")
	wantError(t, tree.Save(t.Context(), ""), "no one patch owns", "pkg/new.txt", "PATCH=")
	wantError(t, tree.Save(t.Context(), "../x"), "not a name")
	must(t, tree.Save(t.Context(), "0002-two"))
	must(t, Files{"pkg/late_test.go": "late\n"}.Write(tree.Dir))
	must(t, tree.Save(t.Context(), "0001-Change-five"))
	if left, err := tree.Edits(t.Context()); err != nil || len(left) > 0 {
		t.Errorf("still unsaved: %v, %v", left, err)
	}

	patches, err := tree.Patches()
	must(t, err)
	first := patches[filepath.Base(onePatch)]
	if len(patches) != 2 || !strings.Contains(first, "\nBecause.\n") || !strings.Contains(first, "+late") || !strings.Contains(patches["0002-two.patch"], "pkg/b.txt") {
		t.Fatalf("got %+v", patches)
	}
	tree = again(t, tree)
	must(t, tree.Verify(t.Context()))
	edits["pkg/b.txt"] = ""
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
	if err != nil || !slices.Equal(rejects, []string{"pkg/a.txt.0001.rej"}) {
		t.Fatalf("got %v, %v", rejects, err)
	}
	wantFile(t, tree.Dir, "pkg/a.txt", "new\n"+numbers("<24>", "other", "<5>", "five"))
	wantError(t, tree.Save(t.Context(), ""), "a.txt.0001.rej")

	mended := "new\n" + numbers("<24>", "other", "<5>", "five", "<25>", "25!")
	must(t, Files{"pkg/a.txt": mended}.Write(tree.Dir))
	remove(t, tree.Dir, "pkg/a.txt.0001.rej")
	must(t, tree.Save(t.Context(), ""))
	wantFile(t, again(t, tree).Dir, "pkg/a.txt", mended)
	if patch, err := Read(tree.Repo, onePatch); err != nil || !strings.Contains(patch[onePatch], "\nBecause.\n") {
		t.Errorf("the patch lost its message: %v, %v", patch, err)
	}
}

func TestAFileThatTwoPatchesChange(t *testing.T) {
	tree := newTree(t)
	both := []string{"<5>", "five", "<25>", "25!", "<15>", "15!"}
	must(t, Files{"pkg/a.txt": numbers(both...)}.Write(tree.Dir))
	must(t, tree.Git().Run(t.Context(), "commit", "--all", "--message", "Second"))
	must(t, tree.Save(t.Context(), ""))

	must(t, Files{"pkg/a.txt": numbers(append(both, "<0>", "zero")...)}.Write(tree.Dir))
	wantError(t, tree.Save(t.Context(), ""), "no one patch owns", "pkg/a.txt")
	must(t, tree.Save(t.Context(), "0001-first"))
	if patch, err := Read(tree.Repo, onePatch); !strings.Contains(patch[onePatch], "+zero") {
		t.Errorf("the edit is not in the patch that was named: %v, %v", patch, err)
	}

	pin(t, tree, "v2.0.0", numbers("<24>", "other", "<14>", "other"))
	if rejects, err := tree.Rebase(t.Context()); !slices.Equal(rejects, []string{"pkg/a.txt.0001.rej", "pkg/a.txt.0002.rej"}) {
		t.Errorf("got %v, %v, want each patch's rejects", rejects, err)
	}
}
