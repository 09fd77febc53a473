description: The node lacks the handler of the pod's RuntimeClass.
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
  names: [sandboxed]
why: RuntimeHandlerNotFound
