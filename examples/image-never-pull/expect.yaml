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
  sentence: needs image $image, which is not available on the node, and its pull policy is Never
  names: [main, "busybox:absent"]
why: ImageNotPresent
