apiVersion: v1
kind: Pod
metadata:
  name: out-of-memory
spec:
  containers:
    - name: main
      image: busybox:1.36
      # The shell outlives dd, because a busy containerd misses the OOM kill of a container that ends at once.
      command: [sh, -c, "sleep 1; dd if=/dev/zero of=/dev/null bs=256M; sleep 4; exit 137"]
      resources:
        limits: {memory: 32Mi}
