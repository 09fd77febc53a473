apiVersion: v1
kind: Pod
metadata:
  name: run-as-named-user
spec:
  securityContext: {runAsNonRoot: true}
  containers:
    - name: main
      image: podstartup.test/named-user:1
      command: [sleep, "3600"]
