//go:build e2e

package e2e

import (
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/internal/why"
	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/test/cluster"
	"github.com/podstartup/podstartup/test/examples"
)

func withAccount(name string) examples.PodOption {
	return func(pod *v1.Pod) { pod.Spec.ServiceAccountName = name }
}

func withRequest(name v1.ResourceName, amount string) examples.PodOption {
	return withMain(func(c *v1.Container) { c.Resources.Requests = v1.ResourceList{name: resource.MustParse(amount)} })
}

func (s scene) submitAs(t *testing.T, name string, options ...examples.PodOption) {
	t.Helper()
	job := newJob(batchv1.JobSpec{}, examples.On(s.role), together(options...))
	job.Name = name
	s.submit(t, job)
}

// limitStorage uses a resource that a pod need not ask for, so that the quota is about some pods only.
func (s scene) limitStorage(t *testing.T, amount string) {
	t.Helper()
	s.kubectl(t, "create", "quota", "storage", "--hard=requests.ephemeral-storage="+amount)
	s.kubectl(t, "wait", "quota/storage", "--for=jsonpath={.status.used}", "--timeout=3m")
}

func testRefusedJobsFail(t *testing.T, s policyScene) {
	s.limitStorage(t, "1Mi")
	_, err := testCluster.Client.CoreV1().LimitRanges(s.namespace).Create(t.Context(), &v1.LimitRange{ObjectMeta: metav1.ObjectMeta{Name: "small"}, Spec: v1.LimitRangeSpec{
		Limits: []v1.LimitRangeItem{{Type: v1.LimitTypeContainer, Min: v1.ResourceList{v1.ResourceCPU: resource.MustParse("2m")}}},
	}}, metav1.CreateOptions{})
	noError(t, err)
	jobs := map[string]struct {
		reason api.Reason
		option examples.PodOption
	}{
		"account":  {api.ReasonServiceAccountNotFound, withAccount("absent")},
		"priority": {api.ReasonPriorityClassNotFound, func(pod *v1.Pod) { pod.Spec.PriorityClassName = "absent" }},
		"runtime":  {api.ReasonRuntimeClassNotFound, func(pod *v1.Pod) { pod.Spec.RuntimeClassName = new("absent") }},
		"quota":    {api.ReasonQuotaExceeded, withRequest(v1.ResourceEphemeralStorage, "2Mi")},
		"range":    {api.ReasonLimitRangeViolated, withRequest(v1.ResourceCPU, "1m")},
	}
	for name, job := range jobs {
		s.submitAs(t, name, job.option)
	}
	for name, job := range jobs {
		if got := s.waitJobEnds(t, name, string(job.reason)).Annotations; got[api.ReasonAnnotation] != string(job.reason) || got[api.PodAnnotation] != "" {
			t.Errorf("Job %s has the annotations %v", name, got)
		}
	}
	awaitWhyText(t, why.ExitAct, []string{"ServiceAccountNotFound", `ServiceAccount "absent"`}, "--namespace", s.namespace, "job/account")
}

// The Job controller tries again about 31 s and 63 s after the first time. So when the wait ends, its last word is still the refusal.
func testALateAccountSparesTheJob(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, withAccount("late"), examples.WithAnnotation(api.WaitAnnotation, "55s"))
	submitted := time.Now()
	s.controller.waitMetric(t, stuckMetric, cluster.Labels{"namespace": s.namespace, "reason": "ServiceAccountNotFound"})
	time.Sleep(time.Until(submitted.Add(36 * time.Second)))
	_, err := testCluster.Client.CoreV1().ServiceAccounts(s.namespace).Create(t.Context(), &v1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Name: "late"}}, metav1.CreateOptions{})
	noError(t, err)
	s.waitJobCompletes(t, 1, 0)
}

func testAFullQuotaSparesTheJob(t *testing.T, s policyScene) {
	s.limitStorage(t, "10Mi")
	all := withRequest(v1.ResourceEphemeralStorage, "10Mi")
	s.submitAs(t, "first", all, withMain(func(c *v1.Container) { c.Command = []string{"sleep", "20"} }))
	s.waitAnyPod(t)
	s.start(t, batchv1.JobSpec{}, all)
	wantText(t, s.waitEvent(t, "FailedCreate").Message, "exceeded quota")
	s.waitJobCompletes(t, 1, 0)
}

// The policy does not say that the nodes are fixed, and an autoscaler need not say that it is adding one.
func testTooLargeIsLeftToAnAutoscaler(t *testing.T, s policyScene) {
	s.start(t, batchv1.JobSpec{}, withRequest(v1.ResourceCPU, "100000"), func(pod *v1.Pod) { pod.Spec.NodeSelector = nil })
	s.wantNeverWarned(t, api.ReasonRequestTooLarge)
}
