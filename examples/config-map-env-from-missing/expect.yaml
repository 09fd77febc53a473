description: envFrom names a ConfigMap that does not exist.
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
  names: [main, flags]
why: ConfigMapNotFound
