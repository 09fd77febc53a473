description: A volume's resourceFieldRef names a container that the pod lacks.
report: https://github.com/kubernetes/kubernetes/issues/88166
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
  reason: InvalidFieldReference
  names: [limits, worker]
why: InvalidFieldReference
