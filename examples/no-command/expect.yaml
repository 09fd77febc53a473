description: Neither the image nor the pod has a command.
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
  reason: NoCommandSpecified
  names: [main]
why: NoCommandSpecified
