apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: files.podstartup.test
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent, Ephemeral]
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: csi-stage-secret-missing
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  csi:
    driver: files.podstartup.test
    volumeHandle: csi-stage-secret-missing
    nodeStageSecretRef: {namespace: kube-public, name: array-login}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: csi-stage-secret-missing
spec:
  volumeName: csi-stage-secret-missing
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: csi-stage-secret-missing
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
      persistentVolumeClaim: {claimName: csi-stage-secret-missing}
