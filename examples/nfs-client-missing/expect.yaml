description: The node has no NFS client.
report: https://github.com/nmaupu/freenas-provisioner/issues/44
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  reason: UnsupportedOnNode
  sentence: needs the client or driver for $value, which is not installed on the node
  names: [nfs]
why: UnsupportedOnNode
