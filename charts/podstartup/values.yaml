# End nothing, and only record what would be done. The controller then has no permission to end a pod or a Job.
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
  # If this is set, as sha256:..., it decides which image runs, whatever the tag says.
  digest: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []

# One leads, and the others stand by.
replicas: 1

# Keeps a drain from evicting all replicas at once. With one replica it allows every eviction, so it never blocks a drain.
podDisruptionBudget:
  enabled: false
  maxUnavailable: 1

podLabels: {}
podAnnotations: {}

# text or json
logFormat: text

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

# A ConfigMap with the dashboard, which Grafana's sidecar finds by its label grafana_dashboard.
# The labels and annotations are added to it, and may replace that label.
grafanaDashboard:
  enabled: false
  labels: {}
  annotations: {}
