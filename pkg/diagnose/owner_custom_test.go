package diagnose_test

import (
	"testing"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"
)

// custom is a Flow of generation 2, with that status in YAML.
func custom(name, status string) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	if err := yaml.Unmarshal([]byte(`{apiVersion: example.com/v1, kind: Flow, metadata: {namespace: ns, generation: 2}, spec: {replicas: 2, token: `+secretValue+`}, status: {`+status+`}}`), u); err != nil {
		panic(err)
	}
	u.SetName(name)
	return u
}

func TestCustomResources(t *testing.T) {
	const waits, fails, degraded = "Wait NotReady/ResourceNotReady x0: the Flow has ", "Act Failed/ResourceFailed x0: the Flow has ", "Act NotReady/ResourceFailed x0: the Flow has "
	inFlow := ownedBy("Flow/f")
	runs, crashed := pod("a", inFlow, ready), pod("a", inFlow, neverRestarts, exits(1, "Error"), phase(v1.PodFailed))
	says := func(status, want string, pods ...*v1.Pod) scenario {
		s := scenario{objects{custom("f", status)}, want}
		for _, p := range pods {
			s.objects = append(s.objects, p)
		}
		return s
	}
	run(t, map[string]scenario{
		"ready, with no pod":     says(`conditions: [{type: Ready, status: "True"}]`, "Fine"),
		"says why it has none":   says(`conditions: [{type: Ready, status: "False", reason: NoBucket, message: no such bucket}]`, waits+"condition Ready=False (NoBucket): no such bucket$"),
		"unavailable":            says(`conditions: [{type: Available, status: "False"}]`, waits+"condition Available=False$", runs),
		"stalled":                says(`conditions: [{type: Ready, status: "False"}, {type: Stalled, status: "True", message: bad version}]`, fails+"condition Stalled=True: bad version$", runs),
		"degraded":               says(`conditions: [{type: Available, status: "True"}, {type: Degraded, status: "True", message: lost a disk}]`, degraded+"condition Degraded=True: lost a disk$", runs),
		"degraded, being mended": says(`conditions: [{type: Reconciling, status: "True"}, {type: Degraded, status: "True"}]`, waits, runs),
		"aborted": says(`observedGeneration: 5f9c, conditions: [{type: Available, status: "True"}, {type: Progressing, status: "False", reason: WasAborted, message: by hand}]`,
			degraded+"condition Progressing=False (WasAborted): by hand$", runs),
		"done progressing":     says(`conditions: [{type: Progressing, status: "True", reason: NewReplicaSetAvailable}]`, "Fine", runs),
		"progressing":          says(`conditions: [{type: Progressing, status: "True", reason: Updating}]`, waits, runs),
		"a phase":              says(`phase: Failed, message: no quorum`, fails+"phase Failed: no quorum$"),
		"a state":              says(`state: provisioning`, waits+"state provisioning$", runs),
		"an unknown phase":     says(`phase: Serving`, "Fine", runs),
		"between steps":        says(`phase: Running`, waits+"phase Running$", pod("a", inFlow, phase(v1.PodSucceeded))),
		"too few replicas":     says(`readyReplicas: 1`, waits+"readyReplicas 1 of 2$", runs),
		"runs elsewhere":       says(`phase: Running`, "Fine"),
		"a task with no pod":   says(`conditions: [{type: Succeeded, status: Unknown, message: over quota}]`, waits+"condition Succeeded=Unknown: over quota$"),
		"a part is not ready":  says(`phase: Deployed, conditions: [{type: ShardsHealthy, status: "False"}]`, waits+"condition ShardsHealthy=False$", runs),
		"no matter once done":  says(`phase: Succeeded, conditions: [{type: PodsReady, status: "False"}]`, "Fine"),
		"an earlier spec":      says(`observedGeneration: "1", phase: Failed`, stillStarting+" x0: the Flow's controller has not acted", pod("a", inFlow, noSecret)),
		"an earlier condition": says(`conditions: [{type: Ready, status: "True", observedGeneration: 1}]`, stillStarting, runs),
		"a pod explains more":  says(`phase: Failed, message: `+secretValue, "Act Failed/ProcessExited x1: container \"main\" exited with code 1$", crashed),
		"a pod explains less":  says(`phase: Pending, message: needs a licence`, waits+"phase Pending: needs a licence | ", pod("a", inFlow)),
		"got over a failure":   says(`phase: Succeeded`, "Fine", crashed),
		"ready, a pod is not":  says(`phase: Ready`, "Act "+secretBlocker, pod("a", inFlow, noSecret)),
		"one level down":       says(`applicationState: {state: FAILED, errorMessage: no jar}`, fails+"applicationState.state FAILED: no jar$"),
		"another name":         says(`jobStatus: FAILED, message: exit code 2`, fails+"jobStatus FAILED: exit code 2$", runs),
		"a part lives on":      says(`health: {status: Healthy}, operationState: {phase: Failed, message: no hook}`, degraded+"operationState.phase Failed: no hook$"),
		"a list of parts":      says(`parents: [{conditions: [{type: Accepted, status: "False", message: no listener}]}]`, degraded+"condition Accepted=False: no listener$"),
		"only the past":        says(`phase: Running, lastBackup: {phase: Failed}, lastStatus: Failed`, "Fine", runs),
		"ready all the same":   says(`backup: {state: Failed}, conditions: [{type: Ready, status: "True"}]`, "Fine"),
		"not ready, in error":  says(`conditions: [{type: Ready, status: "False", reason: SyncError, message: no store}]`, degraded+"condition Ready=False (SyncError): no store$"),
		"has never succeeded":  says(`observedGeneration: -1, conditions: [{type: Ready, status: "False", observedGeneration: 2, message: no source}]`, waits+"condition Ready=False: no source$"),
		"its last word":        says(`observedGeneration: 1, conditions: [{type: Ready, status: "False", message: no source}]`, stillStarting+" x0: the Flow's controller has not acted on the latest change yet; the Flow has condition Ready=False: no source$"),
		"odd types":            says(`phase: [1], observedGeneration: {}, conditions: [3, {type: Ready, status: "False", lastTransitionTime: soon, message: m}]`, waits+"condition Ready=False: m$", runs),
	})
}
