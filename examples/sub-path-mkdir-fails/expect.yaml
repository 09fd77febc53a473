description: The kubelet cannot create the subPath directory.
report: https://github.com/kubernetes/kubernetes/issues/105431
phase: Pending
waiting: [CreateContainerConfigError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
repeats: true
failedToStartup:
  reason: InvalidSubPath
  sentence: mounts $mount, which can be neither opened nor created inside that volume
  names: [data, absent]
why: InvalidSubPath
