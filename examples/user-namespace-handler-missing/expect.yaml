description: The pod asks for a user namespace, and the node lacks its RuntimeClass's handler.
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
  reason: RuntimeHandlerNotFound
  names: [isolated]
why: RuntimeHandlerNotFound
