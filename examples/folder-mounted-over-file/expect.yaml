description: A volume is mounted, with no subPath, where the image has a file.
whyOnly: true
phase: Running
terminated: StartError
conditions:
  Ready: "False"
events: [Failed]
failedToStartup:
  never: true
why: ContainerCannotRun
says: [/bin/busybox, not a directory]
