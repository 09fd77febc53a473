//go:build e2e

package e2e

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
	"github.com/podstartup/podstartup/test/manual"
)

// TestManual follows the pages that stay within one namespace. TestConsumers follows those that install the controller.
func TestManual(t *testing.T) {
	t.Parallel()
	buildWhy(t)
	for page, role := range map[string]cluster.Role{
		"README.md":            cluster.Stock,
		"docs/ask-why.md":      cluster.Stock,
		"docs/bundle.md":       cluster.Stock,
		"docs/gate.md":         cluster.Stock,
		"docs/condition.md":    cluster.Patched,
		"docs/failing-jobs.md": cluster.Patched,
		"examples/README.md":   cluster.Patched,
	} {
		t.Run(page, func(t *testing.T) {
			t.Parallel()
			s := newScene(t, role)
			s.pinPods(t)
			if page == "docs/bundle.md" {
				// Its reader already has something that is stuck.
				s.create(t, "stuck", examples.WithSecretEnv("absent"))
			}
			s.follow(t, copyCheckout(t), page, readPage(t, page))
		})
	}
}

const pinning = `
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicy
metadata: {name: %[1]s}
spec:
  reinvocationPolicy: Never
  matchConstraints:
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}}
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
  mutations:
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: "add", path: "/spec/nodeSelector", value: {"%[2]s": "%[3]s"}}]'}
    - patchType: JSONPatch
      jsonPatch: {expression: '[JSONPatch{op: "add", path: "/spec/tolerations", value: [{"key": "%[4]s", "operator": "Exists"}]}]'}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingAdmissionPolicyBinding
metadata: {name: %[1]s}
spec: {policyName: %[1]s}
`

// pinPods puts every pod of the scene on its node, since a page's manifests name none.
func (s scene) pinPods(t *testing.T) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "pinning.yaml")
	noError(t, os.WriteFile(file, fmt.Appendf(nil, pinning, s.namespace, cluster.RoleLabel, s.role, cluster.ControlPlaneTaint), 0o600))
	s.kubectl(t, "create", "--filename", file)
	t.Cleanup(func() {
		_, errPolicy := testCluster.Kubectl(suite, "delete", "--filename", file)
		_, errWork := testCluster.Kubectl(suite, "delete", "namespace", s.namespace, "--wait=false")
		noError(t, errors.Join(errPolicy, errWork))
	})
	cluster.Eventually(t, "the API server to pin pods", func(ctx context.Context) error {
		pod, err := testCluster.Kubectl(ctx, "run", "probe", "--image=busybox", "--dry-run=server", "--output=json", "--namespace", s.namespace)
		if err == nil && !strings.Contains(pod, cluster.RoleLabel) {
			return errors.New("a new pod has no nodeSelector")
		}
		return err
	})
}

func readPage(t *testing.T, page string) string {
	t.Helper()
	text, err := os.ReadFile(task.Root(page))
	noError(t, err)
	return string(text)
}

// follow does what that text of a page says, with the scene's namespace as the default. dir is a copy of the checkout.
func (s scene) follow(t *testing.T, dir, page, text string, env ...string) {
	t.Helper()
	config, err := clientcmd.LoadFromFile(testCluster.Kubeconfig)
	noError(t, err)
	config.Contexts[config.CurrentContext].Namespace = s.namespace
	kubeconfig, bin := filepath.Join(dir, "_output", "kubeconfig"), filepath.Join(dir, "bin")
	noError(t, clientcmd.WriteToFile(*config, kubeconfig))
	path := strings.Join([]string{bin, task.Out("bin"), task.Out("consumers"), os.Getenv("PATH")}, string(os.PathListSeparator))
	env = append(env, "KUBECONFIG="+kubeconfig, "KUBECACHEDIR="+filepath.Join(dir, "cache"), "KUBERC=off", "GOBIN="+bin, "PATH="+path, "EDITOR=true")

	for _, step := range manual.Steps(text) {
		run := func(ctx context.Context) error {
			// make's targets start clusters and tests of their own, so it is only asked whether it knows them.
			cmd := task.Command(ctx, dir, "sh", "-c", "make() { command make --dry-run \"$@\"; }\n"+step.Command)
			cmd.Env = append(cmd.Env, env...)
			output, err := cmd.CombinedOutput()
			if isVerdict(step.Command, err) {
				err = nil
			}
			if missing := step.Missing(strings.ReplaceAll(string(output), s.namespace, "default")); len(missing) > 0 {
				err = errors.Join(err, fmt.Errorf("it does not print %q", missing))
			}
			if err != nil {
				return fmt.Errorf("%s: %s: %w\n%s", page, step.Command, err, output)
			}
			return nil
		}
		switch {
		case step.File != "":
			noError(t, task.WriteFile(filepath.Join(dir, step.File), []byte(step.Content), 0o600))
		case len(step.Output) > 0:
			cluster.Eventually(t, "what the page shows", run)
		default:
			noError(t, run(t.Context()))
		}
	}
}

// isVerdict reports whether err is only kubectl why's Wait or Act. A command that waits is a gate, and must pass.
func isVerdict(command string, err error) bool {
	var exit *exec.ExitError
	return errors.As(err, &exit) && (exit.ExitCode() == 3 || exit.ExitCode() == 4) &&
		strings.Contains(command, "kubectl why") && !strings.Contains(command, "--wait")
}

func copyCheckout(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	noError(t, task.Quiet(task.Command(t.Context(), task.Root(), "cp", "-R",
		"Makefile", "go.mod", "go.sum", "charts", "cmd", "config", "examples", "internal", "pkg", dir)))
	return dir
}
