apiVersion: v1
kind: Pod
metadata:
  name: flex-driver-missing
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
      flexVolume: {driver: example.com/cifs}
