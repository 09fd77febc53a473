- resource: secrets
  name: short-lived
  delete: true
# Any change makes the kubelet refresh the pod's volumes, which it otherwise does about once a minute.
- resource: pods
  name: running-secret-deleted
  patch:
    metadata:
      annotations: {example: refresh}
