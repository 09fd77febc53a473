package diagnose

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	authorizationv1 "k8s.io/api/authorization/v1"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/podstartup/podstartup/pkg/api"
)

// StepType says how to follow a step.
type StepType string

// The types of step.
const (
	// RunCommand has a command that shows more, or fixes the cause.
	RunCommand StepType = "RunCommand"
	// ViewLogs has a command for logs. It is given only where the cause is in
	// the program's own output.
	ViewLogs StepType = "ViewLogs"
	// ReadDocs has the URL of a page that says more.
	ReadDocs StepType = "ReadDocs"
)

// Step is something that the user can do next.
type Step struct {
	Type StepType `json:"type"`
	// Command holds nothing that any shell would interpret.
	Command string `json:"command,omitempty"`
	URL     string `json:"url,omitempty"`
	// Access is what the command must be allowed to do.
	Access authorizationv1.ResourceAttributes `json:"-"`
}

const (
	docsURL    = "https://github.com/podstartup/podstartup/blob/main/docs/"
	reasonsURL = docsURL + "reasons.md"
)

// Shells disagree on quoting, so a command that would need any is not offered.
// The names of pods, namespaces and containers never do, unless a file was edited.
var plainWord = regexp.MustCompile(`^(--[a-z]+=)?[A-Za-z0-9][A-Za-z0-9./:_-]*$|^--[a-z]+$`)

// inspection is a command that lists objects of one type.
type inspection struct {
	verb, group, resource, flag string
	clusterWide                 bool
}

var (
	describeClaims    = inspection{verb: "describe", resource: "persistentvolumeclaims"}
	describeQuotas    = inspection{verb: "describe", resource: "resourcequotas"}
	describeWorkloads = inspection{verb: "describe", group: queuedKind.Group, resource: "workloads"}
	listSecrets       = inspection{verb: "get", resource: "secrets"}
	listNodes         = inspection{verb: "get", resource: "nodes", clusterWide: true}
	listPodLabels     = inspection{verb: "get", resource: "pods", flag: "--show-labels"}
	listDeviceClaims  = inspection{verb: "get", group: deviceClaimKind.Group, resource: "resourceclaims"}
	listDeviceSlices  = inspection{verb: "get", group: deviceClaimKind.Group, resource: "resourceslices", clusterWide: true}
	listWebhooks      = inspection{verb: "get", group: "admissionregistration.k8s.io", resource: "mutatingwebhookconfigurations,validatingwebhookconfigurations", clusterWide: true}
)

// inspections has the reasons whose cause lies in other objects than the pod or its owner.
var inspections = map[api.Reason]inspection{
	api.ReasonCertificateRefused:     {verb: "describe", group: "certificates.k8s.io", resource: "podcertificaterequests"},
	api.ReasonClaimNotFound:          {verb: "get", resource: "persistentvolumeclaims"},
	api.ReasonClaimTemplateNotFound:  {verb: "get", group: deviceClaimKind.Group, resource: "resourceclaimtemplates"},
	api.ReasonClaimUnbound:           describeClaims,
	api.ReasonClaimUnbindable:        describeClaims,
	api.ReasonAwaitingQuota:          describeQuotas,
	api.ReasonClaimUnusable:          describeClaims,
	api.ReasonConfigMapNotFound:      {verb: "get", resource: "configmaps"},
	api.ReasonDeviceClassNotFound:    {verb: "get", group: deviceClaimKind.Group, resource: "deviceclasses", clusterWide: true},
	api.ReasonLimitRangeViolated:     {verb: "describe", resource: "limitranges"},
	api.ReasonNodeNotFound:           listNodes,
	api.ReasonNodeUnavailable:        listNodes,
	api.ReasonPriorityClassNotFound:  {verb: "get", group: "scheduling.k8s.io", resource: "priorityclasses", clusterWide: true},
	api.ReasonPullSecretNotFound:     listSecrets,
	api.ReasonQuotaExceeded:          describeQuotas,
	api.ReasonRequestTooLarge:        {verb: "describe", resource: "nodes", clusterWide: true},
	api.ReasonRuntimeClassNotFound:   {verb: "get", group: "node.k8s.io", resource: "runtimeclasses", clusterWide: true},
	api.ReasonSecretNotFound:         listSecrets,
	api.ReasonServiceAccountNotFound: {verb: "get", resource: "serviceaccounts"},
	api.ReasonStorageClassNotFound:   {verb: "get", group: "storage.k8s.io", resource: "storageclasses", clusterWide: true},
	api.ReasonWebhookServiceNotFound: listWebhooks,
	api.ReasonWebhookUnavailable:     listWebhooks,
}

// commands collects the steps that run kubectl.
type commands []Step

// add takes the command's own words as they are, and checks those that come from objects.
func (c *commands) add(kind StepType, access authorizationv1.ResourceAttributes, own string, args ...string) {
	if access.Namespace != "" {
		args = append(args, "--namespace="+access.Namespace)
	}
	if !slices.ContainsFunc(args, func(arg string) bool { return !plainWord.MatchString(arg) }) {
		*c = append(*c, Step{Type: kind, Command: strings.Join(append([]string{"kubectl", own}, args...), " "), Access: access})
	}
}

func (c *commands) inspect(i inspection, namespace string) {
	first, _, _ := strings.Cut(i.resource, ",")
	access := authorizationv1.ResourceAttributes{Verb: "list", Group: i.group, Resource: first}
	if !i.clusterWide {
		access.Namespace = namespace
	}
	c.add(RunCommand, access, strings.TrimSpace(i.verb+" "+i.resource+" "+i.flag))
}

// on adds a command about one object. verb is the API's.
func (c *commands) on(object Ref, command, verb string) {
	c.add(RunCommand, accessTo(object, verb), command, object.String())
}

func accessTo(object Ref, verb string) authorizationv1.ResourceAttributes {
	resource, _ := meta.UnsafeGuessKindToResource(object.GroupKind().WithVersion(""))
	return authorizationv1.ResourceAttributes{Verb: verb, Group: object.Group, Resource: resource.Resource, Namespace: object.Namespace, Name: object.Name}
}

func (f *finding) steps() []Step {
	var c commands
	// A driver's Secret may be in another.
	namespace := cmp.Or(f.needs.Namespace, f.Source.Namespace)
	switch inspect := cmp.Or(f.inspects, inspections[f.Reason]); {
	case f.stuck.Name != "":
		c.on(f.stuck, "delete", "delete")
	case f.logs != "":
		access, args := accessTo(f.Source, "get"), []string{f.Source.String(), "--container=" + f.logs}
		if access.Subresource = "log"; f.restarted {
			args = append(args, "--previous")
		}
		c.add(ViewLogs, access, "logs", args...)
	case f.describes:
		c.on(f.Source, "describe", "get")
	case (f.Reason == api.ReasonClaimNotFound || f.Reason == api.ReasonClaimUnusable) && f.deviceClaim:
		c.inspect(listDeviceClaims, namespace)
	case inspect != inspection{}:
		c.inspect(inspect, namespace)
	case f.needs.Name != "":
		c.on(f.needs, "describe", "get")
	case f.Reason == api.ReasonSuspended && f.Source.GroupKind() == deploymentKind:
		c.on(f.Source, "rollout resume", "patch")
	case f.Reason == api.ReasonSuspended:
		c.on(f.Source, "edit", "patch")
	case f.Reason == api.ReasonInvalidSubPath:
		// describe would show the event that holds the variable's value.
	case f.Reason != api.ReasonStillStarting && f.Reason != api.ReasonStillRunning:
		c.on(f.Source, "describe", "get")
	}
	if f.inEvents && f.logs != "" {
		c.add(RunCommand, authorizationv1.ResourceAttributes{Verb: "list", Resource: "events", Namespace: f.Source.Namespace}, "events", "--for="+f.Source.String())
	}
	if _, documented := api.Lookup(f.Reason); documented {
		c = append(c, Step{Type: ReadDocs, URL: reasonsURL + "#" + strings.ToLower(string(f.Reason))})
	}
	return c
}
