description: A sidecar's pull policy is Never, and the node lacks its image.
phase: Pending
waiting: [ErrImageNeverPull]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
events: [ErrImageNeverPull]
failedToStartup:
  reason: ImageNotPresent
  names: [proxy, "busybox:absent"]
why: ImageNotPresent
