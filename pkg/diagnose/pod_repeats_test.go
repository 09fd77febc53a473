package diagnose_test

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// since makes an event one that has come count times, from so many seconds ago.
func since(seconds int, count int32) func(*v1.Event) {
	return func(e *v1.Event) { e.FirstTimestamp, e.Count = ago(seconds), count }
}

func TestAnUnknownErrorThatLastsIsShownInItsOwnWords(t *testing.T) {
	p := pod("p", secretVolume)
	inMain := func(e *v1.Event) { e.InvolvedObject.FieldPath = "spec.containers{main}" }
	const cgroup, cache = "unable to ensure pod container exists: no \x1b[2J slice", "failed to sync secret cache: timed out"
	sandbox := func(id string, seconds int, options ...func(*v1.Event)) *v1.Event {
		return event("Pod/p", "FailedCreatePodSandBox", seconds, "Failed to create pod sandbox: rpc error: code = Unknown desc = hook "+id+" failed: exit status 1", options...)
	}
	run(t, map[string]scenario{
		"a kind that no rule reads": {objects{p, event("Pod/p", "FailedToCreatePodContainer", 5, cgroup, since(305, 25))},
			`Wait ContainerStartBlocked/ x1 inferred: the pod cannot start yet: unable to ensure pod container exists: no \x1b[2J slice (25 times in 5m)$`},
		"not for long":     {objects{p, event("Pod/p", "FailedToCreatePodContainer", 5, cgroup, since(65, 5))}, stillStarting},
		"long ago":         {objects{p, event("Pod/p", "FailedToCreatePodContainer", 900, cgroup, since(1500, 25))}, stillStarting},
		"overtaken":        {objects{p, event("Pod/p", "FailedToCreatePodContainer", 9, cgroup, since(305, 25)), event("Pod/p", "Pulling", 5, "")}, stillStarting},
		"only advice":      {objects{p, event("Pod/p", "DNSConfigForming", 5, "Nameserver limits were exceeded", since(305, 25))}, stillStarting},
		"a hook's secrets": {objects{p, event("Pod/p", "FailedPostStartHook", 5, "hunter2", since(305, 25), inMain)}, stillStarting},
		"a new ID each time": {objects{p, sandbox("17", 245), sandbox("18", 230), sandbox("19", 5, since(215, 18))},
			"Wait ContainerStartBlocked/ x1 inferred: the pod's sandbox cannot be created yet: hook 19 failed: exit status 1 (20 times in 4m)$"},
		"a mount": {objects{p, event("Pod/p", "FailedMount", 5, `MountVolume.SetUp failed for volume "tls" : `+cache, since(605, 13))},
			`Wait ContainerStartBlocked/VolumeUnavailable x1 inferred: volume "tls" cannot be mounted yet: ` + cache + " (13 times in 10m)$"},
		"a fault that should have passed": {objects{pod("p", configError(cache)), event("Pod/p", "Failed", 5, "Error: "+cache, since(185, 15), inMain)},
			`Wait ContainerStartBlocked/ x1 inferred: container "main" is waiting for its node to try again: failed to sync secret cache (15 times in 3m)$`},
	})
}

func TestClaimsThatTheKubeletCannotResolve(t *testing.T) {
	claim := func(name string) option {
		return volume(name, v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: name + "-claim"}})
	}
	p := pod("p", claim("a"), claim("b"))
	fails := func(seconds int, errs string) *v1.Event {
		return event("Pod/p", "FailedMount", seconds, "Unable to attach or mount volumes: unmounted volumes=[a b], unattached volumes=[], failed to process volumes=[a b]: "+errs)
	}
	const (
		unboundA = "error processing PVC ns/a-claim: PVC is not bound"
		absentB  = `error processing PVC ns/b-claim: failed to fetch PVC from API server: persistentvolumeclaims "b-claim" not found`
	)
	run(t, map[string]scenario{
		"each has its own": {objects{p, fails(5, unboundA+"; "+absentB)}, `Act ContainerStartBlocked/ClaimNotFound x1 inferred: volume "b" needs PersistentVolumeClaim "b-claim", which does not exist$`},
		"since made":       {objects{p, fails(20, absentB), fails(5, unboundA+"; error processing PVC ns/b-claim: PVC is not bound")}, "Wait ContainerStartBlocked/ClaimUnbound"},
		"an API fault":     {objects{p, fails(5, "error processing PVC ns/a-claim: failed to fetch PVC from API server: timeout")}, "Wait ContainerStartBlocked/VolumeUnavailable"},
		"named after its PersistentVolume": {objects{p, event("Pod/p", "FailedMount", 5, `MountVolume.NodeAffinity check failed for volume "pv-7" : no matching NodeSelectorTerms`)},
			`Act ContainerStartBlocked/ClaimUnusable x1 inferred: volume "pv-7" uses a claim, whose`},
	})
}

func TestAnErrorThatNeverChangesCallsForAction(t *testing.T) {
	sandbox := func(seconds int, cause, want string) scenario {
		return scenario{objects{pod("p"), event("Pod/p", "FailedCreatePodSandBox", 5, "Failed to create pod sandbox: failed to setup network for sandbox: "+cause, repeated(20, seconds))}, want}
	}
	webhook := func(seconds int, cause, want string) scenario {
		return scenario{objects{job("j", "", 900, ""), event("Job/j", "FailedCreate", 5, `failed calling webhook "w": Post "https://w/": `+cause, repeated(9, seconds))}, want}
	}
	const noPlugin, untrusted = `failed to find plugin "bridge" in path`, "x509: certificate signed by unknown authority"
	run(t, map[string]scenario{
		"a node that is new":      sandbox(300, noPlugin, "Wait ContainerStartBlocked/NetworkNotReady"),
		"and is no longer":        sandbox(700, noPlugin, "Act ContainerStartBlocked/NetworkNotReady"),
		"others have the address": sandbox(700, "failed to assign an IP address to container", "Wait"),
		"a new certificate":       webhook(30, untrusted, "Wait PodCreationRefused/WebhookUnavailable"),
		"a wrong one":             webhook(200, untrusted, "Act PodCreationRefused/WebhookUnavailable"),
		"a webhook that is down":  webhook(700, "connection refused", "Wait"),
	})
}

func TestAnOutageCallsForActionAfterAnHour(t *testing.T) {
	const timedOut = "dial tcp 10.0.0.1:443: i/o timeout"
	pullError := waiting("ErrImagePull", `failed to pull and unpack image "app:1": failed to do request: `+timedOut)
	failures := map[string]func(series func(*v1.Event)) objects{
		"VolumeUnavailable": func(series func(*v1.Event)) objects {
			return objects{pod("p", secretVolume), event("Pod/p", "FailedMount", 5, `MountVolume.SetUp failed for volume "tls" : `+timedOut, series)}
		},
		"NetworkNotReady": func(series func(*v1.Event)) objects {
			return objects{pod("p"), event("Pod/p", "FailedCreatePodSandBox", 5, "Failed to create pod sandbox: failed to setup network for sandbox: "+timedOut, series)}
		},
		"RegistryUnavailable": func(series func(*v1.Event)) objects {
			return objects{pod("p", pullError), event("Pod/p", "BackOff", 5, `Back-off pulling image "app:1"`, inMain, normal, series)}
		},
		"ClaimUnbound": func(series func(*v1.Event)) objects {
			return objects{
				pod("p", uses("data"), unschedulable("pod has unbound immediate PersistentVolumeClaims")), pendingClaim("data", "disk", "1Gi"),
				event("PersistentVolumeClaim/data", "ProvisioningFailed", 5, "failed to provision volume: "+timedOut, series),
			}
		},
		"WebhookUnavailable": func(series func(*v1.Event)) objects {
			return objects{job("j", "", 9000, ""), event("Job/j", "FailedCreate", 5, `failed calling webhook "w": Post "https://w/": `+timedOut, series)}
		},
	}
	for reason, failing := range failures {
		for seconds, want := range map[int]diagnose.Verdict{3500: diagnose.Wait, 3700: diagnose.Act} {
			d := only(t, failing(repeated(30, seconds)))
			if d.Verdict != want || string(d.Blocker.Reason) != reason || d.Blocker.Final || d.Blocker.Evidence.Proof != "" {
				t.Errorf("%s for %d s: got %s with proof %q, want %s with none", reason, seconds, describe(d), d.Blocker.Evidence.Proof, want)
			}
		}
	}

	long := repeated(90, 9000)
	run(t, map[string]scenario{
		"it has stopped coming": {objects{pod("p"), event("Pod/p", "FailedCreatePodSandBox", 900, "Failed to create pod sandbox: "+timedOut, long)}, "Wait"},
		"the image was pulled in between": {objects{
			pod("p", pullError), event("Pod/p", "BackOff", 5, `Back-off pulling image "app:1"`, inMain, normal, long),
			event("Pod/p", "Pulled", 600, `Successfully pulled image "app:1"`, inMain, normal),
		}, "Wait"},
		"a large volume gets its fsGroup": {objects{
			pod("p"), event("Pod/p", "VolumePermissionChangeInProgress", 5, "Setting volume ownership for pv-data, processed 9000000 files.", long),
		}, "Wait"},
		"a large volume is copied": {objects{
			pod("p", uses("data"), unschedulable("pod has unbound immediate PersistentVolumeClaims")), pendingClaim("data", "disk", "1Gi"),
			event("PersistentVolumeClaim/data", "ProvisioningFailed", 5, "failed to provision volume: clone from snapshot is already in progress", long),
		}, "Wait"},
	})
}

// refusedDeployment has no pod, since the API server has refused them all with that text.
func refusedDeployment(text string, count int32, seconds int) objects {
	set := replicaSet("web-1", "Deployment/web", 1, 1, 0)
	set.Spec.Template.Labels = labelSet("app=web")
	set.Status.Replicas, set.Status.FullyLabeledReplicas = 0, 0
	set.Status.Conditions = []appsv1.ReplicaSetCondition{
		{Type: appsv1.ReplicaSetReplicaFailure, Status: v1.ConditionTrue, Reason: "FailedCreate", Message: text, LastTransitionTime: ago(seconds)},
	}
	return objects{deployment("web", 1, 0, 0), set, event("ReplicaSet/web-1", "FailedCreate", 3, "Error creating: "+text, repeated(count, seconds))}
}

const webhookHasNoPods = `Internal error occurred: failed calling webhook "mpod.kb.io": Post "https://s.ns.svc:443/mutate-v1-pod?timeout=10s": no endpoints available for service "s"`

func TestAWebhookThatRefusesItsOwnPods(t *testing.T) {
	with := func(want string, more ...runtime.Object) scenario {
		return scenario{append(refusedDeployment(webhookHasNoPods, 5, 20), more...), want + " PodCreationRefused/WebhookUnavailable"}
	}
	port := intstr.FromInt32(443)
	run(t, map[string]scenario{
		"nothing else can serve it": with("Act", service("app=web", port)),
		"the API server dials the Service's own address": {
			append(refusedDeployment(`failed calling webhook "w": Post "https://s.ns.svc:443/": dial tcp 10.96.0.9:443: connect: connection refused`, 5, 20), service("app=web", port)),
			"Act PodCreationRefused/WebhookUnavailable",
		},
		"another pod is starting":    with("Wait", service("app=web", port), pod("other", isWeb)),
		"it is another program's":    with("Wait", service("app=hook", port)),
		"its Service is not at hand": with("Wait"),
	})
}
