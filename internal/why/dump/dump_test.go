package dump

import (
	"bufio"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

const podYAML = `apiVersion: v1
kind: Pod
metadata:
  managedFields:
  - manager: kubectl
  name: NAME
spec:
  containers:
  - command:
    - sleep
    env:
    - name: A

      value: b
    image: app
    name: main
status:
  message: |
    é
    ---
    items:
    - env:
        x

    # kept
  phase: Pending
`

func podNamed(name string) string { return strings.Replace(podYAML, "NAME", name, 1) }

func listOf(indent string, docs ...string) string {
	text := "apiVersion: v1\nitems:\n"
	for _, doc := range docs {
		text += indent + "- " + strings.ReplaceAll(strings.TrimSuffix(doc, "\n"), "\n", "\n  "+indent) + "\n"
	}
	return text + "kind: List\nmetadata:\n  resourceVersion: \"\"\n"
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(ctx context.Context, in io.Reader) ([]runtime.Object, error) {
	var b Bundle
	err := b.Add(ctx, "input", in)
	return b.Objects, err
}

func asJSON(text string) string { return string(must(yaml.YAMLToJSON([]byte(text)))) }

func zipped(text string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	must(io.WriteString(w, text))
	must(0, w.Close())
	return out.String()
}

// logs has another container's marker, and a last line that is long and not ended.
var logs = "==== START logs for container main of pod ns/a ====\n---\n{\"kind\": \"Pod\"}\n==== END logs for container b of pod ns/a ====\n" +
	strings.Repeat("x", bufferSize-20) + "==== END logs for container main of pod ns/a ====\n"

func TestForms(t *testing.T) {
	a, b := podNamed("a"), podNamed("b")
	list := listOf("", a, b)
	untyped := strings.NewReplacer(`"apiVersion":"v1","kind":"Pod",`, "").Replace(asJSON(a) + "," + asJSON(b))
	const kind = "apiVersion: v1\nkind: Pod\n"
	typed := strings.Replace(listOf("", strings.TrimPrefix(a, kind), strings.TrimPrefix(b, kind)), "kind: List", "kind: PodList", 1)
	forms := map[string]string{
		"list":              list,
		"indented list":     listOf("  ", a, b),
		"documents":         "# saved\n---\n" + a + "--- # next\n" + b + "...\n---\n",
		"appended":          a + b,
		"appended lists":    listOf("", a) + listOf("") + listOf("", b),
		"bare sequence":     list[strings.Index(list, "- "):strings.Index(list, "kind: List")],
		"flow items":        "apiVersion: v1\nkind: List\nitems: [" + asJSON(a) + "," + asJSON(b) + "]\n",
		"kyaml":             "---\n" + asJSON(list),
		"Markdown":          "```yaml\n" + list + "```\n",
		"anchor":            strings.NewReplacer("- sleep", "- &x app", "image: app", "image: *x").Replace(list),
		"JSON list":         asJSON(list),
		"JSON stream":       "\n" + asJSON(a) + "\n" + asJSON(b),
		"JSON array":        "[" + asJSON(a) + "," + asJSON(b) + "]",
		"typed YAML list":   typed,
		"kind after items":  asJSON(typed),
		"nested lists":      listOf("", listOf("", a), b),
		"dump in YAML":      listOf("", a) + logs + "---\n" + listOf("", b) + logs,
		"dump in JSON":      asJSON(listOf("", a)) + "\n" + logs + logs + asJSON(listOf("", b)) + "\n" + logs,
		"API server's list": `{"kind":"PodList","apiVersion":"v1","items":[` + untyped + `]}`,
	}
	utf16 := func(order unicode.Endianness, bom unicode.BOMPolicy) func(string) string {
		return func(text string) string { return must(unicode.UTF16(order, bom).NewEncoder().String(text)) }
	}
	encodings := map[string]func(string) string{
		"plain":           func(text string) string { return text },
		"CRLF":            func(text string) string { return strings.ReplaceAll(text, "\n", "\r\n") },
		"gzip":            zipped,
		"BOM":             func(text string) string { return "\ufeff" + text },
		"UTF-16LE":        utf16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":        utf16(unicode.BigEndian, unicode.UseBOM),
		"UTF-16 unmarked": utf16(unicode.LittleEndian, unicode.IgnoreBOM),
	}
	var want []*v1.Pod
	for _, name := range []string{"a", "b"} {
		want = append(want, &v1.Pod{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Spec:       v1.PodSpec{Containers: []v1.Container{{Name: "main", Image: "app"}}},
			Status:     v1.PodStatus{Phase: v1.PodPending, Message: "é\n---\nitems:\n- env:\n    x\n\n# kept\n"},
		})
	}
	for form, text := range forms {
		for encoding, encode := range encodings {
			objects, err := read(t.Context(), strings.NewReader(encode(text)))
			var got []*v1.Pod
			for _, obj := range objects {
				pod := obj.(*v1.Pod)
				pod.TypeMeta = metav1.TypeMeta{}
				got = append(got, pod)
			}
			slices.SortFunc(got, func(a, b *v1.Pod) int { return strings.Compare(a.Name, b.Name) })
			if diff := cmp.Diff(want, got); err != nil || diff != "" {
				t.Errorf("%s, %s: error %v (-want +got):\n%s", form, encoding, err, diff)
			}
		}
	}
}

func TestBadInput(t *testing.T) {
	list := listOf("", podNamed("a"), podNamed("b"))
	for _, test := range []struct{ input, want string }{
		{"", "the input is empty"},
		{"# nothing\n---\n", "the input is empty"},
		{"NAME   READY\nweb    0/1\n", "line 1 starts a table of kubectl get"},
		{zipped(list)[:60], "unpacking it: unexpected EOF"},
		{"PK\x03\x04", "the archive is broken"},
		{zipped(strings.Repeat("\x00", 257) + "ustar"), "the archive is broken"},
		{list + strings.Split(logs, "==== END")[0], "the middle of a container's log"},
		{list + logs + "---\na: b: c\n", "the object at line 64"},
		{"apiVersion: apps/v1\nkind: DaemonSet\nmetadata: {name: web}\nstatus: {numberReady: 0}\n", `DaemonSet "web" has no status`},
		{strings.ReplaceAll(list, "  ", "\t"), "line 4 is indented with a tab"},
		{strings.ReplaceAll(list, ": ", ":\u00a0"), "line 1 has a no-break space"},
		{"a: b\n", "lacks apiVersion or kind"},
		{"apiVersion: v1\nkind: Pod\nmetadata: {name: web}\n", `Pod "web" has no status`},
		{"apiVersion: apps/v1\nkind: Deployment\nmetadata: {name: web, creationTimestamp: null}\nstatus: {}\n", `Deployment "web" has no status`},
		{"apiVersion: v1\nkind: Pod\nspec: 3\n", "not a valid Pod"},
		{strings.ReplaceAll(list, "image: app", "image: a: b"), "the object at line 3: not valid YAML: its line 15"},
		{strings.Split(list, "kind: List")[0], "cut short"},
		{asJSON(list)[:200], "cut short"},
		{`{"items": [}`, "not valid JSON"},
		{`{"items": 3}`, `"items" is not a list`},
		{`[1]`, "object 1: not a Kubernetes object"},
	} {
		if _, err := read(t.Context(), strings.NewReader(test.input)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q: got %v, want %q", test.input, err, test.want)
		}
	}
}

// endless repeats a text for ever.
type endless string

func (e endless) Read(p []byte) (int, error) {
	return copy(p, strings.Repeat(string(e), max(len(p)/len(e), 1))), nil
}

func podWith(containers int) string {
	return `{"apiVersion":"v1","kind":"Pod","status":{"phase":"Pending"},"spec":{"containers":[{}` + strings.Repeat(",{}", containers-1) + "]}}"
}

func TestLimits(t *testing.T) {
	sparse := must(os.Create(filepath.Join(t.TempDir(), "large")))
	defer sparse.Close()
	if err := sparse.Truncate(2 << 20); err != nil {
		t.Fatal(err)
	}
	for name, test := range map[string]struct {
		in    io.Reader
		limit int64
		want  error
	}{
		"large file":      {sparse, 1 << 20, errTooLarge},
		"large stream":    {endless("\n"), 1 << 20, errTooLarge},
		"cut mid-line":    {io.MultiReader(strings.NewReader(podNamed("a")+"---\na: "), endless("x")), 1 << 20, errTooLarge},
		"aliases":         {strings.NewReader("a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 4000) + "]\n"), MaxBytes, errAliases},
		"many aliases":    {strings.NewReader(strings.Repeat(podNamed("a")+"a: &a "+strings.Repeat("x", 2000)+"\nb: ["+strings.Repeat("*a,", 500)+"]\n", 50)), MaxBytes, errAliases},
		"nested lists":    {strings.NewReader(strings.Repeat(`{"apiVersion":"v1","kind":"List","items":[`, 3000) + strings.Repeat("]}", 3000)), MaxBytes, errTooDeep},
		"gzip bomb":       {strings.NewReader(zipped(strings.Repeat("\n", 2*MaxObjectBytes))), MaxBytes, errUnpacked},
		"many containers": {strings.NewReader(podWith(maxContainers + 1)), MaxBytes, errContainers},
		"absurd pod":      {strings.NewReader(podWith(4_000_000)), MaxBytes, errEntries},
		"absurd YAML":     {strings.NewReader("---\n" + podWith(4_000_000)), MaxBytes, errEntries},
		"empty owners":    {strings.NewReader(`{"apiVersion":"v1","kind":"ConfigMap","metadata":{"ownerReferences":[{}` + strings.Repeat(",{}", 300_000) + "]}}"), MaxBytes, errHeld},
		"empty pods":      {strings.NewReader(strings.Repeat(podWith(maxContainers), 700)), MaxBytes, errHeld},
		"endless line":    {endless("x"), MaxBytes, errObjectTooLarge},
		"endless YAML":    {endless("some text\n"), MaxBytes, errObjectTooLarge},
		"endless value":   {io.MultiReader(strings.NewReader(`{"a":"`), endless("x")), MaxBytes, errObjectTooLarge},
	} {
		m := member{in: bufio.NewReader(test.in), size: sizeOf(test.in), budget: &budget{left: test.limit, err: errTooLarge}}
		if _, err := new(Bundle).file(t.Context(), m); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}

func TestOtherKinds(t *testing.T) {
	objects := must(read(t.Context(), strings.NewReader(`apiVersion: v1
kind: Secret
metadata:
  annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}
stringData: {password: hunter2}
`)))
	if kept := string(must(yaml.Marshal(objects))); strings.Contains(kept, "hunter2") {
		t.Errorf("a Secret's value was kept: %s", kept)
	}
	objects = must(read(t.Context(), strings.NewReader(`{"apiVersion": "events.k8s.io/v1", "kind": "Event", "note": "text", "regarding": {"name": "web"}}`)))
	if event, ok := objects[0].(*v1.Event); !ok || event.Message != "text" || event.InvolvedObject.Name != "web" {
		t.Errorf("got %+v", objects[0])
	}
}

func TestTypedListsOfOtherKinds(t *testing.T) {
	objects := must(read(t.Context(), strings.NewReader(`apiVersion: apps/v1
items:
- metadata: {name: agent}
  status: {numberReady: 1}
kind: DaemonSetList
---
apiVersion: v1
items:
- reason: Failed
kind: EventList
`)))
	if got := fmt.Sprintf("%T %T", objects[0], objects[len(objects)-1]); len(objects) != 2 || !strings.Contains(got, "DaemonSet") || !strings.Contains(got, "Event") {
		t.Errorf("got %s", got)
	}
}

// FuzzRead wants no panic, and the same objects however the bytes arrive.
func FuzzRead(f *testing.F) {
	list := listOf("", podNamed("a"), podNamed("b"))
	for _, seed := range []string{list, asJSON(list), zipped(list), "a: &a [*a]\n", list + "==== START logs for container a\nx==== END logs for container a\n"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		readAll := func(in io.Reader) (all []string, ok bool) {
			objects, err := read(t.Context(), in)
			diagnose.NewIndex(&diagnose.Snapshot{Objects: objects}).Select(diagnose.Query{})
			for _, obj := range objects {
				all = append(all, string(must(json.Marshal(obj))))
			}
			slices.Sort(all)
			return all, err == nil
		}
		want, wantOK := readAll(strings.NewReader(text))
		if got, ok := readAll(iotest.OneByteReader(strings.NewReader(text))); ok != wantOK || !slices.Equal(got, want) {
			t.Errorf("whole: %v %q; byte by byte: %v %q", wantOK, want, ok, got)
		}
	})
}
