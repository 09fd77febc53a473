description: The pull policy is Never, and the node lacks the image.
proposal: true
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
  names: [main, "busybox:absent"]
why: ImageNotPresent
