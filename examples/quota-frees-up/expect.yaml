description: A Job's pod is over quota only until an earlier pod ends.
whyOnly: true
phase: Running
conditions:
  Ready: "True"
events: [FailedCreate]
failedToStartup:
  never: true
why: AwaitingQuota
says: [one-at-a-time]
