description: The image name is in capitals.
proposal: true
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
  sentence: has image $image, which is not a valid image name
  names: [main, BUSYBOX]
why: InvalidImageName
