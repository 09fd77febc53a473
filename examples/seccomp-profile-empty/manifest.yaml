apiVersion: v1
kind: Pod
metadata:
  name: seccomp-profile-empty
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      securityContext:
        seccompProfile: {type: Localhost, localhostProfile: ""}
