description: The first replica answers its readiness probe with 404, so the second is never made.
whyOnly: true
phase: Running
conditions:
  Ready: "False"
events: [Unhealthy]
failedToStartup:
  never: true
why: ReadinessProbeFailing
says: [readiness probe, /ready, "404"]
