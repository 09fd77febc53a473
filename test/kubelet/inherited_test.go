package kubelet

import (
	"encoding/json"
	"os"
	"strings"
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// wantSteady checks that every verdict since the one at that index has its reason and time.
func (n *node) wantSteady(from int) {
	n.t.Helper()
	since := func(v startup.Verdict) time.Time {
		if v.Inherited != nil {
			return v.Inherited.LastTransitionTime.Time
		}
		return v.Since.Truncate(time.Second)
	}
	verdicts := get(n, &n.verdicts)[from:]
	for _, v := range verdicts {
		if v.Reason() != verdicts[0].Reason() || !since(v).Equal(since(verdicts[0])) {
			n.t.Fatalf("%s since %v became %s since %v", verdicts[0].Reason(), since(verdicts[0]), v.Reason(), since(v))
		}
	}
}

// variants are the ways in which a node can be set up.
var variants = []func(*node){
	func(n *node) { n.precheck = true },
	func(*node) {},
	func(n *node) { n.noRetry = true },
}

// standsFor is how long a reason must stand while nothing bears it out.
const standsFor = inheritedLimit - time.Second

func TestRestartChangesNothing(t *testing.T) {
	for _, variant := range variants {
		for name, tc := range lacks {
			t.Run(name, func(t *testing.T) {
				onNode(t, newPod(tc.spec), func(n *node) {
					tc.stick(n)
					n.pass(standsFor)
					n.change(func() { n.cacheErr = errCacheSync })
					n.restart(func() {})
					n.sync()
					n.pass(standsFor)
					n.change(func() { n.cacheErr = nil })
					tc.stick(n)
					n.wantSteady(0)
					if n.verdict().Inherited != nil {
						n.t.Errorf("the verdict is %+v", n.verdict())
					}
				}, variant)
			})
		}
	}
}

func TestAFixDuringARestartClears(t *testing.T) {
	onEveryLack(t, func(n *node, tc lack) {
		n.edit(failAfter("1m"))
		n.restart(func() {
			time.Sleep(time.Hour)
			if tc.mend != nil {
				tc.mend(n)
			}
		})
		n.sync()
		n.pass(time.Hour)
		// No deadline fires on an earlier kubelet's word.
		n.wantFailed(false)
		n.want(api.ReasonResolved)
	})
}

// While the network plugin is not ready, the kubelet attempts nothing.
func TestNoInheritedTrueOutlastsItsLimit(t *testing.T) {
	onEveryLack(t, func(n *node, _ lack) {
		n.change(func() { n.cacheErr = errCacheSync })
		n.restart(func() {})
		n.sync()
		n.pass(inheritedLimit + idlePeriod)
		if got := n.verdict(); got.Inherited != nil {
			n.t.Errorf("the verdict is still %+v", got.Inherited)
		}
	})
}

func TestRestartKeepsTheFaultsThatAreOnlyCounted(t *testing.T) {
	secrets := numbered(200)
	for _, variant := range variants {
		onNode(t, newPod(reads(secrets...)), func(n *node) {
			n.sync()
			n.report(mainSite, startup.StepConfig, errUnknown)
			n.want(api.ReasonSecretNotFound, " more")
			n.pass(time.Minute)
			n.restart(func() {
				for _, name := range secrets[:199] {
					n.setSecret(name, "k")
				}
			})
			n.sync()
			n.want(api.ReasonSecretNotFound, secrets[199])
			n.wantSteady(0)
		}, variant)
	}
}

func TestMirrorPodArrivesAfterTheVerdict(t *testing.T) {
	tc := lacks["host path"]
	onNode(t, newPod(tc.spec), func(n *node) {
		tc.stick(n)
		mirror, since := newPod(tc.spec), metav1.Unix(500, 0)
		mirror.UID = "mirror"
		mirror.Status.Conditions = []v1.PodCondition{{Type: api.PodFailedToStartup, Status: v1.ConditionTrue, Reason: string(tc.reason), LastTransitionTime: since}}
		n.Inherit(n.ctx, "uid", mirror, api.Condition(&mirror.Status))
		if got := n.verdict().Since.Truncate(time.Second); !got.Equal(since.Time) {
			n.t.Errorf("since %v, want the mirror pod's time", got)
		}
		n.pass(time.Minute)
		n.wantSteady(1)
	})
}

func TestStaleConditionOnARunningPodIsResolved(t *testing.T) {
	onNode(t, newPod(reads("db")), func(n *node) {
		n.lackSecret()
		n.restart(func() { n.live.pod.Status.Phase = v1.PodRunning })
		n.sync("main")
		n.want(api.ReasonResolved)
	})
}

// The pods were recorded from real kubelets of format version 1, and cover every reason.
func TestUpgradeKeepsReasonAndTime(t *testing.T) {
	lines, err := os.ReadFile("testdata/format-1-pods.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	covered := map[api.Reason]bool{}
	for line := range strings.Lines(string(lines)) {
		pod := newPod(func(pod *v1.Pod) { pod.Spec = v1.PodSpec{} })
		if err := json.Unmarshal([]byte(line), pod); err != nil {
			t.Fatal(err)
		}
		stored := api.Condition(&pod.Status)
		covered[api.Reason(stored.Reason)] = true
		t.Run(pod.Name, func(t *testing.T) {
			onNode(t, pod, func(n *node) {
				n.sync()
				n.pass(standsFor)
				n.wantSteady(0)
				if got := n.verdict(); got.Inherited == nil && !strings.HasPrefix(stored.Message, got.Message()) {
					n.t.Errorf("the message was %q, and is %q", stored.Message, got.Message())
				}
			}, func(n *node) { n.cacheErr, n.precheck = errCacheSync, true })
		})
	}
	if len(covered) != 14 {
		t.Errorf("the pods cover only %v", covered)
	}
}
