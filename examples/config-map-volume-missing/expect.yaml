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
  sentence: needs ConfigMap $object, which does not exist
  names: [conf, site]
why: ConfigMapNotFound
