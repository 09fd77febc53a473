description: The default ServiceAccount is deleted while the pod is queued, and the cluster makes it again.
phase: Running
running: [main]
conditions:
  Ready: "True"
events: [Started]
failedToStartup:
  never: true
