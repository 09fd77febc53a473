package why

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// The files were written after public bug reports and other projects' source. Their right answers are model-labelled.
func TestSavedCases(t *testing.T) {
	wants := map[string]string{
		"acr-tag-absent":                  `^Act: ImageUnavailable: .*does not have`,
		"crio-unknown-authority":          `^Act: ImageUnavailable: .*signed by unknown authority`,
		"daemon-set-wants-no-node":        `^Fine: it wants no pod`,
		"flux-build-failed":               `^Wait: ResourceNotReady: .*BuildFailed.*no such file`,
		"gke-scale-up":                    `^Wait: .*adding a node.*gk3-demo`,
		"guard-multi-attach-old-pod-ends": `^Wait: .*until it ends`,
		"image-mended-on-v1.32":           `^Wait: .*has a new image`,
		"karpenter-nominates-a-few":       `^Wait: .*adding a node`,
		"kueue-resource-not-covered":      `^Act: QuotaExceeded: .*cpu unavailable`,
		"linux-pod-on-windows":            `^Act: ImageUnavailable: .*windows/amd64`,
		"multi-attach-rollout":            `^Act: .*old pod "web-5b8d84684b-k7tzn"`,
		"ray-job-failed":                  `^Act: ResourceFailed: .*exit code 2`,
		"scale-up-in-backoff":             `^Wait: .*in backoff.*out of resources`,
		"webhook-says-transient":          `^Wait: `,
	}
	files, err := os.ReadDir("testdata/saved")
	if err != nil || len(files) != len(wants) {
		t.Fatalf("want %d files, got %d, %v", len(wants), len(files), err)
	}
	for name, want := range wants {
		o, _, out, _ := newOptions(filepath.Join("testdata", "saved", name+".jsonl"))
		o.Output = "json"
		var report Report
		if _, err := o.Run(t.Context(), nil); err != nil || json.Unmarshal(out.Bytes(), &report) != nil {
			t.Fatalf("%s: %v: %s", name, err, out)
		}
		for _, d := range report.Items {
			if d.Verdict != report.Verdict {
				continue
			}
			if _, got, _ := strings.Cut(o.printer(&question{}).summary(d), ": "); !regexp.MustCompile(want).MatchString(got) {
				t.Errorf("%s: want %s, got %s", name, want, got)
			}
		}
	}
}

func TestAStatusThatCannotBeReadIsNotLeftOut(t *testing.T) {
	o, in, out, _ := newOptions("-")
	in.WriteString(`{"apiVersion": "example.com/v1", "kind": "Flow", "metadata": {"name": "f"}, "status": {"steps": 3}}`)
	if code, err := o.Run(t.Context(), nil); code != ExitFine || !strings.Contains(out.String(), "flow.example.com/f: "+string(diagnose.Fine)+": it owns no pods, and its status follows no known convention") {
		t.Errorf("got exit code %d, %v: %s", code, err, out)
	}
}

func TestErrorsAboutInputNameTheCause(t *testing.T) {
	const pod = "apiVersion: v1\nkind: Pod\nmetadata: {name: p, labels: {hash: 1e999999999x}}\nstatus: {phase: Pending}\n"
	asks := func(cpu string) string {
		return pod + "spec: {containers: [{name: a, resources: {requests: {cpu: '" + cpu + "'}}}]}\n"
	}
	for input, want := range map[string]string{
		"Name:         web\nNamespace:    shop\nLabels:       a=b\n              c=d\n": "line 1 starts the output of kubectl describe",
		"NAME   READY   STATUS\nweb    0/1     Pending\n":                               "line 1 starts a table of kubectl get",
		"$ kubectl get pod p -o yaml\n" + pod:                                           "line 1 is a shell's prompt",
		"\nme@host:~$ kubectl get pod p -o json\n{}":                                    "line 2 is a shell's prompt",
		asks("1e999999999"):  `requests has the amount "1e999999999"`,
		asks("1e-999999999"): `requests has the amount "1e-999999999"`,
		asks("1e3"):          "",
	} {
		o, in, _, _ := newOptions("-")
		in.WriteString(input)
		if _, err := o.Run(t.Context(), nil); (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v for\n%s", want, err, input)
		}
	}
}

func TestATerminationMessageIsShownOnlyWithLogs(t *testing.T) {
	const pod = `{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "p"}, "spec": {"nodeName": "n", "containers": [{"name": "main"}]},
		"status": {"phase": "Failed", "containerStatuses": [{"name": "main", "state": {"terminated": {"exitCode": 1, "message": "no table\n\u001b[2Jpassword=hunter2"}}}]}}`
	const want = "  The termination message of container \"main\":\n    | no table\n    | \\x1b[2Jpassword=...\n"
	for _, logs := range []bool{false, true} {
		o, in, out, _ := newOptions("-")
		in.WriteString(pod)
		o.Logs = logs
		if _, err := o.Run(t.Context(), []string{"pod/p"}); err != nil || strings.Contains(out.String(), want) != logs || strings.Contains(out.String(), "no table") != logs {
			t.Errorf("--logs=%t: got %v: %s", logs, err, out)
		}
	}
}
