package diagnose_test

import (
	"fmt"
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

const (
	constraintsSay = "Act SchedulingBlocked/NodeConstraints x1 inferred: "
	labelsAndTaint = "1 node(s) had untolerated taint(s), 2 node(s) didn't match Pod's node affinity/selector"
	volumeConflict = "3 node(s) didn't match PersistentVolume's node affinity"
)

func spreadOver(key string, change func(*v1.TopologySpreadConstraint)) option {
	return func(p *v1.Pod) {
		p.Spec.TopologySpreadConstraints = []v1.TopologySpreadConstraint{{MaxSkew: 1, TopologyKey: key, WhenUnsatisfiable: v1.DoNotSchedule, LabelSelector: webSelector}}
		if change != nil {
			change(&p.Spec.TopologySpreadConstraints[0])
		}
	}
}

func requiring(term v1.NodeSelectorTerm) option {
	return func(p *v1.Pod) {
		p.Spec.Affinity = &v1.Affinity{NodeAffinity: &v1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &v1.NodeSelector{NodeSelectorTerms: []v1.NodeSelectorTerm{term}}}}
	}
}

func TestTheConstraintThatLeavesNoNodeIsNamed(t *testing.T) {
	among := func(want string, more ...objects) scenario {
		all := objects{worker("a", "zone=a,disk=hdd"), worker("b", "zone=b,disk=ssd"), worker("c", "zone=c,pool=db", taint("dedicated"))}
		for _, part := range more {
			all = append(all, part...)
		}
		return scenario{all, want}
	}
	asks := func(message string, options ...option) objects {
		return objects{pod("p", append(options, unschedulable(message))...)}
	}
	stored := func(claim, zone string) objects { return objects{claimOf(claim), volumeOf(claim, "zone="+zone)} }
	const needs, spread = constraintsSay + "the pod needs a node with ", "1 node(s) had untolerated taint(s), 2 node(s) didn't match pod topology spread constraints"
	newer := requiring(v1.NodeSelectorTerm{MatchExpressions: []v1.NodeSelectorRequirement{{Key: "generation", Operator: v1.NodeSelectorOpGt, Values: []string{"5"}}}})
	run(t, map[string]scenario{
		"a value that none has": among(needs+`"disk=nvme" for its nodeSelector, and there is no such node; for that label, the nodes have the values "hdd", "ssd"$`, asks(labelsAndTaint, selecting("disk=nvme,zone=a"))),
		"node affinity":         among(needs+`"generation Gt 5" for its node affinity, and there is no such node$`, asks(labelsAndTaint, newer)),
		"two labels clash":      among(needs+`"disk=ssd" for its nodeSelector, and a node with "zone=a" for its nodeSelector, and no one node is all that$`, asks(labelsAndTaint, selecting("disk=ssd,zone=a"))),
		"its nodes are tainted": among(needs+`"pool=db" for its nodeSelector, and every such node has a taint that keeps it off: it does not tolerate taint "dedicated:NoSchedule"$`, asks(labelsAndTaint, selecting("pool=db"))),
		"labelled since":        among(stillStarting+` x1: node "b" fits the pod now`, asks(labelsAndTaint, selecting("disk=ssd"))),
		"two claims clash": among(needs+`"zone=a" for volume "pv-x" of claim "x", and a node with "zone=b" for volume "pv-y" of claim "y", and no one`,
			asks(volumeConflict, uses("x"), uses("y")), stored("x", "a"), stored("y", "b")),
		"a claim and a label clash": among(needs+`"disk=ssd" for its nodeSelector, and a node with "zone=a" for volume "pv-x"`, asks(volumeConflict, uses("x"), selecting("disk=ssd")), stored("x", "a")),
		"a spread's label":          among(needs+`the label "rack" for its topology spread, and there is no such node$`, asks(spread+" (missing required label)", spreadOver("rack", nil))),
		"a domain that is closed":   among(constraintsSay+`the pod's topology spread counts "zone=c", where it cannot run`, asks(spread, spreadOver("zone", nil))),
		"too few domains": among(constraintsSay+`the pod's topology spread asks for 5 values of "zone", and its nodes have 3`,
			asks(spread, spreadOver("zone", func(s *v1.TopologySpreadConstraint) { s.MinDomains = new(int32(5)) }))),
		"a node has gone since": {objects{worker("a", ""), pod("p", selecting("pool=db"), unschedulable("1 Insufficient cpu, 2 node(s) didn't match Pod's node affinity/selector"))}, "Wait SchedulingBlocked/InsufficientResources"},
	})
}

// A full node hides the filters that come after the one for resources.
func TestAConstraintBehindAFullNode(t *testing.T) {
	all := objects{
		pod("p", uses("x"), unschedulable("1 Insufficient cpu, 2 node(s) had volume node affinity conflict")),
		claimOf("x"), volumeOf("x", "zone=z"), worker("a", "zone=a"), worker("b", "zone=a"), worker("c", "zone=a"),
	}
	run(t, map[string]scenario{"volume": {all, constraintsSay + `the pod needs a node with "zone=z"`}})
}

func TestEveryRequestThatIsTooLargeIsNamed(t *testing.T) {
	const tooLarge = "Act SchedulingBlocked/RequestTooLarge x1 inferred: the pod requests "
	both := withMain(func(c *v1.Container) {
		c.Resources.Requests = v1.ResourceList{v1.ResourceCPU: resource.MustParse("9"), v1.ResourceMemory: resource.MustParse("9Gi")}
	})
	asksForGPU := func(options ...option) *v1.Pod {
		return pod("p", append(options, requests(gpu, "1"), unschedulable("1 Insufficient "+gpu+", 1 node(s) had untolerated taint(s)"))...)
	}
	const lacksGPU = tooLarge + "1 of nvidia.com/gpu, and no node that it may use has any"
	run(t, map[string]scenario{
		"two": {objects{pod("p", both, unschedulable("1 Insufficient cpu, 1 Insufficient memory")), worker("a", "")},
			tooLarge + "9 of cpu, and no node that it may use has more than 4; and 9Gi of memory, and no node that it may use has more than 8Gi$"},
		"behind a taint": {objects{asksForGPU(), worker("a", ""), worker("g", "", gpus("1", "1"), taint(gpu))},
			lacksGPU + `; node "g" has enough, but the pod does not tolerate taint "nvidia.com/gpu:NoSchedule"$`},
		"behind a label": {objects{asksForGPU(selecting("pool=a")), worker("a", "pool=a"), worker("g", "", gpus("1", "1"))},
			lacksGPU + `; node "g" has enough, but the pod needs a node with "pool=a" for its nodeSelector$`},
	})
}

func hostPort(p *v1.Pod) { p.Spec.Containers[0].Ports = []v1.ContainerPort{{HostPort: 80}} }

func TestThePodThatIsInTheWayIsNamed(t *testing.T) {
	const oldPod, noPort = `; the rollout's old pod "old-0" is in the way, and stays until a new one is ready$`, "1 node(s) didn't have free ports for the requested pod ports"
	pinned := requiring(v1.NodeSelectorTerm{MatchFields: []v1.NodeSelectorRequirement{{Key: metav1.ObjectNameField, Operator: v1.NodeSelectorOpIn, Values: []string{"n0"}}}})
	daemons := &appsv1.DaemonSet{ObjectMeta: objectMeta("edge"), Status: appsv1.DaemonSetStatus{DesiredNumberScheduled: 1, CurrentNumberScheduled: 1}}
	daemons.Annotations = map[string]string{appsv1.DeprecatedTemplateGeneration: "2"}
	daemons.Spec.UpdateStrategy.RollingUpdate = &appsv1.RollingUpdateDaemonSet{MaxSurge: new(intstr.FromInt32(1))}
	daemon := func(name, generation string, options ...option) *v1.Pod {
		return pod(name, append(options, hostPort, ownedBy("DaemonSet/edge"), label("pod-template-generation", generation))...)
	}
	wantsPort, elsewhere := pod("p", hostPort, unschedulable(noPort)), func(p *v1.Pod) { p.Namespace = "system" }
	detach := event("Pod/new", "FailedAttachVolume", 900, `Waiting for detach for volume "pv-data" Volume is already used by pod(s) old-0`)
	attaching := func(replicas int32, old ...option) objects {
		return append(rollingOut(replicas, append(old, uses("data")), []option{uses("data"), on("other")}), claimOf("data", v1.ReadWriteOnce), detach)
	}
	const disk = `the volume of claim "data" can be attached to only one node (ReadWriteOnce)`
	run(t, map[string]scenario{
		"a rollout's port":   {rollingOut(1, []option{hostPort}, []option{hostPort, unschedulable(noPort)}), constraintsSay + "the pod needs hostPort 80" + oldPod},
		"one may stop":       {rollingOut(4, []option{hostPort}, []option{hostPort, unschedulable(strings.Replace(noPort, "1", "4", 1))}), "Wait SchedulingBlocked/AwaitingOldPods"},
		"a DaemonSet surges": {objects{daemons, worker("n0", ""), daemon("old-0", "1", ready, on("n0")), daemon("new", "2", pinned, unschedulable(noPort))}, constraintsSay + "the pod needs hostPort 80" + oldPod},
		"another namespace's server": {objects{wantsPort, worker("node", ""), pod("other", hostPort, ready, elsewhere)},
			constraintsSay + `the pod needs hostPort 80, which pod "other" of namespace "system" has on node "node"; the port is taken on every node`},
		"a task that will end": {objects{wantsPort, worker("node", ""), pod("other", hostPort, ready, neverRestarts)}, "Wait SchedulingBlocked/AwaitingOldPods"},
		"another node is full": {objects{pod("p", hostPort, unschedulable(noPort+", 1 Insufficient cpu")), pod("other", hostPort, ready)}, "Wait SchedulingBlocked/InsufficientResources"},
		"a rollout's room": {rollingOut(1, []option{requests("cpu", "3")}, []option{requests("cpu", "3"), unschedulable("1 Insufficient cpu")}),
			constraintsSay + "the pod requests 3 of cpu" + oldPod},
		"others fill the node":  {rollingOut(1, []option{requests("cpu", "1")}, []option{requests("cpu", "1"), unschedulable("1 Insufficient cpu")}), "Wait SchedulingBlocked/InsufficientResources"},
		"a rollout's disk":      {attaching(1), "Act ContainerStartBlocked/MountRefused x1 inferred: " + disk + oldPod},
		"the disk is let go":    {attaching(1, deleting), "Wait ContainerStartBlocked/VolumeUnavailable x1 inferred: " + disk + `, and pod "old-0" on node "n0" has it until it ends`},
		"the disk has attached": {append(attaching(1), event("Pod/new", "SuccessfulAttachVolume", 5, "", normal)), "Wait"},
		"a claim for one pod": {objects{pod("p", uses("data"), unschedulable("3 node(s) unavailable due to PersistentVolumeClaim with ReadWriteOncePod access mode already in-use by another pod")),
			pod("other", uses("data"), ready), claimOf("data", v1.ReadWriteOncePod)}, constraintsSay + `the pod needs claim "data", which is ReadWriteOncePod, and pod "other" on node "node" has it$`},
	})
}

func TestTheVolumeThatNearlyFitsIsNamed(t *testing.T) {
	nearly := func(says string, change func(*v1.PersistentVolume)) scenario {
		made := &v1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "made"}, Spec: v1.PersistentVolumeSpec{StorageClassName: "local", Capacity: v1.ResourceList{v1.ResourceStorage: resource.MustParse("5Gi")}}}
		change(made)
		return scenario{
			objects{pod("p", uses("data"), unschedulable("3 node(s) didn't find available persistent volumes to bind")), pendingClaim("data", "local", "5Gi"), made},
			`Act SchedulingBlocked/ClaimUnbindable x1 inferred: no PersistentVolume is free for claim "data" of class "local", and its storage class provisions none on these nodes; PersistentVolume "made" ` + says,
		}
	}
	run(t, map[string]scenario{
		"class": nearly(`has storageClassName "manual"`, func(v *v1.PersistentVolume) { v.Spec.StorageClassName = "manual" }),
		"size":  nearly("has a capacity of 5G, where the claim requests 5Gi$", func(v *v1.PersistentVolume) { v.Spec.Capacity[v1.ResourceStorage] = resource.MustParse("5G") }),
		"released": nearly("is Released, and its claimRef keeps it", func(v *v1.PersistentVolume) {
			v.Status.Phase, v.Spec.ClaimRef = v1.VolumeReleased, &v1.ObjectReference{Namespace: "ns", Name: "data", UID: "earlier"}
		}),
		"node": nearly("would fit, but only on a node with zone In z$", func(v *v1.PersistentVolume) { v.Spec.NodeAffinity = volumeOf("", "zone=z").Spec.NodeAffinity }),
	})
}

func TestTheDeviceClassIsNamed(t *testing.T) {
	const api, needs = `apiVersion: resource.k8s.io/v1, `, ` x1 inferred: ResourceClaim "card" needs 2 devices of DeviceClass "gpu", and `
	with := func(want, driver, devices string) scenario {
		return scenario{objects{
			pod("p", unschedulable("3 cannot allocate all claims"), func(p *v1.Pod) { p.Spec.ResourceClaims = []v1.PodResourceClaim{{ResourceClaimName: new("card")}} }),
			fromYAML(`{` + api + `kind: ResourceClaim, metadata: {name: card, namespace: ns}, spec: {devices: {requests: [{exactly: {deviceClassName: gpu, count: 2}}]}}}`),
			fromYAML(`{` + api + `kind: DeviceClass, metadata: {name: gpu}, spec: {selectors: [{cel: {expression: 'device.driver == "gpu.test"'}}]}}`),
			fromYAML(`{` + api + `kind: ResourceSlice, metadata: {name: s}, spec: {driver: ` + driver + `, devices: [` + devices + `]}}`),
		}, want}
	}
	run(t, map[string]scenario{
		"another driver": with("Act SchedulingBlocked/NodeConstraints"+needs+`the ResourceSlices of its driver "gpu.test" have 0$`, "net.test", "{name: a}, {name: b}"),
		"too few":        with("Act SchedulingBlocked/NodeConstraints"+needs+`the ResourceSlices of its driver "gpu.test" have 1$`, "gpu.test", "{name: a}"),
		"in use":         with("Wait SchedulingBlocked/InsufficientResources"+needs+"no node has that free$", "gpu.test", "{name: a}, {name: b}"),
	})
}

func TestAFixFitsItsFinding(t *testing.T) {
	const noPort = "1 node(s) didn't have free ports for the requested pod ports"
	hasLogin := func(p *v1.Pod) { p.Spec.ImagePullSecrets = []v1.LocalObjectReference{{Name: "login"}} }
	for want, all := range map[string]objects{
		"or correct its name. To change the pod's spec, delete the pod and create it again.": {pod("p", noSecret)},
		"delete the Job and create it again.":                                                {job("j", "", 100, ""), pod("a", ownedBy("Job/j"), noSecret)},
		"edit cronjob/c, and delete this Job.":                                               {job("j", "CronJob/c", 100, ""), pod("a", ownedBy("Job/j"), noSecret)},
		"change this pod's hostPort.":                                                        {pod("p", hostPort, unschedulable(noPort))},
		"or its strategy.type to Recreate.":                                                  rollingOut(1, []option{hostPort}, []option{hostPort, unschedulable(noPort)}),
		"a login for docker.io which may pull it and has not expired.":                       {pod("p", hasLogin, waiting("ErrImagePull", "401 Unauthorized"))},
	} {
		if got := only(t, all).Blocker.Fix; !strings.HasSuffix(got, want) {
			t.Errorf("want a fix that ends in %q, got %q", want, got)
		}
	}
}

// BenchmarkUnschedulable asks as kubectl why does: first what to read, and then for the answer. No two pods have the same owner or requests.
// Nineteen nodes in twenty have a taint, each of its own pool.
func BenchmarkUnschedulable(b *testing.B) {
	kinds := []func(i int) []option{
		func(i int) []option {
			return []option{selecting(fmt.Sprint("disk=d", i)), unschedulable(labelsAndTaint)}
		},
		func(i int) []option {
			return []option{selecting(fmt.Sprint("pool=p", i%50)), unschedulable(labelsAndTaint)}
		},
		func(i int) []option {
			return []option{requests("cpu", fmt.Sprint(5+i)), unschedulable("1 Insufficient cpu, 2 node(s) had untolerated taint(s)")}
		},
		func(int) []option {
			return []option{isWeb, avoidsWeb, unschedulable("1 node(s) didn't match pod anti-affinity rules, 2 node(s) had untolerated taint(s)")}
		},
	}
	for _, pods := range []int{100, 1000} {
		var all objects
		for i := range 5 * pods {
			name := fmt.Sprint("n", i)
			if pool := fmt.Sprint("p", i%50); i%20 > 0 {
				all = append(all, worker(name, "pool="+pool, taint(pool)))
			} else {
				all = append(all, worker(name, ""), pod("on-"+name, isWeb, avoidsWeb, ready, on(name)))
			}
		}
		for i := range pods {
			all = append(all, pod(fmt.Sprint("p", i), kinds[i%len(kinds)](i)...))
		}
		b.Run(fmt.Sprintf("pods=%d/nodes=%d", pods, 5*pods), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				index := diagnose.NewIndex(&diagnose.Snapshot{Objects: all, Now: now})
				if index.Needs(diagnose.Query{}); len(index.Select(diagnose.Query{})) < pods {
					b.Fatal("some pods have no answer")
				}
			}
		})
	}
}

// BenchmarkEventsOfOnePod has a volume's error that differs each time.
func BenchmarkEventsOfOnePod(b *testing.B) {
	for _, events := range []int{500, 5000} {
		all := objects{pod("p", secretVolume)}
		for i := range events {
			all = append(all, event("Pod/p", "FailedMount", i, `MountVolume.SetUp failed for volume "tls" : `+strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprint(i))))
		}
		b.Run(fmt.Sprint("events=", events), func(b *testing.B) {
			for b.Loop() {
				diagnoseAll(&diagnose.Snapshot{Objects: all, Now: now})
			}
		})
	}
}
