package peers

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

var created = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

type change func(*Observation)

// pending is a scheduled pod, unready since its creation, seen after the given time.
func pending(after time.Duration, changes ...change) Observation {
	seen := Observation{At: created.Add(after), Pod: &v1.Pod{
		ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.NewTime(created)},
		Spec:       v1.PodSpec{NodeName: "node"},
		Status: v1.PodStatus{Phase: v1.PodPending, Conditions: []v1.PodCondition{
			{Type: v1.PodReady, Status: v1.ConditionFalse, LastTransitionTime: metav1.NewTime(created)},
		}},
	}}
	for _, apply := range changes {
		apply(&seen)
	}
	return seen
}

func waits(state string) v1.ContainerStatus {
	reason, message, _ := strings.Cut(state, ": ")
	return v1.ContainerStatus{State: v1.ContainerState{Waiting: &v1.ContainerStateWaiting{Reason: reason, Message: message}}}
}

func container(state string) change {
	return func(o *Observation) {
		o.Pod.Status.ContainerStatuses = append(o.Pod.Status.ContainerStatuses, waits(state))
	}
}

func initContainer(state string) change {
	return func(o *Observation) { o.Pod.Status.InitContainerStatuses = []v1.ContainerStatus{waits(state)} }
}

func warning(message string) change {
	return func(o *Observation) {
		o.Events = append(o.Events, &v1.Event{Type: v1.EventTypeWarning, Message: message})
	}
}

func condition(kind v1.PodConditionType, reason api.Reason, after time.Duration) change {
	return func(o *Observation) {
		o.Pod.Status.Conditions = append(o.Pod.Status.Conditions, v1.PodCondition{
			Type: kind, Status: v1.ConditionTrue, Reason: string(reason), LastTransitionTime: metav1.NewTime(created.Add(after)),
		})
	}
}

func running(o *Observation) { o.Pod.Status.Phase = v1.PodRunning }

func unscheduled(o *Observation) { o.Pod.Spec.NodeName, o.Pod.Status.Conditions = "", nil }

func TestStockRules(t *testing.T) {
	const now, five = time.Second, 5 * time.Minute
	type verdicts = map[string]time.Duration
	tests := map[string]struct {
		pod  []change
		want verdicts
	}{
		"bad image name": {
			[]change{container("InvalidImageName")},
			verdicts{"Reason matching": now, "Armada": now, "Flyte": now, "Tekton": now, "Airflow": now},
		},
		"config error": {
			[]change{container("CreateContainerConfigError: failed to sync secret cache")},
			verdicts{"Reason matching": now, "Armada": five, "Flyte": now, "Tekton": now, "Airflow": now},
		},
		"config error in an init container": {
			[]change{initContainer("CreateContainerConfigError"), container("PodInitializing")},
			verdicts{"Reason matching": now, "Armada": five, "Airflow": now},
		},
		"config error in the second container": {
			[]change{container("ContainerCreating"), container("CreateContainerConfigError")},
			verdicts{"Reason matching": now, "Armada": five, "Tekton": now},
		},
		"create error": {
			[]change{container("CreateContainerError")},
			verdicts{"Armada": five, "Flyte": 3 * time.Minute, "Tekton": now, "Airflow": now},
		},
		"never pull": {
			[]change{container("ErrImageNeverPull")},
			verdicts{"Reason matching": now, "Armada": five, "Flyte": now},
		},
		"mount error": {
			[]change{container("ContainerCreating"), warning("MountVolume.SetUp failed")},
			verdicts{"Armada": five},
		},
		"a later condition restarts Armada's timer": {
			[]change{container("ContainerCreating"), condition(v1.PodReadyToStartContainers, "", now)},
			verdicts{"Armada": five + now},
		},
		"pull error": {
			[]change{container("ErrImagePull"), warning(`Failed to pull image "a": rpc error: code = NotFound desc = failed to pull and unpack image`)},
			verdicts{"Armada": 90 * time.Second, "Airflow": now},
		},
		"rate-limited pull": {
			[]change{container("ErrImagePull: pull QPS exceeded")},
			verdicts{"Armada": 15 * time.Minute},
		},
		"pull back-off": {
			[]change{container("ImagePullBackOff")},
			verdicts{"Armada": 15 * time.Minute, "Flyte": 3 * time.Minute, "Tekton": now},
		},
		"unschedulable": {
			[]change{unscheduled, warning("0/3 nodes are available")},
			verdicts{"Armada": five},
		},
		"scheduled after a wait": {[]change{warning("0/3 nodes are available")}, verdicts{}},
		"running":                {[]change{running, container("CreateContainerConfigError")}, verdicts{}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			got := verdicts{}
			for _, rule := range Stock() {
				if verdict, ok := rule.Judge([]Observation{pending(now, test.pod...)}, created); ok {
					got[rule.Name] = verdict.At.Sub(created)
				}
			}
			if diff := cmp.Diff(test.want, got); diff != "" {
				t.Errorf("time to verdict (-want +got):\n%s", diff)
			}
		})
	}
}

func TestJudgeRunsTheTimer(t *testing.T) {
	rule := Condition("", func(f api.Failure) time.Duration {
		return map[api.Class]time.Duration{api.Terminal: 30 * time.Second, api.Blocked: 5 * time.Minute}[f.Class]
	})
	terminal := pending(time.Second, condition(api.PodFailedToStartup, api.ReasonInvalidImageName, time.Second))
	blocked := pending(time.Second, condition(api.PodFailedToStartup, api.ReasonSecretNotFound, time.Second))
	tests := map[string]struct {
		history []Observation
		want    Verdict
	}{
		"no condition":         {history: []Observation{pending(time.Second, container("InvalidImageName"))}},
		"recovers in time":     {history: []Observation{blocked, pending(50*time.Second, running)}},
		"recovers too late":    {[]Observation{terminal, pending(50*time.Second, running)}, Verdict{At: created.Add(31 * time.Second)}},
		"ends while watched":   {[]Observation{pending(0), terminal}, Verdict{At: created.Add(31 * time.Second)}},
		"ends after the watch": {[]Observation{blocked}, Verdict{At: created.Add(301 * time.Second), Computed: true}},
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			got, ok := rule.Judge(test.history, created.Add(time.Minute))
			if got != test.want || ok == test.want.At.IsZero() {
				t.Errorf("got %v, %t; want %v", got, ok, test.want)
			}
		})
	}
}
