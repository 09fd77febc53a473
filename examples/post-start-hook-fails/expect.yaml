description: The postStart hook fails.
phase: Running
waiting: [PostStartHookError, CrashLoopBackOff]
conditions:
  PodScheduled: "True"
  PodReadyToStartContainers: "True"
  Initialized: "True"
  ContainersReady: "False"
  Ready: "False"
events: [FailedPostStartHook]
failedToStartup:
  never: true
why: PostStartHookFailed
says: [postStart]
