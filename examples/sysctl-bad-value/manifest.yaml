apiVersion: v1
kind: Pod
metadata:
  name: sysctl-bad-value
spec:
  securityContext:
    sysctls:
      - {name: net.ipv4.ip_local_port_range, value: 1024-65000}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
