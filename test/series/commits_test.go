//go:build series

package series

import (
	"fmt"
	"slices"
	"testing"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/series"
	"github.com/podstartup/podstartup/internal/dev/task"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func compose(t *testing.T) *series.Series {
	t.Helper()
	tree, err := kubetree.Open(t.Context())
	must(t, err)
	s, err := series.Compose(t.Context(), tree, task.Out("series"))
	must(t, err)
	return s
}

func runGo(t *testing.T, s *series.Series, command string, args ...string) {
	t.Helper()
	cmd, err := s.Go(t.Context(), command, args...)
	must(t, err)
	must(t, task.Quiet(cmd))
}

// buildAndTest builds the kubelet as it is checked out, and tests the packages that differ from that commit's.
func buildAndTest(t *testing.T, s *series.Series, since string) {
	t.Helper()
	runGo(t, s, "build", "k8s.io/kubernetes/cmd/kubelet/app")
	must(t, s.Test(t.Context(), since, ""))
}

func TestEachCommitBuildsAndPassesItsTests(t *testing.T) {
	s := compose(t)
	for i, commit := range s.Commits {
		t.Run(fmt.Sprintf("%02d", i+1), func(t *testing.T) {
			must(t, s.CheckOut(t.Context(), commit.ID))
			buildAndTest(t, s, "HEAD^")
		})
	}
}

// gateLists are sorted, so two commits' entries in them can be neighbours.
var gateLists = []string{
	"pkg/features/kube_features.go",
	"test/compatibility_lifecycle/reference/feature_list.md",
	"test/compatibility_lifecycle/reference/versioned_feature_list.yaml",
}

// behaviours is the number of commits at the end of the series that each have a gate: the retry, the precheck, the waiting reason and failing pulls.
const behaviours = 4

// To drop the last commit is to stop at the one before it, which the test above covers.
func TestEachBehaviourCanBeDropped(t *testing.T) {
	s := compose(t)
	for i := len(s.Commits) - behaviours; i < len(s.Commits)-1; i++ {
		t.Run(fmt.Sprintf("%02d", i+1), func(t *testing.T) {
			ctx, git := t.Context(), s.Git()
			must(t, s.CheckOut(ctx, s.Commits[i-1].ID))
			for _, later := range s.Commits[i+1:] {
				if git.Run(ctx, "cherry-pick", later.ID) == nil {
					continue
				}
				conflicts, err := git.Lines(ctx, "diff", "--name-only", "--diff-filter=U")
				must(t, err)
				must(t, git.Run(ctx, "cherry-pick", "--abort"))
				if t.Logf("%s conflicts in %v", later.Subject, conflicts); slices.ContainsFunc(conflicts, func(file string) bool { return !slices.Contains(gateLists, file) }) {
					t.Fatal("that is more than the lists of gates")
				}
				must(t, git.Run(ctx, "cherry-pick", "--strategy-option=theirs", later.ID))
			}
			buildAndTest(t, s, s.Commits[i-1].ID)
		})
	}
}
