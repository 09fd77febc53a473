# A queue with room for one Job, and a Job in it that can never start.
apiVersion: kueue.x-k8s.io/v1beta2
kind: ResourceFlavor
metadata: {name: any}
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: ClusterQueue
metadata: {name: small}
spec:
  namespaceSelector: {}
  resourceGroups:
    - coveredResources: [cpu]
      flavors: [{name: any, resources: [{name: cpu, nominalQuota: 10m}]}]
---
apiVersion: kueue.x-k8s.io/v1beta2
kind: LocalQueue
metadata: {name: small}
spec: {clusterQueue: small}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: stuck
  labels: {kueue.x-k8s.io/queue-name: small}
spec:
  template:
    spec:
      restartPolicy: Never
      containers:
        - name: main
          image: busybox:${TAG}
          resources: {requests: {cpu: 10m}}
