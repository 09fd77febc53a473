description: An image volume's subPath is not in the image.
since: "1.35"
phase: Pending
waiting: [CreateContainerError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: InvalidSubPath
  sentence: mounts $mount, which is not a directory in that volume's image
  names: [data, models]
why: InvalidSubPath
