package kubelet

import (
	"slices"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

func withAMinuteToGo(t *testing.T, test func(*node, lack)) {
	t.Helper()
	onEveryLack(t, test, failAfter("1m"))
}

func TestDeadline(t *testing.T) {
	withAMinuteToGo(t, func(n *node, tc lack) {
		n.pass(time.Minute - time.Millisecond)
		n.wantFailed(false)
		n.pass(time.Millisecond)
		if tc.mend == nil {
			n.wantFailed(false)
			n.wantRetries(1)
			n.report(tc.site, tc.step, tc.err)
		}
		n.wantFailed(true)
		final := n.verdict()
		if !isFinal(final) || !strings.Contains(n.failedWith[0], final.Message()) {
			n.t.Errorf("failed with %q on %+v", n.failedWith, final)
		}

		// A Job's rule must still match if the fix comes while the pod stops.
		if tc.mend != nil {
			tc.mend(n)
		}
		if n.deadline.Refusal("uid") == nil {
			n.t.Error("a step was allowed after the end")
		}
		n.pass(time.Minute)
		n.want(tc.reason)
		n.wantFailed(true)
	})
}

func TestDeadlineSparesAPodThatWasMendedUnseen(t *testing.T) {
	withAMinuteToGo(t, func(n *node, tc lack) {
		n.pass(time.Minute - time.Millisecond)
		n.setLagging(true)
		if tc.mend != nil {
			tc.mend(n)
		}
		n.pass(time.Hour)
		n.wantFailed(false)
		if n.setLagging(false); tc.mend != nil {
			n.want(api.ReasonResolved)
		}
	})
}

func TestDeadlineGivesTimeAfterAnOutage(t *testing.T) {
	withAMinuteToGo(t, func(n *node, tc lack) {
		failAgainFor := func(d time.Duration) {
			for range d / time.Second {
				n.record(tc.site, tc.step, tc.err)
				n.pass(time.Second)
			}
		}
		n.change(func() { n.away = true })
		failAgainFor(10 * time.Minute)
		n.wantFailed(false)
		n.change(func() { n.away = false })
		failAgainFor(outageGrace - time.Second)
		n.wantFailed(tc.reason == api.ReasonInvalidImageName)
		failAgainFor(3 * maxConfirmDelay)
		n.wantFailed(true)
	})
}

func TestOneConfirmedFaultIsEnough(t *testing.T) {
	secrets := numbered(348)
	onNode(t, newPod(reads(secrets...), failAfter("1m")), func(n *node) {
		n.lackSecret()
		n.setLagging(true)
		n.setSecret(secrets[0], "k")
		n.pass(time.Minute)
		n.wantFailed(true)
		if got, message := get(n, &n.liveReads), n.verdict().Message(); got != 3 || strings.Contains(message, `"secret-0"`) {
			n.t.Errorf("%d requests, want the pod and two Secrets; ended with %s", got, message)
		}
	})
}

func TestConfirmingAMendedPodIsCheap(t *testing.T) {
	secrets := numbered(348)
	onNode(t, newPod(reads(secrets...), failAfter("1m")), func(n *node) {
		n.lackSecret()
		n.setLagging(true)
		for _, name := range secrets {
			n.setSecret(name, "k")
		}
		n.pass(time.Minute)
		n.wantFailed(false)
		if got := get(n, &n.liveReads); got != 4 {
			n.t.Errorf("%d requests, want the pod and three Secrets", got)
		}
	})
}

func TestDeadlineChecksTheRuntimeClass(t *testing.T) {
	tc := lacks["runtime handler"]
	for handler, fails := range map[string]bool{"runsc": true, "mended": false} {
		onNode(t, newPod(tc.spec, failAfter("0s")), func(n *node) {
			n.change(func() { n.handler = handler })
			tc.stick(n)
			n.wantFailed(fails)
		})
	}
}

func TestWhatADeadlineInterrupts(t *testing.T) {
	for name, tc := range map[string]struct {
		lack        string
		site        startup.Site
		step        startup.Step
		interrupted bool
	}{
		"a pull, at the end":            {"env Secret", sideSite, startup.StepImage, true},
		"a hook, at the end":            {"env Secret", sideSite, startup.StepCreate, true},
		"a sibling's pull, for a try":   {"no command, always pulled", sideSite, startup.StepImage, true},
		"not a hook, for a try":         {"no command, always pulled", sideSite, startup.StepCreate, false},
		"not the pull that may mend it": {"no command, always pulled", mainSite, startup.StepImage, false},
	} {
		t.Run(name, func(t *testing.T) {
			lack := lacks[tc.lack]
			onNode(t, newPod(lack.spec, then("side"), failAfter("1m")), func(n *node) {
				lack.stick(n)
				// A pod that goes on must get through its second pull.
				for _, want := range []bool{tc.interrupted, tc.interrupted && lack.mend != nil} {
					ctx, done := n.deadline.Interruptible(n.ctx, "uid", tc.site, tc.step)
					n.pass(time.Hour)
					if got := ctx.Err() != nil; got != want {
						n.t.Errorf("interrupted: %v, want %v", got, want)
					}
					done()
				}
			})
		})
	}
}

func TestDeadlineStartsAnewAfterARecovery(t *testing.T) {
	onNode(t, newPod(reads("db"), failAfter("1m")), func(n *node) {
		n.lackSecret()
		n.setSecret("db", "k")
		n.pass(time.Hour)
		n.report(mainSite, startup.StepCreate, errNoCommand)
		n.pass(59 * time.Second)
		n.wantFailed(false)
		n.pass(time.Second)
		n.wantFailed(true)
	})
}

func TestIgnoredDeadlines(t *testing.T) {
	for name, tc := range map[string]struct {
		value  string
		policy v1.RestartPolicy
		static bool
	}{
		"Always":   {value: "1s", policy: v1.RestartPolicyAlways},
		"static":   {value: "1s", policy: v1.RestartPolicyNever, static: true},
		"no unit":  {value: "30", policy: v1.RestartPolicyNever},
		"empty":    {value: "", policy: v1.RestartPolicyNever},
		"negative": {value: "-1s", policy: v1.RestartPolicyNever},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(reads("db"), func(pod *v1.Pod) { pod.Spec.RestartPolicy = tc.policy }), func(n *node) {
				n.lackSecret()
				n.events()
				n.edit(failAfter(tc.value))
				n.pass(time.Hour)
				n.wantFailed(false)
				if got := n.events(); !slices.Equal(got, []string{api.EventStartupDeadlineIgnored}) {
					n.t.Errorf("events %v", got)
				}
			}, func(n *node) { n.static = tc.static })
		})
	}
}

func TestDeadlineWithRestartPolicyOnFailure(t *testing.T) {
	onNode(t, newPod(reads("db"), failAfter("1s"), func(pod *v1.Pod) { pod.Spec.RestartPolicy = v1.RestartPolicyOnFailure }), func(n *node) {
		n.lackSecret()
		n.pass(time.Second)
		n.wantFailed(true)
	})
}

func TestNoDeadlineWithoutAnEnder(t *testing.T) {
	onNode(t, newPod(secretVolume("db"), failAfter("1s")), func(n *node) {
		lacks["volume Secret"].stick(n)
		n.pass(time.Hour)
		n.wantFailed(false)
	}, func(n *node) { n.noDeadline = true })
}

func TestDeadlineKeepsItsClockAcrossARestart(t *testing.T) {
	onNode(t, newPod(reads("db"), failAfter("1m")), func(n *node) {
		n.lackSecret()
		n.pass(50 * time.Second)
		n.restart(func() {})
		n.sync()
		n.pass(10*time.Second - time.Millisecond)
		n.wantFailed(false)
		n.pass(time.Second)
		n.wantFailed(true)
	})
}

func TestRestartDoesNotReviveAnEndedPod(t *testing.T) {
	onNode(t, newPod(reads("db"), failAfter("1m")), func(n *node) {
		n.lackSecret()
		n.pass(time.Minute)
		first := get(n, &n.failedWith)
		n.restart(func() {
			n.setSecret("db", "k")
			n.failedWith = nil
		})
		n.sync()
		n.wantSteady(0)
		if got := get(n, &n.failedWith); len(got) != 1 || !slices.Equal(got, first) {
			n.t.Errorf("failed with %q, and before the restart with %q", got, first)
		}
	})
}

// A stock kubelet leaves the record in place, and starts the pod once it can.
func TestAnOldDecisionDoesNotBindAPodThatHasStartedSince(t *testing.T) {
	for _, started := range [][]string{{"init"}, {"init", "main"}} {
		onNode(t, newPod(then("init"), reads("db"), asInit, failAfter("1m")), func(n *node) {
			n.sync()
			n.report(startup.ContainerSite("init"), startup.StepConfig, errUnknown)
			n.pass(time.Minute)
			n.restart(func() {
				time.Sleep(time.Hour)
				n.setSecret("db", "k")
				n.failedWith = nil
			})
			n.sync(started...)
			n.pass(time.Hour)
			n.wantFailed(false)
			n.want(api.ReasonResolved)
			if err := n.deadline.Refusal("uid"); err != nil {
				n.t.Errorf("a start is refused: %v", err)
			}
		})
	}
}

func TestAProbeTimeEndsNoPodWithoutADeadline(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		n.lackSecret()
		n.restart(func() { n.live.pod.Status.Conditions[0].LastProbeTime = metav1.Now() })
		n.sync()
		n.wantFailed(false)
	})
}

func TestDeadlineAsksForTheObjectAgain(t *testing.T) {
	for name, tc := range map[string]struct {
		change func(*node)
		fails  bool
	}{
		"still absent":  {func(*node) {}, true},
		"just made":     {func(n *node) { n.claim = &v1.PersistentVolumeClaim{} }, false},
		"no answer now": {func(n *node) { n.claimErr = errUnknown }, false},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(withClaim, failAfter("2s")), func(n *node) {
				n.sync()
				n.report(dataSite, startup.StepMount, errClaimAbsent)
				n.change(func() { tc.change(n) })
				n.pass(2 * time.Second)
				if !tc.fails {
					// An attempt's word is not enough.
					n.keepFailing(errClaimAbsent, time.Minute)
				}
				n.wantFailed(tc.fails)
			})
		})
	}
}
