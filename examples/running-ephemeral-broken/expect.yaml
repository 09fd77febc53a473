description: A running pod gets an ephemeral container with a bad image name.
phase: Running
waiting: [InvalidImageName]
running: [main]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "True"
  Ready: "True"
events: [InspectFailed]
failedToStartup:
  never: true
