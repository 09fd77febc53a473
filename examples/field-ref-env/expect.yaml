description: A variable's resourceFieldRef names a container that the pod lacks.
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
  reason: InvalidFieldReference
  names: [main, worker]
why: InvalidFieldReference
