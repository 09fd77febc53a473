apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: files.podstartup.test
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent, Ephemeral]
---
apiVersion: v1
kind: Pod
metadata:
  name: csi-driver-slow
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
  volumes:
    - name: data
      csi:
        driver: files.podstartup.test
        volumeAttributes:
          times: "3"
          refusal: 'fetching NodePublishSecretRef ns/x failed: secrets "x" not found'
