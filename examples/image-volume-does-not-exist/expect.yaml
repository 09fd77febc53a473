description: The registry answers 404 for an image volume.
since: "1.35"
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
