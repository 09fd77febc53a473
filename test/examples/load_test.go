package examples

import (
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podstartup/podstartup/test/cluster"
)

const (
	goodManifest = "apiVersion: v1\nkind: Pod\nmetadata: {name: p}\n"
	goodState    = "description: A pod.\nphase: Running\nconditions: {Ready: \"True\"}\n"
	goodExpect   = goodState + "failedToStartup: {never: true}\n"
)

func TestLoadRefuses(t *testing.T) {
	for name, tc := range map[string]struct{ file, content, want string }{
		"unknown file":          {"fixes.yaml", goodManifest, "unknown file"},
		"no expectation":        {"expect.yaml", "", "expect.yaml"},
		"no manifest":           {"manifest.yaml", "", "needs a manifest.yaml"},
		"misspelt expectation":  {"expect.yaml", goodExpect + "wating: [x]\n", `"wating"`},
		"no verdict":            {"expect.yaml", goodState, "either never or reason"},
		"diagnosis as verdict":  {"expect.yaml", goodState + "failedToStartup: {reason: OutOfMemory}\n", "not a reason of the condition"},
		"unknown why":           {"expect.yaml", goodExpect + "why: Gremlins\n", `"Gremlins"`},
		"unknown need":          {"expect.yaml", goodExpect + "needs: Luck\n", `"Luck"`},
		"unknown route":         {"expect.yaml", "description: A Job.\njob: {condition: Failed, reason: R, route: post}\n", "route"},
		"misspelt pod field":    {"manifest.yaml", goodManifest + "spec: {container: []}\n", "spec.container"},
		"object with namespace": {"fix.yaml", "apiVersion: v1\nkind: Secret\nmetadata: {name: s, namespace: ns}\n", "no namespace"},
		"step with no action":   {"then.yaml", "- {resource: pods, name: p}\n", "step 1"},
	} {
		t.Run(name, func(t *testing.T) {
			files := map[string]string{"manifest.yaml": goodManifest, "expect.yaml": goodExpect}
			files[tc.file] = tc.content
			maps.DeleteFunc(files, func(_, content string) bool { return content == "" })
			dir := t.TempDir()
			for file, content := range files {
				if err := os.WriteFile(filepath.Join(dir, file), []byte(content), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if _, err := Load(dir); err == nil || !strings.Contains(err.Error(), tc.want) {
				t.Errorf("got error %v, want one with %q", err, tc.want)
			}
		})
	}
}

func TestLocalize(t *testing.T) {
	localized := func(name string, index int) *unstructured.Unstructured {
		t.Helper()
		example, err := Named(name)
		if err != nil {
			t.Fatal(err)
		}
		obj, err := (&Run{Example: example, Namespace: "ns", Role: cluster.Stock}).localize(example.Manifest[index])
		if err != nil {
			t.Fatal(err)
		}
		return obj
	}

	selector, _, _ := unstructured.NestedStringMap(localized("node-constraints", 0).Object, "spec", "nodeSelector")
	if want := (map[string]string{"example.com/pool": "absent", cluster.RoleLabel: "stock"}); !maps.Equal(selector, want) {
		t.Errorf("nodeSelector is %v, want %v", selector, want)
	}
	volume := localized("volume-mode-mismatch", 0).GetName()
	claimed, _, _ := unstructured.NestedString(localized("volume-mode-mismatch", 1).Object, "spec", "volumeName")
	if volume != "volume-mode-mismatch.ns" || claimed != volume {
		t.Errorf("the volume is %q and the claim asks for %q", volume, claimed)
	}
	// The kubelet takes two volumes with one handle for the same, with one back-off.
	if handle, _, _ := unstructured.NestedString(localized("csi-stage-secret-missing", 1).Object, "spec", "csi", "volumeHandle"); handle != "csi-stage-secret-missing.ns" {
		t.Errorf("the volume's handle is %q", handle)
	}
	// A class that the run deletes must be its own, and one that it only reads need not be.
	for example, want := range map[string]string{"runtime-class-deleted": "retired.ns", "runtime-handler-missing": "sandboxed"} {
		asked, _, _ := unstructured.NestedString(localized(example, 1).Object, "spec", "runtimeClassName")
		if class := localized(example, 0).GetName(); class != want || asked != want {
			t.Errorf("%s: the class is %q and the pod asks for %q, want %q", example, class, asked, want)
		}
	}
}
