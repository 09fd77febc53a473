package release

import (
	"archive/zip"
	"bytes"
	"io/fs"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/yaml"
)

func TestPlan(t *testing.T) {
	archives, err := Dist{Version: "v1.2.3", Systems: []string{"windows", "linux", "darwin", "linux"}, Arches: []string{"arm64"}}.plan()
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, a := range archives {
		names = append(names, a.name)
	}
	want := []string{
		"kubectl-why_v1.2.3_linux_arm64.tar.gz",
		"podstartup-controller_v1.2.3_linux_arm64.tar.gz",
		"kubelet_v1.2.3_linux_arm64.tar.gz",
		"kubectl-why_v1.2.3_darwin_arm64.tar.gz",
		"kubectl-why_v1.2.3_windows_arm64.zip",
	}
	if diff := cmp.Diff(want, names); diff != "" {
		t.Error(diff)
	}

	type platform struct{ URI, Bin string }
	var manifest struct {
		Spec struct{ Platforms []platform }
	}
	if err := yaml.Unmarshal([]byte(krewManifest("why", "v1.2.3", "https://example.test", archives)), &manifest); err != nil {
		t.Fatal(err)
	}
	wantPlatforms := []platform{
		{"https://example.test/" + want[0], "kubectl-why"},
		{"https://example.test/" + want[3], "kubectl-why"},
		{"https://example.test/" + want[4], "kubectl-why.exe"},
	}
	if diff := cmp.Diff(wantPlatforms, manifest.Spec.Platforms); diff != "" {
		t.Error(diff)
	}
}

func TestPlanNamesTheBadSetting(t *testing.T) {
	linux, amd64 := []string{"linux"}, []string{"amd64"}
	for _, tc := range []struct {
		dist Dist
		want string
	}{
		{Dist{Version: "1.2.3", Systems: linux, Arches: amd64}, "VERSION"},
		{Dist{Version: "v1.2", Systems: linux, Arches: amd64}, "VERSION"},
		{Dist{Version: "v1.2.3+x", Systems: linux, Arches: amd64}, "VERSION"},
		{Dist{Version: "v1.2.3", Systems: []string{"linux", "macos"}, Arches: amd64}, "DIST_OS"},
		{Dist{Version: "v1.2.3", Systems: linux}, "DIST_ARCH"},
	} {
		if _, err := tc.dist.plan(); err == nil || !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%+v: got %v, want an error about %s", tc.dist, err, tc.want)
		}
	}
}

func TestPackZip(t *testing.T) {
	data, err := pack("a.zip", member{"a.exe", 0o755, []byte("program")})
	if err != nil {
		t.Fatal(err)
	}
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		t.Fatal(err)
	}
	if got, err := fs.ReadFile(reader, "a.exe"); string(got) != "program" {
		t.Errorf("got %q, %v", got, err)
	}
}
