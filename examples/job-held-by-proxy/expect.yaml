description: A Job's work is done, and a proxy beside it never exits.
whyOnly: true
phase: Running
conditions:
  Ready: "False"
terminated: Completed
running: [proxy]
failedToStartup:
  never: true
why: HeldByContainer
says: [proxy]
