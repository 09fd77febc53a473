package diagnose_test

import (
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

func endedFor(reason, message string) option {
	return func(p *v1.Pod) { p.Status = v1.PodStatus{Phase: v1.PodFailed, Reason: reason, Message: message} }
}

var (
	nodeFull   = endedFor("OutOfcpu", "Pod was rejected: Node didn't have enough resource: cpu, requested: 1500, used: 850, capacity: 2000")
	sysctl     = endedFor("SysctlForbidden", `Pod was rejected: forbidden sysctl: "a.b" not allowlisted`)
	lowOnDisk  = endedFor("Evicted", "The node was low on resource: ephemeral-storage. ")
	refusedPod = `Act Failed/NodeRefusedPod x1: node "node" refused the pod `
)

func TestPodsThatANodeEnded(t *testing.T) {
	run(t, map[string]scenario{
		"cpu": one(refusedPod+"(OutOfcpu): it requests 1500m of cpu, and the node has 2, with 850m in use$", nodeFull),
		"memory, older wording": one(refusedPod+"(OutOfmemory): it requests 4Gi of memory, and the node has 1.9Gi, with 0 in use$",
			endedFor("OutOfmemory", "Pod Node didn't have enough resource: memory, requested: 4294967296, used: 0, capacity: 2000000000")),
		"device": one(refusedPod+"(OutOfa.io/gpu): it requests 2 of a.io/gpu",
			endedFor("OutOfa.io/gpu", "Pod was rejected: Node didn't have enough resource: a.io/gpu, requested: 2, used: 0, capacity: 1")),
		"selector": one(refusedPod+"for its nodeSelector disk=ssd (NodeAffinity): Predicate NodeAffinity failed$",
			endedFor("NodeAffinity", "Pod Predicate NodeAffinity failed"), func(p *v1.Pod) { p.Spec.NodeSelector = map[string]string{"disk": "ssd"} }),
		"port": one(refusedPod+"for its hostPort 80 (NodePorts)$", endedFor("NodePorts", ""),
			withMain(func(c *v1.Container) { c.Ports = []v1.ContainerPort{{ContainerPort: 9}, {HostPort: 80}} })),
		"under pressure":   one(refusedPod+"(Evicted): The node had condition: [DiskPressure]$", endedFor("Evicted", "Pod was rejected: The node had condition: [DiskPressure]. ")),
		"a future refusal": one(refusedPod+"(Novel): no$", endedFor("Novel", "Pod was rejected: no")),
		"evicted":          one(`Act Failed/PodEvicted x1: node "node" evicted the pod: The node was low on resource: ephemeral-storage$`, lowOnDisk),
		"shutdown":         one("Act Failed/PodDisrupted", endedFor("Terminated", "Pod was terminated in response to imminent node shutdown.")),
		"preempted":        one("Act Failed/PodDisrupted", phase(v1.PodFailed), withCondition(v1.DisruptionTarget, v1.ConditionTrue, "PreemptionByScheduler", "")),
		"unknown":          one("Act Failed/ x1: the pod failed: Novel$", endedFor("Novel", "")),
	})
}

func TestOwnersOfPodsThatANodeEnded(t *testing.T) {
	inSet, inJob := ownedBy("ReplicaSet/web-1"), ownedBy("Job/j")
	set, active := replicaSet("web-1", "Deployment/web", 1, 1, 0), job("j", "", 100, "")
	justMade := func(p *v1.Pod) { p.Status.ContainerStatuses, p.CreationTimestamp = nil, ago(1) }
	daemons := &appsv1.DaemonSet{ObjectMeta: objectMeta("agent"), Status: appsv1.DaemonSetStatus{DesiredNumberScheduled: 1, UpdatedNumberScheduled: 1}}
	members := &appsv1.StatefulSet{ObjectMeta: objectMeta("db")}
	run(t, map[string]scenario{
		"once by chance":       {objects{set, pod("a", inSet, nodeFull), pod("c", inSet, justMade)}, stillStarting},
		"again and again":      {objects{set, pod("a", inSet, nodeFull), pod("b", inSet, nodeFull), pod("c", inSet, justMade)}, refusedPod},
		"a predecessor's port": {objects{set, pod("a", inSet, endedFor("NodePorts", "")), pod("b", inSet, endedFor("NodePorts", "")), pod("c", inSet, ready, deleting)}, "Wait BeingDeleted/Terminating"},
		"for its spec":         {objects{set, pod("a", inSet, sysctl)}, refusedPod + "for its sysctls"},
		"admitted since":       {objects{set, pod("a", inSet, nodeFull), pod("b", inSet, nodeFull), pod("c", inSet, created(5))}, stillStarting},
		"long ago":             {objects{set, pod("a", inSet, lowOnDisk, created(9000)), pod("b", inSet, lowOnDisk, created(9000)), pod("c", inSet, justMade)}, stillStarting},
		"daemon mended":        {objects{daemons, event("Pod/agent-x7k2b", "SysctlForbidden", 50, ""), pod("c", ownedBy("DaemonSet/agent"), created(5))}, stillStarting},
		"owner not saved":      {objects{pod("a", inSet, lowOnDisk)}, "Act Failed/PodEvicted"},
		"and replaced":         {objects{pod("a", inSet, lowOnDisk), pod("b", inSet, ready)}, "Fine"},
		"Job tries again":      {objects{active, pod("a", inJob, lowOnDisk)}, stillStarting + " x1: the Job is about to try again"},
		"Job has no chance":    {objects{active, pod("a", inJob, sysctl)}, refusedPod},
		"Job's own limit":      {objects{active, pod("a", inJob, endedFor("Evicted", `Usage of EmptyDir volume "v" exceeds the limit "1Mi". `))}, "Act Failed/PodEvicted"},
		"daemon is gone":       {objects{daemons, event("Pod/agent-x7k2b", "SysctlForbidden", 5, "forbidden sysctl")}, "Act Failed/NodeRefusedPod x1: its node refused"},
		"member is gone": {objects{members, event("StatefulSet/db", "SuccessfulCreate", 9, "Create Pod db-0 in StatefulSet db successful", normal),
			event("Pod/db-0", "SysctlForbidden", 5, "forbidden sysctl")}, "Act Failed/NodeRefusedPod"},
	})
}

func TestJobsWhosePodsAreGone(t *testing.T) {
	failed := job("j", "", 500, batchv1.JobFailed)
	failed.Spec.Template.Spec = pod("", secretVolume).Spec
	const gone, timedOut = "Pod/j-x7k2b", "Act Failed/DeadlineExceeded x0: the Job outlasted its deadline (activeDeadlineSeconds)"
	run(t, map[string]scenario{
		"the kubelet's word": {objects{failed, lackedSecret(gone, 400)}, "Act " + secretBlocker + "$"},
		"an index":           {objects{timedOutJob("j", batchv1.IndexedCompletion), lackedSecret("Pod/j-12-x7k2b", 400)}, "Act " + secretBlocker + "$"},
		"recorded too":       {objects{failed, lackedSecret(gone, 400), deletionEvent("Job/j", "j-x7k2b", 300)}, "Act " + secretBlocker + "$"},
		"withdrawn":          {objects{failed, lackedSecret(gone, 400), event(gone, api.EventStartupResolved, 300, "", normal)}, timedOut + "$"},
		"an earlier Job's":   {objects{failed, lackedSecret(gone, 600)}, timedOut + "$"},
		"a bare pod's":       {objects{failed, lackedSecret("Pod/j-debug", 400)}, timedOut + "$"},
		"stock, a variable":  {objects{failed, event(gone, "Failed", 400, `Error: secret "db" not found`, inMain)}, "Act ContainerStartBlocked/SecretNotFound x1 inferred: " + needsDB},
		"stock, a volume":    {objects{failed, event(gone, "FailedMount", 400, mountFailure)}, "Act ContainerStartBlocked/SecretNotFound x1 inferred"},
		"stock, mended":      {objects{failed, event(gone, "FailedMount", 400, mountFailure), event(gone, "Started", 300, "", inMain, normal)}, timedOut + "$"},
		"pull":               {objects{failed, event(gone, "Failed", 400, `Failed to pull image "app:1": manifest unknown`, inMain)}, "Act ContainerStartBlocked/ImageUnavailable"},
		"crashes":            {objects{failed, event(gone, "BackOff", 400, "Back-off restarting failed container main", inMain)}, "Act Failed/ProcessExited"},
		"crashed, then ran": {objects{failed, event(gone, "BackOff", 400, "Back-off restarting failed container main", inMain),
			event(gone, "Started", 390, "", inMain, normal), event(gone, "Killing", 100, "Stopping container main", inMain, normal)}, timedOut + "$"},
		"no room": {objects{failed, event(gone, "FailedScheduling", 400, "0/1 nodes are available: 1 Too many pods.")}, timedOut + "; at the end, 0/1 nodes"},
	})
}

func TestDeletion(t *testing.T) {
	deleted := func(seconds int, finalizers ...string) func(*metav1.ObjectMeta) {
		return func(m *metav1.ObjectMeta) { m.DeletionTimestamp, m.Finalizers = new(ago(seconds)), finalizers }
	}
	leaving := func(seconds int, finalizers ...string) option {
		return func(p *v1.Pod) { deleted(seconds, finalizers...)(&p.ObjectMeta) }
	}
	web := func(finalizer string) *appsv1.Deployment {
		return deployment("web", 1, 1, 1, func(d *appsv1.Deployment) { deleted(100, finalizer)(&d.ObjectMeta) })
	}
	const held = `Act BeingDeleted/DeletionStuck x1: the pod is being deleted, and waits for finalizer "a.io/b"$`
	stuck := func(owner string) *v1.Pod {
		return pod("p", ownedBy(owner), phase(v1.PodFailed), leaving(100, "a.io/b"))
	}
	run(t, map[string]scenario{
		"in its grace period": one(`Wait BeingDeleted/Terminating x1: the pod is being deleted, and waits for finalizer "a.io/b"$`, ready, leaving(-20, "a.io/b")),
		"finalizer":           one(held, phase(v1.PodSucceeded), leaving(100, "a.io/b")),
		"node is down": {objects{pod("p", ready, leaving(100)), downNode},
			`Act BeingDeleted/DeletionStuck x1: the pod is being deleted, and node "node" has not stopped it: the node is not ready$`},
		"owner's finalizer":   {objects{web("a.io/b")}, `Act BeingDeleted/DeletionStuck x0: the Deployment is being deleted, and waits for finalizer "a.io/b"$`},
		"owner waits for pod": {objects{web(metav1.FinalizerDeleteDependents), replicaSet("web-1", "Deployment/web", 1, 1, 0), stuck("ReplicaSet/web-1")}, held},
		"holds its successor": {objects{&appsv1.StatefulSet{ObjectMeta: objectMeta("db")}, stuck("StatefulSet/db")}, held},
	})
}

func TestNobodyIsTrying(t *testing.T) {
	paused := func(d *appsv1.Deployment) { d.Spec.Paused = true }
	stalled := func(d *appsv1.Deployment) {
		d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentProgressing, Reason: "ProgressDeadlineExceeded"}}
	}
	set, inSet := replicaSet("web-1", "Deployment/web", 1, 1, 0), ownedBy("ReplicaSet/web-1")
	changed := func(owner string, change func(*batchv1.Job)) objects {
		j := job("j", owner, 100, "")
		change(j)
		return objects{j}
	}
	suspend := func(j *batchv1.Job) { j.Spec.Suspend = new(true) }
	run(t, map[string]scenario{
		"paused mid-way":     {objects{deployment("web", 2, 1, 2, paused)}, "Act NotStarted/Suspended x0: the Deployment is paused"},
		"paused when done":   {objects{deployment("web", 2, 2, 2, paused)}, "Fine$"},
		"stalled":            {objects{deployment("web", 1, 1, 0, stalled), set, pod("a", inSet)}, `Act NotReady/ProgressDeadlineExceeded x0: the rollout has passed its progress deadline: container "main"`},
		"stalled by a cause": {objects{deployment("web", 1, 1, 0, stalled), set, pod("a", inSet, noSecret)}, "Act " + secretBlocker + "$"},
		"mended since":       {objects{deployment("web", 1, 1, 0, stalled, func(d *appsv1.Deployment) { d.Generation = 2 })}, stillStarting},
		"no controller":      {objects{deployment("web", 1, 0, 0, func(d *appsv1.Deployment) { d.Generation = 1 })}, "Wait NotStarted/AwaitingComponent"},
		"its owner decides":  {changed("Flow/f", suspend), `Wait NotStarted/Queued x0: the Job is suspended until Flow "f" resumes it$`},
		"no parallelism":     {changed("", func(j *batchv1.Job) { j.Spec.Parallelism = new(int32) }), "Act NotStarted/Suspended"},
		"an index is lost":   {changed("", func(j *batchv1.Job) { j.Status.FailedIndexes = new("2") }), "Act Failed/JobFailed x0: the Job will fail, since these indexes have: 2"},
		"run missed":         {objects{&batchv1.CronJob{ObjectMeta: objectMeta("c")}, event("CronJob/c", "MissSchedule", 5, "")}, "Wait NotStarted/RunMissed"},
		"schedule mended": {objects{&batchv1.CronJob{ObjectMeta: objectMeta("c"), Spec: batchv1.CronJobSpec{Schedule: "@daily"}},
			event("CronJob/c", "InvalidSchedule", 5, "invalid schedule: 0 0 31 2 * : no")}, "Fine$"},
	})
	for want, all := range map[string]objects{
		"it is scaled to zero":                         {deployment("web", 0, 0, 0, paused)},
		"it is paused, so a change will not roll out":  {deployment("web", 2, 2, 2, paused)},
		"the rollout has passed its progress deadline": {deployment("web", 1, 1, 0, stalled), set, pod("a", inSet, noSecret)},
	} {
		if got := only(t, all).Note; got != want {
			t.Errorf("got note %q, want %q", got, want)
		}
	}
}
