# Log what would be done. The controller then has no right to end a pod or a Job.
dryRun: true

# The policy, as {rules: [...]} or as the text of a policy file: --set-file policy=policy.yaml
# A dry run with none uses config/diagnosis/policy.yaml. To act, it needs one of your own.
# The controller gets only the permissions that its rules need.
policy: {}

# If any are listed, the controller watches only these, and has no right to change anything elsewhere. They must exist.
namespaces: []

# More of the controller's flags, such as --blocked-grace=10m.
extraArgs: []

image:
  repository: podstartup-controller
  tag: dev
  pullPolicy: IfNotPresent
imagePullSecrets: []

# One leads, and the others stand by.
replicas: 1

# These are laid over those in config/controller/deployment.yaml.
resources: {}

nodeSelector: {}
tolerations: []
affinity: {}
topologySpreadConstraints: []
priorityClassName: ""

# Both need the Prometheus Operator. The labels are for its selectors.
serviceMonitor:
  enabled: false
  labels: {}
prometheusRule:
  enabled: false
  labels: {}
