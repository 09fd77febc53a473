apiVersion: v1
kind: Pod
metadata:
  name: volume-id-invalid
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
      awsElasticBlockStore: {volumeID: "aws://zone/not/an-id"}
