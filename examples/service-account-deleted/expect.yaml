description: The ServiceAccount is deleted while the pod is queued.
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  reason: ServiceAccountNotFound
  sentence: needs a token for ServiceAccount $name, which does not exist
  names: [runner]
why: ServiceAccountNotFound
