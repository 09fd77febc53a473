apiVersion: v1
kind: Pod
metadata:
  name: volume-not-mounted
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
  volumes:
    - name: unused
      secret: {secretName: absent}
