description: nodeName skips the scheduler, so the kubelet looks for an ephemeral volume's claim before it is made.
phase: Running
running: [main]
conditions:
  Ready: "True"
events: [Started]
failedToStartup:
  never: true
