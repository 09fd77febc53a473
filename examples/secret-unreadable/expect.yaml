description: The Secret exists, but the node cannot read it yet.
needs: UnreadableSecrets
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  never: true
hidden: [s3cr3t-value]
why: StillStarting
