description: The pod outlasts its activeDeadlineSeconds.
whyOnly: true
phase: Failed
conditions:
  Ready: "False"
events: [DeadlineExceeded]
failedToStartup:
  never: true
why: DeadlineExceeded
says: [deadline]
