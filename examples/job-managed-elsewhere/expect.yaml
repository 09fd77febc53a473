description: The controller in the Job's managedBy is not running.
since: "1.32"
whyOnly: true
noPod: true
failedToStartup:
  never: true
why: AwaitingComponent
says: [example.com/dispatcher]
