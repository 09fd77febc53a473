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
  sentence: reads the resources of container $name, which is not in this pod
  names: [limits, worker]
why: InvalidFieldReference
