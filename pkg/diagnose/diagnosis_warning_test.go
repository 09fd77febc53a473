package diagnose_test

import (
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

func ruleOn(condition v1.PodConditionType) *batchv1.PodFailurePolicy {
	return &batchv1.PodFailurePolicy{Rules: []batchv1.PodFailurePolicyRule{{OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: condition}}}}}
}

func TestWarnings(t *testing.T) {
	failAfter := func() map[string]string { return map[string]string{api.FailAfterAnnotation: "1m"} }
	tests := map[string]struct {
		change func(*batchv1.Job, *batchv1.CronJob)
		want   string
	}{
		"on the Job":     {func(j *batchv1.Job, _ *batchv1.CronJob) { j.Annotations, j.OwnerReferences = failAfter(), nil }, "job/j: annotation podstartup.alpha.kubernetes.io/fail-after does nothing on the Job's own metadata: move it to spec.template.metadata.annotations"},
		"on the CronJob": {func(_ *batchv1.Job, c *batchv1.CronJob) { c.Annotations = failAfter() }, "the CronJob's own metadata: move it to spec.jobTemplate.spec.template."},
		"on its jobTemplate": {func(j *batchv1.Job, c *batchv1.CronJob) {
			j.Annotations, c.Spec.JobTemplate.Annotations = failAfter(), failAfter()
		}, "cronjob/c: annotation"},
		"a CronJob's rule": {func(_ *batchv1.Job, c *batchv1.CronJob) {
			c.Spec.JobTemplate.Spec.PodFailurePolicy = ruleOn("FailedToStart")
		}, `write "StartupAborted"`},
		"the rule that also matches a suspended pod": {func(j *batchv1.Job, _ *batchv1.CronJob) {
			j.OwnerReferences, j.Spec.PodFailurePolicy = nil, ruleOn(api.PodFailedToStartup)
			j.Spec.PodFailurePolicy.Rules[0].Action = batchv1.PodFailurePolicyActionFailJob
		}, `merely late: write "StartupAborted"`},
		"a misspelt key": {func(j *batchv1.Job, _ *batchv1.CronJob) {
			j.OwnerReferences, j.Spec.Template.Annotations = nil, map[string]string{"podstartup.alpha.kubernetes.io/failAfter": "1m"}
		}, `/failAfter" does nothing`},
		"on the pods too": {func(j *batchv1.Job, _ *batchv1.CronJob) {
			j.OwnerReferences, j.Annotations, j.Spec.Template.Annotations = nil, failAfter(), failAfter()
		}, ""},
	}
	for name, tt := range tests {
		j, c := job("j", "CronJob/c", 100, ""), &batchv1.CronJob{ObjectMeta: objectMeta("c")}
		tt.change(j, c)
		all := objects{j, c, pod("a", ownedBy("Job/j"), ready)}
		for _, obj := range all {
			diagnose.Strip(obj)
		}
		index := diagnose.NewIndex(&diagnose.Snapshot{Objects: all})
		for _, ref := range []diagnose.Ref{{Group: "batch", Kind: "Job", Namespace: "ns", Name: "j"}, {Kind: "Pod", Namespace: "ns", Name: "a"}} {
			d := index.Select(about(ref))[0]
			right := len(d.Warnings) == 0
			if tt.want != "" {
				right = len(d.Warnings) == 1 && strings.Contains(d.Warnings[0].Source.String()+": "+d.Warnings[0].Message, tt.want)
			}
			if !right || d.Verdict != diagnose.Fine {
				t.Errorf("%s: %s has %+v, want Fine and %q", name, ref, d, tt.want)
			}
		}
	}
}
