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
  sentence: has no command, and image $image has none either
  names: [main]
why: NoCommandSpecified
