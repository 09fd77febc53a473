apiVersion: v1
kind: PersistentVolume
metadata:
  name: volume-node-affinity
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  local: {path: /tmp}
  nodeAffinity:
    required:
      nodeSelectorTerms:
        - matchExpressions:
            - {key: kubernetes.io/hostname, operator: In, values: [elsewhere]}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: volume-node-affinity
spec:
  volumeName: volume-node-affinity
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: volume-node-affinity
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
      persistentVolumeClaim: {claimName: volume-node-affinity}
