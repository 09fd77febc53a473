description: The image still holds a template placeholder.
phase: Pending
waiting: [InvalidImageName]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [InspectFailed]
failedToStartup:
  reason: InvalidImageName
  names: [main, "busybox:{{ .Tag }}"]
why: InvalidImageName
