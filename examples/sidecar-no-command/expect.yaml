description: Neither a sidecar nor its image has a command.
phase: Pending
waiting: [CreateContainerError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: NoCommandSpecified
  names: [proxy]
why: NoCommandSpecified
