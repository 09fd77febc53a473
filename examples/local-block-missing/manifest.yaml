apiVersion: v1
kind: PersistentVolume
metadata:
  name: local-block-missing
spec:
  volumeMode: Block
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  local: {path: /dev/absent}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: kubernetes.io/os, operator: In, values: [linux]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: local-block-missing
spec:
  volumeMode: Block
  volumeName: local-block-missing
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: local-block-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeDevices:
        - {name: data, devicePath: /dev/data}
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: local-block-missing}
