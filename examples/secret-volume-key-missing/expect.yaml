description: A volume's items name a key that the Secret lacks.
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
  reason: SecretKeyNotFound
  sentence: needs key $key of Secret $object, which has no such key
  names: [keys, signing, private]
hidden: [s3cr3t-value]
why: SecretKeyNotFound
