package startup //series:precheck

import (
	"testing"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/cause"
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
		"its driver did not":        {spec: []podOption{reads("db"), driverVolume}, setUp: func(n *node) { n.mounted["store"] = true }, reason: missing, held: true},
		"unreadable":                {spec: []podOption{reads("db")}, setUp: func(n *node) { n.cacheErr = errCacheSync }},
		"no watches":                {spec: []podOption{reads("db")}, setUp: func(n *node) { n.unwatched = true }},
	} {
		t.Run(name, func(t *testing.T) {
			onNode(t, newPod(tc.spec...), func(n *node) {
				n.onVerdict = func(cause.Verdict) {
					if n.status != nil {
						n.t.Error("the verdict came after the first status")
					}
				}
				if held := n.sync(tc.started...); (len(held) > 0) != tc.held {
					n.t.Errorf("held back by %v, want held: %v", held, tc.held)
				}
				n.want(tc.reason)
				if tc.reason == "" && n.lookUp("uid") != nil {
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
