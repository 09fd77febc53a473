description: An init container pulls the image of a volume that may not pull it.
since: "1.35"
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
