package infer

import (
	"regexp"
	"strings"

	v1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/types"

	"github.com/podstartup/podstartup/pkg/api"
)

// Refusal is the API server's answer to a controller that wanted to create something.
type Refusal struct {
	// Absent has the reason, which is empty if the refusal may pass, and the object if one is missing.
	Absent
	// Webhook is the one that could not be called.
	Webhook string
	// Service is the one that the API server has called for that webhook. It is empty for a webhook outside the cluster.
	Service types.NamespacedName
	// ByPolicy means that a webhook or an admission policy has denied it, which may answer otherwise next time.
	ByPolicy bool
	// Untrusted means that the API server does not accept the webhook's certificate.
	Untrusted bool
	// Detail is the API server's own text.
	Detail string
}

var (
	// What controllers put before the API server's error, and the generated name in it.
	creationPrefix = regexp.MustCompile(`^(Error creating( job)?: |(?i:create) (Pod|Claim) .*? failed error: |Failed to create new replica set "[^"]*": |ephemeral volume \S+ create PVC \S+ |create ResourceClaim \S* )?(\S+ "[^"]*" is (?:forbidden|invalid): )?`)
	passingRefusal = regexp.MustCompile(`status unknown for quota|being terminated|not yet ready to handle request|error looking up service account|at this time because`)
	passingDenial  = regexp.MustCompile(`(?i)transient|temporar|try again|\bretry|\bnot yet\b|\byet\b\W*$|is not ready`)
	policyRefusal  = regexp.MustCompile(`" is (forbidden|invalid): |denied the request|denied request`)
	denial         = regexp.MustCompile(`denied (?:the )?request`)
	quotaRefusal   = regexp.MustCompile(`exceeded quota: |insufficient quota|failed quota: `)
	limitRefusal   = regexp.MustCompile(`(?:minimum|maximum) \S+ usage per \w+ is |max limit to request ratio per `)
	failedWebhook  = regexp.MustCompile(`(?s)failed calling (?:admission )?webhook "([^"]+)": (.*)`)
	calledService  = regexp.MustCompile(`https://([^./\s]+)\.([^./\s]+)\.svc\b`)
	absentService  = regexp.MustCompile(`service "([^"]+)" not found`)

	// absentAtAdmission are the objects that the API server looks up before it accepts a pod.
	absentAtAdmission = []absence{
		{regexp.MustCompile(`serviceaccount "([^"]+)" not found`), api.ReasonServiceAccountNotFound, "ServiceAccount"},
		{regexp.MustCompile(`no PriorityClass with name (\S+) was found`), api.ReasonPriorityClassNotFound, "PriorityClass"},
		{regexp.MustCompile(`RuntimeClass "([^"]+)" not found`), api.ReasonRuntimeClassNotFound, "RuntimeClass"},
	}
)

// Refused reads a controller's event or condition about something that it could not create.
func Refused(text string) (r Refusal) {
	if m := failedWebhook.FindStringSubmatch(text); m != nil {
		r = Refusal{Absent: Absent{Reason: api.ReasonWebhookUnavailable}, Webhook: m[1], Detail: RootCause(m[2]), Untrusted: strings.Contains(m[2], "x509: ")}
		if service, ok := group(absentService, m[2]); ok {
			r.Absent = Absent{api.ReasonWebhookServiceNotFound, "Service", service}
		}
		if service := calledService.FindStringSubmatch(m[2]); service != nil {
			r.Service = types.NamespacedName{Name: service[1], Namespace: service[2]}
		}
		return r
	}
	r.Detail = creationPrefix.ReplaceAllString(text, "")
	// What follows a denial is in its author's words, which may be those of the API server's own checks.
	builtIn := text
	if at := denial.FindStringIndex(text); at != nil {
		if builtIn, r.ByPolicy = text[:at[0]], true; passingDenial.MatchString(text[at[1]:]) {
			return r
		}
	}
	switch absent, isAbsent := firstAbsent(absentAtAdmission, builtIn); {
	case isAbsent:
		r.Absent = absent
	case quotaRefusal.MatchString(builtIn):
		r.Reason = api.ReasonQuotaExceeded
	case limitRefusal.MatchString(builtIn):
		r.Reason, r.Detail = api.ReasonLimitRangeViolated, strings.Join(strings.Fields(r.Detail), " ")
	case policyRefusal.MatchString(text) && !passingRefusal.MatchString(text) && !MayPass(text):
		r.Reason = api.ReasonPodSpecRefused
	}
	return r
}

var (
	externalProvisioner = regexp.MustCompile(`external provisioner ['"]([^'"]+)`)
	absentTemplate      = regexp.MustCompile(`resource claim template "([^"]+)": .* not found`)
	usedByPods          = regexp.MustCompile(`already used by pod\(s\) ([^\s,]+(?:, [^\s,]+)*)`)
	namedPod            = regexp.MustCompile(`^(?i:create) Pod (\S+) in StatefulSet|^(?:Created|Deleted) pod: (\S+)$`)
	// By the CSI specification, a caller that gets one of these codes has to change its request.
	refusedProvisioning = regexp.MustCompile(`code = (?:InvalidArgument|OutOfRange|Unimplemented)|no (?:provisionable )?volume plugin matched|` +
		`(?i)selector is not supported|does not support block|only supports? .*access mode|invalid AccessModes`)
)

// AbsentStorageClass returns the one that a claim's event misses.
func AbsentStorageClass(text string) (string, bool) { return group(absentStorageClass, text) }

// AwaitedProvisioner returns the one that a claim's event waits for.
func AwaitedProvisioner(text string) (string, bool) { return group(externalProvisioner, text) }

// AbsentClaimTemplate returns the ResourceClaimTemplate that a pod's event misses.
func AbsentClaimTemplate(text string) (string, bool) { return group(absentTemplate, text) }

// HasNoStorageClass reports the event of a claim that only a volume made by hand could serve.
func HasNoStorageClass(text string) bool { return strings.Contains(text, "no storage class is set") }

// IsVolumeTaken reports the event of a claim that names the volume of another.
func IsVolumeTaken(text string) bool {
	return strings.Contains(text, "already bound to a different claim")
}

// IsProvisioningRefused reports a provisioner's error that it would give every time.
func IsProvisioningRefused(text string) bool {
	return refusedProvisioning.MatchString(text) && !MayPass(text)
}

// AwaitsDetach reads the event of a volume that another node has. It names the pods there only if they are in the same namespace.
func AwaitsDetach(text string) (pods []string, _ bool) {
	if names, ok := group(usedByPods, text); ok {
		return strings.Split(names, ", "), true
	}
	return nil, strings.Contains(text, "already exclusively attached") || strings.Contains(text, "Volume is already used by")
}

// NamedPod returns the pod that an owner's event says was made or deleted.
func NamedPod(text string) (string, bool) { return group(namedPod, text) }

// ClaimError returns the error in a FailedResourceClaimCreation event, if that is about this claim of the pod.
func ClaimError(text, claim string) (string, bool) {
	return strings.CutPrefix(text, "PodResourceClaim "+claim+": ")
}

// Quota is a ResourceQuota's refusal. The lists have only the resources that it lacked.
type Quota struct {
	Name                     string
	Requested, Used, Limited v1.ResourceList
}

// FitsAlone reports whether the request would fit if nothing else used the quota.
func (q Quota) FitsAlone() bool {
	for name, requested := range q.Requested {
		if limit, limited := q.Limited[name]; limited && limit.Cmp(requested) < 0 {
			return false
		}
	}
	return true
}

var (
	exceededQuota = regexp.MustCompile(`exceeded quota: (\S+), requested: (\S+), used: (\S+), limited: ([^\s;]+)`)
	plainAmount   = regexp.MustCompile(`^-?[\d.]{1,30}(?:[a-zA-Z]{0,2}|[eE][-+]?\d{1,2})$`)
)

// ExceededQuota reads such a refusal.
func ExceededQuota(text string) (Quota, bool) {
	m := exceededQuota.FindStringSubmatch(text)
	if m == nil {
		return Quota{}, false
	}
	ok := true
	amounts := func(list string) v1.ResourceList {
		all := v1.ResourceList{}
		for pair := range strings.SplitSeq(list, ",") {
			name, amount, _ := strings.Cut(pair, "=")
			quantity, valid := Amount(amount)
			all[v1.ResourceName(name)], ok = quantity, ok && valid
		}
		return all
	}
	q := Quota{m[1], amounts(m[2]), amounts(m[3]), amounts(m[4])}
	return q, ok
}

// Amount reads a quantity that comes from outside. It refuses one such as 1e999999999, which would take for ever to compare.
func Amount(text string) (resource.Quantity, bool) {
	if !plainAmount.MatchString(text) {
		return resource.Quantity{}, false
	}
	quantity, err := resource.ParseQuantity(text)
	return quantity, err == nil
}
