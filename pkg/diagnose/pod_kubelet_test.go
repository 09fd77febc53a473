package diagnose_test

import (
	"testing"

	batchv1 "k8s.io/api/batch/v1"
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

var hasSandbox = withCondition(v1.PodReadyToStartContainers, v1.ConditionTrue, "", "")

func nodeThatDeclares(features ...string) *v1.Node {
	return &v1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: "node"},
		Status:     v1.NodeStatus{DeclaredFeatures: features, NodeInfo: v1.NodeSystemInfo{ContainerRuntimeVersion: "containerd://2.1.0"}},
	}
}

func TestWhoseWordCounts(t *testing.T) {
	stock, patched, virtual := nodeThatDeclares(), nodeThatDeclares("PodFailedToStartupCondition"), nodeThatDeclares()
	virtual.Labels = map[string]string{"type": "virtual-kubelet"}
	const reported, inferred, starting = "Act ContainerStartBlocked/SecretNotFound x1: ", "Act ContainerStartBlocked/SecretNotFound x1 inferred: ", "Wait NotReady/StillStarting"
	isTrue, lacks := failing(api.ReasonSecretNotFound, needsDB), configError(`secret "db" not found`)
	aborted := withCondition(api.PodStartupAborted, v1.ConditionTrue, api.ReasonSecretNotFound, needsDB)
	pullFails := withCondition(api.PodFailedToStartup, v1.ConditionUnknown, api.ReasonImagePullFailing, "it cannot pull")
	abortedForPull := withCondition(api.PodStartupAborted, v1.ConditionTrue, api.ReasonImagePullFailing, "it cannot pull")
	foreignImage := withMain(func(c *v1.Container) { c.Image = "docker://registry.test/app" })
	failedJob := job("j", "", 100, batchv1.JobFailed)
	failedJob.Status.Conditions[0].Reason, failedJob.Status.Conditions[0].Message, failedJob.Status.Failed = "SecretNotFound", needsDB, 1

	run(t, map[string]scenario{
		"a True where it is declared":   {objects{patched, pod("p", isTrue)}, reported},
		"a True from an unseen node":    {objects{pod("p", isTrue)}, reported},
		"a leftover True":               {objects{stock, pod("p", isTrue)}, starting},
		"a leftover True, borne out":    {objects{stock, pod("p", isTrue, lacks)}, inferred},
		"a leftover False":              {objects{stock, pod("p", withCondition(api.PodFailedToStartup, v1.ConditionFalse, api.ReasonResolved, ""), lacks)}, inferred},
		"a leftover True, then failed":  {objects{stock, pod("p", isTrue, phase(v1.PodFailed))}, "Act Failed/"},
		"a reporting kubelet's silence": {objects{patched, pod("p", lacks)}, starting},

		"aborted on a stock node":        {objects{stock, pod("p", aborted, phase(v1.PodFailed))}, inferred},
		"aborted, and being deleted":     {objects{patched, pod("p", isTrue, aborted, deleting)}, reported},
		"a mark that is to be withdrawn": {objects{stock, pod("p", aborted, ready)}, "Fine"},
		"aborted at a pull's deadline":   {objects{patched, pod("p", pullFails, abortedForPull, phase(v1.PodFailed))}, "Act ContainerStartBlocked/ImagePullFailing x1: it cannot pull"},
		"the Job's own reason":           {objects{failedJob}, reported + needsDB},

		"a kubelet's image name":       {objects{stock, pod("p", foreignImage)}, "Act ContainerStartBlocked/InvalidImageName"},
		"a virtual node's image name":  {objects{virtual, pod("p", foreignImage, hasSandbox)}, starting},
		"an unknown node's image name": {objects{pod("p", foreignImage)}, starting},
	})
}

func TestWhatAPodProvidesIsNotMissingOnAStockNode(t *testing.T) {
	absent := waiting("ErrImageNeverPull", "")
	never := withMain(func(c *v1.Container) { c.ImagePullPolicy = v1.PullNever })
	sibling := func(p *v1.Pod) {
		p.Spec.Containers = append(p.Spec.Containers, v1.Container{Name: "pulls", Image: p.Spec.Containers[0].Image, ImagePullPolicy: v1.PullIfNotPresent})
	}
	mounts := pod("p", volume("tls", v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: "db"}}), volume("store", v1.VolumeSource{CSI: &v1.CSIVolumeSource{Driver: "vault"}}),
		withMain(func(c *v1.Container) { c.VolumeMounts = []v1.VolumeMount{{Name: "tls"}, {Name: "store"}} }))
	noSecret := event("Pod/p", "FailedMount", 5, `MountVolume.SetUp failed for volume "tls" : secret "db" not found`)
	noDriver := func(seconds int) *v1.Event {
		return event("Pod/p", "FailedMount", seconds, `MountVolume.SetUp failed for volume "store" : driver name vault not found in the list of registered CSI drivers`)
	}
	run(t, map[string]scenario{
		"nobody pulls the image":         {objects{pod("p", never, absent)}, "Act ContainerStartBlocked/ImageNotPresent"},
		"a sibling pulls it":             {objects{pod("p", never, absent, sibling)}, "Wait NotReady/StillStarting"},
		"a driver may make the Secret":   {objects{mounts, noSecret, noDriver(5)}, "Wait ContainerStartBlocked/VolumeUnavailable"},
		"the driver has long been there": {objects{mounts, noSecret, noDriver(600)}, "Act ContainerStartBlocked/SecretNotFound"},
	})
}

func TestTheLastTryAtADeletedPodHidesNoCause(t *testing.T) {
	failed := job("j", "", 100, batchv1.JobFailed)
	failed.Spec.Template.Spec = pod("", volume("tls", v1.VolumeSource{Secret: &v1.SecretVolumeSource{SecretName: "db"}})).Spec
	const prefix = `MountVolume.SetUp failed for volume "tls" : `
	run(t, map[string]scenario{"stock": {
		objects{failed, event("Pod/j-b2c4d", "FailedMount", 20, prefix+`secret "db" not found`), event("Pod/j-b2c4d", "FailedMount", 10, prefix+`object "ns"/"db" not registered`)},
		"Act ContainerStartBlocked/SecretNotFound",
	}})
}
