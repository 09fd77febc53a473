description: A container's seccomp profile is not on the node.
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
  reason: SeccompProfileNotFound
  sentence: needs seccomp profile $path, which does not exist on the node
  names: [main, absent.json]
why: SeccompProfileNotFound
