apiVersion: v1
kind: Pod
metadata:
  name: out-of-memory
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sh, -c, "sleep 2; exec dd if=/dev/zero of=/dev/null bs=256M"]
      resources:
        limits: {memory: 32Mi}
