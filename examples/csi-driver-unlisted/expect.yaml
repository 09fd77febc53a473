description: An inline CSI volume's driver runs, but has no CSIDriver object.
phase: Pending
waiting: [ContainerCreating]
waitingPatched: [VolumeConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "False"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedMount]
repeats: true
failedToStartup:
  reason: ClusterObjectNotFound
  names: [unlisted.podstartup.test]
why: ClusterObjectNotFound
