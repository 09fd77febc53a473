package diagnose_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/diagnose"
)

const stillStarting = "Wait NotReady/StillStarting"

var runtimeID = strings.Repeat("0f", 32)

func one(want string, options ...option) scenario {
	return scenario{objects{pod("p", options...)}, want}
}

func TestPodStates(t *testing.T) {
	second := func(state v1.ContainerState, init bool, policy *v1.ContainerRestartPolicy) option {
		return func(p *v1.Pod) {
			spec, status := v1.Container{Name: "other", Image: "app:1", RestartPolicy: policy}, v1.ContainerStatus{Name: "other", State: state}
			if init {
				p.Spec.InitContainers, p.Status.InitContainerStatuses = []v1.Container{spec}, []v1.ContainerStatus{status}
			} else {
				p.Spec.Containers, p.Status.ContainerStatuses = append(p.Spec.Containers, spec), append(p.Status.ContainerStatuses, status)
			}
		}
	}
	notReady := withCondition(v1.PodReady, v1.ConditionFalse, "", "")
	run(t, map[string]scenario{
		"ready":                   one("Fine$", ready),
		"succeeded":               one("Fine$", phase(v1.PodSucceeded)),
		"one container completed": one("Wait NotReady/HeldByContainer", ready, neverRestarts, notReady, second(terminated(0, "Completed"), false, nil)),
		"sidecar stopped at end":  one(stillStarting+" x1: the pod's containers have completed", neverRestarts, exits(0, "Completed"), notReady, second(terminated(143, "Error"), true, new(v1.ContainerRestartPolicyAlways))),
		"stale condition":         one("Fine$", ready, failing(api.ReasonSecretNotFound, needsDB)),
		"creating":                one(stillStarting + ` x1: container "main" has not started yet$`),
		"node lost":               one("Wait NotReady/NodeUnavailable x1 inferred: the pod is not ready", ready, notReady),
		"deleted":                 one("Wait BeingDeleted/Terminating x1: the pod is being deleted$", deleting, failing(api.ReasonSecretNotFound, needsDB)),
		"reported":                one("Act ContainerStartBlocked/SecretNotFound x1: "+needsDB+"$", failing(api.ReasonSecretNotFound, needsDB)),
		"reason from the future":  one("Act ContainerStartBlocked/Novel x1: text$", failing("Novel", "text")),
		"failed by the deadline":  one("Act ContainerStartBlocked/SecretNotFound x1: "+needsDB+"$", phase(v1.PodFailed), failing(api.ReasonSecretNotFound, needsDB)),
		"resolved before waiting reason": one(stillStarting, configError(`secret "db" not found`),
			withCondition(api.PodFailedToStartup, v1.ConditionFalse, api.ReasonResolved, "")),
		"crash loop":          one(`Act ContainerRestarting/ProcessExited x1: container "main" exited with code 3$`, crashLoops(3, "Error")),
		"between back-offs":   one(`Act ContainerRestarting/ProcessExited x1: container "main" exited with code 3$`, exits(3, "Error")),
		"between crashes":     one("Act ContainerRestarting/ProcessExited", crashLoops(3, "Error"), restarted(1)),
		"outlasted its crash": one("Fine$", crashLoops(3, "Error"), restarted(15)),
		"server exits 0":      one("Act ContainerRestarting/ProcessExited", exits(0, "Completed")),
		"out of memory":       one("Act ContainerRestarting/OutOfMemory", crashLoops(137, "OOMKilled")),
		"cannot execute":      one(`Act ContainerRestarting/ContainerCannotRun x1: container "main" cannot be executed$`, crashLoops(128, "StartError")),
		"node rebooted":       one(stillStarting, exits(255, "Unknown")),
		"failed for good":     one("Act Failed/ProcessExited", neverRestarts, exits(1, "Error"), phase(v1.PodFailed)),
		"init fails":          one(`Act ContainerRestarting/ProcessExited x1: init container "other"`, second(terminated(1, "Error"), true, nil)),
		"evicted": one(`Act Failed/PodEvicted x1: node "node" evicted the pod$`, exits(137, "Error"), phase(v1.PodFailed),
			func(p *v1.Pod) { p.Status.Reason = "Evicted" }),
		"Terminal before Blocked": one(`Act ContainerStartBlocked/InvalidImageName x1 inferred: container "other" has image "APP", which is not a valid image name; `+needsDB+"$",
			hasSandbox, configError(`secret "db" not found`), second(v1.ContainerState{}, false, nil), func(p *v1.Pod) { p.Spec.Containers[1].Image = "APP" }),
		"image with a digest": one(stillStarting, func(p *v1.Pod) { p.Spec.Containers[0].Image = "app@sha256:" + runtimeID }),
	})
}

// A saved pod's newest time is its last restart, however long it has run since.
func TestOldCrashInSavedOutput(t *testing.T) {
	saved := pod("p", crashLoops(3, "Error"), restarted(20), withCondition(v1.PodReady, v1.ConditionTrue, "", ""))
	if got := diagnoseAll(&diagnose.Snapshot{Objects: objects{saved}}); got[0].Verdict != diagnose.Fine {
		t.Error(describe(got[0]))
	}
}

func TestWaitingMessages(t *testing.T) {
	const act, wait = "Act ContainerStartBlocked/", "Wait ContainerStartBlocked/"
	subPathExpr := func(p *v1.Pod) { p.Spec.Containers[0].VolumeMounts = []v1.VolumeMount{{SubPathExpr: "$(DIR)"}} }
	pull := func(cause string) option {
		return waiting("ErrImagePull", `failed to pull and unpack image "docker.io/library/app:1": `+cause)
	}
	backOff := waiting("ImagePullBackOff", `Back-off pulling image "app:1"`)
	run(t, map[string]scenario{
		"secret":             one(act+"SecretNotFound x1 inferred: "+needsDB+"$", configError(`secret "db" not found`)),
		"cache":              one(wait+"StillStarting", configError("failed to sync secret cache: timed out waiting for the condition")),
		"not registered":     one(wait+"StillStarting", configError(`object "ns"/"db" not registered`)),
		"injected ConfigMap": one(stillStarting, configError(`configmap "kube-root-ca.crt" not found`)),
		"absolute subPath":   one(act+"InvalidSubPath", configError("error SubPath `/"+secretValue+"` must not be an absolute path")),
		"escaping subPath":   one(act+"InvalidSubPath", configError("unable to provision SubPath `../\n"+secretValue+"`: must not contain '..'")),
		"unknown subPath error": one(wait+` x1 inferred: container "main" cannot start yet: CreateContainerConfigError$`,
			subPathExpr, configError("lstat /volumes/"+secretValue+": file name too long")),
		"unknown error": one(wait+` x1 inferred: container "main" cannot start yet: failed to reserve container name: name is reserved for$`,
			waiting("CreateContainerError", `rpc error: code = Unknown desc = failed to reserve container name "main_p_ns_`+runtimeID[:36]+`_3": name is reserved for "`+runtimeID+`"`)),
		"image absent": one(act+"ImageUnavailable", pull("docker.io/library/app:1: not found")),
		"image volume": one(act+`ImageUnavailable x1 inferred: container "main" needs image "model", which`,
			volume("m", v1.VolumeSource{Image: &v1.ImageVolumeSource{Reference: "model"}}),
			waiting("ErrImagePull", `failed to pull and unpack image "docker.io/library/model:latest": not found`)),
		"image private": one(act+"ImageUnavailable", pull("pull access denied, repository does not exist or may require authorization")),
		"rate limit":    one(wait+"RegistryUnavailable", pull("429 Too Many Requests")),
		"firewall":      one(wait+"RegistryUnavailable", pull("dial tcp 10.0.0.1:401: connect: permission denied")),
		"reset": one(wait+`RegistryUnavailable x1 inferred: container "main" needs image "app:1", which cannot be pulled now: connection reset by peer$`,
			pull("read tcp 10.0.0.2:51234->10.0.0.1:443: read: connection reset by peer")),
		"back-off with no cause": one(wait+"PullFailed x1", backOff),
		"back-off with an event": {objects{pod("p", backOff), event("Pod/p", "Failed", 9, `Failed to pull image "app:1": rpc error: code = NotFound desc = docker.io/library/app:1: not found`)}, act + "ImageUnavailable"},
	})
}

func TestEvents(t *testing.T) {
	const missing = `Act ContainerStartBlocked/SecretNotFound x1 inferred: volume "tls" needs Secret "cert", which does not exist$`
	p := pod("p", secretVolume)
	mount := func(seconds int, options ...func(*v1.Event)) *v1.Event {
		return event("Pod/p", "FailedMount", seconds, mountFailure, options...)
	}
	mountSays := func(cause string) *v1.Event {
		return event("Pod/p", "FailedMount", 5, `MountVolume.SetUp failed for volume "tls" : `+cause)
	}
	sandbox := func(cause string) *v1.Event {
		return event("Pod/p", "FailedCreatePodSandBox", 5, "(combined from similar events): Failed to create pod sandbox: rpc error: code = Unknown desc = "+cause)
	}
	startFailure := event("Pod/p", "Failed", 9, `Error: secret "db" not found`, inMain)
	run(t, map[string]scenario{
		"fresh":                  {objects{p, mount(5)}, missing},
		"within the back-off":    {objects{p, mount(125)}, missing},
		"past the back-off":      {objects{p, mount(200)}, stillStarting},
		"held by the rate limit": {objects{p, mount(400, func(e *v1.Event) { e.Count = 40 })}, missing},
		"followed by a pull":     {objects{p, mount(5), event("Pod/p", "Pulling", 5, "")}, stillStarting},
		"after an earlier start": {objects{p, mount(5), event("Pod/p", "Started", 500, "")}, missing},
		"sandbox exists":         {objects{pod("p", secretVolume, withCondition(v1.PodReadyToStartContainers, v1.ConditionTrue, "", "")), mount(5)}, stillStarting},
		"remount":                {objects{pod("p", secretVolume, ready), mount(5)}, "Fine"},
		"before a recovery":      {objects{pod("p", secretVolume, withCondition(api.PodFailedToStartup, v1.ConditionFalse, api.ReasonResolved, "")), mount(30)}, stillStarting},
		"earlier pod":            {objects{p, mount(5, func(e *v1.Event) { e.InvolvedObject.UID = "old" })}, stillStarting},
		"earlier pod, no UID":    {objects{pod("p", secretVolume, created(2)), mount(5, func(e *v1.Event) { e.InvolvedObject.UID = "" })}, stillStarting},
		"static pod": {objects{pod("p", secretVolume, ownedBy("Node/node"), annotation(v1.MirrorPodAnnotationKey, "hash")),
			mount(5, func(e *v1.Event) { e.InvolvedObject.UID = "hash" })}, missing},
		"cause replaced": {objects{p, mount(30), mountSays("references non-existent secret key: k")},
			`Act ContainerStartBlocked/SecretKeyNotFound x1 inferred: volume "tls" needs key "k" of Secret "cert", which has no such key$`},
		"passing mount error": {objects{p, mount(30), mountSays("failed to sync secret cache")}, "Wait ContainerStartBlocked/VolumeUnavailable"},
		"a driver's words":    {objects{pod("p", volume("tls", v1.VolumeSource{CSI: &v1.CSIVolumeSource{}})), mount(5)}, "Wait ContainerStartBlocked/VolumeUnavailable"},
		"injected ConfigMap":  {objects{p, mountSays(`configmap "kube-root-ca.crt" not found`)}, stillStarting},
		"node network":        {objects{p, event("Pod/p", "NetworkNotReady", 5, "network is not ready: cni plugin not initialized")}, "Wait ContainerStartBlocked/NetworkNotReady"},
		"pod network": {objects{p, mount(9), sandbox(`failed to setup network for sandbox "` + runtimeID + `": no addresses left`)},
			"Wait ContainerStartBlocked/NetworkNotReady x1 inferred: the pod's network cannot be set up: no addresses left$"},
		"unknown sandbox error": {objects{p, sandbox("context deadline exceeded")}, "Wait ContainerStartBlocked/ x1"},
		"status lags":           {objects{p, startFailure}, "Act ContainerStartBlocked/SecretNotFound"},
		"start tried again":     {objects{p, startFailure, event("Pod/p", "Pulling", 2, "", inMain)}, stillStarting},
	})
}

func TestScheduling(t *testing.T) {
	const unnamed, waitsForNode = "3 node(s) had untolerated taint(s)", "Wait SchedulingBlocked/NodeUnavailable x1 inferred: the pod is waiting for a node"
	const constrained = "Act SchedulingBlocked/NodeConstraints"
	node := func(taints ...string) *v1.Node {
		n := &v1.Node{}
		for _, key := range taints {
			n.Spec.Taints = append(n.Spec.Taints, v1.Taint{Key: key, Effect: v1.TaintEffectNoSchedule})
		}
		return n
	}
	tainted := pod("p", unschedulable(unnamed))
	selective := pod("p", unschedulable("1 node(s) had untolerated taint(s), 2 node(s) didn't match Pod's node affinity/selector"),
		func(p *v1.Pod) { p.Spec.NodeSelector = map[string]string{"gpu": "yes"} })
	tolerant := pod("p", unschedulable(unnamed), func(p *v1.Pod) {
		p.Spec.Tolerations = []v1.Toleration{{Key: "dedicated", Operator: v1.TolerationOpExists}}
	})
	run(t, map[string]scenario{
		"new":   one(stillStarting, unscheduled, created(5)),
		"gated": one("Wait SchedulingBlocked/SchedulingGated", unschedulable(""), func(p *v1.Pod) { p.Spec.SchedulingGates = []v1.PodSchedulingGate{{Name: "queue"}} }),
		"one node lacks only room": one("Wait SchedulingBlocked/InsufficientResources x1 inferred: 0/3 nodes are available: 1 Insufficient cpu, 2 node(s) had untolerated taint(s)$",
			unschedulable("1 Insufficient cpu, 2 node(s) had untolerated taint(s)")),
		"selector":                one(constrained, unschedulable("3 node(s) didn't match Pod's node affinity/selector")),
		"claim absent":            one("Act SchedulingBlocked/ClaimNotFound", unschedulable(`persistentvolumeclaim "data" not found`)),
		"claim unbound":           one("Wait SchedulingBlocked/ClaimUnbound", unschedulable("pod has unbound immediate PersistentVolumeClaims")),
		"volume elsewhere":        one(constrained, unschedulable("3 node(s) didn't match PersistentVolume's node affinity")),
		"volume's node is full":   one("Wait SchedulingBlocked/InsufficientResources", unschedulable("1 Insufficient cpu, 2 node(s) had volume node affinity conflict")),
		"too many volumes":        one("Wait SchedulingBlocked/VolumeUnavailable", unschedulable("3 node(s) exceed max volume count")),
		"node is registering":     {objects{tainted, node("karpenter.sh/unregistered")}, waitsForNode},
		"agent is starting":       {objects{tainted, node("node.cilium.io/agent-not-ready")}, waitsForNode},
		"start-up taint":          {objects{tainted, node("startup-taint.cluster-autoscaler.kubernetes.io/gpu")}, waitsForNode},
		"unknown plugin":          one("Wait SchedulingBlocked/ x1", unschedulable("3 gang is incomplete")),
		"cordoned":                one(waitsForNode, unschedulable("3 node(s) were unschedulable")),
		"named passing taint":     one(waitsForNode, unschedulable("1 node(s) had untolerated taint {a: b}, 2 node(s) had untolerated taint {node.kubernetes.io/unreachable: }")),
		"named lasting taint":     one(constrained, unschedulable("3 node(s) had untolerated taint {dedicated: db}")),
		"unnamed taint, no nodes": one("Wait SchedulingBlocked/ x1", unschedulable(unnamed)),
		"node not ready":          {objects{tainted, node("dedicated"), node(v1.TaintNodeNotReady)}, waitsForNode},
		"node under pressure":     {objects{tainted, node(v1.TaintNodeDiskPressure)}, waitsForNode},
		"taint just lifted":       {objects{tainted, node()}, stillStarting},
		"lasting taint":           {objects{tainted, node("dedicated")}, constrained},
		"both on one node":        {objects{tainted, node("dedicated", v1.TaintNodeNotReady)}, constrained},
		"lasting one tolerated":   {objects{tolerant, node("dedicated", v1.TaintNodeNotReady)}, waitsForNode},
		"wrong node not ready":    {objects{selective, node(v1.TaintNodeNotReady)}, constrained},
	})
}

func TestSteps(t *testing.T) {
	docs := func(anchor string) diagnose.Step {
		return diagnose.Step{Type: diagnose.ReadDocs, URL: "https://github.com/podstartup/podstartup/blob/main/docs/reasons.md#" + anchor}
	}
	for name, test := range map[string]struct {
		pod  *v1.Pod
		want []diagnose.Step
	}{
		"logs": {pod("p", crashLoops(1, "Error")),
			[]diagnose.Step{{Type: diagnose.ViewLogs, Command: "kubectl logs pod/p --container=main --previous --namespace=ns"}, docs("processexited")}},
		"no logs for a kill": {pod("p", crashLoops(137, "OOMKilled")),
			[]diagnose.Step{{Type: diagnose.RunCommand, Command: "kubectl describe pod/p --namespace=ns"}, docs("outofmemory")}},
		"keys": {pod("p", configError("couldn't find key k in Secret ns/db")),
			[]diagnose.Step{{Type: diagnose.RunCommand, Command: "kubectl describe secret/db --namespace=ns"}, docs("secretkeynotfound")}},
		"no page for an unknown reason": {pod("p", failing("Novel", "text")), []diagnose.Step{{Type: diagnose.RunCommand, Command: "kubectl describe pod/p --namespace=ns"}}},
		"unsafe pod name":               {pod("p;$(id)", crashLoops(1, "Error")), []diagnose.Step{docs("processexited")}},
		"newline in a name":             {pod("p\n", crashLoops(1, "Error")), []diagnose.Step{docs("processexited")}},
		"unsafe object name":            {pod("p", configError("couldn't find key k in Secret ns/`id`")), []diagnose.Step{docs("secretkeynotfound")}},
	} {
		if diff := cmp.Diff(test.want, only(t, objects{test.pod}).Blocker.Steps, cmpopts.IgnoreFields(diagnose.Step{}, "Access")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestMessageIsOneBoundedLine(t *testing.T) {
	got := only(t, objects{pod("p", failing(api.ReasonInvalidImageName, "a\x1b[2J\n\u009b\u202e"+strings.Repeat("界", 5000)))}).Blocker.Message
	if !strings.HasPrefix(got, `a\x1b[2J\n\u009b\u202e界`) || len(got) > api.MaxMessageBytes || !utf8.ValidString(got) {
		t.Errorf("got %d bytes: %q", len(got), got)
	}
}
