package dump

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

type files map[string]string

func (f files) fs() fstest.MapFS {
	all := fstest.MapFS{}
	for name, text := range f {
		all[name] = &fstest.MapFile{Data: []byte(text), Mode: 0o644}
	}
	return all
}

func (f files) tar() string {
	var out strings.Builder
	w := tar.NewWriter(&out)
	must(0, errors.Join(w.AddFS(f.fs()), w.Close()))
	return out.String()
}

func (f files) zip() string {
	var out strings.Builder
	w := zip.NewWriter(&out)
	must(0, errors.Join(w.AddFS(f.fs()), w.Close()))
	return out.String()
}

// eachForm reads the files in every way that people send them.
func eachForm(t *testing.T, f files, check func(t *testing.T, b *Bundle, err error)) {
	for form, packed := range map[string]string{"folder": "", "tar": f.tar(), "tar.gz": zipped(f.tar()), "zip": f.zip(), "zip of tar.gz": files{"b.tgz": zipped(f.tar())}.zip()} {
		t.Run(form, func(t *testing.T) {
			path, b := filepath.Join(t.TempDir(), "sent"), &Bundle{}
			if packed == "" {
				must(0, os.CopyFS(path, f.fs()))
			} else {
				must(0, os.WriteFile(path, []byte(packed), 0o600))
				piped := &Bundle{}
				check(t, piped, piped.Add(t.Context(), "pipe", io.MultiReader(strings.NewReader(packed))))
			}
			check(t, b, b.AddPath(t.Context(), path))
		})
	}
}

// bundle has the layouts of troubleshoot and of must-gather, and what else lies about in them.
var bundle = files{
	"b/cluster-resources/pods/shop.json":          asJSON(listOf("", podNamed("a"))),
	"b/cluster-resources/deployments/shop.json":   `[{"metadata": {"name": "web", "uid": "1"}}]`,
	"b/namespaces/shop/pods/b/b.yaml":             podNamed("b"),
	"b/namespaces/shop/core/events.yaml.gz":       zipped("apiVersion: v1\nitems: null\nkind: EventList\n"),
	"b/cluster-resources/pods-errors.json":        `["forbidden"]`,
	"b/cluster-resources/pods/logs/shop/a/a.log":  "{",
	"b/cluster-resources/pods/._shop.json":        "\x00\x05",
	"b/cluster-resources/auth-cani-list/a.json":   `[{"verbs": ["*"]}]`,
	"b/cluster-resources/services/shop.json":      `{"kind": "ServiceList", "items": [{"metadata": {"ownerReferences": [{"kind": "Pod"`,
	"b/cluster-resources/custom-resources/a.yaml": "- apiVersion: a.io/v1\n  kind: A\n  metadata: 3\n",
	"b/etcd_info/events.json":                     `{"members": 3}`,
	"b/chart/templates/deployment.yaml":           "kind: Deployment\nmetadata:\n  name: {{ .Name }}: x\n",
	"b/metrics.tar.gz":                            "not an archive",
	"b/huge.json":                                 `{"a": "` + strings.Repeat("x", MaxObjectBytes/16) + `"}`,
}

func TestBundles(t *testing.T) {
	eachForm(t, bundle, func(t *testing.T, b *Bundle, err error) {
		var got []string
		for _, obj := range b.Objects {
			got = append(got, obj.GetObjectKind().GroupVersionKind().Kind+"/"+obj.(metav1.Object).GetName())
		}
		if slices.Sort(got); err != nil || !slices.Equal(got, []string{"Deployment/web", "Pod/a", "Pod/b"}) || len(b.LeftOut) < 7 {
			t.Errorf("got %q and %v, leaving out %q", got, err, b.LeftOut)
		}
	})
}

func TestABrokenFileOfPodsIsAnError(t *testing.T) {
	pods := asJSON(listOf("", podNamed("c"), podNamed("d")))
	for name, text := range map[string]string{
		"b/cluster-resources/pods/cut.json": pods[:len(pods)-80],
		"b/namespaces/x/core/pods.yaml":     "",
		"b/namespaces/x/pods/c/c.yaml":      "Error from server (Forbidden)",
		"b/any-name.yaml":                   strings.Split(listOf("", podNamed("c")), "kind: List")[0],
		"b/absurd.json":                     podWith(maxContainers + 1),
	} {
		f := maps.Clone(bundle)
		f[name] = text
		eachForm(t, f, func(t *testing.T, _ *Bundle, err error) {
			if err == nil || !strings.Contains(err.Error(), name+": ") {
				t.Errorf("%s: got %v", name, err)
			}
		})
	}
}

func TestBadArchives(t *testing.T) {
	var vast bytes.Buffer
	must(0, tar.NewWriter(&vast).WriteHeader(&tar.Header{Name: "core.log", Size: maxPassedOver + 1}))
	blank := files{"pods.yaml": podNamed("a") + strings.Repeat(" ", 2*MaxObjectBytes)}
	packed := zipped(bundle.tar())
	for want, inputs := range map[string][]string{
		"was cut short":                {packed[:len(packed)/2], packed[:len(packed)-4], bundle.zip()[:500]},
		"has no saved output":          {files{"a.log": "x"}.zip(), files{"a.json": "3"}.tar()},
		"pods.yaml: it unpacks to":     {zipped(blank.tar()), blank.zip()},
		"holds more than the limit of": {zipped(vast.String())},
	} {
		for i, input := range inputs {
			if _, err := read(t.Context(), strings.NewReader(input)); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("input %d: got %v, want %q", i, err, want)
			}
		}
	}
}
