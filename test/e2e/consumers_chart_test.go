//go:build e2e && consumers

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// buildHelm returns a function that runs it, and returns all that it prints.
func buildHelm(t *testing.T) func(args ...string) (string, error) {
	t.Helper()
	program, home := consumer{name: "helm", module: "helm.sh/helm/v4", pkg: "/cmd/helm"}.build(t, task.Host()), t.TempDir()
	return func(args ...string) (string, error) {
		cmd := task.Command(suite, task.Root(), program, args...)
		cmd.Env = slices.Concat(cmd.Env, []string{"KUBECONFIG=" + testCluster.Kubeconfig, "HOME=" + home})
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
}

// testChart follows docs/operating.md, from a cluster that has the manifests of an earlier release.
func testChart(t *testing.T) {
	const chart, ours = "charts/podstartup", "--selector=app.kubernetes.io/managed-by=Helm,app.kubernetes.io/name=" + controller.Name
	run, home := buildHelm(t), scene{namespace: "podstartup-system"}
	helm := func(args ...string) string {
		t.Helper()
		out, err := run(append(args, "--namespace", home.namespace)...)
		if err != nil {
			t.Fatalf("helm %v: %v\n%s", args, err, out)
		}
		return out
	}
	for value, named := range map[string]string{
		"replica=2": "replica", "dryRun=no": "/dryRun", "namespaces={Team}": "/namespaces/0", "extraArgs={--dry-run=false}": "/extraArgs/0",
		"policy.rules[0].action=Fail": "/policy/rules/0/action", "policy=words": "policy: ",
	} {
		if out, err := run("template", chart, "--set", value); err == nil || !strings.Contains(out, named) {
			t.Errorf("--set %s: want an error that names %s, got:\n%s", value, named, out)
		}
	}
	wantText(t, helm("template", chart, "--set", "serviceMonitor.enabled=true,prometheusRule.enabled=true"), "honorLabels: true", "alert: PodstartupPolicyRefused")

	t.Cleanup(func() {
		_, err := testCluster.Kubectl(suite, "delete", "--ignore-not-found", "--filename", "test/e2e/testdata/manifests-version-2.yaml")
		noError(t, err)
	})
	home.kubectl(t, "apply", "--filename", "test/e2e/testdata/manifests-version-2.yaml")
	home.kubectl(t, "wait", "lease/"+controller.Name, "--for=create", "--timeout=3m")

	team, barred, outside := newScene(t, cluster.Stock), newScene(t, cluster.Stock), newScene(t, cluster.Stock)
	notes := helm("upgrade", "--install", "podstartup", chart, "--take-ownership", "--force-conflicts", "--wait", "--set", fmt.Sprintf("namespaces={%s,%s},extraArgs={--node-settle=1s}", team.namespace, barred.namespace))
	wantText(t, notes, "This is a dry run", "A rule matches")
	c := &installedController{namespace: home.namespace, name: controller.Name}
	for _, s := range []scene{team, outside} {
		s.createJob(t, batchv1.JobSpec{}, examples.On(s.role), badImage)
	}
	c.waitLog(t, "Would fail Job (dry run)", team.namespace)
	team.wantJobActive(t)
	user := "system:serviceaccount:" + home.namespace + ":" + controller.Name
	wantDenied(t, user, team.namespace, "get secrets", "list secrets", "patch pods")
	wantDenied(t, user, outside.namespace, "list pods", "delete pods", "patch jobs --subresource=status", "list events")

	helm("upgrade", "podstartup", chart, "--reuse-values", "--wait", "--set", "dryRun=false")
	team.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName)

	// One team takes the controller's rights away, which must not stop it in the other.
	barred.kubectl(t, "delete", "rolebinding", controller.Name)
	home.kubectl(t, "rollout", "restart", "deployment/"+controller.Name)
	home.kubectl(t, "rollout", "status", "deployment/"+controller.Name, "--timeout=3m")
	c.waitLog(t, "May not watch pods", barred.namespace)
	team.submitAs(t, "next", badImage)
	team.waitFailedByPolicy(t, "next", api.ReasonInvalidImageName)
	outside.wantJobActive(t)

	helm("uninstall", "podstartup", "--wait")
	cluster.Eventually(t, "nothing of the release to be left", func(ctx context.Context) error {
		left, err := testCluster.Kubectl(ctx, "get", "--all-namespaces", "--output=name", ours,
			"all,serviceaccounts,configmaps,roles,rolebindings,clusterroles,clusterrolebindings")
		if err == nil && left == "" {
			left, err = testCluster.Kubectl(ctx, "get", "--namespace", home.namespace, "--output=name", "all,leases,secrets,roles,rolebindings")
		}
		if left != "" {
			return fmt.Errorf("there is still:\n%s", left)
		}
		return err
	})
}
