description: A sidecar's ConfigMap does not exist.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [Failed]
failedToStartup:
  reason: ConfigMapNotFound
  names: [proxy, mesh]
why: ConfigMapNotFound
