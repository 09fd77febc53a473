# Each claim's volume is on another node.
apiVersion: v1
kind: PersistentVolume
metadata: {name: NAMESPACE-here}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  storageClassName: NAMESPACE
  local: {path: /srv}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: In, values: [NODE_NAME]}]}]}}
---
apiVersion: v1
kind: PersistentVolume
metadata: {name: NAMESPACE-there}
spec:
  accessModes: [ReadWriteOnce]
  capacity: {storage: 1Mi}
  storageClassName: NAMESPACE
  local: {path: /srv}
  nodeAffinity: {required: {nodeSelectorTerms: [{matchExpressions: [{key: kubernetes.io/hostname, operator: NotIn, values: [NODE_NAME]}]}]}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: here}
spec: {accessModes: [ReadWriteOnce], storageClassName: NAMESPACE, volumeName: NAMESPACE-here, resources: {requests: {storage: 1Mi}}}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: there}
spec: {accessModes: [ReadWriteOnce], storageClassName: NAMESPACE, volumeName: NAMESPACE-there, resources: {requests: {storage: 1Mi}}}
---
apiVersion: v1
kind: Pod
metadata: {name: sample}
spec:
  volumes: [{name: here, persistentVolumeClaim: {claimName: here}}, {name: there, persistentVolumeClaim: {claimName: there}}]
  containers: [{name: main, image: "busybox:1.36", command: [sleep, "3600"]}]
