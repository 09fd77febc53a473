description: A variable comes from a ConfigMap that does not exist.
proposal: true
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [Failed]
failedToStartup:
  reason: ConfigMapNotFound
  names: [main, settings]
why: ConfigMapNotFound
