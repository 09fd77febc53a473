description: Every absent Secret, ConfigMap and key is optional.
phase: Running
running: [main]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "True"
  Ready: "True"
events: [Started]
failedToStartup:
  never: true
