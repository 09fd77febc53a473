- {resource: serviceaccounts, name: runner, delete: true}
- resource: pods
  name: service-account-deleted
  patch: {spec: {schedulingGates: null}}
