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
  sentence: is inline and so needs CSIDriver $name, which does not exist
  names: [unlisted.podstartup.test]
why: ClusterObjectNotFound
