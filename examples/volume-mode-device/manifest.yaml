apiVersion: v1
kind: PersistentVolume
metadata:
  name: volume-mode-device
spec:
  volumeMode: Filesystem
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  local: {path: /mnt}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: kubernetes.io/os, operator: In, values: [linux]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: files
spec:
  volumeMode: Filesystem
  volumeName: volume-mode-device
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: volume-mode-device
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeDevices:
        - name: data
          devicePath: /dev/data
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: files}
