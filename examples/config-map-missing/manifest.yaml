apiVersion: v1
kind: Pod
metadata:
  name: config-map-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: MODE
          valueFrom:
            configMapKeyRef: {name: settings, key: mode}
