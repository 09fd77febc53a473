apiVersion: v1
kind: Pod
metadata:
  name: sidecar-no-command
spec:
  initContainers:
    - name: proxy
      image: podstartup.test/no-command:1
      restartPolicy: Always
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
