apiVersion: v1
items:
- apiVersion: apps/v1
  kind: Deployment
  metadata: {name: web, namespace: shop, uid: d1}
  spec: {replicas: 2}
  status: {replicas: 2, updatedReplicas: 2}
- apiVersion: v1
  kind: Pod
  metadata:
    labels: {app: web, pod-template-hash: 5d9}
    name: web-5d9-a
    namespace: shop
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-5d9, uid: r1}
  spec:
    containers:
    - {image: "web:2", name: main}
    nodeName: one
  status:
    conditions:
    - message: container "main" needs Secret "db", which does not exist
      reason: SecretNotFound
      status: "True"
      type: FailedToStartup
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata:
    labels: {app: web, pod-template-hash: 5d9}
    name: web-5d9-b
    namespace: shop
    ownerReferences:
    - {apiVersion: apps/v1, controller: true, kind: ReplicaSet, name: web-5d9, uid: r1}
  status:
    conditions:
    - message: '0/1 nodes are available: 1 Insufficient cpu.'
      status: "False"
      type: PodScheduled
    phase: Pending
- apiVersion: v1
  kind: Pod
  metadata: {name: new, namespace: shop}
  status: {phase: Pending}
- apiVersion: v1
  kind: Pod
  metadata: {name: done, namespace: tools}
  status: {phase: Succeeded}
kind: List
