{{- $home := .Release.Namespace }}
{{- $roles := dict }}
{{- range .Files.Get "config/controller/rbac.yaml" | splitList "\n---\n" }}
  {{- $object := fromYaml . }}
  {{- $_ := set $roles $object.kind $object.rules }}
{{- end }}

{{- /* The diagnosis's permissions are granted only if a rule needs them. */}}
{{- $policy := include "podstartup.policy" . | fromYaml }}
{{- include "podstartup.checkPolicy" $policy }}
{{- $patches := dict }}
{{- range $policy.rules }}
  {{- if (.match | default dict).inferred }}{{ $_ := set $patches "config/policy/rbac-patch.yaml" true }}{{ end }}
  {{- if eq (toString .action) "FailPod" }}{{ $_ := set $patches "config/diagnosis/rbac-patch.yaml" true }}{{ end }}
{{- end }}
{{- $wanted := $roles.ClusterRole }}
{{- range $file, $_ := $patches }}
  {{- range $.Files.Get $file | fromYamlArray }}{{ $wanted = append $wanted .value }}{{ end }}
{{- end }}

{{- /* A dry run may end nothing. So an upgrade to one stops even an old pod that is still there. */}}
{{- $rules := list }}
{{- range $wanted }}
  {{- if and $.Values.dryRun (has (first .resources) (list "pods" "pods/status" "jobs/status")) }}
    {{- $_ := set . "verbs" (without .verbs "delete" "patch") }}
  {{- end }}
  {{- if .verbs }}{{ $rules = append $rules . }}{{ end }}
{{- end }}

{{- /* The rules by namespace, where "" is the whole cluster. */}}
{{- $granted := dict }}
{{- range $rule := $rules }}
  {{- $resource := first $rule.resources }}
  {{- $places := $.Values.namespaces }}
  {{- if or (not $places) (has $resource (list "nodes" "namespaces" "priorityclasses" "runtimeclasses")) }}
    {{- if and $places (eq $resource "namespaces") }}{{ $_ := set $rule "resourceNames" $places }}{{ end }}
    {{- $places = list "" }}
  {{- else if eq $resource "leases" }}
    {{- $places = list "kube-node-lease" }}
  {{- end }}
  {{- range $places }}{{ $_ := append (get $granted . | default list) $rule | set $granted . }}{{ end }}
{{- end }}

{{- /* The controller makes its own Lease, since Argo CD applies none. */}}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "podstartup.metadata" (dict "namespace" $home) | nindent 2 }}
{{- include "podstartup.grant" (dict "name" "podstartup-leader-election" "namespace" $home "rules" $roles.Role "home" $home) }}
{{- range $namespace, $rules := $granted }}
{{- include "podstartup.grant" (dict "name" (include "podstartup.sharedName" $) "namespace" $namespace "rules" $rules "home" $home) }}
{{- end }}
