# A cluster on the node image, for the plain kind command:
#
#   make node-image
#   kind create cluster --config hack/kind.yaml
#
# The project's own clusters start from this file too. The image turns the feature gates on.
kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
nodes:
- role: control-plane
  image: localhost/podstartup-node:dev
# The image built from source has no kindnet, kube-proxy or CoreDNS. Pods reach
# their own node's pods and the API server, but no other Service.
networking:
  disableDefaultCNI: true
  kubeProxyMode: none
kubeadmConfigPatches:
- |
  kind: InitConfiguration
  skipPhases: [preflight, addon/kube-proxy, addon/coredns]
- |
  kind: KubeletConfiguration
  failCgroupV1: false
  maxPods: 250
  # One slow pull must not hold up the others.
  serializeImagePulls: false
containerdConfigPatches:
- |
  [plugins."io.containerd.grpc.v1.cri".cni]
  conf_template = "/etc/podstartup/cni.template"
# Handlers for the examples: one with no optional features, and one whose network has no address left.
- |
  [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.bare]
  runtime_type = "io.containerd.runc.v2"
  options = {SystemdCgroup = true, BinaryName = "/opt/podstartup/runc-bare"}
  [plugins."io.containerd.grpc.v1.cri".containerd.runtimes.full-network]
  runtime_type = "io.containerd.runc.v2"
  cni_conf_dir = "/etc/podstartup/full-network"
  options = {SystemdCgroup = true}
# Sends every pull to the test registry on the node. Remove it to pull from real registries.
- |
  [plugins."io.containerd.grpc.v1.cri".registry]
  config_path = "/etc/podstartup/certs.d"
