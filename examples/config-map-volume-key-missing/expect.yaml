description: A volume's items name a key that the ConfigMap lacks.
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
  reason: ConfigMapKeyNotFound
  sentence: needs key $key of ConfigMap $object, which has no such key
  names: [conf, proxy, routes]
why: ConfigMapKeyNotFound
