apiVersion: v1
kind: Pod
metadata:
  name: run-as-non-root
spec:
  containers:
    - name: main
      image: podstartup.test/non-root:1
      command: [sleep, "3600"]
      securityContext: {runAsNonRoot: true}
