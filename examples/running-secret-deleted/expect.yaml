description: A running pod's mounted Secret is deleted.
phase: Running
running: [main]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "True"
  Ready: "True"
events: [Started, FailedMount]
failedToStartup:
  never: true
hidden: [s3cr3t-value]
