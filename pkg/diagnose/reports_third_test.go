package diagnose_test

import (
	v1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

func thirdSample() []report {
	heldBy := func(finalizer string) option {
		return func(p *v1.Pod) { p.DeletionTimestamp, p.Finalizers = new(ago(day)), []string{finalizer} }
	}
	endedByNode := func(reason, message string) objects {
		return objects{pod("p", phase(v1.PodFailed), func(p *v1.Pod) { p.Status.Reason, p.Status.Message, p.Status.ContainerStatuses = reason, message, nil })}
	}
	unbound := func(class, reason, message string, count int32, seconds int) objects {
		return objects{
			pendingFor(seconds, "0/1 nodes are available: pod has unbound immediate PersistentVolumeClaims.", uses("data")), pendingClaim("data", class, "1Gi"),
			event("PersistentVolumeClaim/data", reason, 8, message, normal, repeated(count, seconds)),
		}
	}
	awaits := func(provisioner string) string {
		return `waiting for a volume to be created, either by external provisioner "` + provisioner + `" or manually created by system administrator`
	}
	noDriver := func(driver string, count int32, seconds int) objects {
		return noVolume("FailedMount", `MountVolume.MountDevice failed for volume "pv-data" : kubernetes.io/csi: attacher.MountDevice failed to create newCsiDriverClient: `+
			"driver name "+driver+" not found in the list of registered CSI drivers", count, seconds)
	}
	onlyNode := func(seconds int, key string, conditions ...v1.NodeCondition) objects {
		node := worker("a", "", taint(key))
		node.CreationTimestamp, node.Status.Conditions = ago(seconds+10), conditions
		return objects{pendingFor(seconds, "0/1 nodes are available: 1 node(s) had untolerated taint {"+key+": }."), node}
	}
	// These reports do not say how long the error had lasted.
	balancer := func(text string, seconds int) objects {
		s := service("app=web", intstr.FromInt32(80))
		s.Spec.Type = v1.ServiceTypeLoadBalancer
		return objects{s, pod("p", ready, isWeb), event("Service/s", "SyncLoadBalancerFailed", 5, "Error syncing load balancer: failed to ensure load balancer: "+text, repeated(4, seconds))}
	}
	ensured := balancer("load balancer is not ready", 100)
	ensured[0].(*v1.Service).Status.LoadBalancer.Ingress = []v1.LoadBalancerIngress{{IP: "192.0.2.1"}}
	inFlow, noStatus := ownedBy("Flow/f"), custom("f", "")
	noStatus.SetCreationTimestamp(ago(30 * minute))
	socket := volume("bus", v1.VolumeSource{HostPath: &v1.HostPathVolumeSource{Path: "/run/systemd/private", Type: new(v1.HostPathSocket)}})

	return []report{
		{"kubernetes/test-infra#26611", "Act", "gcsk8sreporter", objects{pod("p", heldBy("prow.x-k8s.io/gcsk8sreporter"), neverRestarts, exits(0, "Completed"), phase(v1.PodSucceeded))}},
		{"kubernetes/kubernetes#121828", "Act", "job-tracking", objects{pod("p", heldBy("batch.kubernetes.io/job-tracking"), neverRestarts, exits(1, "Error"), phase(v1.PodFailed))}},
		{"Netflix/metaflow#711", "Act", "DiskPressure", endedByNode("Evicted", "Pod The node had condition: [DiskPressure]. ")},
		{"derailed/k9s#174", "Act", "low on resource: memory", endedByNode("Evicted", "The node was low on resource: memory. Container main was using 9402820Ki, which exceeds its request of 7G. ")},
		{"kubernetes/kube-state-metrics#1145", "Act", "res: pods", endedByNode("UnexpectedAdmissionError", "Pod Unexpected error while attempting to recover from admission failure: "+
			"preemption: error finding a set of pods to preempt: no set of running pods found to reclaim resources: [(res: pods, q: 1), ]")},
		{"kubernetes/kube-state-metrics#1861", "Act", "/sys/fs/cgroup", objects{pod("p", exits(128, "StartError"), func(p *v1.Pod) {
			p.Status.ContainerStatuses[0].State.Terminated.Message = "failed to create containerd task: failed to create shim: OCI runtime create failed: container_linux.go:380: " +
				`starting container process caused: process_linux.go:545: container init caused: rootfs_linux.go:75: mounting "cgroup" to rootfs at "/sys/fs/cgroup" caused: stat`
		})}},
		{"portainer/portainer#5314", "Act", "code 0", objects{pod("p", crashLoops(0, "Completed"))}},

		{"kubernetes-sigs/nfs-subdir-external-provisioner#114", "Act", "nfs-subdir", unbound("nfs", "ExternalProvisioning", awaits("k8s-sigs.io/nfs-subdir-external-provisioner"), 3, 36)},
		{"kubernetes-retired/external-storage#754", "Act", "fuserim.pri/ifs", unbound("nfs", "ExternalProvisioning", awaits("fuserim.pri/ifs"), 143, 37*minute)},
		{"kubevious/helm#6", "Act", "no storage class", unbound("", "FailedBinding", "no persistent volumes available for this claim and no storage class is set", 16624, 3*day)},
		{"kubernetes-csi/csi-driver-host-path#71", "Act", "hostpath.csi.k8s.io", noDriver("hostpath.csi.k8s.io", 6, 22)},
		{"cubefs/cubefs-csi#51", "Act", "csi.lab.com", noDriver("csi.lab.com", 2760, 4*day)},
		{"democratic-csi/democratic-csi#270", "Act", "org.democratic-csi.nfs",
			append(noDriver("org.democratic-csi.nfs", 17, 19*minute), &storagev1.CSIDriver{ObjectMeta: metav1.ObjectMeta{Name: "org.democratic-csi.nfs"}})},
		{"awslabs/mountpoint-s3-csi-driver#213", "Act", "/run/systemd/private",
			failsWith("FailedMount", `MountVolume.SetUp failed for volume "bus" : hostPath type check failed: /run/systemd/private is not a socket file`, 104, 197*minute, socket)},

		{"vitobotta/hetzner-k3s#156", "Act", "uninitialized", onlyNode(461, "node.cloudprovider.kubernetes.io/uninitialized")},
		{"kubernetes/kubeadm#1795", "Act", "cni config", onlyNode(31*minute, v1.TaintNodeNotReady, v1.NodeCondition{
			Type: v1.NodeReady, Status: v1.ConditionFalse, Reason: "KubeletNotReady", LastTransitionTime: ago(56 * minute),
			Message: "runtime network not ready: NetworkReady=false reason:NetworkPluginNotReady message:docker: network plugin is not ready: cni config uninitialized",
		})},
		{"k3d-io/k3d#18", "Act or Wait", "disk.?pressure", onlyNode(70, v1.TaintNodeDiskPressure)},

		{"chanzuckerberg/happy#637", "Act", "suitable subnets", balancer("could not find any suitable subnets for creating the ELB", 15*minute)},
		{"harvester/harvester#4401", "Act", "could not find the requested resource",
			balancer("create or update lb default/rke2-lb failed, error: the server could not find the requested resource (post loadbalancers.meta.k8s.io)", 15*minute)},
		{"vultr/vultr-cloud-controller-manager#91", "Wait", "not yet active", balancer("load-balancer is not yet active - current status: pending", 40)},
		{"GoogleCloudPlatform/microservices-demo#601", "Fine", "ready pod", ensured},

		{"crossplane-contrib/provider-upjet-gcp#766", "Act", "support update", objects{custom("f", `conditions: [{type: Ready, status: "True", reason: Available}, `+
			`{type: Synced, status: "False", reason: ReconcileError, message: "update failed: async update failed: failed to update the resource: [{0 doesn't support update  []}]"}]`)}},
		{"zalando/postgres-operator#971", "Act", "SyncFailed", objects{custom("f", "PostgresClusterStatus: SyncFailed"), pod("a", inFlow, ready)}},
		{"zalando/postgres-operator#2101", "Act", "does not have", objects{
			custom("f", "PostgresClusterStatus: Running"), pod("a", inFlow, waiting("ErrImagePull", `failed to resolve reference "docker.io/library/app:1": docker.io/library/app:1: not found`)),
		}},
		{"cloudnative-pg/cloudnative-pg#4209", "Fine or Wait", "^$|ClusterIsNotReady", objects{
			custom("f", `phase: Cluster in healthy state, conditions: [{type: Ready, status: "False", reason: ClusterIsNotReady, message: Cluster Is Not Ready}]`), pod("a", inFlow, ready),
		}},
		{"CrunchyData/postgres-operator#610", "Fine", "^$", objects{custom("f", "state: Processed, message: Successfully processed Pgcluster by controller"), pod("a", inFlow, ready)}},
		{"kubeflow/trainer#1856", "Act", "operator|controller", objects{noStatus}},
	}
}
