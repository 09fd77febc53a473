description: An init container's process exits with an error.
phase: Pending
terminated: Error
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
events: [Started]
failedToStartup:
  never: true
why: ProcessExited
