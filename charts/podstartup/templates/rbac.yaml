{{- $home := .Release.Namespace }}
{{- $roles := dict }}
{{- range .Files.Get "config/controller/rbac.yaml" | splitList "\n---\n" }}
  {{- $object := fromYaml . }}
  {{- $_ := set $roles $object.kind $object.rules }}
{{- end }}

{{- /* The diagnosis's permissions are granted only if a rule needs them. */}}
{{- $policy := include "podstartup.policy" . | fromYaml }}
{{- if not $policy.rules }}{{ fail (printf "policy: %s" ($policy.Error | default "it has no rules")) }}{{ end }}
{{- $needs := dict }}
{{- range $policy.rules }}
  {{- if (.match | default dict).inferred }}{{ $_ := set $needs "reads" true }}{{ end }}
  {{- if eq (toString .action) "FailPod" }}{{ $_ := set $needs "patch" true }}{{ end }}
{{- end }}
{{- $rules := $roles.ClusterRole }}
{{- range .Files.Get "config/diagnosis/rbac-patch.yaml" | fromYamlArray }}
  {{- if get $needs (has "patch" .value.verbs | ternary "patch" "reads") }}{{ $rules = append $rules .value }}{{ end }}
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

{{- /* The chart makes the Lease, so that it goes with the release. The controller must not make it again. */}}
{{- $election := list }}
{{- range $roles.Role }}
  {{- if not (and (has "leases" .resources) (has "create" .verbs)) }}{{ $election = append $election . }}{{ end }}
{{- end }}
apiVersion: v1
kind: ServiceAccount
metadata: {{- include "podstartup.metadata" (dict "namespace" $home) | nindent 2 }}
---
apiVersion: coordination.k8s.io/v1
kind: Lease
metadata: {{- include "podstartup.metadata" (dict "namespace" $home) | nindent 2 }}
{{- include "podstartup.grant" (dict "name" "podstartup-leader-election" "namespace" $home "rules" $election "home" $home) }}
{{- range $namespace, $rules := $granted }}
{{- include "podstartup.grant" (dict "name" (include "podstartup.sharedName" $) "namespace" $namespace "rules" $rules "home" $home) }}
{{- end }}
