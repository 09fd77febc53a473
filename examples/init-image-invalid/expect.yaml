description: An init container's image still holds a shell variable.
phase: Pending
waiting: [InvalidImageName]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "False"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [InspectFailed]
failedToStartup:
  reason: InvalidImageName
  names: [prepare, "busybox:${TAG}"]
why: InvalidImageName
