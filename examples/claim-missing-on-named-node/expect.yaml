description: nodeName skips the scheduler, so the kubelet meets the absent claim.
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
  reason: ClaimNotFound
  sentence: needs PersistentVolumeClaim $name, which does not exist
  names: [results]
why: ClaimNotFound
