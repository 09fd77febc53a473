package api_test

import (
	"fmt"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

func ExampleFailing() {
	pod := &v1.Pod{Status: v1.PodStatus{
		Phase: v1.PodPending,
		Conditions: []v1.PodCondition{{
			Type:               api.PodFailedToStartup,
			Status:             v1.ConditionTrue,
			Reason:             "SecretNotFound",
			Message:            `container "main" needs Secret "db", which does not exist`,
			LastTransitionTime: metav1.Date(2026, 1, 2, 12, 0, 0, 0, time.UTC),
		}},
	}}

	if failure, ok := api.Failing(pod); ok {
		grace := 5 * time.Minute // A Blocked pod may yet start.
		if failure.Class == api.Terminal {
			grace = 30 * time.Second
		}
		fmt.Println(failure.Message)
		fmt.Println("give up at", failure.Since.Add(grace).Format(time.TimeOnly))
	}
	// Output:
	// container "main" needs Secret "db", which does not exist
	// give up at 12:05:00
}

func ExampleReason_Class() {
	fmt.Println(api.ReasonInvalidImageName.Class())
	fmt.Println(api.Reason("FromALaterKubelet").Class())
	// Output:
	// Terminal
	// Blocked
}
