description: The Secret that a CSI volume hands to its driver does not exist.
report: https://github.com/Azure/secrets-store-csi-driver-provider-azure/issues/133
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
  sentence: needs Secret $object for its driver, and that does not exist
  names: [data, vault-login]
hidden: [s3cr3t-value]
why: SecretNotFound
