description: A variable comes from a key that its ConfigMap lacks.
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
  reason: ConfigMapKeyNotFound
  names: [main, logging, level]
why: ConfigMapKeyNotFound
