apiVersion: v1
kind: ConfigMap
metadata:
  name: present
data:
  a: b
---
apiVersion: v1
kind: Pod
metadata:
  name: optional-references
spec:
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      env:
        - name: ABSENT
          valueFrom:
            configMapKeyRef: {name: present, key: absent, optional: true}
      envFrom:
        - secretRef: {name: absent, optional: true}
      volumeMounts:
        - name: conf
          mountPath: /mnt/conf
  volumes:
    - name: conf
      configMap: {name: absent, optional: true}
