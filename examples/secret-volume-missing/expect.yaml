description: A volume's Secret does not exist.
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
  reason: SecretNotFound
  sentence: needs Secret $object, which does not exist
  names: [certs, tls]
hidden: [s3cr3t-value]
why: SecretNotFound
