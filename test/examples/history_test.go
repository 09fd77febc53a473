package examples

import (
	"slices"
	"strings"
	"testing"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

func pending(waiting string, conditions ...v1.PodCondition) *v1.Pod {
	return &v1.Pod{Status: v1.PodStatus{
		Phase:             v1.PodPending,
		Conditions:        conditions,
		ContainerStatuses: []v1.ContainerStatus{{Name: "main", State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: waiting}}}},
	}}
}

func secretNotFound(message string, since int64) v1.PodCondition {
	return v1.PodCondition{
		Type: api.PodFailedToStartup, Status: v1.ConditionTrue, Reason: string(api.ReasonSecretNotFound),
		Message: message, LastTransitionTime: metav1.Unix(since, 0),
	}
}

func TestHistoryShowsFlaps(t *testing.T) {
	absent, set := pending(""), pending("", secretNotFound("a", 1))
	const isTrue = "True/SecretNotFound"
	for name, tc := range map[string]struct {
		pods        []*v1.Pod
		values      int
		transitions []string
	}{
		"never set":   {[]*v1.Pod{absent, absent}, 0, nil},
		"steady":      {[]*v1.Pod{absent, set, set}, 1, []string{isTrue}},
		"new message": {[]*v1.Pod{set, pending("", secretNotFound("b", 1))}, 2, []string{isTrue}},
		"new time":    {[]*v1.Pod{set, pending("", secretNotFound("a", 2))}, 2, []string{isTrue}},
		"dropped":     {[]*v1.Pod{set, absent, set}, 3, []string{isTrue, "/", isTrue}},
	} {
		var history History
		for _, pod := range tc.pods {
			history = append(history, Version{Pod: pod})
		}
		if values, transitions := history.Conditions(), history.Transitions(); len(values) != tc.values || !slices.Equal(transitions, tc.transitions) {
			t.Errorf("%s: got %d values and %v, want %d and %v", name, len(values), transitions, tc.values, tc.transitions)
		}
	}
}

func TestMatch(t *testing.T) {
	example, err := Named("secret-volume-missing")
	if err != nil {
		t.Fatal(err)
	}
	expect := example.Expect
	expect.Conditions = nil
	right := secretNotFound(`volume "certs" needs Secret "tls"`, 1)
	for name, tc := range map[string]struct {
		pod     *v1.Pod
		patched bool
		want    string
	}{
		"patched":                {pending("VolumeConfigError", right), true, ""},
		"stock":                  {pending("ContainerCreating"), false, ""},
		"condition on stock":     {pending("ContainerCreating", right), false, "want no FailedToStartup"},
		"no condition":           {pending("VolumeConfigError"), true, "want FailedToStartup True/SecretNotFound"},
		"stock's waiting reason": {pending("ContainerCreating", right), true, "waiting reasons"},
		"Secret not named":       {pending("VolumeConfigError", secretNotFound(`volume "certs" needs tls`, 1)), true, `does not name "tls"`},
	} {
		err := expect.Match(tc.pod, tc.patched)
		if (err == nil) != (tc.want == "") || err != nil && !strings.Contains(err.Error(), tc.want) {
			t.Errorf("%s: got error %v, want %q", name, err, tc.want)
		}
	}
}
