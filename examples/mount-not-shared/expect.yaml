description: A mount asks for propagation, and its host path is on a private mount.
report: https://github.com/longhorn/longhorn/issues/2236
phase: Pending
waiting: [CreateContainerError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: UnsupportedOnNode
  sentence: mounts volume $name with mountPropagation, and on the node it is not on a shared mount
  names: [data]
why: UnsupportedOnNode
