package diagnose_test

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// These are about whether something in the cluster will mend a blocker.

var (
	webSelector = &metav1.LabelSelector{MatchLabels: map[string]string{"app": "web"}}
	isWeb       = label("app", "web")
	webTerms    = []v1.PodAffinityTerm{{LabelSelector: webSelector, TopologyKey: v1.LabelHostname}}
)

func avoidsWeb(p *v1.Pod) {
	p.Spec.Affinity = &v1.Affinity{PodAntiAffinity: &v1.PodAntiAffinity{RequiredDuringSchedulingIgnoredDuringExecution: webTerms}}
}

func requests(name v1.ResourceName, amount string) option {
	return withMain(func(c *v1.Container) { c.Resources.Requests = v1.ResourceList{name: resource.MustParse(amount)} })
}

func overQuotaBy(requested, used, limited string) string {
	return `pods "j-x" is forbidden: exceeded quota: q, requested: ` + requested + ", used: " + used + ", limited: " + limited
}

func TestQuota(t *testing.T) {
	const waits, acts = "Wait PodCreationRefused/AwaitingQuota", "Act PodCreationRefused/QuotaExceeded"
	refused := func(want, requested string, more ...*v1.Pod) scenario {
		s := scenario{objects{job("j", "", 100, ""), event("Job/j", "FailedCreate", 5, "Error creating: "+overQuotaBy("requests.cpu="+requested, "requests.cpu=3", "requests.cpu=4"))}, want}
		for _, p := range more {
			s.objects = append(s.objects, p)
		}
		return s
	}
	task, server := pod("other-task", ready, neverRestarts, requests("cpu", "1")), pod("other-server", ready, requests("cpu", "2"))
	homeless := pod("other-task", neverRestarts, requests("cpu", "1"), unschedulable("3 node(s) didn't match Pod's node affinity/selector"))
	raised := refused(waits+` x1 inferred: ResourceQuota "q" has room now`, "5")
	raised.objects = append(raised.objects, &v1.ResourceQuota{ObjectMeta: objectMeta("q"), Spec: v1.ResourceQuotaSpec{Hard: v1.ResourceList{"requests.cpu": resource.MustParse("9")}}})
	rollout := func(replicas int32, want string) scenario {
		next := replicaSet("web-2", "Deployment/web", 2, 1, 0)
		next.Status = appsv1.ReplicaSetStatus{Conditions: []appsv1.ReplicaSetCondition{{Type: appsv1.ReplicaSetReplicaFailure, Status: v1.ConditionTrue, Message: overQuotaBy("pods=1", "pods=1", "pods=1")}}}
		return scenario{objects{deployment("web", replicas, 0, replicas), replicaSet("web-1", "Deployment/web", 1, 1, 1), next, pod("old", ownedBy("ReplicaSet/web-1"), ready)}, want}
	}
	account := event("Job/j", "FailedCreate", 5, `error looking up service account ns/a: serviceaccount "a" not found`)
	run(t, map[string]scenario{
		"a task will end":      refused(waits+` x1 inferred: ResourceQuota "q" is full until other pods end: exceeded quota: q`, "2", task, server),
		"it frees too little":  refused(acts, "3", task, server),
		"a server is leaving":  refused(waits, "3", task, pod("other-server", ready, requests("cpu", "2"), deleting)),
		"the task is stuck":    refused(acts, "2", pod("other-task", noSecret, neverRestarts, requests("cpu", "1")), server),
		"it has no node":       refused(acts+` x1 inferred: exceeded quota: q, requested: requests.cpu=2, used: requests.cpu=3, limited: requests.cpu=4; pod "other-task" holds some of it, and is stuck itself$`, "2", homeless, server),
		"more than all of it":  refused(acts, "5", pod("other-task", ready, neverRestarts, requests("cpu", "9"))),
		"raised since":         raised,
		"an old pod may stop":  rollout(4, waits),
		"no old pod may stop":  rollout(3, acts),
		"account made since":   {objects{job("j", "", 100, ""), account, &v1.ServiceAccount{ObjectMeta: objectMeta("a")}}, stillStarting},
		"a webhook's own peer": {objects{job("j", "", 100, ""), event("Job/j", "FailedCreate", 5, `admission webhook "w" denied the request: fetching keys: 503 Service Unavailable`)}, "Wait"},
	})
}

func TestOtherPodsInTheWay(t *testing.T) {
	const waits, acts = "Wait SchedulingBlocked/AwaitingOldPods", "Act SchedulingBlocked/NodeConstraints"
	shy := pod("p", avoidsWeb, unschedulable("3 node(s) didn't match pod anti-affinity rules"))
	shunned := pod("p", isWeb, unschedulable("3 node(s) didn't satisfy existing pods anti-affinity rules"))
	follower := pod("p", unschedulable("3 node(s) didn't match pod affinity rules"), func(p *v1.Pod) {
		p.Spec.Affinity = &v1.Affinity{PodAffinity: &v1.PodAffinity{RequiredDuringSchedulingIgnoredDuringExecution: webTerms}}
	})
	task := pod("other-task", isWeb, ready, neverRestarts)
	run(t, map[string]scenario{
		"waves":                 {objects{shy, task}, waits},
		"a wave has just ended": {objects{shy, pod("other", isWeb, phase(v1.PodSucceeded))}, waits},
		"a predecessor":         {objects{shy, pod("other", isWeb, ready, deleting)}, waits},
		"a server":              {objects{shy, pod("other", isWeb, ready)}, acts},
		"both on one node":      {objects{shy, task, pod("other", isWeb, ready)}, acts},
		"an unrelated task":     {objects{shy, pod("other", ready, neverRestarts)}, acts},
		"an exclusive task":     {objects{shunned, pod("other", avoidsWeb, ready, neverRestarts)}, waits},
		"an exclusive server":   {objects{shunned, pod("other", avoidsWeb, ready)}, acts},
		"its partner is coming": {objects{follower, pod("other", isWeb, unscheduled)}, "Wait SchedulingBlocked/AwaitingComponent"},
		"it has no partner":     {objects{follower}, acts},
	})
}

func TestDevices(t *testing.T) {
	const waits, acts = "Wait SchedulingBlocked/InsufficientResources", "Act SchedulingBlocked/RequestTooLarge"
	asks := pod("p", unschedulable("1 Insufficient "+gpu), requests(gpu, "2"))
	node := func(capacity, allocatable string) *v1.Node {
		return &v1.Node{Status: v1.NodeStatus{Capacity: v1.ResourceList{gpu: resource.MustParse(capacity)}, Allocatable: v1.ResourceList{gpu: resource.MustParse(allocatable)}}}
	}
	run(t, map[string]scenario{
		"plugin restarts":   {objects{asks, node("8", "0")}, waits},
		"plugin stays down": {objects{pod("p", unschedulable("1 Insufficient "+gpu), requests(gpu, "2"), func(p *v1.Pod) { p.Status.Conditions[0].LastTransitionTime = ago(700) }), node("8", "0")}, acts},
		"kubelet restarts":  {objects{asks, node("0", "0")}, waits},
		"node is starting":  {objects{asks, &v1.Node{Spec: v1.NodeSpec{Taints: []v1.Taint{{Key: v1.TaintNodeNotReady, Effect: v1.TaintEffectNoSchedule}}}}}, waits},
		"too few":           {objects{asks, node("1", "1")}, acts},
		"none":              {objects{asks, &v1.Node{}}, acts},
	})
}

func TestClaims(t *testing.T) {
	const data, waits, never = "PersistentVolumeClaim/data", "Wait SchedulingBlocked/ClaimUnbound", `Act SchedulingBlocked/ClaimUnbindable x1 inferred: claim "data" `
	uses := volume("v", v1.VolumeSource{PersistentVolumeClaim: &v1.PersistentVolumeClaimVolumeSource{ClaimName: "data"}})
	unbound := pod("p", uses, unschedulable("pod has unbound immediate PersistentVolumeClaims"))
	says := func(reason, message, want string) scenario {
		return scenario{objects{unbound, event(data, reason, 5, message)}, want}
	}
	silent := event(data, "ExternalProvisioning", 5, "Waiting for a volume to be created either by the external provisioner 'a.io' or", normal, func(e *v1.Event) { e.FirstTimestamp = ago(60) })
	ephemeral := volume("v", v1.VolumeSource{Ephemeral: &v1.EphemeralVolumeSource{}})
	successor := pod("p", ephemeral, unschedulable("PVC ns/p-v was not created for pod ns/p (pod is not owner)"))
	oldClaim := &v1.PersistentVolumeClaim{ObjectMeta: objectMeta("p-v")}
	oldClaim.OwnerReferences = ownerRefs("Pod/p")
	subPath := func(span int, want string) scenario {
		const message = `failed to prepare subPath for volumeMount "v" of container "main"`
		return scenario{objects{
			pod("p", uses, configError(message), withMain(func(c *v1.Container) { c.VolumeMounts = []v1.VolumeMount{{Name: "v", SubPath: "a"}} })),
			event("Pod/p", "Failed", 5, "Error: "+message, inMain, func(e *v1.Event) { e.Count, e.FirstTimestamp = 3, ago(5+span) }),
		}, want}
	}
	mount := func(detail, want string) scenario {
		return scenario{objects{pod("p", uses), event("Pod/p", "FailedMount", 5, `MountVolume.SetUp failed for volume "pv" : `+detail, func(e *v1.Event) { e.Count = 2 })}, want}
	}
	lasted := func(seconds int, detail, want string) scenario {
		return scenario{objects{pod("p", uses), event("Pod/p", "FailedMount", 5, `MountVolume.SetUp failed for volume "pv" : `+detail, repeated(9, seconds))}, want}
	}
	const unknown = "failed to generate spec: the mount is odd"
	run(t, map[string]scenario{
		"bad option":           mount("mount -o password="+secretValue+",x: mount.nfs: an incorrect mount option was specified", `Act ContainerStartBlocked/MountRefused x1 inferred: volume "v"`),
		"server says no":       mount("mount.nfs: access denied by server", "Wait ContainerStartBlocked/VolumeUnavailable"),
		"and goes on":          lasted(130, "mount.nfs: access denied by server", "Act ContainerStartBlocked/MountRefused"),
		"an odd error":         lasted(130, "the driver is confused", "Wait"),
		"that stays":           lasted(700, "the driver is confused", "Act ContainerStartBlocked/MountRefused"),
		"a long outage":        lasted(3000, "mount.nfs: Connection timed out", "Wait"),
		"runtime, once":        one("Wait", waiting("CreateContainerError", unknown)),
		"runtime, always":      {objects{pod("p", waiting("CreateContainerError", unknown)), event("Pod/p", "Failed", 5, "Error: "+unknown, inMain, func(e *v1.Event) { e.Count = 3 })}, "Act ContainerStartBlocked/MountRefused"},
		"no class":             says("FailedBinding", "no persistent volumes available for this claim and no storage class is set", never+"has no storage class"),
		"volume is taken":      says("FailedBinding", `volume "pv" already bound to a different claim.`, never+"cannot have"),
		"volume is too small":  says("VolumeMismatch", `Cannot bind to requested volume "pv": requested PV is too small`, never+"cannot have"),
		"no provisioner":       says("ProvisioningFailed", "no volume plugin matched name: kubernetes.io/no-provisioner", never+"cannot be provisioned"),
		"driver refuses":       says("ProvisioningFailed", "rpc error: code = InvalidArgument desc = ReadWriteMany is not offered", never+"cannot be provisioned"),
		"driver is busy":       says("ProvisioningFailed", "rpc error: code = Unavailable desc = login with password="+secretValue+" timed out", waits),
		"silent provisioner":   {objects{unbound, silent}, never + `needs provisioner "a.io"`},
		"silent, while bound":  {objects{pod("p", uses, unscheduled), silent}, never},
		"slow provisioner":     {objects{unbound, silent, event(data, "Provisioning", 55, "", normal)}, waits},
		"restarting driver":    {objects{unbound, silent, &storagev1.CSIDriver{ObjectMeta: metav1.ObjectMeta{Name: "a.io"}}}, waits},
		"bound since":          {objects{unbound, silent, &v1.PersistentVolumeClaim{ObjectMeta: objectMeta("data"), Status: v1.PersistentVolumeClaimStatus{Phase: v1.ClaimBound}}}, waits},
		"no local volume":      one("Act SchedulingBlocked/ClaimUnbindable", uses, unschedulable("3 node(s) didn't find available persistent volumes to bind")),
		"one has a volume":     one("Wait", uses, unschedulable("1 Insufficient cpu, 2 node(s) didn't find available persistent volumes to bind")),
		"predecessor's claim":  {objects{successor, oldClaim}, waits},
		"someone else's claim": {objects{successor, &v1.PersistentVolumeClaim{ObjectMeta: objectMeta("p-v")}}, "Act SchedulingBlocked/ClaimUnusable"},
		"ephemeral, going":     one(waits, ephemeral, unschedulable(`persistentvolumeclaim "p-v" is being deleted`)),
		"its own, going":       one("Act SchedulingBlocked/ClaimUnusable", uses, unschedulable(`persistentvolumeclaim "data" is being deleted`)),
		"a set remakes it":     one(waits, ownedBy("StatefulSet/db"), unschedulable(`persistentvolumeclaim "data-p" not found`)),
		"file server is away":  subPath(30, "Wait ContainerStartBlocked/VolumeUnavailable"),
		"and stays away":       subPath(200, "Act ContainerStartBlocked/InvalidSubPath"),
	})
}

func TestAdviceIsForTheObjectAsItIsNow(t *testing.T) {
	inJob, dead := ownedBy("Job/j"), phase(v1.PodFailed)
	cron := func(image string, policy batchv1.ConcurrencyPolicy) *batchv1.CronJob {
		c := &batchv1.CronJob{ObjectMeta: objectMeta("c"), Spec: batchv1.CronJobSpec{ConcurrencyPolicy: policy}}
		c.Generation, c.Spec.JobTemplate.Spec.Template.Spec.Containers = 2, []v1.Container{{Image: image}}
		return c
	}
	oldRun := func(condition batchv1.JobConditionType) *batchv1.Job {
		j := job("j", "CronJob/c", 100, condition)
		j.Spec = cron("OLD", "").Spec.JobTemplate.Spec
		return j
	}
	set := func(policy appsv1.PodManagementPolicyType) objects {
		return objects{
			&appsv1.StatefulSet{ObjectMeta: objectMeta("db"), Spec: appsv1.StatefulSetSpec{PodManagementPolicy: policy}, Status: appsv1.StatefulSetStatus{UpdateRevision: "new"}},
			pod("db-0", ownedBy("StatefulSet/db"), noSecret),
		}
	}
	edited := func(p *v1.Pod) { p.Generation, p.Status.ObservedGeneration = 2, 1 }
	for name, test := range map[string]struct {
		objects objects
		verdict diagnose.Verdict
		final   bool
		fix     string
	}{
		"Job is stuck":       {objects{job("j", "", 100, ""), pod("a", inJob, noSecret)}, diagnose.Act, false, "Create the Secret"},
		"Job has failed":     {objects{job("j", "", 100, batchv1.JobFailed), pod("a", inJob, dead, noSecret)}, diagnose.Act, true, "The Job has failed, and needs a rerun"},
		"Job will try again": {objects{job("j", "", 100, ""), pod("a", inJob, exits(137, "OOMKilled"), dead)}, diagnose.Act, false, "Raise the memory"},
		"pod has failed":     {objects{pod("a", exits(1, "Error"), dead)}, diagnose.Act, true, "The pod has failed, and needs a rerun"},
		"pod restarts":       {objects{pod("a", crashLoops(137, "OOMKilled"))}, diagnose.Act, false, "Raise the memory"},
		"bad image":          {objects{pod("a", badImage)}, diagnose.Act, true, "Correct"},
		"image just edited":  {objects{pod("a", badImage, edited)}, diagnose.Act, false, "Correct"},
		"run has failed":     {objects{cron("OLD", ""), oldRun(batchv1.JobFailed)}, diagnose.Act, true, "This run has failed"},
		"template is mended": {objects{cron("new", ""), oldRun(batchv1.JobFailed)}, diagnose.Wait, false, "Nothing"},
		"old run is stuck":   {objects{cron("new", ""), oldRun(""), pod("a", inJob, badImage)}, diagnose.Wait, false, "Nothing"},
		"and holds the next": {objects{cron("new", batchv1.ForbidConcurrent), oldRun(""), pod("a", inJob, badImage)}, diagnose.Act, true, "delete its Job"},
		"ordered set":        {set(appsv1.OrderedReadyPodManagement), diagnose.Act, false, "delete the pod"},
		"parallel set":       {set(appsv1.ParallelPodManagement), diagnose.Wait, false, "Wait"},
	} {
		for _, obj := range test.objects {
			diagnose.Strip(obj)
		}
		if got := only(t, test.objects); got.Verdict != test.verdict || got.Blocker.Final != test.final || !strings.Contains(got.Blocker.Fix, test.fix) {
			t.Errorf("%s: got %s, %+v", name, got.Verdict, got.Blocker)
		}
	}
}

func TestHowLongItHasLasted(t *testing.T) {
	backOff := event("Pod/p", "BackOff", 5, "Back-off restarting failed container main", inMain, func(e *v1.Event) { e.FirstTimestamp = ago(300) })
	for want, all := range map[int64]objects{
		20:   {pod("p", noSecret)},
		300:  {pod("p", crashLoops(1, "Error"), withCondition(v1.PodReady, v1.ConditionFalse, "", "")), backOff},
		70:   {job("j", "", 100, ""), event("Job/j", "FailedCreate", 70, "failed quota: q"), event("Job/j", "FailedCreate", 5, "failed quota: q")},
		1000: {job("j", "", 2000, ""), pod("a", ownedBy("Job/j"), created(50)), pod("b", ownedBy("Job/j"))},
	} {
		if got := only(t, all).Blocker; got.LastedSeconds != want || !got.Since.Equal(ago(int(want)).Time) {
			t.Errorf("want %d s, got %+v", want, got)
		}
	}
}
