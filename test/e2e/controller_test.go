//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

const (
	deletedMetric = "podstartup_controller_deleted_pods_total"
	sparedMetric  = "podstartup_controller_spared_total"
	stuckMetric   = "podstartup_controller_stuck_pods"
)

func TestControllerRoute(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Parallel()
	// Only the late-Secret example lacks a Secret, and it must not lose a race.
	c := installController(t, "--selector=route=controller", "--exclude-namespaces=kube-system", "--reason-grace=SecretNotFound=1h")

	runJobExamples(t, examples.RouteController)
	for name, test := range map[string]func(*testing.T, *installedController){
		"opt-out":      testOptOut,
		"permissions":  testControllerPermissions,
		"pod security": testControllerPodSecurity,
		"health":       testControllerHealth,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

// TestControllerDryRunThenRestart follows an operator who tries the controller, and then arms it.
func TestControllerDryRunThenRestart(t *testing.T) {
	buildWhy(t)
	loadController(t)
	t.Parallel()
	// Without its label, the pod also shows that the other controller keeps to its selector.
	example := failJobExample(t)
	unstructured.RemoveNestedField(example.Subject().Object, "spec", "template", "metadata", "labels")
	run := startJobRun(t, example)
	scope := "--namespaces=" + run.Namespace

	c := installController(t, scope, "--dry-run")
	c.waitMetric(t, deletedMetric, cluster.Labels{"dry_run": "true", "reason": string(example.Expect.FailedToStartup.Reason)})
	checkLeftAlone(t, run)

	c.apply(t, scope)
	waitFailedJob(t, run)
	sceneOf(run).wantWarnedFirst(t, 2*time.Second)
}

// wantWarnedFirst wants the first ending to have come a whole wait after a warning. Events keep whole seconds.
func (s scene) wantWarnedFirst(t *testing.T, wait time.Duration) {
	t.Helper()
	ended, warned := s.waitEvent(t, api.EventPodDeleted), s.waitEvent(t, api.EventActionPending)
	if waited := ended.FirstTimestamp.Sub(warned.FirstTimestamp.Time); waited < wait {
		t.Errorf("the ending came %v after the warning, want %v", waited, wait)
	}
}

func failJobExample(t *testing.T) *examples.Example {
	t.Helper()
	example, err := examples.Named("job-fail-controller")
	if err != nil {
		t.Fatal(err)
	}
	return example
}

func testOptOut(t *testing.T, c *installedController) {
	example := failJobExample(t)
	example.Subject().SetAnnotations(map[string]string{api.KeepAnnotation: "true"})
	run := startJobRun(t, example)
	c.waitMetric(t, sparedMetric, cluster.Labels{"because": "Kept"})
	checkLeftAlone(t, run)
	if events := run.Events(api.EventActionPending, api.EventSettingIgnored); len(events) > 0 {
		t.Errorf("a Job that is kept was told: %s", events[0].Message)
	}

	sceneOf(run).kubectl(t, "annotate", run.Subject(), api.KeepAnnotation+"-")
	waitFailedJob(t, run)
}

func testControllerPermissions(t *testing.T, c *installedController) {
	allowed := []string{"list pods", "watch pods", "delete pods", "get nodes", "get jobs.batch", "list jobs.batch", "patch jobs.batch", "get cronjobs.batch", "create events",
		"list events", "patch pods/status", "patch jobs.batch/status"}
	resources := []string{"secrets", "configmaps", "pods", "pods/exec", "pods/status", "nodes", "nodes/proxy", "jobs.batch", "jobs.batch/status", "cronjobs.batch", "events", "serviceaccounts/token"}
	for _, resource := range resources {
		for _, verb := range []string{"get", "list", "watch", "create", "update", "patch", "delete"} {
			// The controller's own namespace is where it may do most.
			attributes := &authorizationv1.ResourceAttributes{Namespace: c.namespace, Verb: verb}
			attributes.Resource, attributes.Subresource, _ = strings.Cut(resource, "/")
			attributes.Resource, attributes.Group, _ = strings.Cut(attributes.Resource, ".")
			review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
				User:               "system:serviceaccount:" + c.namespace + ":" + c.name,
				Groups:             []string{"system:authenticated", "system:serviceaccounts"},
				ResourceAttributes: attributes,
			}}
			var got bool
			cluster.Eventually(t, "an access review", func(ctx context.Context) error {
				answer, err := testCluster.Client.AuthorizationV1().SubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
				got = err == nil && answer.Status.Allowed
				return err
			})
			if want := slices.Contains(allowed, verb+" "+resource); got != want {
				t.Errorf("may it %s %s? got %v, want %v", verb, resource, got, want)
			}
		}
	}
}

// testControllerPodSecurity shows that the namespace which admitted the controller does enforce the standard.
func testControllerPodSecurity(t *testing.T, c *installedController) {
	cluster.Eventually(t, "an ordinary pod to be refused", func(ctx context.Context) error {
		_, err := testCluster.Client.CoreV1().Pods(c.namespace).
			Create(ctx, examples.NewPod(c.namespace, "ordinary"), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		if err == nil || !strings.Contains(err.Error(), `violates PodSecurity "restricted`) {
			return fmt.Errorf("the answer is: %w", err)
		}
		return nil
	})
}

func testControllerHealth(t *testing.T, c *installedController) {
	for _, path := range []string{"/healthz", "/readyz"} {
		cluster.Eventually(t, path, func(ctx context.Context) error {
			body, err := c.get(ctx, "8081", path)
			if err == nil && string(body) != "ok" {
				return fmt.Errorf("it answers %q", body)
			}
			return err
		})
	}
}

// checkDeletionEvent wants exactly one event on the owner, with the pod's cause.
func checkDeletionEvent(t *testing.T, owner types.UID, pod *v1.Pod) {
	t.Helper()
	condition := api.Condition(&pod.Status)
	err := runner.Wait(t.Context(), pod.Namespace, func() error {
		events := slices.DeleteFunc(runner.Events(pod.Namespace, api.EventPodDeleted), func(e examples.Event) bool {
			return e.InvolvedObject.UID != owner || e.Related == nil || e.Related.UID != pod.UID
		})
		if len(events) != 1 {
			return fmt.Errorf("%d events on the owner tell of pod %s, want 1", len(events), pod.Name)
		}
		if got := events[0].Annotations; got[api.ReasonAnnotation] != condition.Reason || got[api.MessageAnnotation] != condition.Message {
			return fmt.Errorf("the event has %v, but the pod had %s", got, examples.Describe(pod))
		}
		return nil
	})
	if err != nil {
		t.Error(err)
	}
}
