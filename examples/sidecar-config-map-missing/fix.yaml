apiVersion: v1
kind: ConfigMap
metadata:
  name: mesh
data:
  mode: strict
