description: No container mounts the volume of an env file.
since: "1.35"
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: InvalidVolume
  sentence: has a fileKeyRef to volume $name, which no container mounts
  names: [data]
why: InvalidVolume
