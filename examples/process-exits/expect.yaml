description: The process exits with an error.
phase: Running
terminated: Error
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Started]
failedToStartup:
  never: true
why: ProcessExited
