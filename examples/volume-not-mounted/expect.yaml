description: A volume's Secret does not exist, but no container mounts it.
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
