package kubelet

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

func onFailingPull(t *testing.T, test func(*node), options ...podOption) {
	t.Helper()
	onNode(t, newPod(append([]podOption{image("app", "")}, options...)...), func(n *node) {
		n.startPuller()
		if n.pullCondition() == nil {
			t.Fatal("the pull is not reported")
		}
		test(n)
	})
}

func (n *node) wantPulls(want int) {
	n.t.Helper()
	if tried, cut := get(n, &n.pullsTried), get(n, &n.pullsCut); tried != want || cut > 0 {
		n.t.Errorf("%d pulls began and %d were cancelled, want %d and none", tried, cut, want)
	}
}

func TestAFailingPullIsNeverTrueAndEndsNothingUnasked(t *testing.T) {
	onFailingPull(t, func(n *node) {
		first := n.pullCondition()
		n.pass(time.Hour)
		if now := n.pullCondition(); *now != *first || now.Message != `container "main" needs image "app", which the node has failed to pull` {
			n.t.Errorf("%+v became %+v", first, now)
		}
		n.want("")
		n.wantFailed(false)
		n.wantPulls(1)
	}, failAfter("1s"))
}

func TestAFailingPullsMessageIsBounded(t *testing.T) {
	options := []podOption{}
	for i := range 30 {
		options = append(options, then(fmt.Sprint(strings.Repeat("c", 60), i)), image(fmt.Sprint(strings.Repeat("i", 230), ":", strings.Repeat("t", 120), i), ""))
	}
	onFailingPull(t, func(n *node) {
		if message := n.pullCondition().Message; len(message) > api.MaxMessageBytes || !strings.HasSuffix(message, "; and 29 more") {
			n.t.Errorf("%d bytes: %s", len(message), message)
		}
	}, options...)
}

func TestAFailingPullStandsAcrossARestartUntilItPasses(t *testing.T) {
	onFailingPull(t, func(n *node) {
		first := n.pullCondition()
		n.pass(time.Minute)
		n.answer("app", answer{takes: time.Minute})
		n.restart(func() {})
		n.startPuller()
		n.pass(time.Minute - time.Second)
		if now := n.pullCondition(); now == nil || *now != *first {
			n.t.Errorf("%+v became %+v", first, now)
		}
		if n.pass(2 * time.Second); n.pullCondition() != nil {
			n.t.Error("the pull has passed, and is still reported")
		}
	})
}

func TestAnEditOfTheImageEndsItsFailingPull(t *testing.T) {
	onFailingPull(t, func(n *node) {
		n.answer("other", answer{takes: time.Hour})
		n.setImage(0, "other")
		if n.pass(2 * time.Minute); n.pullCondition() != nil {
			n.t.Error("a slow pull is reported")
		}
		n.wantFailed(false)
	}, failPullAfter("1m"))
}

func TestThePullDeadlineTriesOnceMore(t *testing.T) {
	onFailingPull(t, func(n *node) {
		n.pass(time.Minute - time.Millisecond)
		n.wantPulls(1)
		n.pass(time.Second)
		n.wantPulls(2)
		n.wantFailed(true)
		if final := get(n, &n.final); final.Status != v1.ConditionUnknown || final.LastProbeTime.IsZero() {
			n.t.Errorf("the final condition is %+v", final)
		}

		n.answer("app", answer{})
		n.restart(func() { n.failedWith = nil })
		n.sync()
		n.wantFailed(true)
	}, failPullAfter("1m"))
}

func TestThePullDeadlineSpares(t *testing.T) {
	for name, a := range map[string]answer{
		"a registry that has just come back":    {},
		"a last attempt that is slow":           {takes: time.Hour},
		"an attempt that the kubelet throttles": {err: throttled},
	} {
		t.Run(name, func(t *testing.T) {
			onFailingPull(t, func(n *node) {
				n.pass(time.Minute - time.Millisecond)
				n.answer("app", a)
				n.pass(2 * time.Hour)
				n.wantFailed(false)
				if a.err == "" {
					n.wantPulls(2)
				}
			}, failPullAfter("1m"))
		})
	}
}

func TestAPullThatBeganBeforeTheDeadlineDoesNotCount(t *testing.T) {
	onFailingPull(t, func(n *node) {
		n.answer("app", answer{takes: time.Minute, err: "i/o timeout"})
		n.pass(30 * time.Second)
		n.EndPullBackOff("uid", "app")
		n.pass(29 * time.Second)
		n.answer("app", answer{})
		n.pass(time.Hour)
		n.wantFailed(false)
		n.wantPulls(3)
	}, failPullAfter("1m"))
}

func TestThePullDeadlineWaitsForASiblingsPull(t *testing.T) {
	onNode(t, newPod(image("app", ""), then("side"), image("large", ""), failPullAfter("1m")), func(n *node) {
		n.answer("large", answer{takes: time.Hour})
		n.startPuller()
		n.pass(time.Hour - time.Second)
		n.wantFailed(false)
		n.pass(2 * time.Second)
		n.wantFailed(true)
		n.wantPulls(3)
	})
}

func TestThePullDeadlineWaitsForAPullSecretThatItsWatchHasMissed(t *testing.T) {
	withLogin := func(pod *v1.Pod) { pod.Spec.ImagePullSecrets = []v1.LocalObjectReference{{Name: "login"}} }
	for key, fails := range map[string]bool{"right": false, "wrong": true} {
		onFailingPull(t, func(n *node) {
			n.answer("app", answer{needsLogin: true})
			n.setLagging(true)
			n.setSecret("login", key)
			n.pass(time.Hour)
			n.wantFailed(false)
			n.setLagging(false)
			n.pass(maxConfirmDelay)
			n.wantFailed(fails)
			n.wantPulls(2)
		}, failPullAfter("1m"), withLogin)
	}
}

func TestThePullDeadlineGivesTimeAfterAnOutage(t *testing.T) {
	onFailingPull(t, func(n *node) {
		n.change(func() { n.away = true })
		n.pass(time.Hour)
		n.change(func() { n.away = false })
		n.pass(outageGrace)
		n.wantFailed(false)
		n.pass(3 * maxConfirmDelay)
		n.wantFailed(true)
		n.wantPulls(2)
	}, failPullAfter("1m"))
}

func TestThePullDeadlineDoesNotRunUnderATrue(t *testing.T) {
	onFailingPull(t, func(n *node) {
		n.report(sideSite, startup.StepConfig, errUnknown)
		n.pass(time.Hour)
		n.want(api.ReasonSecretNotFound)
		n.wantFailed(false)
	}, failPullAfter("1m"), then("side"), image("other", ""), reads("db"))
}

func TestThePullDeadlineNeedsItsGate(t *testing.T) {
	onNode(t, newPod(image("app", ""), failPullAfter("1s")), func(n *node) {
		n.startPuller()
		n.pass(time.Hour)
		n.wantFailed(false)
		if got := n.events(); n.pullCondition() != nil || !slices.Equal(got, []string{api.EventStartupDeadlineIgnored}) {
			n.t.Errorf("the condition is %v, and the events are %v", n.pullCondition(), got)
		}
	}, func(n *node) { n.noPulls = true })
}

func TestARequestAboutAPullGetsANewAttempt(t *testing.T) {
	for name, tc := range map[string]struct {
		step      api.RequestStep
		answer    answer
		pulls     int
		confirmed bool
	}{
		"it fails in the same way": {api.StepConfirm, answer{err: notFound}, 2, true},
		"it fails in another way":  {api.StepConfirm, answer{err: "connection refused"}, 2, true},
		"it passes":                {api.StepConfirm, answer{}, 2, false},
		"an order to fail the pod": {api.StepFail, answer{err: notFound}, 1, false},
	} {
		t.Run(name, func(t *testing.T) {
			onFailingPull(t, func(n *node) {
				n.pass(time.Minute + time.Second)
				n.answer("app", tc.answer)
				n.send(api.Request{Step: tc.step, Reason: api.ReasonImageUnavailable, Since: n.pullCondition().LastTransitionTime.Time, ID: "1"})
				n.pass(5 * time.Second)
				n.wantConfirmed(tc.confirmed)
				n.wantPulls(tc.pulls)
				n.wantFailed(false)
				// The controller reads the new error from there.
				if shown := get(n, &n.live.pod).Status.ContainerStatuses[0].State.Waiting.Message; tc.confirmed && shown != tc.answer.err {
					n.t.Errorf("the pod shows %q", shown)
				}
			})
		})
	}
}

// Whatever the timing, a pod is failed only if its registry is still down when the deadline has passed, and no pull is cancelled.
func TestRandomOutagesCostOnlyThePodsThatTheyOutlast(t *testing.T) {
	outcomes := map[bool]int{}
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		upTo := func(limit time.Duration) time.Duration { return time.Duration(rng.Int64N(int64(limit))) }
		outage, toFail, toPass := upTo(3*time.Minute), upTo(40*time.Second), upTo(3*time.Minute)
		onNode(t, newPod(image("app", ""), then("side"), image("large", ""), failPullAfter("1m")), func(n *node) {
			n.answer("app", answer{takes: toFail, err: "i/o timeout"})
			n.answer("large", answer{takes: upTo(2 * time.Minute)})
			n.startPuller()
			for start := time.Now(); time.Since(start) < outage; n.pass(min(upTo(30*time.Second), outage-time.Since(start))) {
				// The kubelet's own back-off ends now and then.
				n.EndPullBackOff("uid", "app")
			}
			n.answer("app", answer{takes: toPass})
			n.pass(time.Hour)

			failed, pulled := len(get(n, &n.failedWith)) > 0, get(n, &n.images)["app"] != ""
			if outcomes[failed]++; failed == pulled || failed && outage < toFail+time.Minute || get(n, &n.pullsCut) > 0 {
				t.Errorf("seed %d: after an outage of %v, failed: %v, pulled: %v, cancelled: %d", seed, outage, failed, pulled, get(n, &n.pullsCut))
			}
		})
	}
	if outcomes[true] < 20 || outcomes[false] < 20 {
		t.Errorf("too few histories show each outcome: %v", outcomes)
	}
}
