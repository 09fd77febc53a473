package why

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/why/dump"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/examples"
)

// TestRecordedExamples diagnoses what `make evidence` recorded on real kubelets.
func TestRecordedExamples(t *testing.T) {
	all, err := examples.All()
	if err != nil {
		t.Fatal(err)
	}
	for _, kubelet := range []string{"stock", "patched"} {
		for _, example := range examples.WithoutJobs(all) {
			t.Run(kubelet+"/"+example.Name, func(t *testing.T) {
				got, expect := diagnoseFixture(t, kubelet, example.Name), &example.Expect
				out, _ := json.Marshal(got)
				for _, hidden := range expect.Hidden {
					if strings.Contains(string(out), hidden) {
						t.Errorf("%s gives away %q", out, hidden)
					}
				}
				switch {
				case expect.Why == "" && got.Verdict == diagnose.Fine:
				case got.Blocker == nil || got.Blocker.Reason != expect.Why || got.Blocker.Class != expect.Why.Class():
					t.Errorf("want reason %q, got %s", expect.Why, out)
				case !expect.FailedToStartup.Never && got.Blocker.Inferred != (kubelet == "stock"):
					t.Errorf("want it inferred on the stock kubelet alone, got %s", out)
				}
			})
		}
	}
}

// diagnoseFixture sets the clock to the fixture's last event, soon after which it was recorded.
func diagnoseFixture(t *testing.T, kubelet, name string) diagnose.Diagnosis {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("..", "..", "test", "evidence", "testdata", kubelet, name+".jsonl"))
	if err != nil {
		t.Fatalf("%v; run make evidence after adding an example", err)
	}
	var snapshot diagnose.Snapshot
	if snapshot.Objects, err = dump.Read(t.Context(), bytes.NewReader(text)); err != nil {
		t.Fatal(err)
	}
	for _, obj := range snapshot.Objects {
		if event, ok := obj.(*v1.Event); ok && event.LastTimestamp.After(snapshot.Now) {
			snapshot.Now = event.LastTimestamp.Time
		}
	}
	all := diagnose.All(&snapshot)
	if len(all) != 1 {
		t.Fatalf("want one workload, got %+v", all)
	}
	return all[0]
}

// A ReadDocs step links to the reason's heading.
func TestEveryReasonHasAHeading(t *testing.T) {
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", "reasons.md"))
	if err != nil {
		t.Fatal(err)
	}
	for _, term := range append(api.ConditionTerms(), api.DiagnosisTerms()...) {
		if !strings.Contains(string(page), "\n### "+string(term.Reason)+"\n") {
			t.Errorf("docs/reasons.md has no heading for %s", term.Reason)
		}
	}
}
