apiVersion: v1
kind: ConfigMap
metadata:
  name: seed-data
data:
  rows: none
