apiVersion: v1
kind: Pod
metadata:
  name: resource-claim-missing
spec:
  nodeName: podstartup-control-plane
  resourceClaims:
    - {name: gpu, resourceClaimName: absent-gpu}
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
