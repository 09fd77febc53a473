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
  sentence: needs RuntimeClass $name, whose handler is not set up on the node
  names: [sandboxed]
why: RuntimeHandlerNotFound
