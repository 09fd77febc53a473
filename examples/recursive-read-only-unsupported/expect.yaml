description: A mount is recursively read-only, and the pod's runtime cannot do that.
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
  names: [data]
why: UnsupportedOnNode
