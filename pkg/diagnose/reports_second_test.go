package diagnose_test

import (
	appsv1 "k8s.io/api/apps/v1"
	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

const minute, day = 60, 24 * 60 * 60

// failsWith is a pod that is as old as its event.
func failsWith(reason, message string, count int32, seconds int, options ...option) objects {
	return objects{pod("p", append(options, created(seconds+5))...), event("Pod/p", reason, 3, message, repeated(count, seconds))}
}

func noVolume(reason, text string, count int32, seconds int) objects {
	return append(failsWith(reason, text, count, seconds, uses("data")), claimOf("data"))
}

func secondSample() []report {
	noSandbox := func(text string, count int32, seconds int) objects {
		return failsWith("FailedCreatePodSandBox", "Failed to create pod sandbox: rpc error: code = Unknown desc = "+text, count, seconds)
	}
	noContainer := func(reason, text string, count int32, seconds int) objects {
		return objects{pod("p", waiting(reason, text), created(seconds+5)), event("Pod/p", "Failed", 3, "Error: "+text, inMain, repeated(count, seconds))}
	}
	noImage := func(text string, count int32, seconds int) objects {
		return objects{
			pod("p", waiting("ImagePullBackOff", `Back-off pulling image "app:1"`), created(seconds+5)),
			event("Pod/p", "Failed", 10, `Failed to pull image "app:1": `+text, inMain, repeated(count, seconds)),
		}
	}
	unready := func(port intstr.IntOrString, text string, count int32, seconds int) objects {
		return objects{pod("p", unreadyFor(seconds+10, port)), event("Pod/p", "Unhealthy", 3, text, inMain, repeated(count, seconds))}
	}
	exporterPort := withMain(func(c *v1.Container) { c.Ports = []v1.ContainerPort{{HostPort: 9100, Protocol: v1.ProtocolTCP}} })
	secretStore := volume("store", v1.VolumeSource{CSI: &v1.CSIVolumeSource{Driver: "secrets-store.csi.k8s.io"}})
	const storeFailed = `MountVolume.SetUp failed for volume "store" : rpc error: code = Unknown desc = `

	return []report{
		{"kubernetes/kubernetes#120571", "Act", "attachment is being deleted",
			noVolume("FailedMount", `MountVolume.WaitForAttach failed for volume "pv-data" : volume attachment is being deleted`, 3290, 4*day)},
		{"longhorn/longhorn#1835", "Act or Wait", "attachment is being deleted",
			noVolume("FailedAttachVolume", `AttachVolume.Attach failed for volume "pv-data" : volume attachment is being deleted`, 9, 201)},
		{"minio/directpv#701", "Act", "external-attacher", noVolume("FailedAttachVolume",
			`AttachVolume.Attach failed for volume "pv-data" : timed out waiting for external-attacher of direct-csi-min-io CSI driver to attach volume pv-data`, 14, 40*minute)},
		{"Azure/secrets-store-csi-driver-provider-azure#326", "Act", "broken pipe", failsWith("FailedMount", storeFailed+
			"failed to get secretproviderclass default/summary, error: Get https://10.0.0.1:443/apis/secrets-store.csi.x-k8s.io/v1alpha1/namespaces/default/secretproviderclasses/summary: "+
			"write tcp 172.17.0.1:58904->172.17.168.1:443: write: broken pipe", 5657, 8*day, secretStore)},
		{"Azure/secrets-store-csi-driver-provider-azure#906", "Fine", "^$", objects{pod("p", secretStore, ready), event("Pod/p", "FailedMount", 90, storeFailed+
			`failed to mount secrets store objects for pod ns/p, err: Service returned an error. Status=403 Code="Forbidden" Message="Caller is not authorized to perform action on resource."`, repeated(8, 300))}},

		{"canonical/microk8s#1147", "Act", "no IP addresses",
			noSandbox(`failed to setup network for sandbox "9a1b": failed to allocate for range 0: no IP addresses available in range set: 10.1.56.1-10.1.56.254`, 35156, 5*day)},
		{"apecloud/kubeblocks#619", "Wait", "assign an IP address",
			noSandbox(`failed to set up sandbox container "e5e5" network for pod "p": networkPlugin cni failed to set up pod "p_ns" network: add cmd: failed to assign an IP address to container`, 4, 20)},
		{"kubernetes/dns#246", "Act", "no valid IP addresses", noSandbox(`failed to setup network for sandbox "a458": cannot convert: no valid IP addresses`, 60, 15*minute)},
		{"NVIDIA/gpu-operator#549", "Act", "nvidia", failsWith("FailedCreatePodSandBox",
			`Failed to create pod sandbox: rpc error: code = Unknown desc = failed to get sandbox runtime: no runtime for "nvidia" is configured`, 93, 24*minute,
			func(p *v1.Pod) { p.Spec.RuntimeClassName = new("nvidia") })},

		{"shift/domain_exporter#63", "Act", `destination can't be '/'|mount at "/"`, noContainer("CreateContainerError", "Error response from daemon: invalid volume specification: "+
			`'/var/lib/kubelet/pods/4641/volumes/kubernetes.io~configmap/config:/:ro': invalid mount config for type "bind": invalid specification: destination can't be '/'`, 6, 60)},
		{"kiwigrid/helm-charts#68", "Act", "runtime copy of volume", noContainer("CreateContainerError",
			"failed to create containerd container: taking runtime copy of volume: open /var/data/containers/922c/volumes/bd14: no such file or directory", 10, 2*minute)},
		{"derailed/k9s#1918", "Act", "runAsNonRoot", noContainer("CreateContainerConfigError",
			`container has runAsNonRoot and image has non-numeric user (argocd), cannot verify user is non-root (pod: "p_ns(uid-p)", container: main)`, 1, 5)},
		{"aws/karpenter-provider-aws#7650", "Act", "container.*controller", objects{pod("p", configError("container controller not found"), withMain(func(c *v1.Container) {
			c.Env = []v1.EnvVar{{Name: "MEMORY_LIMIT", ValueFrom: &v1.EnvVarSource{ResourceFieldRef: &v1.ResourceFieldSelector{ContainerName: "controller", Resource: "limits.memory"}}}}
		}))}},

		{"kubernetes/kubernetes#83348", "Act", "credentials",
			noImage("rpc error: code = Unknown desc = Error response from daemon: Get https://1.dkr.ecr.ap-southeast-1.amazonaws.com/v2/app/manifests/1: no basic auth credentials", 4, 13*minute)},
		{"aws-quickstart/quickstart-amazon-eks#52", "Wait", "timeout",
			noImage("rpc error: code = Unknown desc = error pulling image configuration: Get https://prod-us-east-1-starport-layer-bucket.s3.amazonaws.com/layer: dial tcp: i/o timeout", 1, 10)},
		{"cri-o/cri-o#189", "Act", "deadline exceeded", noImage("rpc error: code = DeadlineExceeded desc = context deadline exceeded", 6, 16*minute)},

		{"newrelic/newrelic-istio-adapter#43", "Act or Wait", "did not complete", refusedDeployment("Timeout: request did not complete within requested timeout", 1, 3)},
		{"kubernetes-retired/dashboard#6685", "Act", "seccomp may not be set", refusedDeployment(`pods "web-1-" is forbidden: PodSecurityPolicy: unable to admit pod: `+
			`[pod.metadata.annotations[seccomp.security.alpha.kubernetes.io/pod]: Forbidden: seccomp may not be set]`, 1, 3)},
		{"kelseyhightower/consul-on-kubernetes#33", "Act", "FSGroup", objects{
			&appsv1.StatefulSet{ObjectMeta: objectMeta("consul"), Spec: appsv1.StatefulSetSpec{Replicas: new(int32(3))}},
			event("StatefulSet/consul", "FailedCreate", 3, `create Pod consul-0 in StatefulSet consul failed error: pods "consul-0" is forbidden: SecurityContext.FSGroup is forbidden`),
		}},
		{"kubernetes-sigs/kubebuilder#3052", "Act", "webhook.*mpod", append(refusedDeployment(webhookHasNoPods, 13, 23), service("app=web", intstr.FromInt32(443)))},
		{"gopaddle-io/configurator#74", "Act", "webhook.*mpod", objects{job("j", "", 230, ""), event("Job/j", "FailedCreate", 75, "Error creating: "+webhookHasNoPods, repeated(5, 225))}},

		{"gitpod-io/gitpod#4382", "Act", "readiness probe.*8080",
			unready(intstr.FromInt32(8080), `Readiness probe failed: Get "http://10.42.1.48:8080/ready": dial tcp 10.42.1.48:8080: connect: connection refused`, 60, 10*minute)},
		{"mconfalonieri/external-dns-hetzner-webhook#33", "Act", "http-wh-metrics",
			unready(intstr.FromString("http-wh-metrics"), `Readiness probe errored: strconv.Atoi: parsing "http-wh-metrics": invalid syntax`, 13, 4*minute)},

		{"prometheus/node_exporter#2871", "Act", "9100.*other", objects{
			pendingFor(57*minute, "0/1 nodes are available: 1 node(s) didn't have free ports for the requested pod ports.", exporterPort),
			worker("a", ""), pod("other", on("a"), ready, exporterPort),
		}},
		{"Azure/aad-pod-identity#857", "Act", "pods", objects{
			pendingFor(20*minute, "0/2 nodes are available: 1 Too many pods, 1 node(s) didn't match node selector.", selecting(v1.LabelHostname+"=a")),
			worker("a", "", holdsOnePod), worker("b", ""), pod("other", on("a"), ready),
		}},
		{"lucidworks/fusion-cloud-native#198", "Act", "volume", objects{
			pendingFor(91*minute, "0/4 nodes are available: 1 node(s) exceed max volume count, 3 node(s) didn't match Pod's node affinity.", selecting("pool=system"), uses("data")),
			claimOf("data"), worker("a", "pool=system"), worker("b", ""), worker("c", ""), worker("d", ""), pod("other", on("a"), ready),
		}},
		{"kubernetes/autoscaler#5692", "Act", "max node group size", objects{
			pendingFor(30*minute, "0/2 nodes are available: 1 Insufficient cpu, 1 node(s) didn't match Pod's node affinity/selector.", selecting("pool=app"), requests(v1.ResourceCPU, "3")),
			worker("a", "pool=app"), worker("b", ""), pod("other", on("a"), ready, requests(v1.ResourceCPU, "3")),
			event("Pod/p", "NotTriggerScaleUp", 10, "pod didn't trigger scale-up: 12 node(s) didn't match Pod's node affinity/selector, 3 max node group size reached", normal, repeated(180, 30*minute)),
		}},
		{"aws/karpenter-provider-aws#5578", "Wait", "nodeclaim", objects{
			pendingFor(260, "0/1 nodes are available: 1 Insufficient cpu.", requests(v1.ResourceCPU, "30")), worker("a", ""),
			event("Pod/p", "Nominated", 2, "Pod should schedule on: nodeclaim/default-uswest2aprod-vsvqs", normal, repeated(2, 122)),
		}},
		{"aws/karpenter-provider-aws#6292", "Act", "exceed limits", objects{
			pendingFor(10*minute, "0/1 nodes are available: 1 Insufficient cpu.", requests(v1.ResourceCPU, "8")), worker("a", ""),
			event("Pod/p", "FailedScheduling", 10, `Failed to schedule pod, all available instance types exceed limits for nodepool: "default"`, repeated(3, 10*minute)),
		}},

		{"strimzi/strimzi-kafka-operator#1689", "Act", "TLS authentication on a plain listener", objects{custom("f",
			`observedGeneration: 2, listeners: [], conditions: [{type: NotReady, status: "True", reason: InvalidResourceException, message: You cannot configure TLS authentication on a plain listener.}]`)}},
		{"strimzi/strimzi-kafka-operator#3449", "Act", "Exceeded timeout", objects{custom("f", `observedGeneration: 2, conditions: [{type: NotReady, status: "True", reason: TimeoutException, `+
			`message: Exceeded timeout of 300000ms while waiting for StatefulSet resource my-cluster-zookeeper in namespace default to be ready}]`)}},
		{"kubeflow/spark-operator#383", "Act", "failed to run spark-submit", objects{custom("f",
			`applicationState: {state: SUBMISSION_FAILED, errorMessage: "failed to run spark-submit for SparkApplication ns/f: exit status 1"}`)}},
		{"fluxcd/helm-controller#701", "Act", "retries exhausted", objects{custom("f", `observedGeneration: 2, installFailures: 1, conditions: [`+
			`{type: Ready, status: "False", reason: InstallFailed, message: install retries exhausted}, {type: Released, status: "False", reason: InstallFailed, message: "Helm install failed: timed out waiting for the condition"}]`)}},
	}
}
