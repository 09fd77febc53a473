description: A local PersistentVolume names a directory that the node lacks.
report: https://github.com/kubernetes-sigs/sig-storage-local-static-provisioner/issues/107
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
failedToStartup:
  reason: HostPathUnavailable
  names: [/mnt/disks/ssd7]
why: HostPathUnavailable
