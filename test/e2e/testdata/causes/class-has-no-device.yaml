# The class exists, and its driver publishes no device. After kubernetes-sigs/dra-driver-nvidia-gpu#46.
apiVersion: resource.k8s.io/v1
kind: DeviceClass
metadata: {name: NAMESPACE-gpu}
spec: {selectors: [{cel: {expression: 'device.driver == "gpu.example.test"'}}]}
---
apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata: {name: one}
spec: {spec: {devices: {requests: [{name: card, exactly: {deviceClassName: NAMESPACE-gpu}}]}}}
---
apiVersion: v1
kind: Pod
metadata: {name: sample}
spec:
  resourceClaims: [{name: card, resourceClaimTemplateName: one}]
  containers:
    - {name: main, image: "busybox:1.36", command: [sleep, "3600"], resources: {claims: [{name: card}]}}
