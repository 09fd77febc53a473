apiVersion: storage.k8s.io/v1
kind: CSIDriver
metadata:
  name: claims-only.podstartup.test
spec:
  attachRequired: false
  volumeLifecycleModes: [Persistent]
---
apiVersion: v1
kind: Pod
metadata:
  name: csi-mode-unsupported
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
      csi: {driver: claims-only.podstartup.test}
