description: A bad image name waits behind an init container that runs for an hour.
phase: Pending
waiting: [PodInitializing]
running: [prepare]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
events: [Started]
failedToStartup:
  reason: InvalidImageName
  names: [main, BUSYBOX]
why: InvalidImageName
