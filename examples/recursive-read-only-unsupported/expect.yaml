description: A mount is recursively read-only, and the pod's runtime cannot do that.
since: "1.31"
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: UnsupportedOnNode
  sentence: mounts volume $name with recursiveReadOnly, which its runtime on the node does not support
  names: [data]
why: UnsupportedOnNode
