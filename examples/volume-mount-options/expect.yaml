description: A hostPath PersistentVolume has mountOptions.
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
  reason: ClaimUnusable
  sentence: uses $claim, whose PersistentVolume has mountOptions though its type takes none
  names: [volume-mount-options]
why: ClaimUnusable
