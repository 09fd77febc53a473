//go:build e2e && consumers

package e2e

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/internal/dev/task"
	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// TestConsumers is serial, since the tools' webhooks see every pod.
func TestConsumers(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Run("ChartValues", testChartRefusesBadValues)
	t.Run("Chart", testChart)
	t.Run("ChartAsRendered", testChartAsRendered)
	t.Run("Dashboard", testDashboard)
	t.Run("Manual", testManual)
	t.Run("Tekton", testTekton)
	t.Run("Helm", testHelm)
	t.Run("ReleaseGate", testGateOnARelease)
	t.Run("Descheduler", testDescheduler)
	t.Run("JobSet", testJobSet)
	t.Run("Kueue", testKueue)
}

// testManual follows the pages about the controller. Each goes on from where the one before it has left the cluster and the files.
func testManual(t *testing.T) {
	buildHelm(t)
	t.Cleanup(func() {
		_, errController := testCluster.Kubectl(suite, "delete", "--ignore-not-found", "--kustomize", "config/diagnosis")
		_, errTeam := testCluster.Kubectl(suite, "delete", "--ignore-not-found", "namespace", "team-a")
		noError(t, errors.Join(errController, errTeam))
	})
	s, dir := newScene(t, cluster.Stock), copyCheckout(t)
	env := []string{"HELM_CACHE_HOME=" + t.TempDir(), "HELM_CONFIG_HOME=" + t.TempDir()}
	follow := func(pages ...string) {
		for _, page := range pages {
			s.follow(t, dir, page, readPage(t, page), env...)
		}
	}
	// The operator leaves the rollout to read the dry run, and then comes back to it.
	const rollout = "docs/operating.md"
	before, after, _ := strings.Cut(readPage(t, rollout), "\n## 3. ")
	s.follow(t, dir, rollout, before, env...)
	follow("docs/dry-run.md")
	s.follow(t, dir, rollout, after, env...)

	// A Job's owner comes to their page with a Job that has been warned.
	s.kubectl(t, "label", "namespace", s.namespace, "podstartup=on")
	s.submitAs(t, "report", examples.WithSecretEnv("db"))
	follow("docs/my-job.md", "docs/gpus.md", "docs/stop.md", "docs/chart.md", "docs/policy.md")
}

// startPolicy runs config/policy on the scene, after those rules.
func (s scene) startPolicy(t *testing.T, rules string) {
	t.Helper()
	m := shippedPolicy(t, "policy", "\nrules:\n", "\nrules:\n"+rules, "wait: 30s", "wait: 1s")
	m.install(t, "--namespaces="+s.namespace).waitMetric(t, "leader_election_master_status", nil)
}

// testGateOnARelease pipes Helm's own output, as docs/gate.md does.
func testGateOnARelease(t *testing.T) {
	helm := buildHelm(t)
	gate := func(t *testing.T, from, to string, flags ...string) whyResult {
		s := newScene(t, cluster.Patched)
		run := func(args ...string) (string, error) { return helm(append(args, "--namespace", s.namespace)...) }
		// Helm fails for a hook that does, and keeps the release.
		installed, _ := run("install", "shop", shopChart(t, from, to))
		t.Cleanup(func() {
			_, err := run("uninstall", "shop")
			noError(t, err)
		})
		manifest, errManifest := run("get", "manifest", "shop")
		hooks, errHooks := run("get", "hooks", "shop")
		if err := errors.Join(errManifest, errHooks); err != nil {
			t.Fatalf("%v: %s", err, installed)
		}
		return runWhy(t.Context(), manifest+hooks, append(flags, "-f", "-", "-n", s.namespace, "--wait=10m", "--for=complete")...)
	}
	t.Run("healthy", func(t *testing.T) {
		if got := gate(t, "", ""); got.code != why.ExitFine || !strings.Contains(got.stdout, "8 of 8 objects fine") {
			t.Errorf("got %+v", got)
		}
	})
	for name, fault := range shopFaults {
		t.Run(name, func(t *testing.T) {
			if got := gate(t, fault.from, fault.to, "--grace=5s"); got.code != why.ExitAct || !strings.Contains(got.stdout, fault.says[0]) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func testKueue(t *testing.T) {
	consumer{"kueue", "sigs.k8s.io/kueue", "/cmd/kueue", "config", "default", "Deployment"}.install(t, "")
	s := newScene(t, cluster.Patched)
	s.applyRecipe(t, "kueue.yaml")
	s.waitAnyPod(t, examples.IsTrueFor(api.ReasonInvalidImageName))
	next := newJob(batchv1.JobSpec{}, withRequest(v1.ResourceCPU, "10m"))
	next.Labels = map[string]string{"kueue.x-k8s.io/queue-name": "small"}
	s.submit(t, next)
	time.Sleep(overdue)
	if !*s.job(t, "job").Spec.Suspend {
		t.Fatal("the next Job was admitted while the stuck one held the quota")
	}
	awaitWhyText(t, why.ExitWait, []string{`its turn in queue "small"`, "insufficient unused quota"}, "-n", s.namespace, "job/job")
	for name, test := range map[string]struct{ queue, cpu, says string }{
		"large": {"small", "64", `queue "small" can never admit it`},
		"lost":  {"absent", "10m", `queue "absent" admits nothing`},
	} {
		never := newJob(batchv1.JobSpec{}, withRequest(v1.ResourceCPU, test.cpu))
		never.Name, never.Labels = name, map[string]string{"kueue.x-k8s.io/queue-name": test.queue}
		s.submit(t, never)
		awaitWhyText(t, why.ExitAct, []string{test.says}, "-n", s.namespace, "job/"+name)
	}

	s.startPolicy(t, "")
	s.waitFailedByPolicy(t, "stuck", api.ReasonInvalidImageName)
	s.waitJobCompletes(t, 1, 0)
}

func testJobSet(t *testing.T) {
	consumer{"jobset", "sigs.k8s.io/jobset", "", "config", "default", "Deployment"}.install(t, "")
	s := newScene(t, cluster.Patched)
	s.startPolicy(t, "")
	s.applyRecipe(t, "jobset.yaml")
	s.waitFailedByPolicy(t, "train-workers-0", api.ReasonInvalidImageName)
	s.kubectl(t, "wait", "jobset/train", "--for=condition=Failed", "--timeout=2m")
	wantText(t, s.kubectl(t, "get", "jobset/train", "--output=jsonpath={.status.conditions[*].reason} restarts={.status.restarts}"), "FailJobSetFailurePolicyAction", "restarts=0")
	awaitWhy(t, blockedBy(api.ReasonInvalidImageName, 1), "--namespace", s.namespace, "jobset/train")

	manifest := filepath.Join(t.TempDir(), "mixed.yaml")
	noError(t, os.WriteFile(manifest, []byte(mixedJobSet), 0o600))
	s.kubectl(t, "apply", "--filename", manifest)
	t.Cleanup(func() {
		_, err := testCluster.Kubectl(suite, "delete", "--namespace", s.namespace, "--filename", manifest)
		noError(t, err)
	})
	s.waitFailedByPolicy(t, "mixed-stuck-0", api.ReasonInvalidImageName)
	s.wantUnharmed(t, "mixed-works-0")
}

// mixedJobSet has one Job at work beside one that is stuck, and that any ending of its pod would fail.
const mixedJobSet = `apiVersion: jobset.x-k8s.io/v1alpha2
kind: JobSet
metadata: {name: mixed}
spec:
  replicatedJobs:
    - name: works
      template: {spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: "busybox:1.36", command: [sleep, "30"]}]}}}}
    - name: stuck
      template: {spec: {backoffLimit: 0, template: {spec: {restartPolicy: Never, containers: [{name: main, image: BUSYBOX}]}}}}
`

const deschedulerPolicyPatch = `- target: {kind: ConfigMap}
  patch: |
    - {op: add, path: /data/policy.yaml, value: %q}
`

func testDescheduler(t *testing.T) {
	text, err := os.ReadFile(task.Root("config/recipes/descheduler.yaml"))
	noError(t, err)
	// A pod that is slow to start is not the descheduler's business.
	slow := newScene(t, cluster.Patched)
	slow.createJob(t, batchv1.JobSpec{}, examples.On(slow.role), examples.WithImage(cluster.SlowImage))
	s := newScene(t, cluster.Patched)
	s.createJob(t, batchv1.JobSpec{BackoffLimit: new(int32)}, examples.On(s.role), examples.WithSecretEnv("db"))
	pod := s.waitAnyPod(t, examples.IsTrue).Name
	time.Sleep(overdue)
	checkStillPending(t, s.history(pod))

	policy := strings.Replace(string(text), "Seconds: 300", "Seconds: 5", 1)
	consumer{"descheduler", "sigs.k8s.io/descheduler", "/cmd/descheduler", "kubernetes", "job", "Job"}.install(t, fmt.Sprintf(deschedulerPolicyPatch, policy))
	s.wait(t, pod, examples.IsTrue, func(pod *v1.Pod) bool { return examples.ConditionStatus(pod, v1.DisruptionTarget) == v1.ConditionTrue })
	s.waitJobEnds(t, "job", batchv1.JobReasonBackoffLimitExceeded)
	scene{namespace: "kube-system"}.waitJobEnds(t, "descheduler-job", batchv1.JobReasonCompletionsReached)
	checkStillPending(t, runner.Pods(slow.namespace))
}

func testHelm(t *testing.T) {
	helm, s := buildHelm(t), newScene(t, cluster.Patched)
	install := func(release, timeout string) string {
		start := time.Now()
		out, err := helm("install", release, "config/recipes/chart", "--namespace", s.namespace, "--timeout", timeout)
		if err == nil {
			t.Fatalf("the install has passed: %s", out)
		}
		t.Logf("after %s: %s", time.Since(start).Round(time.Second), out)
		return out
	}
	wantText(t, install("without", "20s"), "deadline exceeded")

	s.kubectl(t, "delete", "job/migrate")
	s.startPolicy(t, "  - {match: {selector: example.com/helm-hook, reasons: [ConfigMapNotFound], inferred: true}, wait: 5s, action: FailJob}\n")
	if out := install("with", "5m"); strings.Contains(out, "context deadline exceeded") || !strings.Contains(out, "migrate") {
		t.Errorf("it has waited for its timeout, or does not name the hook: %s", out)
	}
	awaitWhyText(t, why.ExitAct, []string{`needs ConfigMap "settings"`}, "--namespace", s.namespace, "job/migrate")
}
