package runtime

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	v1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/podstartup/podstartup/pkg/kubelet/startup"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks"
	"github.com/podstartup/podstartup/pkg/kubelet/startup/checks/phrase"
)

// These are of a container's image, variables and capabilities.
var (
	NoCommand = add(&startup.Cause{
		Reason: "NoCommandSpecified", Terminal: true, Steps: checks.AtCreate, Look: checks.InImage, MayBeProvided: checks.MayPullAnew,
		Sentence: "has no command, and image $image has none either",
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			return len(site.Container(pod).Command)+len(site.Container(pod).Args) == 0
		},
		Recognize: phrase.Of(ownImage, `no command specified$`),
	})
	// These two are not Terminal: a damaged copy of a sound image on the node gives the same errors.
	UserUnknown = add(&startup.Cause{
		Reason: "ImageUserNotFound", Steps: checks.AtCreate, Look: checks.InImage, MayBeProvided: checks.MayPullAnew,
		Sentence: "has no runAsUser, and image $image names a user or group that its own passwd or group file lacks",
		Applies: func(pod *startup.Pod, site startup.Site) bool {
			return checks.SecurityContext(pod, site).RunAsUser == nil
		},
		Recognize: phrase.Of(ownImage, `: no (?:users|groups) found$|etc/(?:passwd|group): `+phrase.Absent+`$|: invalid USER value `,
			`get exec user: unable to find (?:user|group) `),
	})
	UsersUnreadable = add(&startup.Cause{
		Reason: "ImageUserNotFound", Steps: checks.AtCreate, Look: checks.InImage, MayBeProvided: checks.MayPullAnew,
		Sentence:  "has image $image, whose passwd or group file the node's runtime cannot open",
		Recognize: phrase.Of(ownImage, `etc/(?:passwd|group): (?:path escapes from parent|is a directory|not a directory|too many levels of symbolic links)$`),
	})
	NotUTF8 = add(&startup.Cause{
		Reason: "InvalidEnvironment", Steps: checks.AtCreate, MayBeProvided: checks.MaySetVariables,
		Sentence:  "has a variable whose value is not UTF-8 text, where the runtime takes only that",
		Recognize: phrase.Of(phrase.Always, `grpc: error while marshaling: .*contains invalid UTF-8$`),
		Look: whileVariables(func(variables []v1.EnvVar) string {
			var binary []string
			for _, env := range variables {
				if !utf8.ValidString(env.Value) {
					binary = append(binary, env.Name)
				}
			}
			slices.Sort(binary)
			return strings.Join(binary, " ")
		}),
	})
	TooLarge = add(&startup.Cause{
		Reason: "InvalidEnvironment", Steps: checks.AtCreate, MayBeProvided: checks.MaySetVariables,
		Sentence:  "has variables and arguments that are too large to pass to the runtime",
		Recognize: phrase.Of(phrase.Always, `(?:grpc: received|trying to send) message larger than max \(\d+ vs\. \d+\)$`),
		Look: whileVariables(func(variables []v1.EnvVar) string {
			// The small ones come and go with the namespace's Services.
			const small = 256
			size := 0
			for _, env := range variables {
				size += max(len(env.Value)-small, 0)
			}
			return strconv.Itoa(size)
		}),
	})
	UnknownCapability = add(&startup.Cause{
		Reason: "InvalidSecurityContext", Terminal: true, Steps: checks.AtCreate, Look: checks.ByAttempt,
		Sentence: "adds the capability $value, which the node's runtime does not know",
		Applies:  func(pod *startup.Pod, site startup.Site) bool { return len(addedCapabilities(pod, site)) > 0 },
		Recognize: phrase.Of(func(m phrase.Match) (startup.Subject, bool) {
			for _, added := range addedCapabilities(m.Pod, m.Site) {
				if strings.TrimPrefix(strings.ToUpper(string(added)), "CAP_") == m.Group[1] {
					return startup.Subject{Value: string(added)}, true
				}
			}
			return startup.Subject{}, false
		}, `unknown capability "CAP_([^"]+)" to add$`),
	})
)

func ownImage(m phrase.Match) (startup.Subject, bool) {
	return startup.Subject{Image: m.Site.Container(m.Pod).Image}, true
}

func addedCapabilities(pod *startup.Pod, site startup.Site) []v1.Capability {
	return ptr.Deref(ptr.Deref(site.Container(pod).SecurityContext, v1.SecurityContext{}).Capabilities, v1.Capabilities{}).Add
}

// whileVariables is the look for a fault that depends on the container's variables alone, as version sums them up.
func whileVariables(version func([]v1.EnvVar) string) func(context.Context, *startup.View, startup.Suspect) (startup.Finding, error) {
	return checks.Attempt{Complete: true, Inputs: func(ctx context.Context, v *startup.View, s startup.Suspect) (startup.Finding, error) {
		variables, err := checks.Environment(ctx, v, s.Site)
		return startup.Finding{Version: version(variables)}, err
	}}.Look
}
