description: The pod's network has no address left.
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedCreatePodSandBox]
failedToStartup:
  never: true
why: NetworkNotReady
