description: A running pod's image is changed to a bad name.
phase: Running
waiting: [InvalidImageName]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [InspectFailed]
failedToStartup:
  never: true
why: InvalidImageName
