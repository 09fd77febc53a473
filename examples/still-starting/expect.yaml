description: The pull takes a long time.
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Pulling]
failedToStartup:
  never: true
why: StillStarting
