apiVersion: v1
kind: Pod
metadata:
  name: seccomp-pod-profile-missing
spec:
  securityContext:
    seccompProfile: {type: Localhost, localhostProfile: absent.json}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
