description: The RuntimeClass is deleted while the pod is queued.
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedCreatePodSandBox]
repeats: true
failedToStartup:
  reason: ClusterObjectNotFound
  sentence: needs RuntimeClass $name, which does not exist
  names: [retired]
why: ClusterObjectNotFound
