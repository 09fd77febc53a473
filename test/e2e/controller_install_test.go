//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// controllerOverlay changes only names, the node and flags. The node is the API
// server's, which no test restarts and whose pods the API server can reach.
const controllerOverlay = `resources: [config/%[4]s]
namespace: %[1]s
nameSuffix: -%[1]s
patches:
- target: {kind: Deployment}
  patch: |
    - {op: add, path: /spec/template/spec/nodeSelector, value: {%[2]s: %[3]s}}
    - {op: add, path: /spec/template/spec/tolerations, value: [{key: %[5]s, operator: Exists}]}
`

const controllerOverlayArg = "    - {op: add, path: /spec/template/spec/containers/0/args/-, value: %q}\n"

const controllerOverlayPolicy = "configMapGenerator: [{name: podstartup-policy, behavior: replace, files: [policy.yaml], options: {disableNameSuffixHash: true}}]\n"

// oldRBAC is the ClusterRole from before StartupAborted, which clusters still have if only the image was updated.
const oldRBAC = `- target: {kind: ClusterRole}
  patch: |
    - op: replace
      path: /rules
      value:
      - {apiGroups: [""], resources: [pods], verbs: [list, watch, delete]}
      - {apiGroups: [""], resources: [nodes], verbs: [get]}
      - {apiGroups: [batch], resources: [jobs], verbs: [get, patch]}
      - {apiGroups: [batch], resources: [cronjobs], verbs: [get]}
      - {apiGroups: [""], resources: [events], verbs: [create]}
`

// manifests picks a folder of config/, and what to change in it.
type manifests struct {
	folder string
	// policy replaces the folder's file.
	policy string
	// patches are added to the overlay's.
	patches string
	// defaultFlags leaves the waits and settle times as they are shipped. Otherwise they are cut to seconds.
	defaultFlags bool
}

// shippedPolicy returns the folder with its policy edited by pairs of old and new text.
func shippedPolicy(t *testing.T, folder string, edits ...string) manifests {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(testCluster.Root, "config", folder, "policy.yaml"))
	noError(t, err)
	return manifests{folder: folder, policy: strings.NewReplacer(edits...).Replace(string(text)) + roomy}
}

// roomy is a budget for tests that share a controller, so that none waits for its turn.
const roomy = "budget: {causes: 1000}\n"

// withRules returns config/diagnosis with no rules but these. Other fields of the policy may follow them.
func withRules(rules string) manifests {
	return manifests{folder: "diagnosis", policy: "apiVersion: controller.podstartup.io/v1alpha1\nkind: JobPolicy\n" + roomy + "rules:\n" + rules}
}

var loadControllerOnce = sync.OnceValue(func() error { return testCluster.LoadController(suite) })

// loadController comes before t.Parallel, so that the compiler does not starve running tests.
func loadController(t *testing.T) {
	t.Helper()
	if err := loadControllerOnce(); err != nil {
		t.Fatal(err)
	}
}

// installedController runs in the cluster, from the shipped manifests.
type installedController struct {
	manifests
	namespace string
	// name is that of its Deployment, ServiceAccount and cluster-wide RBAC objects.
	name string
}

// installController needs args that keep the controller off other tests' pods.
func installController(t *testing.T, args ...string) *installedController {
	t.Helper()
	return manifests{folder: "controller"}.install(t, args...)
}

func (m manifests) install(t *testing.T, args ...string) *installedController {
	t.Helper()
	namespace, err := testCluster.NewNamespace(t.Context(), "controller")
	if err != nil {
		t.Fatal(err)
	}
	c := &installedController{manifests: m, namespace: namespace, name: "podstartup-controller-" + namespace}
	t.Cleanup(func() {
		if t.Failed() {
			log, err := testCluster.Kubectl(suite, "logs", "--namespace", namespace, "--tail=50", "deployment/"+c.name)
			t.Logf("controller's log (%v):\n%s", err, log)
		}
		cluster.Eventually(t, "the controller to be removed", func(ctx context.Context) error {
			_, err := testCluster.Kubectl(ctx, "delete", "--namespace", namespace, "--ignore-not-found", "--wait=false",
				"deployment,clusterrolebinding,clusterrole", c.name)
			return err
		})
	})
	c.apply(t, args...)
	return c
}

// apply installs the controller, or replaces its process with one that has other flags.
func (c *installedController) apply(t *testing.T, args ...string) {
	t.Helper()
	overlay := fmt.Appendf(nil, controllerOverlay, c.namespace, cluster.RoleLabel, cluster.Stock, c.folder, cluster.ControlPlaneTaint)
	if !c.defaultFlags {
		args = append([]string{"--terminal-grace=2s", "--blocked-grace=3s", "--node-settle=1s", "--outage-settle=1s"}, args...)
	}
	for _, arg := range args {
		overlay = fmt.Appendf(overlay, controllerOverlayArg, arg)
	}
	if overlay = append(overlay, c.patches...); c.policy != "" {
		overlay = append(overlay, controllerOverlayPolicy...)
	}
	dir := t.TempDir()
	if err := errors.Join(
		os.CopyFS(filepath.Join(dir, "config"), os.DirFS(filepath.Join(testCluster.Root, "config"))),
		os.WriteFile(filepath.Join(dir, "policy.yaml"), []byte(c.policy), 0o600),
		os.WriteFile(filepath.Join(dir, "kustomization.yaml"), overlay, 0o600),
	); err != nil {
		t.Fatal(err)
	}
	cluster.Eventually(t, "the manifests to be applied", func(ctx context.Context) error {
		_, err := testCluster.Kubectl(ctx, "apply", "--server-side", "--kustomize", dir)
		return err
	})
	c.waitReady(t)
}

func (c *installedController) waitReady(t *testing.T) {
	t.Helper()
	cluster.Eventually(t, "the controller to be ready", func(ctx context.Context) error {
		_, err := c.get(ctx, "8081", "/readyz")
		return err
	})
}

// get asks the newest controller pod that is Ready.
func (c *installedController) get(ctx context.Context, port, path string) ([]byte, error) {
	history := runner.Pods(c.namespace)
	for i := len(history) - 1; i >= 0; i-- {
		pod := runner.Pod(c.namespace, history[i].Name).Last()
		if examples.IsReady(pod.Pod) && pod.DeletionTimestamp == nil {
			return testCluster.Client.CoreV1().Pods(c.namespace).ProxyGet("http", pod.Name, port, path, nil).DoRaw(ctx)
		}
	}
	return nil, fmt.Errorf("no pod is Ready: %s", examples.Describe(history.Last().Pod))
}

// waitLog returns the first line that has every text.
func (c *installedController) waitLog(t *testing.T, texts ...string) (line string) {
	t.Helper()
	cluster.Eventually(t, fmt.Sprintf("a line with %q", texts), func(ctx context.Context) error {
		log, err := testCluster.Kubectl(ctx, "logs", "--namespace", c.namespace, "deployment/"+c.name)
		for line = range strings.Lines(log) {
			if !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(line, text) }) {
				return nil
			}
		}
		return errors.Join(errors.New("there is none"), err)
	})
	return line
}

// waitMetric returns the first scrape in which the series is above 0.
func (c *installedController) waitMetric(t *testing.T, name string, labels cluster.Labels) (metrics cluster.Metrics) {
	t.Helper()
	cluster.Eventually(t, fmt.Sprint("the metric ", name, labels), func(ctx context.Context) error {
		body, err := c.get(ctx, "8080", "/metrics")
		if err != nil {
			return err
		}
		parser := expfmt.NewTextParser(model.UTF8Validation)
		if metrics, err = parser.TextToMetricFamilies(bytes.NewReader(body)); err == nil && metrics.Sum(name, labels) == 0 {
			return errors.New("it is 0")
		}
		return err
	})
	return metrics
}
