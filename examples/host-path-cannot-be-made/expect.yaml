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
  names: [/sys/agent]
why: HostPathUnavailable
