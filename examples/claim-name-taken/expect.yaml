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
  sentence: is ephemeral, but $claim exists already and was not made for a pod
  names: [claim-name-taken-data]
why: ClaimUnusable
