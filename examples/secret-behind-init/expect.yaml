description: A container's Secret does not exist, but a running init container may yet create it.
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
  never: true
why: StillStarting
