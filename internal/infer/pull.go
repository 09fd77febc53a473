package infer

import (
	"fmt"
	"net/netip"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/distribution/reference"

	"github.com/podstartup/podstartup/pkg/diagnose/evidence"
)

// These have the words of containerd, CRI-O and Docker.
var (
	// noAnswer is an error from before the registry was asked for the image, or from after it has said that it has it.
	noAnswer = regexp.MustCompile(`failed to do request|pinging container registry|failed to copy|(?:reading|writing|fetching) blob|too many requests`)

	imageAbsent = regexp.MustCompile(`manifest unknown|name unknown|(?:manifest for|repository) \S+ not found|reading manifest [^;]*(?:StatusCode: 404|404 \(?Not Found)`)
	// What else a runtime lacks, such as a layer in its own store, is "not found" too.
	referenceAbsent = regexp.MustCompile(`([^\s"]+)"?: not found\b`)
	platformAbsent  = regexp.MustCompile(`no match for platform|no image found in (?:manifest list|image index)|no matching manifest for|cannot be used on this platform|does not match the specified platform`)
	shortName       = regexp.MustCompile(`short.name .*(?:did not resolve|ambiguous)`)
	imageRefused    = regexp.MustCompile(`40[13] \(?(?:Unauthorized|Forbidden)|pull access denied|authorization failed|no basic auth credentials|` +
		`access to the resource is denied|invalid username/password|authentication required|(?:^|: |desc = )(?:unauthorized|denied)(?:$|[:;,\]])`)

	// mirrorErrors is CRI-O's list, which comes before the registry's own error.
	mirrorErrors = regexp.MustCompile(`(?s)\(Mirrors also failed: \[(.*?)\]\): `)
	// containerd adds ns= to what it asks of a mirror. Before version 1.7 it names only the host.
	containerdHost = regexp.MustCompile(`request to https?://([^/\s]+)/v2/\S*[?&]ns=|pulling from host (\S+) failed`)
	crioHosts      = regexp.MustCompile(`docker://([^/\s]+)/\S+ reading manifest \S+ in ([^/\s]+)/`)

	failedPull  = regexp.MustCompile(`(?s)^Failed to pull image "([^"]*)": (.*)`)
	pulledImage = regexp.MustCompile(`(?:Back-off pulling|pull and unpack) image "([^"]+)"`)
	bareBackOff = regexp.MustCompile(`^(Back-off pulling image "[^"]*")?$`)
	absentLogin = regexp.MustCompile(`image pull secrets \(([^,)]+)`)
)

// Pull reads the error of a pull of that image. The kubelet joins one error for each set of credentials that it has tried,
// so the answer that got furthest counts: an image that one login finds absent is not refused.
func Pull(text, image string) evidence.Answer {
	if FailingMirror(text, image) != "" {
		return evidence.NoAnswer
	}
	text = mirrorErrors.ReplaceAllString(text, "")
	isImage := func(m []string) bool {
		got, errGot := reference.ParseNormalizedNamed(m[1])
		want, errWant := reference.ParseNormalizedNamed(image)
		return errGot == nil && errWant == nil && path.Base(got.Name()) == path.Base(want.Name())
	}
	switch {
	case MayPass(text) || noAnswer.MatchString(text):
	case strings.Contains(text, "signature validation failed") || strings.Contains(text, "Source image rejected"):
		return evidence.Unsigned
	case platformAbsent.MatchString(text):
		return evidence.WrongPlatform
	case shortName.MatchString(text):
		return evidence.ShortName
	case imageAbsent.MatchString(text) || slices.ContainsFunc(referenceAbsent.FindAllStringSubmatch(text, -1), isImage):
		return evidence.Absent
	case imageRefused.MatchString(text):
		return evidence.Refused
	}
	return evidence.NoAnswer
}

// PullFault is an error that says nothing about the image's presence, and that the next pull would meet too.
type PullFault int

// The faults.
const (
	NoPullFault PullFault = iota
	// Untrusted means that the node does not accept the registry's certificate.
	Untrusted
	// PlainHTTP means that the registry does not speak TLS.
	PlainHTTP
	// UnknownHost means that DNS has answered that the registry's name does not exist.
	UnknownHost
	// Unusable means that what the registry sent is no image that the runtime can unpack.
	Unusable
	// Declined is an HTTP status that blames the request, as from a registry's policy on vulnerable images.
	Declined
)

var pullFaults = []struct {
	pattern *regexp.Regexp
	fault   PullFault
}{
	{regexp.MustCompile(`x509: [^;"]+|remote error: tls: (?:bad certificate|certificate required)`), Untrusted},
	{regexp.MustCompile(`server gave HTTP response to HTTPS client|first record does not look like a TLS handshake`), PlainHTTP},
	{regexp.MustCompile(`lookup \S+(?: on \S+)?: no such host`), UnknownHost},
	{regexp.MustCompile(`(?i)[^:]*(?:schema ?(?:version )?1\b|manifest\.v1\+prettyjws|(?:unsupported|unexpected|unknown|invalid) (?:\w+ )?media ?type|mismatched image rootfs|max depth exceeded)[^:;]*`), Unusable},
	{regexp.MustCompile(`\b(?:400 \(?Bad Request|402 \(?Payment Required|405 \(?Method Not Allowed|410 \(?Gone|412 \(?Precondition Failed)\)?[^;]*`), Declined},
}

// LastingPullFault returns such a fault, and the part of the error that tells of it.
func LastingPullFault(text string) (PullFault, string) {
	text = mirrorErrors.ReplaceAllString(text, "")
	for _, known := range pullFaults {
		if says := known.pattern.FindString(text); says != "" && !MayPass(text) {
			return known.fault, strings.TrimSpace(says)
		}
	}
	return NoPullFault, ""
}

// FailingMirror returns the host of a mirror that leaves the pull's outcome open, or "". Either its error
// stands in place of the registry's own, or it is down, and may be the only one that has the image.
func FailingMirror(text, image string) string {
	if list, ok := group(mirrorErrors, text); ok {
		for mirror := range strings.SplitSeq(list, "]\n[") {
			if !imageAbsent.MatchString(mirror) && !imageRefused.MatchString(mirror) {
				host, _, _ := strings.Cut(mirror, "/")
				return host
			}
		}
		return ""
	}
	var asked, answered string
	if m := crioHosts.FindStringSubmatch(text); m != nil {
		asked, answered = m[1], m[2]
	} else if named, err := reference.ParseNormalizedNamed(image); err == nil {
		asked = reference.Domain(named)
		answered, _ = group(containerdHost, text)
	}
	if answered == "" || speaksFor(answered, asked) {
		return ""
	}
	return answered
}

// speaksFor reports whether the host is the registry, or a proxy on the node itself, which only passes the registry's answers on.
func speaksFor(host, registry string) bool {
	hostname := func(host string) string { return (&url.URL{Host: host}).Hostname() }
	host, registry = hostname(host), hostname(registry)
	address, _ := netip.ParseAddr(host) // A name gives the zero address.
	return host == registry || host == "registry-1."+registry || host == "localhost" || address.IsLoopback()
}

// FailedPull returns the image and the error in a Failed event that is about a pull.
func FailedPull(text string) (image, detail string, _ bool) {
	if m := failedPull.FindStringSubmatch(text); m != nil {
		return m[1], m[2], true
	}
	return "", "", false
}

// FailedPullMessage is the message that [FailedPull] reads.
func FailedPullMessage(image, detail string) string {
	return fmt.Sprintf("Failed to pull image %q: %s", image, detail)
}

// PulledImage returns the image that a waiting message is about, if it names one.
func PulledImage(text string) (string, bool) { return group(pulledImage, text) }

// EndsAPull reports whether an event tells of the end of a pull, which may have taken any time.
func EndsAPull(message string) bool {
	message = Uncombined(message)
	return strings.HasPrefix(message, "Successfully pulled ") || strings.HasPrefix(message, "Failed to pull ")
}

// IsBareBackOff reports a waiting message that leaves the pull's error to an event, as older kubelets and restarted ones do.
func IsBareBackOff(text string) bool { return bareBackOff.MatchString(text) }

// AbsentPullSecret returns the first that the kubelet could not find.
func AbsentPullSecret(text string) (string, bool) { return group(absentLogin, text) }
