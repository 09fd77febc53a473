//go:build e2e && consumers

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"

	"github.com/podstartup/podstartup/internal/controller"
	"github.com/podstartup/podstartup/internal/controller/jobrules"
	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// buildHelm returns a function that runs it, and returns all that it prints. HELM names another program, such as Helm 3.
func buildHelm(t *testing.T) func(args ...string) (string, error) {
	t.Helper()
	program, home := os.Getenv("HELM"), t.TempDir()
	if program == "" {
		program = consumer{name: "helm", module: "helm.sh/helm/v4", pkg: "/cmd/helm"}.build(t, task.Host())
	}
	return func(args ...string) (string, error) {
		cmd := task.Command(suite, task.Root(), program, args...)
		cmd.Env = slices.Concat(cmd.Env, []string{"KUBECONFIG=" + testCluster.Kubeconfig, "HOME=" + home})
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
}

const chart = "charts/podstartup"

// release is the chart as an operator runs it: every command gets the two files.
type release struct {
	*installedController
	t    *testing.T
	run  func(...string) (string, error)
	home scene
	// flags go with every upgrade.
	flags []string
}

func newRelease(t *testing.T, namespace string) *release {
	return &release{&installedController{namespace: namespace, name: controller.Name}, t, buildHelm(t), scene{namespace: namespace}, nil}
}

func (r *release) helm(args ...string) string {
	r.t.Helper()
	out, err := r.run(append(args, "--namespace", r.namespace)...)
	if err != nil {
		r.t.Fatalf("helm %v: %v\n%s", args, err, out)
	}
	return out
}

// files returns the flags for those values and rules.
func (r *release) files(values, rules string) []string {
	valuesFile, policyFile := filepath.Join(r.t.TempDir(), "values.yaml"), filepath.Join(r.t.TempDir(), "policy.yaml")
	noError(r.t, os.WriteFile(valuesFile, []byte("extraArgs: [--node-settle=1s]\n"+values), 0o600))
	noError(r.t, os.WriteFile(policyFile, []byte(withRules(rules).policy), 0o600))
	return []string{"--values", valuesFile, "--set-file", "policy=" + policyFile}
}

func (r *release) upgrade(values, rules string, flags ...string) string {
	r.t.Helper()
	return r.helm(slices.Concat([]string{"upgrade", "--install", "podstartup", chart}, r.files(values, rules), r.flags, flags)...)
}

func (r *release) waitRolledOut() {
	r.t.Helper()
	r.home.kubectl(r.t, "rollout", "status", "deployment/"+controller.Name, "--timeout=3m")
}

const quickRules = "  - {match: {namespaceSelector: '!paused', reasons: [InvalidImageName], inferred: true}, wait: 1s, action: FailJob}\n"

func testChartRefusesBadValues(t *testing.T) {
	r := newRelease(t, "default")
	for value, named := range map[string]string{
		"replica=2": "replica", "dryRun=no": "dryRun", "namespaces={Team}": "namespaces", "extraArgs={--dry-run=false}": "extraArgs",
		"policy.rules[0].action=Fail": "action", "policy=words": "policy: ", "dryRun=false": "a policy of your own",
		"image.digest=latest": "digest", "logFormat=xml": "logFormat", "podDisruptionBudget.maxUnavailable=0": "maxUnavailable", "podLabels.a=1": "podLabels",
	} {
		if out, err := r.run("template", chart, "--set", value); err == nil || !strings.Contains(out, named) {
			t.Errorf("--set %s: want an error that names %s, got:\n%s", value, named, out)
		}
	}
	if out, err := r.run(append([]string{"template", chart}, r.files("", "  - {wait: 1d, action: FailJob}\n")...)...); err == nil || !strings.Contains(out, `rules[0].wait: "1d"`) {
		t.Errorf("a wait of 1d gives:\n%s", out)
	}
	wantText(t, r.helm("template", chart, "--set", "serviceMonitor.enabled=true,prometheusRule.enabled=true"), "honorLabels: true", "alert: PodstartupPolicyRefused")
	digest := "sha256:" + strings.Repeat("0", 64)
	wantText(t, r.helm("template", chart, "--set", "image.digest="+digest), "image: podstartup-controller:dev@"+digest)
}

// testChart follows docs/operating.md, from a cluster that has the manifests of an earlier release.
func testChart(t *testing.T) {
	const earlier = "test/e2e/testdata/manifests-version-2.yaml"
	r := newRelease(t, "podstartup-system")
	t.Cleanup(func() {
		_, err := testCluster.Kubectl(suite, "delete", "--ignore-not-found", "--filename", earlier)
		noError(t, err)
	})
	r.home.kubectl(t, "apply", "--filename", earlier)
	r.home.kubectl(t, "wait", "lease/"+controller.Name, "--for=create", "--timeout=3m")

	team, barred, outside := newScene(t, cluster.Stock), newScene(t, cluster.Stock), newScene(t, cluster.Stock)
	dry := fmt.Sprintf("namespaces: [%s, %s]\n", team.namespace, barred.namespace)
	acting := dry + "dryRun: false\n"
	if strings.HasPrefix(r.helm("version", "--short"), "v4") {
		r.flags = []string{"--force-conflicts"}
	}
	wantText(t, r.upgrade(dry, quickRules, "--take-ownership"), "This is a dry run", "podstartup-controller report")
	r.waitRolledOut()
	for _, s := range []scene{team, outside} {
		s.createJob(t, batchv1.JobSpec{}, examples.On(s.role), badImage)
	}
	r.waitLog(t, "Would fail Job (dry run)", team.namespace)
	team.wantJobActive(t)
	if log := r.home.kubectl(t, "logs", "deployment/"+controller.Name); strings.Contains(log, "May not") {
		t.Errorf("it has all that it needs, but says:\n%s", log)
	}
	user := "system:serviceaccount:" + r.namespace + ":" + controller.Name
	toEnd := []string{"delete pods", "patch pods", "patch pods --subresource=status", "patch jobs --subresource=status"}
	wantDenied(t, user, team.namespace, append(toEnd, "get secrets", "list secrets", "get configmaps")...)
	wantDenied(t, user, r.namespace, "get secrets", "list configmaps", "create configmaps", "get configmaps/podstartup-policy", "patch configmaps/podstartup-policy")

	wantText(t, r.upgrade(acting, quickRules), "To stop it at once")
	team.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName)
	wantDenied(t, user, outside.namespace, append(toEnd, "list pods", "list events")...)
	cluster.Eventually(t, "the report to have the dry run from before the upgrade too", func(ctx context.Context) error {
		report, err := r.report(ctx)
		if err == nil && (report.Total.WouldEnd.Jobs != 1 || report.Total.Ended.Jobs != 1) {
			return fmt.Errorf("it has %+v", report.Total)
		}
		return err
	})

	// One team takes the controller's rights away, which must not stop it in the other.
	barred.kubectl(t, "delete", "rolebinding", controller.Name)
	r.home.kubectl(t, "rollout", "restart", "deployment/"+controller.Name)
	r.waitRolledOut()
	r.waitLog(t, "May not watch pods", barred.namespace)
	team.submitAs(t, "next", badImage)
	team.waitFailedByPolicy(t, "next", api.ReasonInvalidImageName)

	for name, stop := range map[string]func(){
		"no-image":   func() { r.upgrade(dry+"image: {tag: absent, pullPolicy: Never}\n", quickRules) },
		"bad-policy": func() { r.upgrade(acting, strings.Replace(quickRules, "InvalidImageName", "NoSuchReason", 1)) },
		"deleted":    func() { r.home.kubectl(t, "delete", "deployment/"+controller.Name) },
	} {
		stop()
		team.submitAs(t, name, badImage)
		time.Sleep(overdue)
		if job := team.job(t, name); jobrules.IsEnding(job) {
			t.Fatalf("after %s, a Job was failed: %v", name, job.Status)
		}
		r.upgrade(acting, quickRules)
		team.waitFailedByPolicy(t, name, api.ReasonInvalidImageName)
	}
	outside.wantJobActive(t)

	r.helm("uninstall", "podstartup", "--wait")
	const ours = "--selector=app.kubernetes.io/managed-by=Helm,app.kubernetes.io/name=" + controller.Name
	cluster.Eventually(t, "nothing of the release to be left", func(ctx context.Context) error {
		left, err := testCluster.Kubectl(ctx, "get", "--all-namespaces", "--output=name", ours,
			"all,serviceaccounts,configmaps,roles,rolebindings,clusterroles,clusterrolebindings")
		if err == nil && left == "" {
			left, err = testCluster.Kubectl(ctx, "get", "--namespace", r.namespace, "--output=name", "all,secrets,roles,rolebindings")
		}
		if left != "" {
			return fmt.Errorf("there is still:\n%s", left)
		}
		return err
	})
}

// testChartAsRendered applies it as Argo CD does: rendered with no cluster, and with the policy in the values.
func testChartAsRendered(t *testing.T) {
	r, team, dir := newRelease(t, newScene(t, cluster.Patched).namespace), newScene(t, cluster.Stock), t.TempDir()
	const settings = "dryRun: false\nnamespaces: [%s]\nextraArgs: [--node-settle=1s]\nlogFormat: json\n" +
		"podLabels: {team: platform, app.kubernetes.io/name: another}\npodAnnotations: {example.com/note: 'a: b'}\n" +
		"podDisruptionBudget: {enabled: true}\ngrafanaDashboard: {enabled: true}\n" +
		"policy:\n  contact: '#batch-help'\n  budget: {causes: 5, per: 1m}\n  cluster: {fixedNodes: true}\n  rules:\n"
	values := filepath.Join(dir, "values.yaml")
	noError(t, os.WriteFile(values, fmt.Appendf(nil, settings+quickRules, team.namespace), 0o600))
	rendered := r.helm("template", "podstartup", chart, "--values", values)
	if strings.Contains(rendered, "kind: Lease") {
		t.Error("the chart has a Lease, which Argo CD would not apply")
	}
	manifest := filepath.Join(dir, "rendered.yaml")
	noError(t, os.WriteFile(manifest, []byte(rendered), 0o600))
	t.Cleanup(func() {
		_, err := testCluster.Kubectl(suite, "delete", "--filename", manifest)
		noError(t, err)
	})
	_, err := testCluster.Kubectl(t.Context(), "apply", "--filename", manifest)
	noError(t, err)
	team.createJob(t, batchv1.JobSpec{}, examples.On(team.role), badImage)
	if job := team.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName); job.Annotations[api.ContactAnnotation] != "#batch-help" {
		t.Errorf("the Job has the annotations %v", job.Annotations)
	}
	r.waitLog(t, `"msg":"Failed Job"`)
	// Our own label has to stay, or the Deployment would not find its pods.
	wantText(t, r.home.kubectl(t, "get", "pods", "--selector=team=platform,app.kubernetes.io/name="+controller.Name, "--output=yaml"), "example.com/note: 'a: b'")
	r.home.kubectl(t, "wait", "poddisruptionbudget/"+controller.Name, "--for=jsonpath={.status.disruptionsAllowed}=1", "--timeout=3m")
	dashboard, err := os.ReadFile(task.Root(dashboardFile))
	noError(t, err)
	stored := r.home.kubectl(t, "get", "configmaps", "--selector=grafana_dashboard=1", `--output=jsonpath={.items[0].data.podstartup\.json}`)
	if strings.TrimSpace(stored) != strings.TrimSpace(string(dashboard)) {
		t.Errorf("the dashboard's ConfigMap has:\n%s", stored)
	}
}
