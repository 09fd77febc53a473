//go:build e2e

package e2e

import (
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/podstartup/podstartup/test/examples"
)

// contestedPorts are host ports for which one pod can preempt another.
var contestedPorts = map[examples.Route]int32{examples.RouteKubelet: 29001, examples.RouteController: 29002}

// testLateSecret has the documented Job wait for its Secret, and lose its pod meanwhile.
func testLateSecret(t *testing.T, shared *examples.Example) {
	port := contestedPorts[shared.Expect.Job.Route]
	for name, disrupt := range map[string]func(t *testing.T, s scene, pod string){
		"undisturbed": nil,
		"deleted":     func(t *testing.T, s scene, pod string) { s.remove(t, pod) },
		"suspended": func(t *testing.T, s scene, pod string) {
			s.kubectl(t, "patch", "job/"+shared.Name, `--patch={"spec": {"suspend": true}}`)
			s.waitAnyPod(t, named(pod), examples.IsFailed)
			s.kubectl(t, "patch", "job/"+shared.Name, `--patch={"spec": {"suspend": false}}`)
		},
		"evicted": func(t *testing.T, s scene, pod string) {
			noError(t, testCluster.Client.CoreV1().Pods(s.namespace).EvictV1(t.Context(), &policyv1.Eviction{ObjectMeta: metav1.ObjectMeta{Name: pod}}))
		},
		"preempted": func(t *testing.T, s scene, _ string) {
			s.create(t, "urgent", func(pod *v1.Pod) {
				pod.Spec.PriorityClassName, pod.Spec.Containers[0].Ports = "system-cluster-critical", []v1.ContainerPort{{ContainerPort: port, HostPort: port}}
			})
			s.wait(t, "urgent", examples.IsRunning)
			s.remove(t, "urgent")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			example, err := examples.Named(shared.Name)
			noError(t, err)
			if name == "preempted" {
				containers, _, err := unstructured.NestedFieldNoCopy(example.Subject().Object, "spec", "template", "spec", "containers")
				noError(t, err)
				containers.([]any)[0].(map[string]any)["ports"] = []any{map[string]any{"containerPort": int64(port), "hostPort": int64(port)}}
			}
			run := startJobRun(t, example)
			if first := checkLeftAlone(t, run); disrupt != nil {
				s := sceneOf(run)
				disrupt(t, s, first.Name)
				// So a rule on FailedToStartup would match it.
				s.waitAnyPod(t, named(first.Name), examples.IsFailed, examples.IsTrue)
				s.waitAnyPod(t, func(pod *v1.Pod) bool { return pod.UID != first.UID && examples.IsTrue(pod) })
			}
			noError(t, run.Fix(t.Context()))
			sceneOf(run).waitJobEnds(t, shared.Name, batchv1.JobReasonCompletionsReached)
			if run.History().Ever(isAborted) {
				t.Error("a pod was marked StartupAborted")
			}
		})
	}
}
