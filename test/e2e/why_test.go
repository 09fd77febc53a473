//go:build e2e

package e2e

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// whySlots keeps the many subtests that poll from starving the cluster.
var whySlots = make(chan struct{}, 2)

type whyResult struct {
	stdout, stderr string
	code           int
}

// runWhy runs the real binary once.
func runWhy(ctx context.Context, stdin string, args ...string) whyResult {
	whySlots <- struct{}{}
	defer func() { <-whySlots }()
	var stdout, stderr bytes.Buffer
	cmd := testCluster.Command(ctx, "kubectl-why", args...)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(stdin), &stdout, &stderr
	if err := cmd.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		stderr.WriteString(err.Error())
	}
	return whyResult{stdout.String(), stderr.String(), cmd.ProcessState.ExitCode()}
}

// report decodes -o json, and checks that the exit code goes with the verdict.
func (r whyResult) report() (*why.Report, error) {
	var report why.Report
	if err := json.Unmarshal([]byte(r.stdout), &report); err != nil {
		return nil, fmt.Errorf("%w: %+v", err, r)
	}
	if want := map[diagnose.Verdict]int{diagnose.Fine: 0, diagnose.Wait: 3, diagnose.Act: 4}[report.Verdict]; r.code != want {
		return nil, fmt.Errorf("want exit code %d: %+v", want, r)
	}
	return &report, nil
}

// awaitWhy polls until the answer is about one object, and that passes the check.
func awaitWhy(t *testing.T, check func(diagnose.Diagnosis) bool, args ...string) *why.Report {
	t.Helper()
	var report *why.Report
	cluster.Eventually(t, "kubectl why "+strings.Join(args, " "), func(ctx context.Context) (err error) {
		result := runWhy(ctx, "", slices.Concat(args, []string{"-o", "json"})...)
		if report, err = result.report(); err == nil && (len(report.Items) != 1 || !check(report.Items[0])) {
			err = fmt.Errorf("got %s", result.stdout)
		}
		return err
	})
	return report
}

func blockedBy(reason api.Reason, pods int) func(diagnose.Diagnosis) bool {
	return func(d diagnose.Diagnosis) bool {
		return d.Blocker != nil && d.Blocker.Reason == reason && d.Blocker.Pods == pods && d.Blocker.Class == reason.Class()
	}
}

// awaitWhyText polls until the command exits with that code and has printed every text.
func awaitWhyText(t *testing.T, code int, texts []string, args ...string) (result whyResult) {
	t.Helper()
	cluster.Eventually(t, "kubectl why "+strings.Join(args, " "), func(ctx context.Context) error {
		result = runWhy(ctx, "", args...)
		if result.code != code || slices.ContainsFunc(texts, func(s string) bool { return !strings.Contains(result.stdout+result.stderr, s) }) {
			return fmt.Errorf("want exit code %d and %q, got %+v", code, texts, result)
		}
		return nil
	})
	return result
}

func TestWhyWaitsForAMatch(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Stock)
	awaitWhyText(t, why.ExitWait, []string{"No workloads found"}, "-n", s.namespace, "-l", "app=web", "--wait", "1s")
}

func TestWhyWatchesARecovery(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Patched)
	namespace := s.namespace
	s.create(t, "app", examples.WithSecretEnv("db"))
	awaitWhyText(t, 4, []string{"pod/app: Act: SecretNotFound", `"db"`}, "-n", namespace, "pod", "app")

	ctx, cancel := context.WithTimeout(t.Context(), cluster.Patience)
	defer cancel()
	// Through kubectl, which finds the plugin and hands its process over to it.
	cmd := testCluster.Command(ctx, "kubectl", "why", "-n", namespace, "pod/app", "--watch")
	cmd.Stderr = t.Output()
	stdout, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(stdout)
	await := func(prefix string) {
		for lines.Scan() {
			if t.Log(lines.Text()); strings.HasPrefix(lines.Text(), prefix) {
				return
			}
		}
		t.Fatalf("the watch ended without %q: %v", prefix, cmd.Wait())
	}
	await("pod/app: Act: SecretNotFound")
	createForWhy(t, testCluster.Client.CoreV1().Secrets(namespace), &v1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "db"}})
	await("pod/app: Fine")
	if err := errors.Join(cmd.Process.Signal(os.Interrupt), cmd.Wait()); err != nil {
		t.Errorf("want exit code 0 after an interrupt: %v", err)
	}
}

func TestWhyWithoutPermissionForEvents(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	s := newScene(t, cluster.Patched)
	namespace := s.namespace
	for _, role := range []cluster.Role{cluster.Patched, cluster.Stock} {
		s.on(role).create(t, string(role), examples.WithSecretVolume("tls"))
	}
	rbac, name := testCluster.Client.RbacV1(), metav1.ObjectMeta{Name: "reader"}
	createForWhy(t, rbac.Roles(namespace), &rbacv1.Role{ObjectMeta: name, Rules: []rbacv1.PolicyRule{
		{Verbs: []string{"list"}, APIGroups: []string{""}, Resources: []string{"pods"}},
		{Verbs: []string{"list"}, APIGroups: []string{"apps", "batch"}, Resources: []string{"*"}},
	}})
	createForWhy(t, rbac.RoleBindings(namespace), &rbacv1.RoleBinding{
		ObjectMeta: name, RoleRef: rbacv1.RoleRef{Kind: "Role", Name: name.Name}, Subjects: []rbacv1.Subject{{Kind: "User", Name: "reader"}},
	})

	const note = "you may not list events,"
	awaitWhyText(t, 4, []string{"SecretNotFound", "(inferred)"}, "-n", namespace, "pod/stock")
	awaitWhyText(t, 3, []string{"StillStarting", note}, "-n", namespace, "pod/stock", "--as", "reader")
	if got := awaitWhyText(t, 4, []string{"SecretNotFound", note}, "-n", namespace, "pod/patched", "--as", "reader"); strings.Contains(got.stdout, "get secrets") {
		t.Errorf("it suggests a command that the reader may not run: %s", got.stdout)
	}
	// It may not watch either, so lists stand in.
	awaitWhyText(t, 4, []string{"SecretNotFound"}, "-n", namespace, "pod/patched", "--wait", "1m", "--grace", "2s", "--as", "reader")
	awaitWhyText(t, 1, []string{"error: pods is forbidden"}, "-n", namespace, "--as", "stranger")
}

func TestWhyErrorsAreOneLine(t *testing.T) {
	buildWhy(t)
	t.Parallel()
	// The port of a connection's client end is ours, and nothing listens on it.
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	conn, err := net.Dial("tcp", listener.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	closed := "https://" + conn.LocalAddr().String()

	for want, args := range map[string][]string{
		`deployment/absent not found in namespace "default"`: {"deploy/absent", "-n", "default"},
		`namespace "absent" does not exist`:                  {"-n", "absent", "--wait", "1m"},
		`the cluster has no type "widget"`:                   {"widget/x"},
		"never reads one":                                    {"secret/x"},
		"cannot reach the cluster at " + closed:              {"--server", closed},
	} {
		if result := awaitWhyText(t, 1, []string{want}, args...); result.stdout != "" || strings.Count(result.stderr, "\n") != 1 {
			t.Errorf("want one line on standard error, got %+v", result)
		}
	}
}
