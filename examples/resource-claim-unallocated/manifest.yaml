apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  name: one-gpu
spec:
  devices:
    requests:
      - {name: gpu, exactly: {deviceClassName: gpu.example.com}}
---
apiVersion: v1
kind: Pod
metadata:
  name: resource-claim-unallocated
spec:
  nodeName: podstartup-control-plane
  resourceClaims:
    - {name: gpu, resourceClaimName: one-gpu}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
