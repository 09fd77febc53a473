description: The process needs more memory than its limit.
phase: Running
terminated: OOMKilled
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Started]
failedToStartup:
  never: true
why: OutOfMemory
