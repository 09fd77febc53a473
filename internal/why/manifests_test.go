package why

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"golang.org/x/text/encoding/unicode"
	authorizationv1 "k8s.io/api/authorization/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	"github.com/podstartup/podstartup/internal/lookup"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

const (
	podManifest = "# Source: shop/pod.yaml\napiVersion: v1\nkind: Pod\nmetadata: {name: p, creationTimestamp: null}\nstatus: {}\n"
	manifests   = "---\napiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData: {word: hunter2}\n---\n# empty\n---\n" + podManifest +
		"---\napiVersion: batch/v1\nkind: Job\nmetadata: {name: j}\n---\napiVersion: batch/v1\nkind: Job\nmetadata: {name: hook, namespace: tools, annotations: {helm.sh/hook: test}}\n"
)

// targetsOf reads the options' input, which must be manifests.
func targetsOf(t *testing.T, o *Options) ([]target, error) {
	t.Helper()
	bundle, piped, err := o.readFiles(t.Context())
	if err != nil {
		return nil, err
	}
	if bundle != nil && o.Kustomize == "" {
		t.Fatalf("it was read as saved output: %+v", bundle.Objects)
	}
	return o.manifestTargets(piped)
}

func TestManifestsNameTheirObjects(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"plain/all.yaml": {Data: []byte(manifests)}, "plain/README.md": {}, "plain/more/pod.yml": {Data: []byte(strings.Replace(podManifest, "name: p", "name: deep", 1))},
		"overlay/pod.yaml": {Data: []byte(podManifest)}, "overlay/kustomization.yaml": {Data: []byte("namePrefix: a-\nnamespace: b\nresources: [pod.yaml]\n")},
	}); err != nil {
		t.Fatal(err)
	}
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(manifests, "\n", "\r\n"))
	if err != nil {
		t.Fatal(err)
	}
	piped := func(text string) func(*Options) {
		return func(o *Options) { o.Files, o.In = []string{"-"}, strings.NewReader(text) }
	}
	const all = "ns/secret/db ns/pod/p ns/job/j tools/job/hook "
	for name, test := range map[string]struct {
		change func(*Options)
		want   string
	}{
		"a pipe":          {piped(manifests), all},
		"from PowerShell": {piped(wide), all},
		"a long pipe":     {piped(podManifest + strings.Repeat("# a comment\n", 100_000) + "---\n" + podManifest + strings.Repeat("# more\n", 100_000) + manifests), "ns/pod/p ns/pod/p " + all},
		"a folder":        {func(o *Options) { o.Files = []string{filepath.Join(dir, "plain")} }, all},
		"and those below": {func(o *Options) { o.Files, o.Recursive = []string{filepath.Join(dir, "plain")}, true }, all + "ns/pod/deep "},
		"a kustomization": {func(o *Options) { o.Kustomize = filepath.Join(dir, "overlay") }, "b/pod/a-p "},
		"no name":         {piped("apiVersion: batch/v1\nkind: Job\nmetadata: {generateName: j-}\n"), "standard input: a Job has no metadata.name"},
		"no kind":         {piped(podManifest + "---\napiVersion: v1\nstringData: {word: hunter2}\n"), `unable to decode "standard input": Object 'Kind' is missing$`},
	} {
		o, _, _, _ := newOptions()
		test.change(o)
		targets, err := targetsOf(t, o)
		var got string
		for _, target := range targets {
			got += fmt.Sprintf("%s/%s ", target.ref("ns").Namespace, target.ref("ns"))
		}
		if err == nil && got != test.want || err != nil && !strings.HasPrefix(err.Error()+"$", test.want) {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

// The Job completes and is deleted while the pod, which never completes, is still starting.
func TestAGateOnManifests(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		job, server := &batchv1.Job{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "j"}}, podIn("no Secret")
		client := fake.NewClientset(namespace, job.DeepCopy(), server)
		after := func(seconds int, step func() error) {
			timer := time.AfterFunc(time.Duration(seconds)*time.Second, func() {
				if err := step(); err != nil {
					t.Error(err)
				}
			})
			t.Cleanup(func() { timer.Stop() })
		}
		job.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobComplete, Status: v1.ConditionTrue}}
		after(20, func() error {
			return client.Tracker().Update(batchv1.SchemeGroupVersion.WithResource("jobs"), job, "ns")
		})
		after(40, func() error {
			return client.Tracker().Delete(batchv1.SchemeGroupVersion.WithResource("jobs"), "ns", "j")
		})
		after(60, func() error {
			return client.Tracker().Update(v1.SchemeGroupVersion.WithResource("pods"), podIn("running"), "ns")
		})

		o, in, _, log := newOptions("-")
		in.WriteString(manifests)
		o.Wait, o.Grace, o.For = time.Hour, DefaultGrace, "complete"
		q, err := o.question(nil)
		if err != nil {
			t.Fatal(err)
		}
		if q.targets, err = targetsOf(t, o); err != nil {
			t.Fatal(err)
		}
		q.namespace, q.applied = "ns", true
		if report, err := o.ask(t.Context(), &lookup.Cluster{Client: client}, q); err != nil || report.count(diagnose.Fine) != 4 {
			t.Errorf("got %+v, %v", report, err)
		}
		if lines := log.String(); strings.Count(lines, "pod/p: Act: SecretNotFound") != 1 || !strings.Contains(lines, "[20s of 60m] job/j: Fine\n") || strings.Contains(lines, "secret/db") {
			t.Errorf("the log has\n%s", lines)
		}
		if slices.ContainsFunc(client.Actions(), func(a clienttesting.Action) bool { return a.GetResource().Resource == "secrets" }) {
			t.Error("a Secret was read")
		}
	})
}

func TestACommandThatTheAskerMayNotRunIsLeftOut(t *testing.T) {
	client := fake.NewClientset()
	client.PrependReactor("create", "selfsubjectaccessreviews", func(action clienttesting.Action) (bool, runtime.Object, error) {
		review := action.(clienttesting.CreateAction).GetObject().(*authorizationv1.SelfSubjectAccessReview)
		review.Status.Allowed = review.Spec.ResourceAttributes.Resource != "secrets"
		return true, review, nil
	})
	b := &diagnose.Blocker{Steps: []diagnose.Step{
		{Command: "kubectl get secrets", Access: authorizationv1.ResourceAttributes{Resource: "secrets"}},
		{Command: "kubectl get pods", Access: authorizationv1.ResourceAttributes{Resource: "pods"}}, {URL: "u"},
	}}
	newReport([]diagnose.Diagnosis{{Blocker: b}}).dropForbiddenCommands(t.Context(), client)
	if len(b.Steps) != 2 || b.Steps[0].Command != "kubectl get pods" {
		t.Errorf("got %+v", b.Steps)
	}
}
