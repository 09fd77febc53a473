package diagnose_test

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/kubectl/pkg/polymorphichelpers"
	kstatus "sigs.k8s.io/cli-utils/pkg/kstatus/status"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// nearly makes statuses that are done but for a field or two.
type nearly struct{ *rand.Rand }

func usually[T any](n nearly, usual T, others ...T) T {
	if n.IntN(12) > 0 {
		return usual
	}
	return others[n.IntN(len(others))]
}

func (n nearly) count() int32 { return usually[int32](n, 2, 0, 1, 3) }
func (n nearly) seen() int64  { return usually[int64](n, 2, 0, 1) }
func (n nearly) yes() v1.ConditionStatus {
	return usually(n, v1.ConditionTrue, v1.ConditionFalse, v1.ConditionUnknown)
}

func (n nearly) object() runtime.Object {
	meta := objectMeta("w")
	meta.Generation, meta.DeletionTimestamp = 2, usually(n, nil, new(ago(1)))
	replicas, minReady := new(n.count()), usually[int32](n, 0, 30)
	switch n.IntN(7) {
	case 0:
		return &appsv1.Deployment{
			ObjectMeta: meta,
			Spec:       appsv1.DeploymentSpec{Replicas: replicas, MinReadySeconds: minReady, Paused: usually(n, false, true), ProgressDeadlineSeconds: new(int32(600))},
			Status: appsv1.DeploymentStatus{
				ObservedGeneration: n.seen(), Replicas: n.count(), UpdatedReplicas: n.count(), ReadyReplicas: n.count(), AvailableReplicas: n.count(),
				Conditions: []appsv1.DeploymentCondition{
					{Type: appsv1.DeploymentAvailable, Status: n.yes()},
					{Type: appsv1.DeploymentProgressing, Status: n.yes(), Reason: usually(n, "NewReplicaSetAvailable", "ReplicaSetUpdated", "ProgressDeadlineExceeded", "DeploymentPaused")},
				},
			},
		}
	case 1:
		return &appsv1.StatefulSet{
			ObjectMeta: meta,
			Spec: appsv1.StatefulSetSpec{Replicas: replicas, MinReadySeconds: minReady, UpdateStrategy: appsv1.StatefulSetUpdateStrategy{
				Type:          usually(n, appsv1.RollingUpdateStatefulSetStrategyType, appsv1.OnDeleteStatefulSetStrategyType),
				RollingUpdate: []*appsv1.RollingUpdateStatefulSetStrategy{nil, {Partition: new(n.Int32N(3))}}[n.IntN(2)],
			}},
			Status: appsv1.StatefulSetStatus{
				ObservedGeneration: n.seen(), Replicas: n.count(), UpdatedReplicas: n.count(), CurrentReplicas: n.count(), ReadyReplicas: n.count(), AvailableReplicas: n.count(),
				UpdateRevision: "b", CurrentRevision: usually(n, "b", "a"),
			},
		}
	case 2:
		return &appsv1.DaemonSet{
			ObjectMeta: meta,
			Spec: appsv1.DaemonSetSpec{MinReadySeconds: minReady, UpdateStrategy: appsv1.DaemonSetUpdateStrategy{
				Type: usually(n, appsv1.RollingUpdateDaemonSetStrategyType, appsv1.OnDeleteDaemonSetStrategyType),
			}},
			Status: appsv1.DaemonSetStatus{
				ObservedGeneration: n.seen(), DesiredNumberScheduled: n.count(), CurrentNumberScheduled: n.count(),
				UpdatedNumberScheduled: n.count(), NumberReady: n.count(), NumberAvailable: n.count(),
			},
		}
	case 3:
		return &appsv1.ReplicaSet{
			ObjectMeta: meta, Spec: appsv1.ReplicaSetSpec{Replicas: replicas, MinReadySeconds: minReady},
			Status: appsv1.ReplicaSetStatus{
				ObservedGeneration: n.seen(), Replicas: n.count(), FullyLabeledReplicas: n.count(), ReadyReplicas: n.count(), AvailableReplicas: n.count(),
				Conditions: usually(n, nil, []appsv1.ReplicaSetCondition{{Type: appsv1.ReplicaSetReplicaFailure, Status: v1.ConditionTrue}}),
			},
		}
	case 4:
		return &batchv1.Job{ObjectMeta: meta, Status: batchv1.JobStatus{
			StartTime: usually(n, new(ago(5)), nil), Active: n.count(),
			Conditions: usually(n, nil, []batchv1.JobCondition{{Type: batchv1.JobFailed, Status: n.yes()}}, []batchv1.JobCondition{{Type: batchv1.JobSuccessCriteriaMet, Status: n.yes()}}),
		}}
	case 5:
		p := pod("w", ready, withCondition(v1.PodReady, n.yes(), "", ""), usually(n, neverRestarts, phase(v1.PodPending), phase(v1.PodSucceeded), crashLoops(1, "Error"), exits(0, "Completed")))
		p.ObjectMeta, p.Status.ObservedGeneration = meta, n.seen()
		return p
	}
	u := custom("w", "")
	u.SetGeneration(2)
	u.Object["status"] = map[string]any{"observedGeneration": usually[int64](n, 2, 1, 3), "phase": usually(n, "Running", "Succeeded", "Odd"), "conditions": []any{
		map[string]any{"type": usually(n, "Ready", "Stalled", "Reconciling", "Available"), "status": string(n.yes())},
		map[string]any{"type": usually(n, "Succeeded", "Ready", "Stalled"), "status": string(n.yes())},
	}}
	return u
}

// TestFineIsNeverSoonerThanThePeers has kstatus and kubectl rollout status for oracles. docs/diagnosis.md lists the differences.
func TestFineIsNeverSoonerThanThePeers(t *testing.T) {
	fine := map[string]int{}
	for seed := range uint64(10_000) {
		obj := nearly{rand.New(rand.NewPCG(seed, 2))}.object()
		kind := kindOf(obj)
		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj.DeepCopyObject())
		if err != nil {
			t.Fatal(err)
		}
		u := &unstructured.Unstructured{Object: fields}
		u.SetGroupVersionKind(kind.WithVersion("v1"))
		d, isDeployment := obj.(*appsv1.Deployment)
		diagnose.Strip(obj)
		if got := diagnose.NewIndex(&diagnose.Snapshot{Objects: objects{obj}, Now: now}).Select(diagnose.Query{Kind: kind}); got[0].Verdict != diagnose.Fine {
			continue
		}
		fine[kind.Kind]++

		result, err := kstatus.Compute(u)
		if err != nil || result.Status != kstatus.CurrentStatus && (!isDeployment || !d.Spec.Paused || result.Message != "ReplicaSet not Available") {
			t.Errorf("seed %d: Fine, but kstatus says %+v, %v of %v", seed, result, err, u)
		}
		// It has no verdict on other kinds, nor on the OnDelete strategy.
		if viewer, err := polymorphichelpers.StatusViewerFor(kind); err == nil {
			if says, done, err := viewer.Status(u, 0); !done {
				t.Errorf("seed %d: Fine, but rollout status says %q, %v of %v", seed, says, err, u)
			}
		}
	}
	for _, kind := range []string{"Deployment", "StatefulSet", "DaemonSet", "ReplicaSet", "Job", "Pod", "Flow"} {
		if fine[kind] < 300 {
			t.Errorf("only %d of kind %s were Fine, which shows too little", fine[kind], kind)
		}
	}
}

func TestFineMeansDone(t *testing.T) {
	driver, inDriver := pod("driver", ready, neverRestarts), ownedBy("Pod/driver")
	withProxy := func(p *v1.Pod) {
		ready(p)
		neverRestarts(p)
		p.Spec.Containers = append(p.Spec.Containers, v1.Container{Name: "work"})
		p.Status.ContainerStatuses = append(p.Status.ContainerStatuses, v1.ContainerStatus{Name: "work", State: terminated(0, "Completed")})
	}
	step := func(name, command string, age int, options ...option) *v1.Pod {
		return pod(name, append(options, ownedBy("Flow/f"), neverRestarts, created(age), withMain(func(c *v1.Container) {
			c.Command, c.Env = []string{command}, []v1.EnvVar{{Name: "POD", Value: name}, {Name: "TRY", Value: ago(age).String()}}
		}))...)
	}
	failed := step("a", "build", 100, exits(1, "Error"), phase(v1.PodFailed))
	young := func(d *appsv1.Deployment) { d.Spec.MinReadySeconds, d.Status.AvailableReplicas = 30, 1 }
	overQuota := &v1.ReplicationController{ObjectMeta: objectMeta("rc"), Status: v1.ReplicationControllerStatus{Conditions: []v1.ReplicationControllerCondition{
		{Type: v1.ReplicationControllerReplicaFailure, Status: v1.ConditionTrue, Message: overQuotaBy("pods=1", "pods=0", "pods=0")},
	}}}
	run(t, map[string]scenario{
		"stuck executor":      {objects{driver, pod("executor", inDriver, noSecret)}, "Act " + secretBlocker + "$"},
		"running executor":    {objects{driver, pod("executor", inDriver, ready)}, "Fine"},
		"driver is done":      {objects{pod("driver", phase(v1.PodSucceeded)), pod("executor", inDriver, noSecret)}, "Fine"},
		"a Job's driver":      {objects{job("j", "", 100, ""), pod("driver", ready, ownedBy("Job/j")), pod("executor", inDriver, noSecret)}, "Act " + secretBlocker + "$"},
		"held by a proxy":     {objects{job("j", "", 100, ""), pod("a", ownedBy("Job/j"), withProxy)}, `Wait NotReady/HeldByContainer x1: the pod cannot complete while it still runs container "main"`},
		"another step ran":    {objects{flow("f", ""), failed, step("b", "notify", 10, phase(v1.PodSucceeded))}, "Act Failed/ProcessExited"},
		"the step ran again":  {objects{flow("f", ""), failed, step("b", "build", 10, phase(v1.PodSucceeded))}, "Fine"},
		"not ready for long":  {objects{deployment("web", 2, 2, 2, young)}, stillStarting + " x1: 1 of 2 pods have been ready for the 30 s of minReadySeconds$"},
		"controller, refused": {objects{overQuota}, "Act PodCreationRefused/QuotaExceeded x1"},
	})
}

func TestQueries(t *testing.T) {
	complete, steady := diagnose.Query{Complete: true}, diagnose.Query{Steady: 10 * time.Second}
	inJob, probed := ownedBy("Job/j"), withMain(func(c *v1.Container) { c.ReadinessProbe = httpProbe.DeepCopy() })
	expiring := job("j", "", 100, batchv1.JobComplete)
	expiring.DeletionTimestamp, expiring.Spec.TTLSecondsAfterFinished = &metav1.Time{Time: now}, new(int32)
	for name, test := range map[string]struct {
		query diagnose.Query
		scenario
	}{
		"Job runs":        {complete, scenario{objects{job("j", "", 100, ""), pod("a", inJob, ready, neverRestarts)}, "Wait NotReady/StillRunning"}},
		"Job winds down":  {complete, scenario{objects{job("j", "", 100, batchv1.JobSuccessCriteriaMet)}, "Wait NotReady/StillRunning"}},
		"Job has expired": {complete, scenario{objects{expiring}, "Fine"}},
		"a server beside": {complete, one("Fine", ready)},
		"a server, named": {diagnose.Query{Complete: true, Name: "p"}, one("Act NotReady/ x1: the pod never completes", ready)},
		"just started":    {steady, one(stillStarting, restarted(3))},
		"has lasted":      {steady, one("Fine", restarted(11))},
		"has a probe":     {steady, one("Fine", restarted(3), probed)},
		"fails liveness":  {steady, scenario{objects{pod("p", restarted(30), probed, withMain(liveness)), unhealthy(5, "Liveness probe failed: x")}, stillStarting}},
		"passes by now":   {steady, scenario{objects{pod("p", restarted(30), probed, withMain(liveness)), unhealthy(20, "Liveness probe failed: x")}, "Fine"}},
	} {
		for _, obj := range test.objects {
			diagnose.Strip(obj)
		}
		if got, _ := readFor(test.objects, test.query); len(got) != 1 || !strings.HasPrefix(describe(got[0]), test.want) {
			t.Errorf("%s: want %s, got %+v", name, test.want, got)
		}
	}
}
