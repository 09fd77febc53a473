apiVersion: v1
kind: Pod
metadata:
  name: secret-env-from-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      envFrom:
        - secretRef: {name: tokens}
