description: Nothing sets the condition of a readiness gate.
whyOnly: true
phase: Running
conditions:
  ContainersReady: "True"
  Ready: "False"
failedToStartup:
  never: true
why: ReadinessGatePending
says: [example.com/in-balancer]
