apiVersion: v1
kind: Pod
metadata:
  name: fqdn-too-long
spec:
  hostname: scheduler-replica-0
  subdomain: a-long-headless-service-name
  setHostnameAsFQDN: true
  containers:
    - name: main
      image: busybox:1.36
      command: [sleep, "3600"]
