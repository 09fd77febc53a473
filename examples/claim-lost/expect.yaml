description: The claim's PersistentVolume is gone.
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
  sentence: uses $claim, which has lost its PersistentVolume
  names: [claim-lost]
why: ClaimUnusable
