package main

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/podstartup/podstartup/internal/infer"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/test/examples"
)

// unitTested reasons have no example. pkg/diagnose has their tests.
var unitTested = []api.Reason{
	api.ReasonInsufficientResources, api.ReasonAwaitingOldPods, api.ReasonNodeNotFound, api.ReasonNodeUnavailable, api.ReasonPullFailed, api.ReasonImagePullFailing,
	api.ReasonPodEvicted, api.ReasonPodDisrupted, api.ReasonJobFailed, api.ReasonRunMissed,
	api.ReasonAwaitingNextRun, api.ReasonMountRefused, api.ReasonStillRunning, api.ReasonResourceNotReady, api.ReasonResourceFailed,
}

func TestEachTermHasItsExample(t *testing.T) {
	for _, term := range slices.Concat(api.ConditionTerms(), api.DiagnosisTerms()) {
		if term.Example == "" && slices.Contains(unitTested, term.Reason) {
			continue
		}
		example, err := examples.Named(term.Example)
		if err != nil {
			t.Errorf("%s: %v", term.Reason, err)
			continue
		}
		var condition api.Reason
		if slices.Contains(api.ConditionTerms(), term) {
			condition = term.Reason
		}
		if expect := example.Expect; expect.Why != term.Reason || expect.FailedToStartup.Reason != condition {
			t.Errorf("%s expects the condition %q and the diagnosis %q, want %q and %q",
				example.Name, expect.FailedToStartup.Reason, expect.Why, condition, term.Reason)
		}
	}
}

func TestEachExamplesSentenceIsACauses(t *testing.T) {
	all, err := examples.All()
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range all {
		verdict := example.Expect.FailedToStartup
		matches := func(c *startup.Cause) bool {
			return c.Sentence == verdict.Sentence && c.Reason == string(verdict.Reason)
		}
		if verdict.Sentence != "" && (!slices.ContainsFunc(infer.Causes, matches) || example.Expect.Why != verdict.Reason) {
			t.Errorf("%s: no cause has the reason %s and the sentence %q, or the diagnosis differs", example.Name, verdict.Reason, verdict.Sentence)
		}
	}
}

func TestChapters(t *testing.T) {
	const page = "# Title\n\n## One\n1\n### Inner\n\n## Two\n2\n"
	if got, err := chapters(page, "Two", "One"); got != "\n## Two\n2\n\n## One\n1\n### Inner\n" {
		t.Errorf("got %q, %v", got, err)
	}
	if got, err := chapters(page, "One", "Inner"); err == nil {
		t.Errorf("a missing chapter gave %q, and no error", got)
	}
}

func TestUpdate(t *testing.T) {
	const (
		stale   = "a\n<!-- begin x -->\nold\n<!-- end x -->\nb\n"
		fresh   = "a\n<!-- begin x -->\nnew\n<!-- end x -->\nb\n"
		unended = "a\n<!-- begin x -->\nold\nb\n"
	)
	for name, tc := range map[string]struct {
		page, want   string
		check, fails bool
	}{
		"rewrites":       {page: stale, want: fresh},
		"check, stale":   {page: stale, want: stale, check: true, fails: true},
		"check, fresh":   {page: fresh, want: fresh, check: true},
		"missing marker": {page: unended, want: unended, fails: true},
	} {
		t.Run(name, func(t *testing.T) {
			root := t.TempDir()
			path := filepath.Join(root, "page.md")
			if err := os.WriteFile(path, []byte(tc.page), 0o600); err != nil {
				t.Fatal(err)
			}
			if err := (section{"page.md", named("x"), "new\n"}).update(root, tc.check); (err != nil) != tc.fails {
				t.Errorf("got error %v, want one: %v", err, tc.fails)
			}
			if got, err := os.ReadFile(path); err != nil || string(got) != tc.want {
				t.Errorf("the page is %q (%v), want %q", got, err, tc.want)
			}
		})
	}
}
