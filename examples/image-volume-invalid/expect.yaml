description: An image volume's reference is not a valid name.
since: "1.35"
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
  names: [model, MODEL]
why: InvalidImageName
