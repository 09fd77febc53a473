description: Three containers each have a cause; the Terminal one, though last, gives the reason.
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
held: true
events: [Failed, InspectFailed]
failedToStartup:
  reason: InvalidImageName
  names: [main, queue, cache, sizes, metrics, BUSYBOX]
hidden: [s3cr3t-value]
why: InvalidImageName
