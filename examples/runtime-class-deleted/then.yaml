- {resource: runtimeclasses.v1.node.k8s.io, name: retired, delete: true}
- resource: pods
  name: runtime-class-deleted
  patch: {spec: {schedulingGates: null}}
