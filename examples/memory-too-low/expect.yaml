description: The memory limit is too low for the sandbox's own process.
report: https://github.com/luksa/kubernetes-in-action/issues/17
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
  names: [1Mi]
why: InvalidPodSpec
