package kubelet

import (
	"testing"
	"time"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

func TestPrecheck(t *testing.T) {
	sidecar := func(pod *v1.Pod) { newest(pod).RestartPolicy = new(v1.ContainerRestartPolicyAlways) }
	const missing, badName = api.ReasonSecretNotFound, api.ReasonInvalidImageName
	for name, tc := range map[string]struct {
		spec    []podOption
		started []string
		setUp   func(*node)
		reason  api.Reason
		held    bool
	}{
		"sound":                     {},
		"env":                       {spec: []podOption{reads("db")}, reason: missing, held: true},
		"volume":                    {spec: []podOption{secretVolume("db"), then("side")}, reason: missing, held: true},
		"image name":                {spec: []podOption{image("BAD", "")}, reason: badName, held: true},
		"image volume":              {spec: []podOption{imageVolume("BAD", "")}, reason: badName, held: true},
		"both containers":           {spec: []podOption{reads("db"), then("side"), image("BAD", "")}, reason: badName, held: true},
		"first init container":      {spec: []podOption{then("init"), reads("db"), asInit}, reason: missing, held: true},
		"a sibling can start":       {spec: []podOption{reads("db"), then("side")}, reason: missing},
		"image volume of a sibling": {spec: []podOption{imageVolume("BAD", ""), then("side")}, reason: badName},
		"image name behind an init": {spec: []podOption{image("BAD", ""), then("init"), asInit}, reason: badName},
		"behind an init container":  {spec: []podOption{reads("db"), then("init"), asInit}},
		"after an init container":   {spec: []podOption{reads("db"), then("init"), asInit}, started: []string{"init"}, reason: missing, held: true},
		"second init container":     {spec: []podOption{then("a"), asInit, then("b"), reads("db"), asInit}},
		"behind a sidecar":          {spec: []podOption{reads("db"), then("init"), sidecar, asInit}, started: []string{"init"}},
		"unused volume":             {spec: []podOption{secretVolume("db"), unmountLast}},
		"mounted volume":            {spec: []podOption{secretVolume("db")}, setUp: func(n *node) { n.mounted["data"] = true }},
		"its driver may make it":    {spec: []podOption{reads("db"), driverVolume}},
		"its driver has just run":   {spec: []podOption{reads("db"), driverVolume}, setUp: func(n *node) { n.mounted["store"] = true }, held: true},
		"unreadable":                {spec: []podOption{reads("db")}, setUp: func(n *node) { n.cacheErr = errCacheSync }},
		"no watches":                {spec: []podOption{reads("db")}, setUp: func(n *node) { n.unwatched = true }},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(tc.spec...), func(n *node) {
				n.onVerdict = func(startup.Verdict) {
					if n.status != nil && len(n.verdicts) == 0 {
						n.t.Error("the verdict came after the first status")
					}
				}
				if held := n.sync(tc.started...); (len(held) > 0) != tc.held {
					n.t.Errorf("held back by %v, want held: %v", held, tc.held)
				}
				n.want(tc.reason)
				if tc.reason == "" && !tc.held && n.isTracked() {
					n.t.Error("the pod is tracked")
				}
			}, func(n *node) {
				if n.precheck = true; tc.setUp != nil {
					tc.setUp(n)
				}
			})
		})
	}
}

// Whoever is to supply what the pod lacks may be waiting for its address.
func TestNoPodIsHeldForEver(t *testing.T) {
	for _, name := range []string{"env Secret", "volume Secret", "image name"} {
		onNode(t, newPod(lacks[name].spec), func(n *node) {
			for _, step := range []struct {
				after time.Duration
				held  bool
			}{{0, true}, {holdLimit - time.Second, true}, {time.Second, false}, {time.Hour, false}} {
				n.pass(step.after)
				if got := n.sync(); (len(got) > 0) != step.held {
					n.t.Errorf("%s, after %v more: held back by %v", name, step.after, got)
				}
				n.want(lacks[name].reason)
			}
		}, func(n *node) { n.precheck = true })
	}
}

// A node's right to read a Secret lags behind its pod's binding.
func TestTheSandboxWaitsForASecretThatCannotBeReadYet(t *testing.T) {
	for unreadableFor, held := range map[time.Duration]bool{9 * time.Second: true, 11 * time.Second: false} {
		onNode(t, newPod(reads("db")), func(n *node) {
			defer time.AfterFunc(unreadableFor, func() { n.change(func() { n.cacheErr = nil }) }).Stop()
			if got := n.sync(); (len(got) > 0) != held {
				n.t.Errorf("unreadable for %v: held back by %v", unreadableFor, got)
			}
		}, func(n *node) { n.precheck, n.cacheErr = true, errCacheSync })
	}
}

func TestOnlyAHeldPodsTokenWaits(t *testing.T) {
	onNode(t, newPod(), func(n *node) {
		waited := func(terminating bool) time.Duration {
			start := time.Now()
			n.prechecker.AwaitRelease("uid", func(types.UID) bool { return terminating })
			return time.Since(start)
		}
		held, terminating := waited(false), waited(true)
		n.prechecker.Release("uid")
		if released := waited(false); held != 15*time.Second || terminating != 0 || released != 0 {
			n.t.Errorf("it waited %v while held, %v while terminating, and %v once released", held, terminating, released)
		}
	})
}
