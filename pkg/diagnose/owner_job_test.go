package diagnose_test

import (
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

func TestAQueuesOwnWords(t *testing.T) {
	const never, closed, waits = "Act NotStarted/QuotaExceeded x0 inferred: ", "Act NotStarted/Suspended x0 inferred: ", "Wait NotStarted/Queued x0 inferred: "
	says := func(message, want string) scenario {
		return scenario{queued("", `conditions: [{type: QuotaReserved, status: "False", message: "`+message+`"}]`), want}
	}
	const tooLarge, full = "insufficient quota for cpu in flavor a, request > maximum capacity (9 > 4)", "insufficient unused quota for cpu in flavor b, 1 more needed"
	run(t, map[string]scenario{
		"its turn will come": says(full, waits+`it is waiting for its turn in queue "team": `+full+"$"),
		"too large":          says(tooLarge, never+`queue "team" can never admit it: `+tooLarge+"$"),
		"one flavor is full": says(tooLarge+", "+full, waits),
		"no such queue":      says("LocalQueue team doesn't exist", closed+`queue "team" admits nothing`),
		"deactivated":        {queued("active: false", `conditions: [{type: Evicted, status: "True", message: too many retries}]`), closed + "Workload job-j is deactivated, so Kueue will not run it: too many retries$"},
		"a check":            {queued("", `admissionChecks: [{name: nodes, state: Pending, message: no capacity}]`), waits + `it has quota in queue "team", and admission check "nodes" is Pending: no capacity$`},
	})
}

func TestAFailedIndexThatTheJobCanDoWithout(t *testing.T) {
	with := func(want string, rules ...batchv1.SuccessPolicyRule) scenario {
		j := job("j", "", 100, "")
		j.Spec.Completions, j.Spec.Parallelism, j.Status.Active, j.Status.FailedIndexes = new(int32(2)), new(int32(2)), 1, new("1")
		if rules != nil {
			j.Spec.SuccessPolicy = &batchv1.SuccessPolicy{Rules: rules}
		}
		index := func(i string) option { return annotation(batchv1.JobCompletionIndexAnnotation, i) }
		return scenario{objects{
			j, pod("a", ownedBy("Job/j"), index("0"), ready), pod("b", ownedBy("Job/j"), index("1"), neverRestarts, exits(1, "Error"), phase(v1.PodFailed)),
		}, want}
	}
	const fails = "Act Failed/ProcessExited"
	run(t, map[string]scenario{
		"no policy":      with(fails),
		"the leader":     with("Fine", batchv1.SuccessPolicyRule{SucceededIndexes: new("0")}),
		"any one":        with("Fine", batchv1.SuccessPolicyRule{SucceededCount: new(int32(1))}),
		"the failed one": with(fails, batchv1.SuccessPolicyRule{SucceededIndexes: new("0-1")}),
		"both":           with(fails, batchv1.SuccessPolicyRule{SucceededCount: new(int32(2))}),
	})
}

func TestAWebhooksDenialIsNeverFinal(t *testing.T) {
	for text, final := range map[string]bool{`admission webhook "w" denied the request: no team label`: false, `pods "j-" is invalid: no containers`: true} {
		if got := only(t, objects{job("j", "", 100, ""), event("Job/j", "FailedCreate", 5, "Error creating: "+text)}).Blocker; !got.Class.NeedsAction() || got.Final != final {
			t.Errorf("%s: got %+v", text, got)
		}
	}
}

func TestVolcanosQueue(t *testing.T) {
	askAbout(t, diagnose.Query{}, map[string]scenario{"over its quota": {objects{
		pod("p", unscheduled, annotation("scheduling.k8s.io/group-name", "g"), func(p *v1.Pod) { p.Spec.SchedulerName = "volcano" }),
		fromYAML(`{apiVersion: scheduling.volcano.sh/v1beta1, kind: PodGroup, metadata: {name: g, namespace: ns}, status: {phase: Pending}}`),
		event("PodGroup/g", "Unschedulable", 5, "queue resource quota insufficient", normal),
	}, `Wait SchedulingBlocked/Queued x1 inferred: the pod's PodGroup "g" is waiting in Volcano's queue: queue resource quota insufficient$`}})
}
