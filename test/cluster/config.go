package cluster

import (
	"fmt"
	"os"

	"sigs.k8s.io/kind/pkg/apis/config/v1alpha4"
	"sigs.k8s.io/yaml"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// controlPlanePatch suits the control plane to a small, busy machine, and to
// tests that stop the API server: with no leader election, the others outlive it.
// The flags are maps, which kind can give to the kubeadm of any version.
const controlPlanePatch = `kind: ClusterConfiguration
apiServer:
  extraArgs:
    authorization-config: ` + authzFile + `
  extraVolumes:
  - {name: authz, hostPath: ` + authzDir + `, mountPath: ` + authzDir + `, readOnly: true}
controllerManager:
  extraArgs:
    enable-hostpath-provisioner: "true"
    leader-elect: "false"
    node-monitor-grace-period: 10m
    kube-api-qps: "200"
    kube-api-burst: "400"
scheduler:
  extraArgs:
    leader-elect: "false"
etcd:
  local:
    extraArgs:
      unsafe-no-fsync: "true"
`

// kindConfig returns hack/kind.yaml with a node for each role.
func kindConfig(nodeImage string, roles []Role) (*v1alpha4.Cluster, error) {
	text, err := os.ReadFile(task.Root("hack/kind.yaml"))
	if err != nil {
		return nil, err
	}
	var config v1alpha4.Cluster
	if err := yaml.UnmarshalStrict(text, &config); err != nil {
		return nil, fmt.Errorf("hack/kind.yaml: %w", err)
	}
	config.KubeadmConfigPatches = append(config.KubeadmConfigPatches, controlPlanePatch)
	// Nodes resolve one another's names, and have no use for the host's search domains.
	config.Networking.DNSSearch = &[]string{}
	config.Nodes = nil
	for _, role := range roles {
		config.Nodes = append(config.Nodes, v1alpha4.Node{Role: v1alpha4.WorkerRole, Image: nodeImage, Labels: role.Selector()})
	}
	config.Nodes[0].Role = v1alpha4.ControlPlaneRole
	return &config, nil
}

func withoutAddOns(config *v1alpha4.Cluster) {
	config.Networking.DisableDefaultCNI, config.Networking.KubeProxyMode = true, "none"
	config.KubeadmConfigPatches = append(config.KubeadmConfigPatches, "kind: InitConfiguration\nskipPhases: [preflight, addon/kube-proxy, addon/coredns]\n")
}
