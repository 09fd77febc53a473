apiVersion: v1
kind: Pod
metadata:
  name: file-in-own-directory
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      volumeMounts:
        - {name: file, mountPath: /mnt/file}
        - {name: directory, mountPath: /mnt/directory}
  volumes:
    - name: file
      hostPath: {path: /tmp/file-in-own-directory/log.txt, type: FileOrCreate}
    - name: directory
      hostPath: {path: /tmp/file-in-own-directory, type: DirectoryOrCreate}
