package controller

import (
	"strings"
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

const (
	fixedNodes = "\ncluster: {fixedNodes: true}"
	largest    = "\ncluster: {largestNode: {cpu: 6, nvidia.com/gpu: 0}}"
	registries = "\ncluster: {registries: [registry.example.com/team]}"

	absentImage = `failed to resolve reference "registry.example.com/team/app:1": registry.example.com/team/app:1: not found`
	deniedImage = "failed to authorize: failed to fetch anonymous token: unexpected status: 401 Unauthorized"
)

// autoscalerSays adds a Normal event, which the controller does not watch.
func autoscalerSays(reason, message string) state {
	return func(w *world, pod *v1.Pod) {
		event := newEvent(pod, reason, message)
		event.Type = v1.EventTypeNormal
		w.put(event)
	}
}

func lacksAToleration(w *world, pod *v1.Pod) {
	wantsGPUNode(w, pod)
	unschedulable("1 node(s) had untolerated taint {gpu: yes}")(w, pod)
	update(w.apiServer, newNode("other"), func(n *v1.Node) {
		n.Labels, n.Spec.Taints = map[string]string{"gpu": "yes"}, []v1.Taint{{Key: "gpu", Effect: v1.TaintEffectNoSchedule}}
	})
}

func fitsOnlyANodeTainted(key string) state {
	return func(w *world, pod *v1.Pod) {
		wants8CPUs(w, pod)
		unschedulable("1 node(s) had untolerated taint(s), 2 Insufficient cpu")(w, pod)
		update(w.apiServer, newNode("other"), func(n *v1.Node) {
			n.Status.Allocatable[v1.ResourceCPU], n.Status.Capacity = resource.MustParse("64"), v1.ResourceList{"nvidia.com/gpu": resource.MustParse("8")}
			n.Spec.Taints = []v1.Taint{{Key: key, Effect: v1.TaintEffectNoSchedule}}
		})
	}
}

func listsAnAbsentPullSecret(w *world, pod *v1.Pod) {
	event := newEvent(pod, "FailedToRetrieveImagePullSecret", "Unable to retrieve some image pull secrets (login); attempting to pull the image may not succeed.")
	event.Count = 25
	w.put(event)
}

func TestOnlyACauseWithEvidenceIsWarnedOfAndEnded(t *testing.T) {
	type states = []state
	for name, tt := range map[string]struct {
		cluster string
		pod     states
		// want is empty if the Job must be spared.
		want api.Reason
	}{
		"a kubelet confirms it":      {"", states{stuck}, api.ReasonSecretNotFound},
		"a reason from the future":   {"", states{reports("FromTheFuture", "it cannot start")}, "FromTheFuture"},
		"a stock kubelet fails anew": {"", states{failsMount("stock", "db")}, api.ReasonSecretNotFound},
		"the spec shows it":          {"", states{waiting("stock", "ContainerCreating", ""), edit(func(p *v1.Pod) { p.Spec.Containers[0].Image = "APP" })}, api.ReasonInvalidImageName},
		"a claim is absent":          {"", states{unschedulable(noClaim)}, api.ReasonClaimNotFound},
		"the claim has come": {"", states{unschedulable(noClaim), func(w *world, _ *v1.Pod) {
			w.put(&v1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "data"}})
		}}, ""},

		"an autoscaler tells only some pods that a node is coming": {"", states{wantsGPUNode, unschedulable(noLabel)}, ""},
		"an autoscaler backs off":                                  {"", states{wantsGPUNode, unschedulable(noLabel), autoscalerSays("NotTriggerScaleUp", "1 in backoff after failed scale-up")}, ""},
		"an autoscaler is at its limit":                            {"", states{wants8CPUs, unschedulable(tooLarge), autoscalerSays("NotTriggerScaleUp", "1 max node group size reached")}, ""},
		"fixed nodes lack the label":                               {fixedNodes, states{wantsGPUNode, unschedulable(noLabel)}, api.ReasonNodeConstraints},
		"fixed nodes are too small":                                {fixedNodes, states{wants8CPUs, unschedulable(tooLarge)}, api.ReasonRequestTooLarge},
		"fixed nodes are too small, and one is tainted":            {fixedNodes, states{wants8CPUs, unschedulable("1 node(s) had untolerated taint(s), 2 Insufficient cpu")}, api.ReasonRequestTooLarge},
		"fixed nodes are full":                                     {fixedNodes, states{unschedulable(noCPU)}, ""},
		"a node is coming all the same":                            {fixedNodes, states{wantsGPUNode, unschedulable(noLabel), autoscalerSays("TriggeredScaleUp", "")}, ""},
		"a toleration is missing":                                  {fixedNodes, states{lacksAToleration}, ""},
		"a large node has a taint that may go":                     {fixedNodes, states{fitsOnlyANodeTainted("repair")}, ""},
		"only the control plane is large":                          {fixedNodes, states{fitsOnlyANodeTainted("node-role.kubernetes.io/control-plane")}, api.ReasonRequestTooLarge},
		"only a node for GPUs is large":                            {fixedNodes, states{fitsOnlyANodeTainted("nvidia.com/gpu")}, api.ReasonRequestTooLarge},

		"the device that it needs has a taint": {fixedNodes, states{fitsOnlyANodeTainted("nvidia.com/gpu"), wants("nvidia.com/gpu", "1"),
			unschedulable("1 node(s) had untolerated taint(s), 2 Insufficient nvidia.com/gpu"), func(w *world, _ *v1.Pod) {
				update(w.apiServer, newNode("other"), func(n *v1.Node) { n.Status.Allocatable = n.Status.Capacity })
			}}, ""},

		"above the largest node":                   {largest, states{wants8CPUs, unschedulable(noCPU)}, api.ReasonRequestTooLarge},
		"above it, with no node at all":            {largest, states{wants8CPUs, unschedulable("no nodes available to schedule pods")}, api.ReasonRequestTooLarge},
		"above it, whatever an autoscaler says":    {largest, states{wants8CPUs, unschedulable(noCPU), autoscalerSays("TriggeredScaleUp", "")}, api.ReasonRequestTooLarge},
		"a device that no node will have":          {largest, states{wants("nvidia.com/gpu", "1"), unschedulable("3 Insufficient nvidia.com/gpu")}, api.ReasonRequestTooLarge},
		"as large as the largest node":             {largest, states{wants(v1.ResourceCPU, "6"), unschedulable(tooLarge)}, ""},
		"a resource that the policy does not name": {largest, states{wants(v1.ResourceMemory, "9Ti"), unschedulable("3 Insufficient memory")}, ""},
		"a larger node is there after all":         {largest, states{fitsOnlyANodeTainted("repair")}, ""},
		"above the largest node, and gated":        {largest, states{wants8CPUs, gated}, ""},

		"a mirror may hide an outage":                   {"", states{failsPull(absentImage)}, ""},
		"a 401, and a pull Secret that is not needed":   {"", states{failsPull(deniedImage), listsAnAbsentPullSecret}, ""},
		"a named registry lacks the image":              {registries, states{failsPull(absentImage)}, api.ReasonImageUnavailable},
		"a named registry wants the absent pull Secret": {registries, states{failsPull(deniedImage), listsAnAbsentPullSecret}, api.ReasonPullSecretNotFound},
		"an Unknown condition claims nothing":           {"", states{reportsPull(absentImage)}, ""},
		"an Unknown for a named registry that is down":  {registries, states{reportsPull("503 Service Unavailable")}, ""},
		"a named registry is down":                      {registries, states{failsPull("503 Service Unavailable")}, ""},
		"another path of that registry":                 {strings.Replace(registries, "/team", "/te", 1), states{failsPull(absentImage)}, ""},

		"the spec was edited since":           {"", states{stuck, edit(func(p *v1.Pod) { p.Generation++ })}, ""},
		"a True is left from another kubelet": {"", states{stuck, edit(func(p *v1.Pod) { p.Spec.NodeName = "stock" })}, ""},
		"a reporting kubelet is silent":       {"", states{failsMount("patched", "db")}, ""},
		"the node is gone":                    {"", states{stuck, edit(func(p *v1.Pod) { p.Spec.NodeName = "gone" })}, ""},
		"the node is not Ready": {"", states{stuck, func(w *world, _ *v1.Pod) {
			update(w.apiServer, newNode("patched"), func(n *v1.Node) { n.Status.Conditions[0].Status = v1.ConditionUnknown })
		}}, ""},
		"a virtual node": {"", states{waiting("other", "ContainerCreating", ""), func(w *world, pod *v1.Pod) {
			pod.Spec.Containers[0].Image = "docker://app"
			update(w.apiServer, newNode("other"), func(n *v1.Node) { n.Labels = map[string]string{"type": "virtual-kubelet"} })
		}}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, anyCause+tt.cluster, func(w *world) {
				job := w.addJob("job")
				if w.addPod(job, tt.pod...); tt.want != "" {
					w.wantFailedAfter(wait5m, job, tt.want)
					return
				}
				w.wantSpared()
				w.wantNeverWarned()
			})
		})
	}
}

// The pod only queues behind another. Its pool's one node is then replaced, and for a while no node has the label.
func TestTimeInAQueueIsNoPartOfTheWait(t *testing.T) {
	inWorld(t, anyCause+fixedNodes, func(w *world) {
		node := newNode("pool")
		node.Labels = map[string]string{"gpu": "yes"}
		w.put(node)
		job := w.addJob("job")
		pod := w.addPod(job, wantsGPUNode, unschedulable("1 node(s) didn't match pod anti-affinity rules, "+noLabel))
		w.pass(ample)
		w.wantNeverWarned()
		w.remove(node)
		w.set(pod, unschedulable(noLabel))
		w.wantFailedAfter(wait5m, job, api.ReasonNodeConstraints)
	})
}

const (
	noAccount  = `pods "job-" is forbidden: error looking up service account team/runner: serviceaccount "runner" not found`
	noPriority = `pods "job-" is forbidden: no PriorityClass with name high was found`
	overQuota  = `pods "job-x" is forbidden: exceeded quota: small, requested: requests.cpu=2, used: requests.cpu=0, limited: requests.cpu=1`
	fullQuota  = `pods "job-x" is forbidden: exceeded quota: small, requested: requests.cpu=1, used: requests.cpu=1, limited: requests.cpu=1`
	denied     = `admission webhook "freeze.example.com" denied the request: `
)

func naming(reason api.Reason) string {
	return "[{match: {reasons: [" + string(reason) + "], inferred: true}, wait: 5m, action: FailJob}]"
}

func TestAJobThatGetsNoPod(t *testing.T) {
	change := func(change func(*batchv1.Job)) func(*world, *batchv1.Job) {
		return func(w *world, job *batchv1.Job) { update(w.apiServer, job, change) }
	}
	nothing, quota := func(*world, *batchv1.Job) {}, naming(api.ReasonQuotaExceeded)
	for name, tt := range map[string]struct {
		rules, answer string
		then          func(*world, *batchv1.Job)
		want          api.Reason
	}{
		"its account is absent":          {anyCause, noAccount, nothing, api.ReasonServiceAccountNotFound},
		"its class is absent":            {anyCause, noPriority, nothing, api.ReasonPriorityClassNotFound},
		"a rule names the quota":         {quota, overQuota, nothing, api.ReasonQuotaExceeded},
		"a rule names a denial":          {naming(api.ReasonPodSpecRefused), denied + "not today", nothing, api.ReasonPodSpecRefused},
		"a quota is lowered for a time":  {anyCause, overQuota, nothing, ""},
		"no rule names a denial":         {anyCause, denied + "not today", nothing, ""},
		"a denial speaks of quota":       {quota, denied + "insufficient quota", nothing, ""},
		"a denial speaks of accounts":    {anyCause, denied + `serviceaccount "runner" not found`, nothing, ""},
		"the quota is only full":         {quota, fullQuota, nothing, ""},
		"the quota was raised":           {quota, overQuota, func(w *world, _ *batchv1.Job) { w.setQuota("2") }, ""},
		"the denial does not come again": {naming(api.ReasonPodSpecRefused), denied + "not today", func(w *world, job *batchv1.Job) { w.fix(job) }, ""},
		"the account has come": {anyCause, noAccount, func(w *world, _ *batchv1.Job) {
			w.put(&v1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{Namespace: "team", Name: "runner"}})
		}, ""},
		"the class has come": {anyCause, noPriority, func(w *world, _ *batchv1.Job) {
			w.put(&schedulingv1.PriorityClass{ObjectMeta: metav1.ObjectMeta{Name: "high"}})
		}, ""},
		"the account cannot be read":    {anyCause, noAccount, func(w *world, _ *batchv1.Job) { w.refuse("get serviceaccounts") }, ""},
		"the Job may not be failed":     {anyCause, noAccount, func(w *world, _ *batchv1.Job) { w.refuse("patch jobs/status") }, ""},
		"the default account is coming": {anyCause, strings.ReplaceAll(noAccount, "runner", "default"), nothing, ""},
		"it has a pod, not yet counted": {anyCause, noAccount, func(w *world, job *batchv1.Job) { w.addPod(job, running) }, ""},
		"it has done some work":         {anyCause, noAccount, change(func(j *batchv1.Job) { j.Spec.Completions, j.Status.Succeeded = new(int32(2)), 1 }), ""},
		"it is another of that name":    {anyCause, noAccount, change(func(j *batchv1.Job) { j.UID = "other" }), ""},
		"it is suspended":               {anyCause, noAccount, change(func(j *batchv1.Job) { j.Spec.Suspend = new(true) }), ""},
		"it is managed elsewhere":       {anyCause, noAccount, change(func(j *batchv1.Job) { j.Spec.ManagedBy = new("example.com/other") }), ""},
		"it is kept":                    {anyCause, noAccount, change(func(j *batchv1.Job) { j.Annotations[api.KeepAnnotation] = "true" }), ""},
		"its rule only retries":         {"[{match: {inferred: true}, action: Retry}]", noAccount, nothing, ""},
	} {
		t.Run(name, func(t *testing.T) {
			inWorld(t, tt.rules, func(w *world) {
				w.setQuota("1")
				job := w.addRefusedJob(tt.answer)
				if tt.then(w, job); tt.want == "" {
					w.wantSpared()
					return
				}
				w.wantFailedAfter(wait5m, job, tt.want)
				w.wantTold(api.EventActionPending, "its pods cannot be created", "give the Job the annotation")
				if pod, named := latest(w.apiServer, job).Annotations[api.PodAnnotation]; named {
					t.Errorf("the record names the pod %q", pod)
				}
			})
		})
	}
}
