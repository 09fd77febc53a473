description: A CSI driver refuses three times, in words like the kubelet's own, and then mounts.
phase: Running
running: [main]
conditions:
  Ready: "True"
events: [FailedMount, Started]
failedToStartup:
  never: true
