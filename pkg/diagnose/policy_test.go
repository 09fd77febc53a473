package diagnose_test

import (
	"strings"
	"testing"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

// policyOf returns all that the answer for the first object of that kind says of the policy, in one line.
func policyOf(kind schema.GroupKind, all ...runtime.Object) string {
	snapshot := diagnose.Snapshot{Now: ago(0).Time}
	for _, obj := range all {
		obj = obj.DeepCopyObject()
		diagnose.Strip(obj)
		snapshot.Add(obj)
	}
	policy := diagnose.NewIndex(&snapshot).Select(diagnose.Query{Kind: kind})[0].Policy
	if policy == nil {
		return "nothing"
	}
	return strings.Join([]string{policy.Message, policy.Steps[0].Command, policy.Contact}, " | ")
}

func TestTheOwnerIsToldWhatThePolicyDoes(t *testing.T) {
	const contact = "https://wiki.example.com/view?page=1"
	jobKind, podKind := schema.GroupKind{Group: "batch", Kind: "Job"}, schema.GroupKind{Kind: "Pod"}
	stuck := pod("a", ownedBy("Job/j"), neverRestarts, failing(api.ReasonSecretNotFound, `container "main" needs Secret "db", which does not exist`))
	warned := func(secondsAgo int, change func(*api.Warning)) *batchv1.Job {
		since := ago(secondsAgo).Time
		warning := api.Warning{ID: "1", Rule: "pilot", Action: "FailJob", Since: since, Due: since.Add(5 * time.Minute), Contact: contact}
		if change != nil {
			change(&warning)
		}
		j := job("j", "", 5000, "")
		j.Annotations = map[string]string{api.WarningAnnotation: warning.String()}
		return j
	}
	ended := func(more map[string]string) *batchv1.Job {
		j := job("j", "", 5000, "")
		j.Status.Conditions = []batchv1.JobCondition{{Type: batchv1.JobFailed, Status: v1.ConditionTrue, Reason: "SecretNotFound"}}
		j.Annotations = map[string]string{api.ReasonAnnotation: "SecretNotFound", api.PodAnnotation: "a", api.TimeAnnotation: ago(60).Format(time.RFC3339)}
		for key, value := range more {
			j.Annotations[key] = value
		}
		return j
	}
	annotated := func(j *batchv1.Job, key, value string) *batchv1.Job {
		j.Annotations[key] = value
		return j
	}
	mayWait := func(w *api.Warning) { w.MaxWait = "2h0m0s" }
	due, done := ago(-240).UTC().Format(time.RFC3339), ago(60).UTC().Format(time.RFC3339)
	const annotate = "kubectl annotate --overwrite job/j --namespace=ns podstartup.alpha.kubernetes.io/"
	for name, test := range map[string]struct{ got, want string }{
		"the Job": {policyOf(jobKind, warned(60, mayWait), stuck), `podstartup-controller will fail job/j at ` + due + ` under rule "pilot", unless the cause is fixed first. ` +
			"You can ask it to wait for up to 2h0m0s in all. | " + annotate + "wait=2h0m0s | " + contact},
		"its pod":               {policyOf(podKind, warned(60, mayWait), stuck), "will fail job/j at " + due},
		"no longer wait":        {policyOf(jobKind, warned(60, nil), stuck), "you can opt the Job out. | " + annotate + "keep=true"},
		"the longest already":   {policyOf(jobKind, warned(60, func(w *api.Warning) { w.MaxWait = "5m" }), stuck), "keep=true"},
		"just asked for longer": {policyOf(jobKind, annotated(warned(60, mayWait), api.WaitAnnotation, "1h"), stuck), ago(-3540).UTC().Format(time.RFC3339)},
		"asked in vain":         {policyOf(jobKind, annotated(warned(60, nil), api.WaitAnnotation, "1h"), stuck), due},
		"just opted out":        {policyOf(jobKind, annotated(warned(60, nil), api.KeepAnnotation, "true"), stuck), "nothing"},
		"a retry":               {policyOf(jobKind, warned(60, func(w *api.Warning) { w.Action = "Retry" }), stuck), "will delete the stuck pods of job/j"},
		"the wait is over":      {policyOf(jobKind, warned(400, nil), stuck), "as soon as it has seen the cause once more"},
		"long overdue":          {policyOf(jobKind, warned(4000, nil), stuck), "is being held back or is not running"},
		"a copied warning":      {policyOf(jobKind, warned(9000, nil), stuck), "nothing"},
		"fixed":                 {policyOf(jobKind, warned(60, nil), pod("a", ownedBy("Job/j"), ready)), "nothing"},
		"never warned":          {policyOf(jobKind, job("j", "", 5000, ""), stuck), "nothing"},
		"a forged warning": {policyOf(jobKind, warned(60, func(w *api.Warning) { w.MaxWait, w.Contact = "1h; rm -rf /", "\x1b[2J" }), stuck),
			`keep=true | \x1b[2J`},
		"afterwards": {policyOf(jobKind, ended(map[string]string{api.RuleAnnotation: "pilot", api.ActionAnnotation: "FailJob", api.ContactAnnotation: contact})),
			"podstartup-controller failed job/j at " + done + ` under rule "pilot", since the cluster's policy does not let stuck work wait for ever. |  | ` + contact},
		"by an older controller": {policyOf(jobKind, ended(nil)), "podstartup-controller ended a stuck pod of job/j at " + done + ", since"},
	} {
		if !strings.Contains(test.got, test.want) {
			t.Errorf("%s: got\n%s\nwant\n%s", name, test.got, test.want)
		}
	}
}
