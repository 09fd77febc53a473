description: The pod asks for a block I/O class that the node lacks.
since: "1.31"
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
  sentence: has annotation $key, whose class $value is not set up on the node
  names: [slow]
why: UnsupportedOnNode
