apiVersion: resource.k8s.io/v1
kind: ResourceClaim
metadata:
  name: classless
spec:
  devices:
    requests:
      - name: gpu
        exactly: {deviceClassName: gpu.example.com}
---
apiVersion: v1
kind: Pod
metadata:
  name: device-class-missing
spec:
  resourceClaims:
    - {name: gpu, resourceClaimName: classless}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
      resources:
        claims:
          - name: gpu
