package diagnose_test

import (
	"strings"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/podstartup/podstartup/pkg/diagnose"
)

// askAbout checks the answer for the first object, with its note, when only what the diagnosis asks for is read.
func askAbout(t *testing.T, query diagnose.Query, scenarios map[string]scenario) {
	t.Helper()
	for name, s := range scenarios {
		var stripped objects
		for _, obj := range s.objects {
			stripped = append(stripped, obj.DeepCopyObject())
			diagnose.Strip(stripped[len(stripped)-1])
		}
		query.Kind, query.Namespace, query.Name = kindOf(s.objects[0]), "ns", s.objects[0].(metav1.Object).GetName()
		answers, _ := readFor(stripped, query)
		if len(answers) != 1 {
			t.Errorf("%s: got %+v", name, answers)
		} else if got := strings.TrimSpace(describe(answers[0])+" "+answers[0].Note) + "$"; !strings.HasPrefix(got, s.want) {
			t.Errorf("%s:\n got %s\nwant %s", name, got, s.want)
		}
	}
}

func TestServices(t *testing.T) {
	web, named := service("app=web", intstr.FromInt32(80)), service("app=web", intstr.FromString("http"))
	young, balanced := web.DeepCopy(), web.DeepCopy()
	young.CreationTimestamp, balanced.Spec.Type = ago(5), v1.ServiceTypeLoadBalancer
	maker := func(replicas int32, conditions ...appsv1.DeploymentCondition) *appsv1.Deployment {
		return deployment("web", replicas, 0, 0, func(d *appsv1.Deployment) {
			d.Spec.Template.Labels, d.Status.Conditions = labelSet("app=web"), append(d.Status.Conditions, conditions...)
		})
	}
	refused := appsv1.DeploymentCondition{Type: appsv1.DeploymentReplicaFailure, Status: v1.ConditionTrue, Message: `pods "web-" is forbidden: failed quota: q`}
	up, other := pod("up", isWeb, ready), pod("other", ready, label("app", "wbe"))
	noAddress := event("Service/s", "SyncLoadBalancerFailed", 5, "no subnet is tagged")
	askAbout(t, diagnose.Query{}, map[string]scenario{
		"ready":             {objects{web, up, pod("b", isWeb, noSecret)}, "Fine its selector finds 1 ready pod$"},
		"no selector":       {objects{service("", intstr.IntOrString{})}, "Fine it has no selector"},
		"its pods' cause":   {objects{web, pod("b", isWeb, noSecret)}, "Act " + secretBlocker},
		"its pods' maker":   {objects{web, maker(1, refused)}, "Act PodCreationRefused/QuotaExceeded"},
		"scaled to zero":    {objects{web, maker(0)}, "Fine its selector finds no pod, since deployment/web runs none now$"},
		"a typo":            {objects{web, other}, `Act NotReady/ResourceFailed x0: the Service's selector "app=web" matches no pod, and no workload's template; for the label "app", they have the value "wbe"$`},
		"just applied":      {objects{young, other}, "Wait NotReady/ResourceNotReady"},
		"a port's name":     {objects{named, pod("up", isWeb, ready, withMain(func(c *v1.Container) { c.Ports = []v1.ContainerPort{{Name: "http"}} }))}, "Fine"},
		"no such port":      {objects{named, up}, `Act NotReady/ResourceFailed x0: the Service's port 80 has targetPort "http"`},
		"no address":        {objects{balanced, up}, "Fine its selector finds 1 ready pod, but its load balancer has no address yet$"},
		"the cloud says no": {objects{balanced, up, noAddress}, "Wait NotReady/ResourceNotReady x0 inferred: the Service has no load balancer yet: no subnet is tagged"},
	})
}

func TestClaimsNodesAndOtherKinds(t *testing.T) {
	const about = "PersistentVolumeClaim/data"
	pending, going := pendingClaim("data", "fast", "1Gi"), claimOf("data")
	going.DeletionTimestamp, going.Finalizers = new(ago(60)), []string{"kubernetes.io/pvc-protection"}
	forAPod := event(about, "WaitForFirstConsumer", 5, "", normal)
	withCondition := func(kind v1.NodeConditionType, status v1.ConditionStatus) func(*v1.Node) {
		return func(n *v1.Node) {
			n.Status.Conditions = []v1.NodeCondition{{Type: kind, Status: status, Reason: "R", Message: "m"}}
		}
	}
	definition := func(condition string) objects {
		return objects{fromYAML(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: d}, status: {conditions: [` + condition + `]}}`)}
	}
	askAbout(t, diagnose.Query{}, map[string]scenario{
		"bound":            {objects{claimOf("data")}, "Fine$"},
		"no such class":    {objects{pending, event(about, "ProvisioningFailed", 5, `storageclass.storage.k8s.io "fast" not found`)}, "Act SchedulingBlocked/StorageClassNotFound"},
		"no word yet":      {objects{pending}, "Wait SchedulingBlocked/ClaimUnbound"},
		"no pod uses it":   {objects{pending, forAPod}, "Fine it gets a volume only once a pod"},
		"its pod is stuck": {objects{pending, forAPod, pod("p", uses("data"), unschedulable("3 node(s) didn't find available persistent volumes to bind"))}, "Act SchedulingBlocked/ClaimUnbindable"},
		"a pod holds it":   {objects{going, pod("p", uses("data"), ready)}, `Act BeingDeleted/DeletionStuck x0: the PersistentVolumeClaim is being deleted, and waits for finalizer "kubernetes.io/pvc-protection"; pod "p" still uses it$`},
		"a node":           {objects{worker("n", "", withCondition(v1.NodeReady, v1.ConditionTrue))}, "Fine$"},
		"a silent node":    {objects{worker("n", "", withCondition(v1.NodeReady, v1.ConditionUnknown))}, "Wait NotReady/NodeUnavailable x0: the node has condition Ready=Unknown (R): m$"},
		"a full disk":      {objects{worker("n", "", withCondition(v1.NodeDiskPressure, v1.ConditionTrue))}, "Wait NotReady/NodeUnavailable"},
		"a ConfigMap":      {objects{fromYAML(`{apiVersion: v1, kind: ConfigMap, metadata: {name: c, namespace: ns}}`)}, "Fine$"},
		"established":      {definition(`{type: Established, status: "True"}`), "Fine$"},
		"a name is taken":  {definition(`{type: NamesAccepted, status: "False", message: in use}`), "Act NotReady/ResourceFailed x0: the CustomResourceDefinition has failed: in use$"},
		"no known status":  {objects{custom("f", "size: 3")}, "Wait NotReady/ x0: it owns no pods, and its status follows no known convention$"},
		"wants no node": {objects{&appsv1.DaemonSet{ObjectMeta: metav1.ObjectMeta{Name: "d", Namespace: "ns", Generation: 1}, Status: appsv1.DaemonSetStatus{ObservedGeneration: 1}}},
			"Fine it wants no pod, since every node has a taint"},
	})
}

func TestWhatIsAtRestOnPurposePassesAGate(t *testing.T) {
	young := custom("f", "")
	young.SetCreationTimestamp(ago(5))
	old := custom("f", "size: 3")
	old.SetCreationTimestamp(ago(60))
	askAbout(t, diagnose.Query{Gate: true, Applied: true, Steady: time.Second}, map[string]scenario{
		"suspended":         {objects{&batchv1.CronJob{ObjectMeta: objectMeta("c"), Spec: batchv1.CronJobSpec{Suspend: new(true)}}}, "Fine it is suspended$"},
		"a setting":         {objects{old}, "Fine it owns no pods, and its status follows no known convention, so it was not judged$"},
		"may get a status":  {objects{young}, stillStarting},
		"says it is not up": {objects{custom("f", "phase: Pending")}, "Wait NotReady/ResourceNotReady"},
	})
}
