package why

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/podstartup/podstartup/internal/text"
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
				if err := example.Expect.MatchWhy(diagnoseFixture(t, kubelet, example), kubelet == "patched"); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func diagnoseFixture(t *testing.T, kubelet string, example *examples.Example) diagnose.Diagnosis {
	t.Helper()
	saved, err := os.ReadFile(filepath.Join("..", "..", "test", "evidence", "testdata", kubelet, example.Name+".jsonl"))
	if err != nil {
		t.Fatalf("%v; run make evidence after adding an example", err)
	}
	var snapshot diagnose.Snapshot
	moment, objects, _ := bytes.Cut(saved, []byte("\n"))
	if err := json.Unmarshal(moment, &snapshot); err != nil {
		t.Fatal(err)
	}
	var bundle dump.Bundle
	if err := bundle.Add(t.Context(), example.Name, bytes.NewReader(objects)); err != nil {
		t.Fatal(err)
	}
	snapshot.Objects = bundle.Objects
	all := diagnose.NewIndex(&snapshot).Select(example.Query(""))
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

// The filter for outside text sees our own sentences too, and must not take any part of them for a credential.
func TestOurOwnWordsPassTheFilter(t *testing.T) {
	all, err := examples.All()
	if err != nil {
		t.Fatal(err)
	}
	var sentences []string
	for _, example := range all {
		sentences = append(sentences, example.Expect.FailedToStartup.Sentence)
	}
	for _, term := range append(api.ConditionTerms(), api.DiagnosisTerms()...) {
		sentences = append(sentences, term.Fix)
	}
	for _, sentence := range sentences {
		if got := text.Message(sentence, ""); got != sentence {
			t.Errorf("%q becomes %q", sentence, got)
		}
	}
}
