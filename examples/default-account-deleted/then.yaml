- {resource: serviceaccounts, name: default, delete: true}
- resource: pods
  name: default-account-deleted
  patch: {spec: {schedulingGates: null}}
