description: Someone else's claim has the name that an ephemeral volume needs.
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
repeats: true
failedToStartup:
  reason: ClaimUnusable
  names: [claim-name-taken-data]
why: ClaimUnusable
