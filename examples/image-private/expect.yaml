description: The registry answers 401.
proposal: true
phase: Pending
waiting: [ErrImagePull, ImagePullBackOff]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Pulling, Failed]
failedToStartup:
  never: true
  pullFails: true
why: ImageUnavailable
