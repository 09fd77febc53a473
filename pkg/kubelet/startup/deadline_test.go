package startup

import (
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
)

func failAfter(value string) func(*v1.Pod) {
	return func(pod *v1.Pod) { pod.Annotations = map[string]string{api.FailAfterAnnotation: value} }
}

// wantFailedAfter moves the clock on, and checks whether the pod has been failed by then.
func (n *node) wantFailedAfter(d time.Duration, want bool) {
	n.tb.Helper()
	n.clock.Step(d)
	n.look()
	if got := n.failReason == api.StatusStartupDeadlineExceeded; got != want {
		n.tb.Fatalf("failed: %v, want %v", got, want)
	}
}

func TestDeadline(t *testing.T) {
	n := stuck(t)
	n.edit(failAfter("1m"))
	n.wantFailedAfter(time.Minute-time.Millisecond, false)
	n.wantFailedAfter(0, false)
	if n.retries != 1 {
		t.Errorf("%d last retries, want one", n.retries)
	}
	n.wantFailedAfter(time.Millisecond, true)
	if !strings.Contains(n.failedWith, n.condition().Message) {
		t.Errorf("status message %q lacks the cause", n.failedWith)
	}

	// A Job's rule must still match if the Secret comes while the pod stops.
	n.setSecret("db", "k")
	n.look()
	n.want(api.ReasonSecretNotFound)
}

func TestDeadlineKeepsItsClockAcrossARestart(t *testing.T) {
	n := stuck(t)
	n.edit(failAfter("1m"))
	n.clock.Step(50 * time.Second)
	n.restart()
	n.wantFailedAfter(10*time.Second-time.Millisecond, false)
	n.wantFailedAfter(time.Second, true)
}

func TestDeadlineStartsAnewAfterARecovery(t *testing.T) {
	n := stuck(t)
	n.edit(failAfter("1m"))
	n.setSecret("db", "k")
	n.wantFailedAfter(time.Hour, false)
	n.report(mainSite, cause.StepCreate, errNoCommand)
	n.wantFailedAfter(59*time.Second, false)
	n.wantFailedAfter(time.Second, true)
}

func TestDeadlineNeedsConfirmation(t *testing.T) {
	t.Run("the cache lags", func(t *testing.T) {
		n := stuck(t)
		n.edit(failAfter("0s"))
		n.liveSecrets = map[string]*v1.Secret{"db": {Data: map[string][]byte{"k": nil}}}
		n.wantFailedAfter(time.Hour, false)
	})
	t.Run("the API server is away", func(t *testing.T) {
		n := stuck(t)
		n.edit(failAfter("0s"))
		n.apiErr = errUnknown
		n.wantFailedAfter(time.Hour, false)
		n.apiErr = nil
		n.wantFailedAfter(0, true)
	})
	t.Run("only an earlier kubelet saw the cause", func(t *testing.T) {
		n := newNode(t, newPod(container("main")))
		n.report(mainSite, cause.StepCreate, errNoCommand)
		n.edit(failAfter("1m"))
		n.restart()
		n.wantFailedAfter(time.Hour, false)
		n.report(mainSite, cause.StepCreate, errNoCommand)
		n.wantFailedAfter(0, true)
	})
}

func TestIgnoredDeadlines(t *testing.T) {
	for name, tc := range map[string]struct {
		value  string
		policy v1.RestartPolicy
		static bool
	}{
		"Always":    {value: "1s", policy: v1.RestartPolicyAlways},
		"OnFailure": {value: "1s", policy: v1.RestartPolicyOnFailure},
		"static":    {value: "1s", policy: v1.RestartPolicyNever, static: true},
		"no unit":   {value: "30", policy: v1.RestartPolicyNever},
		"empty":     {value: "", policy: v1.RestartPolicyNever},
		"negative":  {value: "-1s", policy: v1.RestartPolicyNever},
	} {
		t.Run(name, func(t *testing.T) {
			n := stuck(t)
			n.events()
			n.static = tc.static
			n.edit(func(pod *v1.Pod) {
				failAfter(tc.value)(pod)
				pod.Spec.RestartPolicy = tc.policy
			})
			n.wantFailedAfter(time.Hour, false)
			if got := n.events(); !slices.Equal(got, []string{api.EventStartupDeadlineIgnored}) {
				t.Errorf("events %v", got)
			}
		})
	}
}

func TestOnlyTheConditionGate(t *testing.T) {
	pod := withVolume(newPod(container("main")), "data", secretSource("db"))
	failAfter("1s")(pod)
	n := newNode(t, pod)
	n.gates = newGates(t, PodFailedToStartupCondition)
	n.restart()
	n.report(data, cause.StepMount, errUnknown)
	n.want(api.ReasonSecretNotFound)
	n.wantFailedAfter(time.Hour, false)
	if got := n.current().ContainerStatuses[0].State.Waiting.Reason; got != containerCreating {
		t.Errorf("waiting reason %q", got)
	}
}
