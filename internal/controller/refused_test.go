package controller

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus/testutil"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

const (
	noAccount  = `pods "job-" is forbidden: error looking up service account team/runner: serviceaccount "runner" not found`
	noPriority = `pods "job-" is forbidden: no PriorityClass with name high was found`
	overQuota  = `pods "job-x" is forbidden: exceeded quota: small, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1`
	fullQuota  = `pods "job-x" is forbidden: exceeded quota: small, requested: requests.cpu=1, used: requests.cpu=1, limited: requests.cpu=1`
	denied     = `admission webhook "freeze.example.com" denied the request: not today`
	anyCause   = "[{match: {inferred: true}, wait: 1m, maxWait: 1h, action: FailJob}]"
)

// refusedWorld has a Job with no pod, and an event from the epoch that says why.
func refusedWorld(t *testing.T, rules, answer string) *world {
	w := newWorld(t)
	w.load(rules)
	w.pod, w.key = nil, jobPrefix+"job"
	w.job.CreationTimestamp, w.job.Status.StartTime = metav1.NewTime(epoch), new(metav1.NewTime(epoch))
	w.job.Spec.Template.Spec = v1.PodSpec{RestartPolicy: v1.RestartPolicyNever, ServiceAccountName: "runner", PriorityClassName: "high"}
	w.quota = &v1.ResourceQuota{Spec: v1.ResourceQuotaSpec{Hard: v1.ResourceList{v1.ResourceRequestsCPU: resource.MustParse("1")}}}
	w.podEvents = []v1.Event{{
		ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "event"}, InvolvedObject: ownerReference("team", &ownedBy("batch/v1", "Job", "job")[0]),
		Type: v1.EventTypeWarning, Reason: "FailedCreate", Message: "Error creating: " + answer, LastTimestamp: metav1.NewTime(epoch),
	}}
	t.Cleanup(func() { w.r.tracker.forgetAll() })
	return w
}

// refuseUntil has the Job controller try again every 30 s.
func (w *world) refuseUntil(end time.Duration) {
	for at := time.Duration(0); at <= end; at += 30 * time.Second {
		w.podEvents[0].LastTimestamp = metav1.NewTime(epoch.Add(at))
		w.reconcile(at)
	}
}

func TestARefusedJobFailsAfterItsWait(t *testing.T) {
	for answer, reason := range map[string]api.Reason{noAccount: api.ReasonServiceAccountNotFound, noPriority: api.ReasonPriorityClassNotFound, overQuota: api.ReasonQuotaExceeded} {
		t.Run(string(reason), func(t *testing.T) {
			w := refusedWorld(t, anyCause, answer)
			w.refuseUntil(30 * time.Second)
			w.wantUntouched()
			if n := testutil.ToFloat64(stuckPods.WithLabelValues("team", string(reason))); n != 1 || len(w.warnings) != 1 || !strings.Contains(w.warnings[0].Message, "give the Job the annotation") {
				t.Errorf("the gauge is %v, and the warnings are %v", n, w.warnings)
			}
			w.refuseUntil(2 * time.Minute)
			if _, namesPod := w.job.Annotations[api.PodAnnotation]; !w.jobFailed() || w.job.Status.Conditions[0].Reason != string(reason) || namesPod || len(w.events) != 1 {
				t.Errorf("the Job is %v, with %d events", w.job, len(w.events))
			}
		})
	}
}

func TestARefusedJobIsSpared(t *testing.T) {
	forbid := func(what string) func(*world) {
		return func(w *world) {
			w.before = func(request string) error {
				if request == what {
					return apierrors.NewForbidden(v1.Resource("objects"), "", errors.New("no"))
				}
				return nil
			}
		}
	}
	for name, test := range map[string]struct {
		answer string
		change func(*world)
	}{
		"the account has come":          {noAccount, func(w *world) { w.hasNamed = true }},
		"the account cannot be read":    {noAccount, forbid("get named")},
		"the Job may not be failed":     {noAccount, forbid("patch job/status")},
		"the default account is coming": {strings.ReplaceAll(noAccount, "runner", "default"), func(*world) {}},
		"the quota is only full":        {fullQuota, func(*world) {}},
		"the quota was raised":          {overQuota, func(w *world) { w.quota.Spec.Hard[v1.ResourceRequestsCPU] = resource.MustParse("2") }},
		"the quota is gone":             {overQuota, func(w *world) { w.quota = nil }},
		"no rule names a denial":        {denied, func(*world) {}},
		"it has a pod":                  {noAccount, func(w *world) { w.job.Status.Active = 1 }},
		"it has a pod, not yet counted": {noAccount, func(w *world) { w.pod = failingPod(); w.pod.Status = v1.PodStatus{Phase: v1.PodRunning} }},
		"it has done some work":         {noAccount, func(w *world) { w.job.Status.Succeeded = 1 }},
		"it is another of that name":    {noAccount, func(w *world) { w.job.UID = "other" }},
		"it is suspended":               {noAccount, func(w *world) { w.job.Spec.Suspend = new(true) }},
		"it is managed elsewhere":       {noAccount, func(w *world) { w.job.Spec.ManagedBy = new("example.com/other") }},
		"it is kept":                    {noAccount, func(w *world) { w.job.Annotations = map[string]string{api.KeepAnnotation: "true"} }},
		"it asks for longer":            {noAccount, func(w *world) { w.job.Spec.Template.Annotations = map[string]string{api.WaitAnnotation: "20m"} }},
		"its rule only retries":         {noAccount, func(w *world) { w.policy.Rules[0].Action = Retry }},
		"its rule is a dry run":         {noAccount, func(w *world) { w.policy.Rules[0].DryRun = true }},
	} {
		t.Run(name, func(t *testing.T) {
			w := refusedWorld(t, anyCause, test.answer)
			test.change(w)
			w.refuseUntil(10 * time.Minute)
			if w.wantUntouched(); w.jobFailed() {
				t.Error("the Job has failed")
			}
		})
	}
}

func TestADenialMustComeAgainAfterTheWait(t *testing.T) {
	w := refusedWorld(t, "[{match: {reasons: [PodSpecRefused], inferred: true}, wait: 1m, action: FailJob}]", denied)
	for _, at := range []time.Duration{0, time.Minute, 2 * time.Minute} {
		w.reconcile(at)
	}
	w.wantUntouched()
	w.podEvents[0].LastTimestamp = metav1.NewTime(epoch.Add(3 * time.Minute))
	if w.reconcile(3 * time.Minute); !w.jobFailed() || w.job.Status.Conditions[0].Type != batchv1.JobFailureTarget {
		t.Errorf("the Job is %v", w.job)
	}
}

func TestRequestTooLargeIsProvedByTheNodes(t *testing.T) {
	for size, fails := range map[string]bool{"4": true, "8": false} {
		w := newWorld(t)
		w.load(anyCause)
		w.node.Status.Allocatable = v1.ResourceList{v1.ResourceCPU: resource.MustParse(size)}
		w.pod.Spec.NodeName = ""
		w.pod.Spec.Containers = []v1.Container{{Name: "main", Image: "busybox", Resources: v1.ResourceRequirements{Requests: v1.ResourceList{v1.ResourceCPU: resource.MustParse("8")}}}}
		w.pod.Status.Conditions = []v1.PodCondition{{
			Type: v1.PodScheduled, Status: v1.ConditionFalse, Reason: v1.PodReasonUnschedulable,
			Message: "0/1 nodes are available: 1 Insufficient cpu. preemption: 0/1 nodes are available: 1 Preemption is not helpful for scheduling.",
		}}
		w.reconcile(0)
		if w.reconcile(2 * time.Minute); w.jobFailed() != fails {
			t.Errorf("with a node of %s CPUs the Job is %v", size, w.job)
		}
		w.r.tracker.forgetAll()
	}
}
