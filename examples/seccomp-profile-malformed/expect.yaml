description: The seccomp profile on the node is not JSON.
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
  sentence: needs seccomp profile $path, and what the node has there is not a profile
  names: [not-json.yaml]
why: UnsupportedOnNode
