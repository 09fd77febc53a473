package infer

import (
	"cmp"
	"regexp"
	"strings"

	"github.com/podstartup/podstartup/pkg/api"
	"github.com/podstartup/podstartup/pkg/kubelet/startup"
)

// These read the kubelet's events and messages for what is no cause of the condition.

var (
	volumeError = regexp.MustCompile(`(?s)for volume "([^"]+)" ?:? (.*)`)
	// Older kubelets do not list the volumes that they could not resolve.
	lookupErrors   = regexp.MustCompile(`(?s)^Unable to attach or mount volumes: unmounted volumes=\[([^\]]*)\], unattached volumes=\[[^\]]*\](?:, failed to process volumes=\[([^\]]*)\])?: (.*)`)
	absentKey      = regexp.MustCompile(`references non-existent (secret|config) key: (\S+)$`)
	absentInjected = regexp.MustCompile(`^configmaps? "([^"]+)" not found$`)
	passingFault   = regexp.MustCompile(`^failed to sync \w+ cache|^object \S+ not registered|^services have not yet been read`)
	unregistered   = regexp.MustCompile(`object "[^"]+"/"[^"]+" not registered`)
	subPathFailure = regexp.MustCompile(`^failed to (?:create subPath directory|prepare subPath) for volumeMount "([^"]+)"`)
	sandboxPrefix  = regexp.MustCompile(`^Failed (?:to )?(?:create pod sandbox|prepare dynamic resources): `)
	networkFailure = regexp.MustCompile(`(?is)failed to (?:setup network|create pod network|set up sandbox container).*?: (.*)`)
	shortfall      = regexp.MustCompile(`enough resource: (\S+), requested: (\d+), used: (\d+), capacity: (\d+)`)
)

// Uncombined returns an event's message without the note that the recorder adds when it merges events.
func Uncombined(message string) string {
	return strings.TrimPrefix(message, "(combined from similar events): ")
}

// StartError returns the error in a container's Failed event.
func StartError(text string) (string, bool) { return strings.CutPrefix(text, "Error: ") }

// SourceErrors splits the error of a projected volume, which lists those of its sources.
func SourceErrors(text string) []string {
	if !strings.HasPrefix(text, "[") {
		return []string{text}
	}
	return strings.Split(strings.Trim(text, "[]"), ", ")
}

// VolumeError returns the volume, or the PersistentVolume, that an event is about, and its error.
func VolumeError(text string) (volume, detail string, _ bool) {
	if m := volumeError.FindStringSubmatch(text); m != nil {
		return m[1], m[2], true
	}
	return "", "", false
}

// Lookup is the event of a pod with volumes that the kubelet could not even resolve.
type Lookup struct {
	Unmounted, Failed []string
	// Errors has one for each failed volume, joined by "; ". Not all name their volume.
	Errors string
}

// LookupErrors reads such an event.
func LookupErrors(text string) (Lookup, bool) {
	if m := lookupErrors.FindStringSubmatch(text); m != nil {
		return Lookup{strings.Fields(m[1]), strings.Fields(m[2]), m[3]}, true
	}
	return Lookup{}, false
}

// AbsentKey reads a volume's error, which names the key and not its object.
func AbsentKey(text string) (_ *startup.Cause, key string, _ bool) {
	switch m := absentKey.FindStringSubmatch(text); {
	case m == nil:
		return nil, "", false
	case m[1] == "secret":
		return startup.SecretKeyNotFound, m[2], true
	default:
		return startup.ConfigMapKeyNotFound, m[2], true
	}
}

// LateConfigMap returns one that is missing, and that the cluster makes by itself.
func LateConfigMap(text string) (string, bool) {
	name, _ := group(absentInjected, text)
	return name, api.IsInjectedConfigMap(name)
}

// PassingFault returns the part of a container's error that says that the kubelet is not ready yet, or "".
func PassingFault(text string) string { return passingFault.FindString(text) }

// IsUnregistered reports a read of a Secret or ConfigMap that the kubelet does not hold for the pod.
func IsUnregistered(text string) bool { return unregistered.MatchString(text) }

// FailedSubPath returns the volume whose subPath could not be mounted.
func FailedSubPath(text string) (string, bool) { return group(subPathFailure, text) }

// SandboxError returns the error in a sandbox's event.
func SandboxError(text string) string { return sandboxPrefix.ReplaceAllString(text, "") }

// NetworkError returns the network plugin's part of that.
func NetworkError(text string) (string, bool) { return group(networkFailure, text) }

// Shortfall is a resource that a node refused a pod for. The amounts are plain numbers, of millicores for CPU.
type Shortfall struct{ Resource, Requested, Used, Capacity string }

// Short reads such a refusal.
func Short(text string) (Shortfall, bool) {
	if m := shortfall.FindStringSubmatch(text); m != nil {
		return Shortfall{m[1], m[2], m[3], m[4]}, true
	}
	return Shortfall{}, false
}

// Probe is the result in an Unhealthy event. It has none of the program's own output.
type Probe struct {
	// Network is the error of a connection, if it is a known one.
	Network string
	// FromNode says that the runtime gave the text, and TimedOut that there was no answer.
	FromNode, TimedOut bool
	// Invalid says why the probe cannot be run at all.
	Invalid string
	// Status is an HTTP status.
	Status string
}

var (
	probeStatus  = regexp.MustCompile(`^HTTP probe failed with statuscode: (\d{3})`)
	probeNetwork = regexp.MustCompile(`connection (?:refused|reset by peer)|no route to host|network is unreachable|server gave HTTP response to HTTPS client|NOT_SERVING|EOF$`)
	probeTimeout = regexp.MustCompile(`^(command timed out|command ".*" timed out|timeout: )|context deadline exceeded|i/o timeout|Client\.Timeout`)
	probeInvalid = regexp.MustCompile(`exec: ".*": (?:stat .*: )?(executable file not found in \$PATH|no such file or directory|permission denied)|strconv\.Atoi: parsing|port \S+ not found`)
)

// ProbeResult reads such an event.
func ProbeResult(message string) Probe {
	head, text, _ := strings.Cut(message, ":")
	text = strings.TrimSpace(text)
	p := Probe{Network: probeNetwork.FindString(text), TimedOut: probeTimeout.MatchString(text), FromNode: strings.Contains(head, "errored") || strings.HasPrefix(text, "OCI runtime exec failed")}
	p.Status, _ = group(probeStatus, text)
	if why, ok := group(probeInvalid, text); ok && p.FromNode {
		p.Invalid = cmp.Or(why, "the container has no port of that name")
	}
	return p
}
