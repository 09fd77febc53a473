package diagnose_test

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

var downNode = &v1.Node{
	ObjectMeta: metav1.ObjectMeta{Name: "node"},
	Status:     v1.NodeStatus{Conditions: []v1.NodeCondition{{Type: v1.NodeReady, Status: v1.ConditionUnknown}}},
}

func TestRefusals(t *testing.T) {
	const act, forbidden = "Act PodCreationRefused/", `pods "j-" is forbidden: `
	refused := func(text, want string) scenario {
		return scenario{objects{job("j", "", 100, ""), event("Job/j", "FailedCreate", 5, "Error creating: "+text)}, want}
	}
	run(t, map[string]scenario{
		"ratio":              refused(forbidden+"cpu max limit to request ratio per Container is 2, but provided ratio is 4.0", act+"LimitRangeViolated"),
		"quota needs limits": refused(forbidden+"failed quota: q: must specify limits.cpu for: main", act+"QuotaExceeded"),
		"ranges unreadable":  refused(forbidden+"unable to CREATE pods at this time because there was an error enforcing limit ranges", "Wait"),
		"no endpoints": refused(`Internal error occurred: failed calling webhook "w.io": failed to call webhook: Post "https://w.ns.svc:443/": no endpoints available for service "w"`,
			`Wait PodCreationRefused/WebhookUnavailable x1 inferred: admission webhook "w.io" cannot be reached: no endpoints available for service "w"$`),
		"no ReplicaSet": {objects{deployment("web", 1, 0, 0, func(d *appsv1.Deployment) {
			d.Status.Conditions = []appsv1.DeploymentCondition{{Reason: "ReplicaSetCreateError", Message: `Failed to create new replica set "web-1": replicasets.apps "web-1" is forbidden: exceeded quota: q`}}
		})}, act + "QuotaExceeded x1 inferred: exceeded quota: q$"},
	})
}

func TestPullErrors(t *testing.T) {
	scenarios := map[string]scenario{}
	for want, texts := range map[string][]string{
		"Act ContainerStartBlocked/ImageUnavailable": {
			`failed to resolve reference "mirror.io/library/app:1": mirror.io/library/app:1: not found`,
			"Source image rejected: A signature was required, but no signature exists",
			"no match for platform in manifest: not found",
			"reading manifest 1 in docker.io/library/app: manifest unknown",
			"reading manifest 1 in docker.io/library/app: requested access to the resource is denied",
			"unable to retrieve auth token: invalid username/password: unknown: Authentication is required",
			"Requesting bearer token: invalid status code from registry 403 (Forbidden)",
			`choosing image instance: no image found in image index for architecture "arm64"`,
			"short name mode is enforcing, but image name app:1 returns ambiguous list",
			"Error response from daemon: manifest for app:1 not found",
			"failed to do request: tls: failed to verify certificate: x509: certificate has expired or is not yet valid",
			"failed to do request: http: server gave HTTP response to HTTPS client",
			"failed to do request: dial tcp: lookup registy.test on 10.0.0.2:53: no such host",
			`media type "application/vnd.docker.distribution.manifest.v1+prettyjws" is no longer supported`,
			"unexpected status from HEAD request: 412 Precondition Failed",
		},
		"Wait ContainerStartBlocked/RegistryUnavailable": {
			"rpc error: code = NotFound desc = failed to extract layer: content digest sha256:" + runtimeID + ": not found",
			"parent snapshot sha256:" + runtimeID + " does not exist: not found",
			"Source image rejected: reading signature from https://sig.test/1: received unexpected HTTP status: 503 Service Unavailable",
			"Source image rejected: reading manifest sha256-ab.sig in registry.test/app: toomanyrequests: retry later",
			"failed to do request: dial tcp: lookup registry.test on 10.0.0.2:53: server misbehaving",
			"authorization failed: fetching a token: 502 Bad Gateway",
			"error getting credentials: docker-credential-ecr: not found",
			"(Mirrors also failed: [mirror.io/app:1: manifest unknown]): docker.io/library/app:1: pinging container registry: i/o timeout",
			"reading manifest 1 in docker.io/library/app: toomanyrequests: denied: slow down",
		},
	} {
		for _, text := range texts {
			scenarios[text] = one(want, waiting("ErrImagePull", text))
		}
	}
	private := pod("p", waiting("ErrImagePull", "401 Unauthorized"), func(p *v1.Pod) { p.Spec.ImagePullSecrets = []v1.LocalObjectReference{{Name: "login"}} })
	absent := func(seconds int) *v1.Event {
		return event("Pod/p", "FailedToRetrieveImagePullSecret", seconds, "Unable to retrieve some image pull secrets (login, other); attempting")
	}
	const refused = ` x1 inferred: container "main" needs image "app:1", which the registry refuses access to, `
	scenarios["no Secret"] = scenario{objects{private, absent(5)}, "Act ContainerStartBlocked/PullSecretNotFound" + refused + `and pull Secret "login", which`}
	scenarios["made since"] = scenario{objects{private, absent(200), event("Pod/p", "Failed", 9, `Failed to pull image "app:1": 401 Unauthorized`)},
		"Act ContainerStartBlocked/ImageUnavailable" + refused + `with pull Secret "login"; a mirror could hide an outage behind that answer$`}
	backOff := waiting("ImagePullBackOff", `Back-off pulling image "app:0": ErrImagePull: manifest unknown`)
	scenarios["edited, before v1.33"] = one(`Wait NotReady/StillStarting x1: container "main" has a new image, "app:1"`, backOff)
	scenarios["not needed"] = scenario{objects{pod("p", ready), absent(5)}, "Fine"}
	run(t, scenarios)
}

func TestRequestsAgainstNodes(t *testing.T) {
	amounts := func(cpu, memory string) v1.ResourceList {
		return v1.ResourceList{v1.ResourceCPU: resource.MustParse(cpu), v1.ResourceMemory: resource.MustParse(memory)}
	}
	node := func(cpu, memory, taint string) *v1.Node {
		n := &v1.Node{Status: v1.NodeStatus{Allocatable: amounts(cpu, memory)}}
		if taint != "" {
			n.Spec.Taints = []v1.Taint{{Key: taint, Effect: v1.TaintEffectNoSchedule}}
		}
		return n
	}
	asks := withMain(func(c *v1.Container) { c.Resources.Requests = amounts("4", "8Gi") })
	big := pod("p", unschedulable("1 Insufficient cpu, 1 Insufficient memory"), asks)
	const full, tooLarge = "Wait SchedulingBlocked/InsufficientResources", "Act SchedulingBlocked/RequestTooLarge x1 inferred: the pod requests "
	run(t, map[string]scenario{
		"full now":             {objects{big, node("4", "8Gi", "")}, full},
		"too large":            {objects{big, node("4", "2Gi", ""), node("4", "4Gi", "")}, tooLarge + "8Gi of memory, and no node that it may use has more than 4Gi$"},
		"not both on one":      {objects{big, node("4", "2Gi", ""), node("2", "8Gi", "")}, tooLarge + "4 of cpu and 8Gi of memory, and no one node"},
		"large one is tainted": {objects{big, node("2", "8Gi", ""), node("8", "8Gi", "dedicated")}, tooLarge + "4 of cpu"},
		"large one is down":    {objects{big, node("2", "8Gi", ""), node("8", "8Gi", v1.TaintNodeNotReady)}, full},
		"a node is coming":     {objects{big, node("2", "2Gi", ""), event("Pod/p", "TriggeredScaleUp", 5, "", normal)}, full + " x1 inferred: an autoscaler"},
		"no nodes, no help":    {objects{big}, tooLarge},
		"no nodes, no victims": one(full, unschedulable("3 Insufficient cpu"), asks, func(p *v1.Pod) {
			c := &p.Status.Conditions[0]
			c.Message = strings.Replace(c.Message, "Preemption is not helpful for scheduling", "No preemption victims found for incoming pod", 1)
		}),
		"names the taint": {objects{pod("p", unschedulable("1 node(s) had untolerated taint(s)")), node("1", "1", "dedicated")},
			`Act SchedulingBlocked/NodeConstraints x1 inferred: every node has a taint that keeps the pod off: it does not tolerate taint "dedicated:NoSchedule"$`},
	})
}

func TestAntiAffinityInARollout(t *testing.T) {
	rollout := func(replicas int32, want string, more ...option) scenario {
		return scenario{objects{
			deployment("web", replicas, 1, replicas), replicaSet("web-1", "Deployment/web", 1, 1, 1), replicaSet("web-2", "Deployment/web", 2, 1, 0),
			pod("old", append(more, ownedBy("ReplicaSet/web-1"), ready, isWeb)...),
			pod("new", ownedBy("ReplicaSet/web-2"), avoidsWeb, unschedulable("3 node(s) didn't match pod anti-affinity rules")),
		}, want}
	}
	const passes = "Wait SchedulingBlocked/AwaitingOldPods"
	run(t, map[string]scenario{
		"old pod is leaving": rollout(3, passes, deleting),
		"one may stop":       rollout(4, passes),
		"none may stop":      rollout(3, constraintsSay+`the pod's anti-affinity keeps it from each "kubernetes.io/hostname" that has a pod with "app=web", and no other is left; the rollout's old pod "old" is in the way`),
	})
}

func TestWhoActsNext(t *testing.T) {
	own := func(p *v1.Pod) { p.Spec.SchedulerName = "gang" }
	unreported := func(p *v1.Pod) { p.Status.ContainerStatuses = nil }
	claim := volume("v", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}})
	unbound := pod("p", claim, unschedulable("pod has unbound immediate PersistentVolumeClaims"))
	const data, waits = "PersistentVolumeClaim/data", "Wait SchedulingBlocked/ClaimUnbound x1 inferred: "
	noClass := event(data, "ProvisioningFailed", 30, `storageclass.storage.k8s.io "fast" not found`)
	external := event(data, "ExternalProvisioning", 5, "Waiting for a volume to be created either by the external provisioner 'a.io' or", normal)
	inJob := ownedBy("Job/j")
	run(t, map[string]scenario{
		"own scheduler, early":  one(stillStarting+` x1: the pod is waiting for scheduler "gang"$`, unscheduled, own, created(5)),
		"own scheduler, silent": one("Act SchedulingBlocked/SchedulerNotFound", unscheduled, own),
		"own scheduler, busy": {objects{pod("a", inJob, unscheduled, own), pod("b", inJob, own, ready, withCondition(v1.PodScheduled, v1.ConditionTrue, "", ""))},
			"Wait SchedulingBlocked/AwaitingComponent"},
		"default scheduler": one("Wait SchedulingBlocked/AwaitingComponent", unscheduled),
		"kubelet":           one(`Wait NotReady/AwaitingComponent x1 inferred: the kubelet of node "node" has not taken up the pod$`, unreported),
		"node is down":      {objects{pod("p", unreported), downNode}, `Wait NotReady/NodeUnavailable x1: the pod is on node "node", which is not ready$`},
		"no class":          {objects{unbound, noClass}, "Act SchedulingBlocked/StorageClassNotFound"},
		"class made since":  {objects{unbound, noClass, external}, waits + `claim "data" is waiting for provisioner "a.io"`},
		"bound by hand":     {objects{pod("p", claim, unscheduled, created(1)), noClass}, stillStarting},
		"while it binds":    {objects{pod("p", claim, unscheduled), external}, waits + `claim "data" is waiting`},
		"provisioner fails": {objects{unbound, external, event(data, "ProvisioningFailed", 9, "zone is full")}, waits + `claim "data" is not bound: zone is full$`},
		"no events":         {objects{unbound}, waits + `0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims; the pod uses claim "data"$`},
		"claim is lost":     one("Act SchedulingBlocked/ClaimUnusable", unschedulable(`persistentvolumeclaim "data" bound to non-existent persistentvolume "v"`)),
	})
}

func TestAbsenceCountsOnlyInACompleteList(t *testing.T) {
	bound := pod("p", func(p *v1.Pod) { p.Status.ContainerStatuses = nil })
	claiming := pod("p", unscheduled, func(p *v1.Pod) { p.Spec.ResourceClaims = []v1.PodResourceClaim{{ResourceClaimName: new("gpu")}} })
	for want, p := range map[string]*v1.Pod{"Act SchedulingBlocked/NodeNotFound": bound, "Act SchedulingBlocked/ClaimNotFound": claiming} {
		with := func(complete []diagnose.Need) string {
			return describe(diagnoseAll(&diagnose.Snapshot{Objects: objects{p}, Complete: complete, Now: now})[0])
		}
		if sure, unsure := with(diagnose.NewIndex(&diagnose.Snapshot{Objects: objects{p}}).Needs(diagnose.Query{})), with(nil); !strings.HasPrefix(sure, want) || !strings.Contains(unsure, "AwaitingComponent") {
			t.Errorf("want %s, got %s; and with no list, %s", want, sure, unsure)
		}
	}
}
