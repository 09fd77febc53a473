description: The pod's network cannot be set up. A bad bandwidth annotation stands in for a failing plugin.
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
