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
  name: csi-block-secret-missing
spec:
  volumeMode: Block
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  csi:
    driver: files.podstartup.test
    volumeHandle: csi-block-secret-missing
    nodeStageSecretRef: {namespace: kube-public, name: array-login}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: csi-block-secret-missing
spec:
  volumeMode: Block
  volumeName: csi-block-secret-missing
  storageClassName: ""
  accessModes: [ReadWriteOnce]
  resources:
    requests: {storage: 1Mi}
---
apiVersion: v1
kind: Pod
metadata:
  name: csi-block-secret-missing
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeDevices:
        - {name: data, devicePath: /dev/data}
  volumes:
    - name: data
      persistentVolumeClaim: {claimName: csi-block-secret-missing}
