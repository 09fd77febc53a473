apiVersion: v1
kind: ConfigMap
metadata:
  name: site
data:
  title: home
