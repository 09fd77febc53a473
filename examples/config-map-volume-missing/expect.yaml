description: A volume's ConfigMap does not exist.
proposal: true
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
  reason: ConfigMapNotFound
  names: [conf, site]
why: ConfigMapNotFound
