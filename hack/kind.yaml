# A cluster on the node image, for the plain kind command:
#
#   make node-image
#   kind create cluster --config hack/kind.yaml
#
# Its nodes are offline until /opt/podstartup/network.sh online is run on them.
# The project's own clusters start from this file too. The image turns the feature gates on.
kind: Cluster
apiVersion: kind.x-k8s.io/v1alpha4
nodes:
- role: control-plane
  image: localhost/podstartup-node:dev
# The nodes keep these two ranges in. Change them in the image's network.sh too.
networking:
  serviceSubnet: 10.96.0.0/16
  podSubnet: 10.244.0.0/16
kubeadmConfigPatches:
# Zero leaves each as it is: they are the host's, or need a capability that it may withhold.
- |
  kind: KubeProxyConfiguration
  oomScoreAdj: 0
  conntrack: {maxPerCore: 0, min: 0, tcpEstablishedTimeout: 0s, tcpCloseWaitTimeout: 0s}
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
# Sends pulls of registry.test, and while the node is offline every pull, to the node's own registry.
- |
  [plugins."io.containerd.grpc.v1.cri".registry]
  config_path = "/etc/podstartup/certs.d"
