description: One hostPath volume creates the directory in which another creates its file.
phase: Running
running: [main]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "True"
  Ready: "True"
events: [Started]
failedToStartup:
  never: true
