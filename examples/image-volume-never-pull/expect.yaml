description: An image volume's pull policy is Never, and the node lacks the image.
since: "1.35"
phase: Pending
waiting: [ErrImageNeverPull]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [ErrImageNeverPull]
failedToStartup:
  reason: ImageNotPresent
  names: [model, "model:absent"]
why: ImageNotPresent
