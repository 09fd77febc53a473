apiVersion: v1
kind: Pod
metadata:
  name: image-placeholder
spec:
  containers:
    - name: main
      image: "busybox:{{ .Tag }}"
      command: [sleep, "3600"]
