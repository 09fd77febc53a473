description: A hostPath with no type lies where the runtime can make no directory.
report: https://github.com/redis/RedisInsight/issues/3383
phase: Pending
waiting: [CreateContainerError]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [Failed]
failedToStartup:
  reason: HostPathUnavailable
  sentence: needs $path, which is not on the node and cannot be created there
  names: [/sys/agent]
why: HostPathUnavailable
