package diagnose_test

import (
	v1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

func firstSample() []report {
	const zone = v1.LabelTopologyZone
	told := func(reason, message string, options ...func(*v1.Event)) *v1.Event {
		return event("Pod/p", reason, 10, message, options...)
	}
	refused := func(text string) objects {
		return objects{job("j", "", 200, ""), event("Job/j", "FailedCreate", 5, `Error creating: pods "j-2dd4n" is forbidden: `+text)}
	}
	unprovisioned := func(text string, more ...func(*v1.Event)) objects {
		return objects{
			pod("p", uses("data"), unschedulable("pod has unbound immediate PersistentVolumeClaims")), pendingClaim("data", "disk", "1Gi"),
			event("PersistentVolumeClaim/data", "ProvisioningFailed", 5, `failed to provision volume with StorageClass "disk": rpc error: code = `+text, more...),
		}
	}
	unmounted := func(text string, more func(*v1.Event)) objects {
		return objects{pod("p", uses("data")), claimOf("data"), told("FailedMount", `MountVolume.SetUp failed for volume "pv-data" : `+text, more)}
	}
	unpulled := func(text string) objects { return objects{pod("p", waiting("ErrImagePull", text))} }
	oldVolume := &v1.PersistentVolume{ObjectMeta: metav1.ObjectMeta{Name: "pv-data", Labels: labelSet(v1.LabelFailureDomainBetaZone + "=ap-south-1b")}}
	inOldZone := v1.LabelFailureDomainBetaZone + "=ap-south-1a"
	cordoned := func(n *v1.Node) { n.Spec.Unschedulable = true }
	http := intstr.FromInt32(8080)

	return []report{
		{"aerospike/aerospike-kubernetes-operator#80", "Act", "us-west-2c", objects{
			pod("p", uses("data"), selecting("rack=2"), rejected("0/3 nodes are available: 1 node(s) had volume node affinity conflict, 2 Insufficient memory, 2 node(s) didn't match node selector.")),
			claimOf("data"), volumeOf("data", zone+"=us-west-2c"), worker("a", "rack=2,"+zone+"=us-west-2b"), worker("b", "rack=1,"+zone+"=us-west-2a"), worker("c", "rack=3,"+zone+"=us-west-2c"),
			told("NotTriggerScaleUp", "pod didn't trigger scale-up (it wouldn't fit if a new node is added): 1 node(s) had volume node affinity conflict, 2 node(s) didn't match node selector", normal),
		}},
		{"kubernetes/autoscaler#6000", "Act", "us-east-1b", objects{
			pod("p", uses("data"), rejected("0/1 nodes are available: 1 node(s) had volume node affinity conflict.")), claimOf("data"), volumeOf("data", zone+"=us-east-1b"), worker("a", zone+"=us-east-1a"),
			told("NotTriggerScaleUp", "pod didn't trigger scale-up: 1 node(s) had volume node affinity conflict", normal),
		}},
		{"kubernetes/kubernetes#71265", "Act", "ap-south-1b", objects{
			pod("p", uses("data"), rejected("0/3 nodes are available: 1 node(s) had no available volume zone, 1 node(s) had taints that the pod didn't tolerate, 1 node(s) were not ready.")),
			claimOf("data"), oldVolume, worker("a", inOldZone), worker("b", inOldZone, taint(controlPlane)), worker("c", inOldZone, taint(v1.TaintNodeNotReady)),
		}},
		{"kubernetes/kubernetes#116891", "Act", "anti-affinity.*old pod", rollingOut(3, []option{avoidsWeb},
			[]option{avoidsWeb, rejected("0/3 nodes are available: 3 node(s) didn't match pod affinity/anti-affinity, 3 node(s) didn't satisfy existing pods anti-affinity rules.")})},
		{"hashicorp/vault-helm#914", "Act", "anti-affinity.*old pod", rollingOut(1, []option{avoidsWeb},
			[]option{rejected("0/1 nodes are available: 1 node(s) didn't satisfy existing pods anti-affinity rules.")})},
		{"kubernetes-sigs/karpenter#1162", "Act", `nodegroup.*known values`, objects{
			pod("p", selecting("nodegroup=apps"), unschedulable("3 node(s) didn't match Pod's node affinity/selector")), worker("a", ""),
			told("FailedScheduling", `Failed to schedule pod, incompatible with nodepool "default", daemonset overhead={"cpu":"675m","memory":"390Mi","pods":"6"}, incompatible requirements, label "nodegroup" does not have known values`),
		}},
		{"aws/karpenter-provider-aws#6540", "Act", "kubernetes.io/hostname=gone", objects{
			pod("p", uses("data"), unschedulable("3 node(s) had volume node affinity conflict")), claimOf("data"), volumeOf("data", v1.LabelHostname+"=gone"), worker("a", ""),
			told("FailedScheduling", `Failed to schedule pod, incompatible with nodepool "default", daemonset overhead={"cpu":"910m"}, key kubernetes.io/hostname, kubernetes.io/hostname DoesNotExist not in kubernetes.io/hostname In [hostname-placeholder-740854]`),
		}},
		{"kubernetes-sigs/karpenter#932", "Act", "no PersistentVolume|persistent volumes to bind", objects{
			pod("p", uses("data"), rejected("0/3 nodes are available: 1 Insufficient memory, 1 node(s) didn't find available persistent volumes to bind, 1 node(s) had untolerated taint {im-a-sparklike: true}.")),
			pendingClaim("data", "gp2", "8Gi"), worker("a", ""), worker("b", ""), worker("c", "", taint("im-a-sparklike")),
			told("Nominated", "Pod should schedule on: nodeclaim/default-cvkcv, node/ip-10-199-71-41.ec2.internal", normal, repeated(12, 24*60)),
		}},
		{"aws/karpenter-provider-aws#5406", "Act", "volume node affinity|for volume", objects{
			pod("p", uses("data"), rejected("0/3 nodes are available: 1 node(s) had volume node affinity conflict, 2 Insufficient cpu, 2 Insufficient memory.")),
			claimOf("data"), volumeOf("data", zone+"=eu-west-1a"), worker("a", zone+"=eu-west-1b"), worker("b", zone+"=eu-west-1b"), worker("c", zone+"=eu-west-1b"),
			told("Nominated", "Pod should schedule on: machine/bottlerocket-prov-4m5qp", normal, repeated(8, 30*60)),
		}},
		{"redhat-developer/odo#6847", "Act", "PodSecurity.*allowPrivilegeEscalation",
			refused(`violates PodSecurity "restricted:latest": allowPrivilegeEscalation != false (container "runtime" must set securityContext.allowPrivilegeEscalation=false)`)},
		{"open-policy-agent/gatekeeper#646", "Act", "pod security policy", refused("unable to validate against any pod security policy: []")},
		{"okteto/okteto#929", "Act", "volume limit",
			unprovisioned("ResourceExhausted desc = volume limit (10) has been reached. Current number of volumes: 10. Please contact support.", repeated(7, 159))},
		{"piraeusdatastore/piraeus-operator#563", "Act or Wait", "Failed to adjust DRBD",
			unprovisioned("Internal desc = CreateVolume failed for pvc-f9073123: Message: 'Successfully set property key(s): Aux/csi-provisioning-completed-by' next error: Message: '(Node: 'h-fsn-ded3') Failed to adjust DRBD resource pvc-f9073123'")},
		{"equinixmetal-archive/csi-packet#15", "Act", "controller not configured", unprovisioned("Internal desc = controller not configured", repeated(2, 8))},
		{"kubernetes-sigs/vsphere-csi-driver#143", "Wait", "deadline exceeded", unprovisioned("DeadlineExceeded desc = context deadline exceeded")},
		{"kubernetes-csi/csi-driver-smb#852", "Act", "Permission denied",
			unmounted("rpc error: code = Internal desc = mount \"//samba/data/archive\" failed with mount failed: exit status 32\nOutput: mount error(13): Permission denied", repeated(11, 412))},
		{"kubernetes/kubernetes#108963", "Act", "access denied by server",
			unmounted("mount failed: exit status 32\nMounting command: mount\nMounting arguments: -t nfs 192.168.43.16:/nfs_share /var/lib/kubelet/pods/c9c0/volumes/pv01\nOutput: mount.nfs: access denied by server while mounting 192.168.43.16:/nfs_share", repeated(13, 660))},
		{"kubernetes-sigs/alibaba-cloud-csi-driver#780", "Wait", "fail to get mounted device",
			unmounted("rpc error: code = Aborted desc = AttachDisk: after attaching to disk, but fail to get mounted device, will retry later", repeated(1, 10))},
		{"namespacelabs/foundation#846", "Wait", "pull rate limit|429|toomanyrequests", unpulled(`rpc error: code = Unknown desc = failed to pull and unpack image "docker.io/library/app:1": failed to copy: ` +
			`httpReadSeeker: failed open: unexpected status code https://registry-1.docker.io/v2/library/app/manifests/1: 429 Too Many Requests - Server message: toomanyrequests: ` +
			`You have reached your pull rate limit. You may increase the limit by authenticating and upgrading: https://www.docker.com/increase-rate-limit`)},
		{"lachie83/k8s-kubectl#157", "Act", "does not have", unpulled("rpc error: code = Unknown desc = Error response from daemon: manifest for app:1 not found: manifest unknown: manifest unknown")},
		{"NVIDIA/k8s-device-plugin#285", "Act", "nvidia.com/gpu.*no node.*has any", objects{pod("p", requests(gpu, "1"), rejected("0/1 nodes are available: 1 Insufficient nvidia.com/gpu.")), worker("a", "")}},
		{"NVIDIA/k8s-device-plugin#119", "Act", "device plugin", objects{
			pod("p", requests(gpu, "1"), selecting("accelerator=gtx-1050"), rejected("0/2 nodes are available: 1 Insufficient nvidia.com/gpu, 1 node(s) were unschedulable.")),
			worker("a", "accelerator=gtx-1050", gpus("1", "0")), worker("b", "", cordoned),
		}},
		{"kubernetes/kubernetes#92903", "Wait", "netplugin failed", objects{pod("p"), told("FailedCreatePodSandBox", `Failed to create pod sandbox: rpc error: code = Unknown desc = `+
			`[failed to set up sandbox container "3fe3" network for pod "kafka-0": networkPlugin cni failed to set up pod "kafka-0_default" network: netplugin failed with no error message]`)}},
		{"restatedev/restate#3905", "Act", `the label "app"`, objects{service("app=restate", http), pod("p", ready, labelled("app.kubernetes.io/name=restate"))}},
		{"devops-ia/helm-opencti#258", "Act", `opencti.component.*frontend`, objects{
			service("opencti.component=server", http), pod("a", ready, labelled("opencti.component=frontend")), pod("b", ready, labelled("opencti.component=ingestion")),
		}},
		{"grafana/grafana-operator#974", "Act", "targetPort", objects{service("app=web", intstr.FromString("https")), pod("p", ready, isWeb)}},
		{"lyft/flinkk8soperator#148", "Act", "jobStatus.state FAILED", objects{
			custom("f", "phase: Running, clusterStatus: {health: Green}, jobStatus: {health: Green, state: FAILED}"), pod("a", ownedBy("Flow/f"), ready),
		}},
		{"redpanda-data/redpanda-operator#227", "Act", "HelmRelease.*not ready", objects{
			custom("f", `helmReleaseReady: false, conditions: [{type: Ready, status: "False", reason: ArtifactFailed, message: "HelmRelease 'redpanda/redpanda-rollback' is not ready"}]`),
		}},
		{"banzaicloud/terraform-provider-k8s#65", "Fine", "^$|success", objects{custom("f", "phase: reconciling, message: success"), pod("a", ownedBy("Flow/f"), ready)}},
		{"kubernetes-sigs/kueue#3936", "Act or Wait", "admitted", queued("", `conditions: [{type: QuotaReserved, status: "True"}, {type: Admitted, status: "True"}]`)},
	}
}
