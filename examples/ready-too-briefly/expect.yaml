description: The pod is ready, but not yet for the Deployment's minReadySeconds.
whyOnly: true
phase: Running
conditions:
  Ready: "True"
failedToStartup:
  never: true
why: StillStarting
says: [minReadySeconds]
