description: A volume's Secret exists, but the node cannot read it yet.
needs: UnreadableSecrets
phase: Pending
waiting: [ContainerCreating]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
failedToStartup:
  never: true
hidden: [s3cr3t-value]
why: VolumeUnavailable
