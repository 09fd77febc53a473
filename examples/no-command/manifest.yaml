apiVersion: v1
kind: Pod
metadata:
  name: no-command
spec:
  containers:
    - name: main
      image: podstartup.test/no-command:1
