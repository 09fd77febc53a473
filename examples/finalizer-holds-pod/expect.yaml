description: The pod is deleted, and nothing removes its finalizer.
whyOnly: true
phase: Failed
conditions:
  Ready: "False"
events: [Killing]
failedToStartup:
  never: true
why: DeletionStuck
says: [example.com/audit]
