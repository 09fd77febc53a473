description: The pod's name is valid, but too long for its log directory.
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
  reason: InvalidPodSpec
  sentence: has a name that, with its namespace, is too long for its log directory
why: InvalidPodSpec
