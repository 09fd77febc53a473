package why

import (
	"bytes"
	"encoding/json"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"github.com/google/go-cmp/cmp"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

func newOptions(files ...string) (o *Options, in, out, errOut *bytes.Buffer) {
	streams, in, out, errOut := genericiooptions.NewTestIOStreams()
	return &Options{IOStreams: streams, Config: genericclioptions.NewConfigFlags(false), Files: files}, in, out, errOut
}

const shop = "testdata/shop.yaml"

func TestText(t *testing.T) {
	const lacksEvents = "note: the input has no events, nodes, so a cause may be missing from this answer\n"
	for name, test := range map[string]struct {
		args, namespace, selector string
		code                      int
		out, errOut               string
	}{
		"overview": {code: 4, errOut: lacksEvents, out: `NAMESPACE   NAME             VERDICT   PODS   LASTED   REASON           MESSAGE
shop        deployment/web   Act       1               SecretNotFound   container "main" needs Secret "db", which does not exist (+1 more)
shop        pod/new          Wait      1               StillStarting    the pod is waiting for the scheduler

1 of 3 workloads fine.
`},
		"details": {args: "deploy/web", namespace: "shop", code: 4, out: `deployment/web: Act: SecretNotFound: container "main" needs Secret "db", which does not exist
  Problem: ContainerStartBlocked (Blocked)
  Affects: 1 pod, seen on pod/web-5d9-a
  Fix:     Create the Secret in the pod's namespace, or correct its name.
  Run:     kubectl get secrets --namespace=shop
  Docs:    https://github.com/podstartup/podstartup/blob/main/docs/reasons.md#secretnotfound
  Also:    1 pod: InsufficientResources: 0/1 nodes are available: 1 Insufficient cpu (inferred)
`},
		"wait": {args: "pods", namespace: "shop", selector: "!app", code: 3, errOut: strings.Replace(lacksEvents, ", nodes", "", 1), out: `NAME      VERDICT   PODS   LASTED   REASON          MESSAGE
pod/new   Wait      1               StillStarting   the pod is waiting for the scheduler

0 of 1 workload fine.
`},
		"fine":    {args: "po done", out: "pod/done in tools: Fine\n"},
		"nothing": {namespace: "tools", selector: "a=b", errOut: "No workloads found in namespace \"tools\".\n"},
	} {
		t.Run(name, func(t *testing.T) {
			o, _, out, errOut := newOptions(shop)
			o.Config.Namespace, o.Selector = &test.namespace, test.selector
			if code, err := o.Run(t.Context(), strings.Fields(test.args)); code != test.code || err != nil {
				t.Errorf("got exit code %d, %v", code, err)
			}
			if diff := cmp.Diff([]string{test.out, test.errOut}, []string{out.String(), errOut.String()}); diff != "" {
				t.Errorf("(-want +got):\n%s", diff)
			}
		})
	}
}

// The schema is a contract: a change to this text needs a new version, unless it only adds.
func TestSchema(t *testing.T) {
	const want = `apiVersion: why.podstartup.io/v1alpha1
items:
- blocker:
    class: Transient
    fix: Wait for room or a new node, or lower the requests.
    inferred: true
    message: '0/1 nodes are available: 1 Insufficient cpu'
    pods: 1
    problem: SchedulingBlocked
    reason: InsufficientResources
    source:
      kind: Pod
      name: web-5d9-b
      namespace: shop
    steps:
    - command: kubectl describe pod/web-5d9-b --namespace=shop
      type: RunCommand
    - type: ReadDocs
      url: https://github.com/podstartup/podstartup/blob/main/docs/reasons.md#insufficientresources
  object:
    kind: Pod
    name: web-5d9-b
    namespace: shop
  verdict: Wait
kind: Report
lacked:
- events
- nodes
verdict: Wait
`
	for _, format := range []string{"json", "yaml"} {
		o, _, out, _ := newOptions(shop)
		o.Output = format
		if _, err := o.Run(t.Context(), []string{"Pods.v1./web-5d9-b"}); err != nil {
			t.Fatal(err)
		}
		got, err := yaml.JSONToYAML(out.Bytes())
		if diff := cmp.Diff(want, string(got)); diff != "" || err != nil || json.Valid(out.Bytes()) != (format == "json") {
			t.Errorf("%s: %v (-want +got):\n%s", format, err, diff)
		}
	}
}

func TestErrors(t *testing.T) {
	for want, test := range map[string]struct {
		args   string
		change func(*Options)
	}{
		"deployment/api not found":               {args: "deploy/api"},
		`the input has no type "web"`:            {args: "web"},
		`"pod" is not TYPE/NAME`:                 {args: "pod deploy/web"},
		`"deploy/" is not TYPE/NAME`:             {args: "deploy/"},
		"either a name or --selector":            {"deploy/web", func(o *Options) { o.Selector = "a" }},
		"--selector: ":                           {change: func(o *Options) { o.Selector = "a in" }},
		`--output: "xml"`:                        {change: func(o *Options) { o.Output = "xml" }},
		`nothing of namespace "other"`:           {change: func(o *Options) { o.Config.Namespace = new("other") }},
		`--for: "done"`:                          {change: func(o *Options) { o.For = "done" }},
		"a Deployment never completes":           {"deploy/web", func(o *Options) { o.For = "complete" }},
		"cannot be negative":                     {change: func(o *Options) { o.Grace = -1 }},
		"need a cluster":                         {change: func(o *Options) { o.Watch = true }},
		"absent.yaml: no such file or directory": {change: func(o *Options) { o.Files = []string{shop, "absent.yaml"} }},
		"the folder has no saved output":         {change: func(o *Options) { o.Files = []string{t.TempDir()} }},
		"standard input: the input is empty":     {change: func(o *Options) { o.Files = []string{"-"} }},
		"the input has no pods or workloads": {change: func(o *Options) {
			o.Files, o.In = []string{"-"}, strings.NewReader(`{"apiVersion": "v1", "kind": "Service"}`)
		}},
	} {
		o, _, out, _ := newOptions(shop)
		if test.change != nil {
			test.change(o)
		}
		if code, err := o.Run(t.Context(), strings.Fields(test.args)); code != ExitError || err == nil || !strings.Contains(ErrorLine(err), want) || out.Len() > 0 {
			t.Errorf("want %q, got exit code %d, %v and %q", want, code, err, out)
		}
	}
}

func TestControlCharactersAreEscaped(t *testing.T) {
	pod := strings.ReplaceAll(`{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "X", "namespace": "X"},
		"status": {"phase": "Pending", "conditions": [{"type": "FailedToStartup", "status": "True", "reason": "X", "message": "X"}]}}`,
		"X", `a\u001b[2J\r\t\u007f\u009b\u202e`)
	for _, format := range []string{"", "wide", "json", "yaml"} {
		o, in, out, _ := newOptions("-")
		in.WriteString(pod)
		o.Output = format
		code, err := o.Run(t.Context(), nil)
		if code != ExitAct || strings.ContainsFunc(out.String(), func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
			t.Errorf("-o %q: exit code %d, %v: %q", format, code, err, out)
		}
	}
}

func TestColourKeepsColumns(t *testing.T) {
	o, _, out, _ := newOptions(shop)
	q := &question{}
	report, err := o.answer(t.Context(), q)
	if err != nil {
		t.Fatal(err)
	}
	render := func(colour bool) string {
		out.Reset()
		p := o.printer(q)
		if p.colour = colour; p.print(report) != nil {
			t.Fatal("printing failed")
		}
		return out.String()
	}
	uncolour := strings.NewReplacer("\x1b[31m", "", "\x1b[33m", "", "\x1b[39m", "", "\x1b[0m", "")
	if coloured := render(true); !strings.Contains(coloured, "\x1b[31mAct") || uncolour.Replace(coloured) != render(false) {
		t.Errorf("got %q", coloured)
	}
}

func TestCommandsGoToTheSameCluster(t *testing.T) {
	o, _, _, _ := newOptions()
	o.Config.Context = new("my $ctx")
	steps := []diagnose.Step{{Command: "kubectl get secrets"}, {URL: "u"}}
	o.aimCommands(newReport([]diagnose.Diagnosis{{Blocker: &diagnose.Blocker{Steps: steps}}, {}}))
	if diff := cmp.Diff([]diagnose.Step{{Command: "kubectl get secrets --context='my $ctx'"}, {URL: "u"}}, steps); diff != "" {
		t.Error(diff)
	}
}

func TestFolder(t *testing.T) {
	saved, err := os.ReadFile(shop)
	if err != nil {
		t.Fatal(err)
	}
	files := fstest.MapFS{
		"shop/pods.YAML": {Data: saved}, "shop/._pods.yaml": {Data: []byte{0, 5}}, "shop/web/logs.txt": {Data: []byte("{")},
		"values.yaml": {Data: []byte("replicas: 3\n")},
	}
	ask := func() (int, string, error) {
		dir := t.TempDir()
		if err := os.CopyFS(dir, files); err != nil {
			t.Fatal(err)
		}
		o, _, _, errOut := newOptions(dir)
		code, err := o.Run(t.Context(), []string{"deploy/web"})
		return code, errOut.String(), err
	}
	if code, notes, err := ask(); code != ExitAct || strings.Count(notes, "left out") != 1 || !strings.Contains(notes, "values.yaml") {
		t.Errorf("got exit code %d, %v, %q", code, err, notes)
	}
	files["shop/events.json"] = &fstest.MapFile{Data: []byte(`{"items": [`)}
	if _, _, err := ask(); err == nil || !strings.Contains(err.Error(), "events.json: the JSON ends too early") {
		t.Errorf("a broken file gives %v", err)
	}
}

func TestAPodThatIsGone(t *testing.T) {
	o, in, _, _ := newOptions(shop, "-")
	in.WriteString(`{"apiVersion": "v1", "kind": "Event", "involvedObject": {"kind": "Pod", "namespace": "shop", "name": "old"},
		"reason": "FailedToStartup", "message": "SecretNotFound: it needs one"}`)
	o.Config.Namespace = new("shop")
	const want = `pod/old not found in namespace "shop"; its events say SecretNotFound: it needs one`
	if code, err := o.Run(t.Context(), []string{"pod/old"}); code != ExitError || err.Error() != want {
		t.Errorf("got exit code %d, %v", code, err)
	}
}

func TestCompletesTypes(t *testing.T) {
	o, _, _, _ := newOptions()
	if diff := cmp.Diff([]string{"daemonset", "deployment"}, o.CompleteArgs(t.Context(), nil, "d")); diff != "" {
		t.Error(diff)
	}
}
