apiVersion: v1
kind: Pod
metadata:
  name: selinux-level-invalid
spec:
  securityContext:
    seLinuxOptions: {level: secret}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
