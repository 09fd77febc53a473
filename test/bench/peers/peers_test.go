package peers

import (
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

var created = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

type change func(*v1.Pod)

// pending is a scheduled pod, seen after so many seconds.
func pending(seconds int, changes ...change) Observation {
	pod := &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: "batch", Name: "pod", CreationTimestamp: metav1.NewTime(created)},
		Spec:       v1.PodSpec{NodeName: "node", Containers: []v1.Container{{Name: "main", Image: "busybox"}}},
		Status:     v1.PodStatus{Phase: v1.PodPending},
	}
	for _, apply := range changes {
		apply(pod)
	}
	return Observation{At: created.Add(time.Duration(seconds) * time.Second), Pod: pod}
}

func waits(state string) v1.ContainerStatus {
	reason, message, _ := strings.Cut(state, ": ")
	return v1.ContainerStatus{Name: "main", State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason, Message: message}}}
}

func container(state string) change {
	return func(pod *v1.Pod) { pod.Status.ContainerStatuses = append(pod.Status.ContainerStatuses, waits(state)) }
}

func initContainer(state string) change {
	return func(pod *v1.Pod) { pod.Status.InitContainerStatuses = []v1.ContainerStatus{waits(state)} }
}

func condition(kind v1.PodConditionType, seconds int) change {
	return func(pod *v1.Pod) {
		pod.Status.Conditions = append(pod.Status.Conditions, v1.PodCondition{
			Type: kind, Status: v1.ConditionTrue, LastTransitionTime: metav1.NewTime(pending(seconds).At),
		})
	}
}

func TestWhatEachRuleLooksFor(t *testing.T) {
	for name, test := range map[string]struct {
		changes []change
		want    string
	}{
		"a missing Secret": {[]change{container(`CreateContainerConfigError: secret "db" not found`)},
			"Our diagnosis, Armada, Airflow, Flyte, Tekton, Reason matching"},
		"an unreadable Secret": {[]change{container("CreateContainerConfigError: failed to sync secret cache")},
			"Armada, Airflow, Flyte, Tekton, Reason matching"},
		"a slow mount":       {[]change{container("ContainerCreating")}, "Armada"},
		"a failed pull":      {[]change{container("ImagePullBackOff")}, "Armada, Airflow, Flyte, Tekton"},
		"an init container":  {[]change{initContainer("CreateContainerError"), container("PodInitializing")}, "Armada, Airflow"},
		"a second container": {[]change{container("ContainerCreating"), container("CreateContainerError")}, "Armada, Tekton"},
		"a pod that runs":    {[]change{container("CreateContainerError"), func(pod *v1.Pod) { pod.Status.Phase = v1.PodRunning }}, ""},
	} {
		var names []string
		for _, rule := range Stock() {
			if rule.GivesUp([]Observation{pending(0, test.changes...), pending(60, test.changes...)}, time.Minute) {
				names = append(names, rule.Name)
			}
		}
		if got := strings.Join(names, ", "); got != test.want {
			t.Errorf("%s: %q give up, want %q", name, got, test.want)
		}
	}
}

func TestTheGraceMustPassWithoutABreak(t *testing.T) {
	failing, initialized := condition(api.PodFailedToStartup, 0), condition(v1.PodInitialized, 30)
	for name, test := range map[string]struct {
		rule Rule
		// The rule gives up at the last observation, and not before.
		history []Observation
	}{
		"from the first sight": {Condition(""), []Observation{pending(0), pending(10, failing), pending(69, failing), pending(70, failing)}},
		"after a break":        {Condition(""), []Observation{pending(0, failing), pending(30), pending(31, failing), pending(90, failing), pending(91, failing)}},
		"after progress":       {armada, []Observation{pending(0), pending(89, initialized), pending(90, initialized)}},
	} {
		before := slices.Clip(test.history[:len(test.history)-1])
		if test.rule.GivesUp(before, time.Minute) || !test.rule.GivesUp(test.history, time.Minute) {
			t.Errorf("%s: want it to give up at the last observation", name)
		}
	}
}
