description: A ConfigMap's key is the directory of another source's file.
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [FailedMount]
failedToStartup:
  reason: InvalidVolume
  names: [app, mixed]
why: InvalidVolume
