apiVersion: v1
kind: PersistentVolume
metadata:
  name: claim-name-taken
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  hostPath: {path: /tmp}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: claim-name-taken-data
spec:
  volumeName: claim-name-taken
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: claim-name-taken
spec:
  nodeName: podstartup-control-plane
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - name: data
          mountPath: /mnt/data
  volumes:
    - name: data
      ephemeral:
        volumeClaimTemplate:
          spec:
            accessModes: [ReadWriteOnce]
            resources:
              requests: {storage: 1Mi}
