package diagnose

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
)

// StepType says how to follow a step.
type StepType string

// The types of step.
const (
	// RunCommand has a command that shows more, or mends the cause.
	RunCommand StepType = "RunCommand"
	// ViewLogs has a command for logs. It is given only where the cause is in
	// the program's own output.
	ViewLogs StepType = "ViewLogs"
	// ReadDocs has the URL of the reason's entry in the reference.
	ReadDocs StepType = "ReadDocs"
)

// Step is something that the user can do next.
type Step struct {
	Type StepType `json:"type"`
	// Command holds nothing that any shell would interpret.
	Command string `json:"command,omitempty"`
	URL     string `json:"url,omitempty"`
}

const reasonsURL = "https://github.com/podstartup/podstartup/blob/main/docs/reasons.md"

// Shells disagree on quoting, so a command that would need any is not offered.
// The names of pods, namespaces and containers never do, unless a file was edited.
var plainWord = regexp.MustCompile(`^(--[a-z]+=)?[A-Za-z0-9][A-Za-z0-9./:_-]*$|^--[a-z]+$`)

// inspections has the reasons whose cause lies in other objects than the pod or its owner.
var inspections = map[api.Reason]string{
	api.ReasonCertificateRefused:     "describe podcertificaterequests",
	api.ReasonClaimNotFound:          "get persistentvolumeclaims",
	api.ReasonClaimTemplateNotFound:  "get resourceclaimtemplates",
	api.ReasonClaimUnbound:           "describe persistentvolumeclaims",
	api.ReasonClaimUnbindable:        "describe persistentvolumeclaims",
	api.ReasonAwaitingQuota:          "describe resourcequotas",
	api.ReasonClaimUnusable:          "describe persistentvolumeclaims",
	api.ReasonConfigMapNotFound:      "get configmaps",
	api.ReasonDeviceClassNotFound:    "get deviceclasses",
	api.ReasonLimitRangeViolated:     "describe limitranges",
	api.ReasonNodeNotFound:           "get nodes",
	api.ReasonNodeUnavailable:        "get nodes",
	api.ReasonPriorityClassNotFound:  "get priorityclasses",
	api.ReasonPullSecretNotFound:     "get secrets",
	api.ReasonQuotaExceeded:          "describe resourcequotas",
	api.ReasonRequestTooLarge:        "describe nodes",
	api.ReasonRuntimeClassNotFound:   "get runtimeclasses",
	api.ReasonSecretNotFound:         "get secrets",
	api.ReasonServiceAccountNotFound: "get serviceaccounts",
	api.ReasonStorageClassNotFound:   "get storageclasses",
	api.ReasonWebhookServiceNotFound: listWebhooks,
	api.ReasonWebhookUnavailable:     listWebhooks,
}

const listWebhooks = "get mutatingwebhookconfigurations,validatingwebhookconfigurations"

func (f *finding) steps() []Step {
	var steps []Step
	// A driver's Secret may be in another.
	namespace := cmp.Or(f.needs.Namespace, f.Source.Namespace)
	kubectl := func(kind StepType, args ...string) {
		if namespace != "" {
			args = append(args, "--namespace="+namespace)
		}
		for _, arg := range args {
			if !plainWord.MatchString(arg) && !strings.HasSuffix(listWebhooks, " "+arg) {
				return
			}
		}
		steps = append(steps, Step{Type: kind, Command: "kubectl " + strings.Join(args, " ")})
	}

	source := f.Source.String()
	switch inspect := inspections[f.Reason]; {
	case f.stuck.Name != "":
		namespace = f.stuck.Namespace
		kubectl(RunCommand, "delete", f.stuck.String())
	case f.logs != "" && f.restarted:
		kubectl(ViewLogs, "logs", source, "--container="+f.logs, "--previous")
	case f.logs != "":
		kubectl(ViewLogs, "logs", source, "--container="+f.logs)
	case (f.Reason == api.ReasonClaimNotFound || f.Reason == api.ReasonClaimUnusable) && f.deviceClaim:
		kubectl(RunCommand, "get", "resourceclaims")
	case inspect != "":
		kubectl(RunCommand, strings.Fields(inspect)...)
	case f.needs.Name != "":
		kubectl(RunCommand, "describe", f.needs.String())
	case f.Reason == api.ReasonSuspended && f.Source.GroupKind() == deploymentKind:
		kubectl(RunCommand, "rollout", "resume", source)
	case f.Reason == api.ReasonSuspended:
		kubectl(RunCommand, "edit", source)
	case f.Reason == api.ReasonInvalidSubPath:
		// describe would show the event that holds the variable's value.
	case f.Reason != api.ReasonStillStarting && f.Reason != api.ReasonStillRunning:
		kubectl(RunCommand, "describe", source)
	}
	if namespace = f.Source.Namespace; f.inEvents && f.logs != "" {
		kubectl(RunCommand, "events", "--for="+source)
	}
	if _, documented := api.Lookup(f.Reason); documented {
		steps = append(steps, Step{Type: ReadDocs, URL: reasonsURL + "#" + strings.ToLower(string(f.Reason))})
	}
	return steps
}
