//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

// policyScene is a namespace under a controller with a policy.
type policyScene struct {
	scene
	controller *installedController
}

// runUnderPolicy gives each test a namespace of its own, and installs one controller for them all.
func runUnderPolicy(t *testing.T, role cluster.Role, tests map[string]func(*testing.T, policyScene), policy func(map[string]scene) manifests) {
	scenes, namespaces := map[string]scene{}, []string{}
	for name := range tests {
		scenes[name] = newScene(t, role)
		namespaces = append(namespaces, scenes[name].namespace)
	}
	c := policy(scenes).install(t, "--namespaces="+strings.Join(namespaces, ","))
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, policyScene{scenes[name], c})
		})
	}
}

func (s policyScene) start(t *testing.T, spec batchv1.JobSpec, options ...examples.PodOption) *batchv1.Job {
	t.Helper()
	return s.createJob(t, spec, examples.On(s.role), together(options...))
}

var badImage = examples.WithImage("BUSYBOX")

func withLabel(key string) examples.PodOption {
	return func(pod *v1.Pod) { metav1.SetMetaDataLabel(&pod.ObjectMeta, key, "") }
}

// The parts take turns, so that their pods do not all come in the suite's first minute.
func TestPolicy(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Parallel()
	t.Run("shipped", testShippedPolicy)
	t.Run("endings", testEndings)
}

// testShippedPolicy runs config/policy, with one more rule and shorter waits, so that no test takes five minutes.
func testShippedPolicy(t *testing.T) {
	runUnderPolicy(t, cluster.Patched, map[string]func(*testing.T, policyScene){
		"a bad image name":        testPolicyFailsAJob,
		"a missing Secret":        testPolicyWaits,
		"a late Secret":           testPolicySparesALateSecret,
		"a missing host path":     testPolicyRetries,
		"kept":                    testPolicyKeeps,
		"a limit for each index":  testPolicyOnIndexes,
		"suspended, then managed": testPolicyOnAnothersJob,
		"the older rule":          testTheOlderRule,
		"near misses":             testNearMisses,
	}, func(scenes map[string]scene) manifests {
		return shippedPolicy(t, "policy", "[research]", "["+scenes["kept"].namespace+"]", "wait: 30s", "wait: 1s", "wait: 5m\n    action: Retry", "wait: 10s\n    action: Retry",
			"\nrules:\n", "\nrules:\n  - {name: quick, match: {selector: quick}, wait: 8s, action: FailJob}\n")
	})
}

func testPolicyFailsAJob(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{Parallelism: new(int32(2)), Completions: new(int32(2)), CompletionMode: new(batchv1.IndexedCompletion)}, badImage)
	job := s.waitFailedByPolicy(t, "job", api.ReasonInvalidImageName)
	wantText(t, s.waitEvent(t, api.EventPodDeleted).Message, "Failing the Job", "[rule bad-image-name]")
	s.controller.waitMetric(t, "podstartup_controller_failed_jobs_total", cluster.Labels{"reason": "InvalidImageName", "dry_run": "false"})

	// As an hour later.
	cluster.Eventually(t, "the pods and events to be gone", func(ctx context.Context) error {
		pods, err := testCluster.Client.CoreV1().Pods(s.namespace).List(ctx, metav1.ListOptions{})
		if err != nil || len(pods.Items) > 0 {
			return fmt.Errorf("some pods are left (%w)", err)
		}
		return testCluster.Client.CoreV1().Events(s.namespace).DeleteCollection(ctx, metav1.DeleteOptions{}, metav1.ListOptions{})
	})
	const message = `container "main" has image "BUSYBOX"`
	awaitWhyText(t, why.ExitAct, []string{"InvalidImageName: " + message}, "--namespace", s.namespace, "job/job")
	wantText(t, s.kubectl(t, "describe", "job/job"), "InvalidImageName", message, job.Annotations[api.PodAnnotation], job.Annotations[api.TimeAnnotation])
}

func testPolicyWaits(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, examples.WithSecretEnv("db"), withLabel("quick"))
	failed, err := time.Parse(time.RFC3339, s.waitFailedByPolicy(t, "job", api.ReasonSecretNotFound).Annotations[api.TimeAnnotation])
	noError(t, err)
	if waited := failed.Sub(api.Condition(&s.waitAnyPod(t, examples.IsTrue).Status).LastTransitionTime.Time); waited < 8*time.Second {
		t.Errorf("the Job was failed after %v", waited)
	}
}

func testPolicySparesALateSecret(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, examples.WithSecretEnv("db"))
	s.controller.waitMetric(t, stuckMetric, cluster.Labels{"namespace": s.namespace, "reason": "SecretNotFound"})
	time.Sleep(overdue)
	s.setSecret(t, "db")
	s.waitJobCompletes(t, 1, 0)
}

func testPolicyRetries(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{BackoffLimit: new(int32(1))}, withHostPath("data", "/srv/"+s.namespace, v1.HostPathDirectory))
	job := s.waitJobEnds(t, "job", batchv1.JobReasonBackoffLimitExceeded)
	if job.Status.Failed != 2 || job.Annotations[api.ReasonAnnotation] != string(api.ReasonHostPathUnavailable) {
		t.Errorf("%d pods failed, and the Job has %v", job.Status.Failed, job.Annotations)
	}
}

func testPolicyKeeps(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, badImage)
	s.controller.waitMetric(t, stuckMetric, cluster.Labels{"namespace": s.namespace, "reason": "InvalidImageName"})
	time.Sleep(overdue)
	checkStillPending(t, runner.Pods(s.namespace))
	s.wantJobActive(t)
}

func testPolicyOnIndexes(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{Completions: new(int32(2)), CompletionMode: new(batchv1.IndexedCompletion), BackoffLimitPerIndex: new(int32)}, badImage)
	s.waitJobEnds(t, "job", batchv1.JobReasonFailedIndexes)
	wantText(t, s.waitEvent(t, api.EventPodDeleted).Message, "not FailJob because of LimitPerIndex")
}

// Only under another manager does a suspended Job keep a pod for long enough to test.
func testPolicyOnAnothersJob(t *testing.T, s policyScene) {
	job := s.start(t, batchv1.JobSpec{ManagedBy: new("podstartup.test/other"), Suspend: new(true)}, badImage)
	s.create(t, "pod", badImage, withRestartPolicy(v1.RestartPolicyNever), func(pod *v1.Pod) {
		pod.Labels, pod.OwnerReferences = job.Spec.Template.Labels, []metav1.OwnerReference{*metav1.NewControllerRef(job, batchv1.SchemeGroupVersion.WithKind("Job"))}
	})
	s.controller.waitMetric(t, sparedMetric, cluster.Labels{"because": "JobSuspended"})
	checkStillPending(t, s.history("pod"))
	s.kubectl(t, "patch", "job/job", `--patch={"spec": {"suspend": false}}`)
	wantText(t, s.waitEvent(t, api.EventPodDeleted).Message, "Deleting pod pod", "because of ManagedElsewhere")
	if conditions := s.job(t, "job").Status.Conditions; len(conditions) > 0 {
		t.Errorf("another's Job was given %v", conditions)
	}
}

// A Job that was written before StartupAborted still fails, and its author is told.
func testTheOlderRule(t *testing.T, s policyScene) {
	s.start(t, failingOn(api.PodFailedToStartup), withHostPath("data", "/srv/"+s.namespace, v1.HostPathDirectory))
	wantText(t, s.waitEvent(t, api.EventSettingIgnored).Message, `write "StartupAborted"`)
	s.waitJobEnds(t, "job", batchv1.JobReasonPodFailurePolicy)
	awaitWhyText(t, why.ExitAct, []string{"HostPathUnavailable", `write "StartupAborted"`}, "--namespace", s.namespace, "job/job")
}

func testNearMisses(t *testing.T, s policyScene) {
	job := newJob(failingOn("FailedToStart"), badImage, examples.On(s.role))
	job.Annotations = map[string]string{api.FailAfterAnnotation: "1s"}
	s.submit(t, job)
	texts := []string{`names the condition "FailedToStart"`, "does nothing on the Job's own metadata"}
	s.waitEvent(t, api.EventPodDeleted)
	wantText(t, s.kubectl(t, "events", "--for=job/job"), texts...)
	awaitWhyText(t, why.ExitAct, texts, "--namespace", s.namespace, "job/job")
}

// TestPolicyUnderTheOldRBAC follows an operator who updates the image, but not the manifests.
func TestPolicyUnderTheOldRBAC(t *testing.T) {
	loadController(t)
	t.Parallel()
	m, s, unproved := shippedPolicy(t, "diagnosis", "wait: 5m", "wait: 0s", "wait: 30s", "wait: 0s"), newScene(t, cluster.Patched), newScene(t, cluster.Patched)
	m.patches = oldRBAC
	scope := "--namespaces=" + s.namespace + "," + unproved.namespace
	s.createJob(t, batchv1.JobSpec{BackoffLimit: new(int32)}, examples.On(s.role), badImage)
	unproved.createJob(t, batchv1.JobSpec{}, examples.On(s.role), examples.WithSecretEnv("db"))
	pod := s.waitAnyPod(t, examples.IsTrue).Name

	c := m.install(t, scope, "--dry-run")
	c.waitLog(t, "Would fail Job (dry run)", pod, `rule="bad-image-name"`)
	checkStillPending(t, s.history(pod))

	c.apply(t, scope)
	s.waitJobEnds(t, "job", batchv1.JobReasonBackoffLimitExceeded)
	wantText(t, s.waitEvent(t, api.EventPodDeleted).Message, "because of PatchRefused")
	c.waitLog(t, "May not patch jobs/status, so a FailJob rule only deletes the pod")
	c.waitLog(t, "May not patch pods/status")
	c.waitLog(t, "May not watch leases")
	c.waitLog(t, "May not watch events")
	c.waitMetric(t, sparedMetric, cluster.Labels{"because": "NotPermitted"})
	checkStillPending(t, runner.Pods(unproved.namespace))
}
