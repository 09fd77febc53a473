apiVersion: v1
kind: Pod
metadata:
  name: pull-secret-missing
spec:
  imagePullSecrets:
    - name: registry-login
  containers:
    - name: main
      image: registry.test/private/busybox:1.36
      command: [sleep, "3600"]
