package jobrules

import (
	"math"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

type rule = batchv1.PodFailurePolicyRule

func on(condition v1.PodConditionType, action batchv1.PodFailurePolicyAction) rule {
	return rule{Action: action, OnPodConditions: []batchv1.PodFailurePolicyOnPodConditionsPattern{{Type: condition, Status: v1.ConditionTrue}}}
}

func onExit(operator batchv1.PodFailurePolicyOnExitCodesOperator, code int32, action batchv1.PodFailurePolicyAction) rule {
	return rule{Action: action, OnExitCodes: &batchv1.PodFailurePolicyOnExitCodesRequirement{Operator: operator, Values: []int32{code}}}
}

func waiting(name string) v1.ContainerStatus {
	return v1.ContainerStatus{Name: name, State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{}}}
}

func stuckPod() *v1.Pod {
	return &v1.Pod{Spec: v1.PodSpec{NodeName: "node"}, Status: v1.PodStatus{
		Conditions:        []v1.PodCondition{{Type: api.PodFailedToStartup, Status: v1.ConditionTrue}},
		ContainerStatuses: []v1.ContainerStatus{waiting("main")},
	}}
}

func TestRetriesForever(t *testing.T) {
	ignoreExit := func(operator batchv1.PodFailurePolicyOnExitCodesOperator, code int32) rule {
		return onExit(operator, code, "Ignore")
	}
	another := ignoreExit("In", 137)
	another.OnExitCodes.ContainerName = new("another")
	tests := map[string]struct {
		limit    int32
		perIndex *int32
		rules    []rule
		want     bool
	}{
		"no rule":                {limit: 6},
		"no limit":               {limit: math.MaxInt32, want: true},
		"limit per index":        {limit: math.MaxInt32, perIndex: new(int32(1))},
		"no limit, FailJob":      {limit: math.MaxInt32, rules: []rule{on(api.PodFailedToStartup, "FailJob")}},
		"no limit, Count":        {limit: math.MaxInt32, rules: []rule{on(api.PodFailedToStartup, "Count")}, want: true},
		"ignores the condition":  {rules: []rule{on(api.PodFailedToStartup, "Ignore")}, want: true},
		"ignores disruptions":    {rules: []rule{on(v1.DisruptionTarget, "Ignore")}},
		"ignores 137":            {rules: []rule{ignoreExit("In", 137)}, want: true},
		"ignores the mark":       {rules: []rule{on(api.PodStartupAborted, "Ignore")}, want: true},
		"ignores another's 137":  {rules: []rule{another}},
		"ignores 42":             {rules: []rule{ignoreExit("In", 42)}},
		"ignores all but 1":      {rules: []rule{ignoreExit("NotIn", 1)}, want: true},
		"ignores all but 137":    {rules: []rule{ignoreExit("NotIn", 137)}},
		"FailJob before Ignore":  {rules: []rule{on(api.PodFailedToStartup, "FailJob"), ignoreExit("In", 137)}},
		"FailJob behind Ignore":  {rules: []rule{ignoreExit("In", 137), on(api.PodFailedToStartup, "FailJob")}, want: true},
		"Count before an Ignore": {rules: []rule{on(api.PodFailedToStartup, "Count"), ignoreExit("In", 137)}},
	}
	for name, tt := range tests {
		job := &batchv1.Job{Spec: batchv1.JobSpec{
			BackoffLimit: &tt.limit, BackoffLimitPerIndex: tt.perIndex,
			PodFailurePolicy: &batchv1.PodFailurePolicy{Rules: tt.rules},
		}}
		if got := EffectOf(job, stuckPod()).RetriesForever; got != tt.want {
			t.Errorf("%s: got %v, want %v", name, got, tt.want)
		}
	}
}
