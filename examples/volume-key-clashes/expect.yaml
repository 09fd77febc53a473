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
  reason: VolumeSourceUnusable
  sentence: would have both a file and a directory at $path, since $object has the key $key
  names: [app, mixed]
why: VolumeSourceUnusable
