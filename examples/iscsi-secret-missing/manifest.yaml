apiVersion: v1
kind: Pod
metadata:
  name: iscsi-secret-missing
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
      iscsi:
        targetPortal: 127.0.0.1:3260
        iqn: iqn.2001-04.com.example:chap
        lun: 0
        chapAuthSession: true
        secretRef: {name: chap}
