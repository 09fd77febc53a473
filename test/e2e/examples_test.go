//go:build e2e

package e2e

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	v1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// retryWindow is longer than the 10 to 15 s after which the kubelet tries a failing pod again.
const retryWindow = 20 * time.Second

// TestExamples checks the kubelet and kubectl why on the same run, since starting pods is most of the suite's work.
func TestExamples(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	bindTenant(t)
	for _, role := range []cluster.Role{cluster.Patched, cluster.Stock} {
		for _, example := range podExamples {
			t.Run(string(role)+"/"+example.Name, func(t *testing.T) {
				t.Parallel()
				checkExample(t, example, role)
			})
		}
	}
}

// tenant is a user with the view role, which reads neither nodes nor volumes.
const tenant = "tenant"

func bindTenant(t *testing.T) {
	t.Helper()
	createForWhy(t, testCluster.Client.RbacV1().ClusterRoleBindings(), &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: tenant}, RoleRef: rbacv1.RoleRef{Kind: "ClusterRole", Name: "view"}, Subjects: []rbacv1.Subject{{Kind: "User", Name: tenant}},
	})
}

func checkExample(t *testing.T, example *examples.Example, role cluster.Role) {
	run := runExample(t, example, role)
	retried := time.After(retryWindow)
	awaitWhy(t, func(d diagnose.Diagnosis) bool { return example.Expect.MatchWhy(d, run.Patched()) == nil }, "-n", run.Namespace, run.Subject())
	cluster.Eventually(t, "a tenant to get that answer, or Wait and a note", func(ctx context.Context) error {
		report, err := runWhy(ctx, "", "-n", run.Namespace, run.Subject(), "--as", tenant, "-o", "json").report()
		if err != nil || report.Verdict == diagnose.Wait && len(report.Lacked) > 0 {
			return err
		}
		return example.Expect.MatchWhy(report.Items[0], run.Patched())
	})
	<-retried // Nothing may change over a retry.

	if run.Patched() && !example.Expect.FailedToStartup.Never {
		checkSteadyVerdict(t, run)
	} else {
		checkNoVerdict(t, run)
	}
	checkHidden(t, run)
	if run.Escaped() {
		t.Error("the pod got a sandbox")
	}
}

func checkNoVerdict(t *testing.T, run *examples.Run) {
	t.Helper()
	if err := run.CheckNever(); err != nil {
		t.Error(err)
	}
	if run.History().Ever(examples.IsWaiting(api.WaitingVolumeConfigError)) {
		t.Errorf("a container waited with %s", api.WaitingVolumeConfigError)
	}
	for _, event := range run.Events(api.EventFailedToStartup, api.EventStartupResolved) {
		t.Errorf("unexpected event %s: %s", event.Reason, event.Message)
	}
}

func checkSteadyVerdict(t *testing.T, run *examples.Run) {
	t.Helper()
	history := run.History()
	values := history.Conditions()
	for _, c := range values {
		if c.Status != v1.ConditionTrue || !c.LastTransitionTime.Equal(&values[0].LastTransitionTime) {
			t.Fatalf("the condition flapped: %+v", values)
		}
		checkMessageBounds(t, c.Message)
	}
	// Several causes may come to light one by one. Once all are in, nothing changes.
	complete := slices.IndexFunc(history, func(v examples.Version) bool { return run.Example.Expect.FailedToStartup.Match(v.Pod) == nil })
	if later := history[complete:].Conditions(); len(later) != 1 {
		t.Errorf("the condition changed over retries: %+v", later)
	}
	if _, failing := api.Failing(history.Last().Pod); !failing {
		t.Errorf("api.Failing is false for %s", examples.Describe(history.Last().Pod))
	}

	if run.Role == cluster.Ask {
		// The events come with a later commit.
		return
	}
	sceneOf(run).waitEvent(t, api.EventFailedToStartup)
	for _, event := range run.Events(api.EventFailedToStartup) {
		if event.Type != v1.EventTypeWarning || event.Count > 1 {
			t.Errorf("want a Warning, once; got a %s %d times: %s", event.Type, event.Count, event.Message)
		}
	}
}

func checkMessageBounds(t *testing.T, message string) {
	t.Helper()
	if message == "" || len(message) > api.MaxMessageBytes || !utf8.ValidString(message) {
		t.Errorf("want 1 to %d bytes of UTF-8, got %d: %q", api.MaxMessageBytes, len(message), message)
	}
}

// checkHidden reads only what the patch writes: the stock kubelet's own messages may hold a Secret's value.
func checkHidden(t *testing.T, run *examples.Run) {
	t.Helper()
	var written []string
	for _, c := range run.History().Conditions() {
		written = append(written, c.Message)
	}
	for _, event := range run.Events(api.EventFailedToStartup, api.EventStartupResolved) {
		written = append(written, event.Message)
	}
	for _, version := range run.History() {
		for _, status := range examples.ContainerStatuses(version.Pod) {
			if waiting := status.State.Waiting; waiting != nil && waiting.Reason == api.WaitingVolumeConfigError {
				written = append(written, waiting.Message)
			}
		}
	}
	for _, text := range written {
		for _, hidden := range run.Example.Expect.Hidden {
			if strings.Contains(text, hidden) {
				t.Errorf("%q gives away %q", text, hidden)
			}
		}
	}
}
