package cause

import (
	"os"
	"path/filepath"
	"strconv"

	v1 "k8s.io/api/core/v1"

	"github.com/podstartup/podstartup/pkg/api"
)

type wording struct {
	reason api.Reason
	flaw   flaw
}

// sentences follow the fault's site.
var sentences = map[wording]string{
	{api.ReasonInvalidImageName, 0}: "has image $image, which is not a valid image name",
	// The same whether the image is absent or the pod may not use it, so as not to reveal other tenants' images.
	{api.ReasonImageNotPresent, 0}: "needs image $image, which is not available on the node, and its pull policy is Never",

	{api.ReasonSecretNotFound, 0}:       "needs Secret $object, which does not exist",
	{api.ReasonSecretKeyNotFound, 0}:    "needs key $key of Secret $object, which has no such key",
	{api.ReasonConfigMapNotFound, 0}:    "needs ConfigMap $object, which does not exist",
	{api.ReasonConfigMapKeyNotFound, 0}: "needs key $key of ConfigMap $object, which has no such key",

	{api.ReasonInvalidSecurityContext, 0}:                "has runAsNonRoot, but image $image runs as root",
	{api.ReasonInvalidSecurityContext, userIsZero}:       "has runAsNonRoot, but its runAsUser is 0, which is root",
	{api.ReasonInvalidSecurityContext, userIsName}:       "has runAsNonRoot, but image $image gives its user as the name $value, and only a number can be checked",
	{api.ReasonInvalidSecurityContext, userIsInvalid}:    "has runAsNonRoot, but image $image has the invalid user ID $value",
	{api.ReasonInvalidSecurityContext, groupWithoutUser}: "sets runAsGroup without runAsUser, which the node's runtime refuses",

	// What the expression gives is left out, since it may come from a Secret.
	{api.ReasonInvalidSubPath, 0}:            "mounts $subPath, which uses a variable that is undefined or empty",
	{api.ReasonInvalidSubPath, leavesVolume}: "mounts $subPath, which gives an absolute path or one that leaves the volume",

	{api.ReasonInvalidFieldReference, 0}: "reads the resources of container $name, which is not in this pod",

	{api.ReasonVolumeModeMismatch, 0}:            "uses claim $name, which holds a file system and so belongs under volumeMounts, not volumeDevices",
	{api.ReasonVolumeModeMismatch, blockAsMount}: "uses claim $name, which is a Block device and so belongs under volumeDevices, not volumeMounts",

	{api.ReasonHostPathUnavailable, 0}:               "needs the $noun $path, which does not exist on the node",
	{api.ReasonHostPathUnavailable, wrongType}:       "needs $path on the node to be a $noun, and it is not",
	{api.ReasonHostPathUnavailable, parentAbsent}:    "needs the directory $parent, which does not exist on the node",
	{api.ReasonHostPathUnavailable, parentWrongType}: "needs $parent on the node to be a directory, and it is not",

	{api.ReasonSeccompProfileNotFound, 0}: "needs seccomp profile $path, which does not exist on the node",
	{api.ReasonNoCommandSpecified, 0}:     "has no command, and image $image has none either",
	{api.ReasonRuntimeHandlerNotFound, 0}: "needs RuntimeClass $name, whose handler is not set up on the node",
}

// String returns a clause that starts with the fault's site.
func (f Fault) String() string {
	return f.Site.String() + " " + os.Expand(sentences[wording{f.Reason, f.flaw}], f.word)
}

// word fills in one of a sentence's blanks.
func (f Fault) word(blank string) string {
	switch blank {
	case "object":
		return quote(f.Object.Name)
	case "key":
		return quote(f.Key)
	case "image":
		return quote(f.Image)
	case "name":
		return quote(f.Name)
	case "value":
		return quote(f.Value)
	case "path":
		return quote(f.Path)
	case "parent":
		return quote(filepath.Dir(f.Path))
	case "noun":
		return hostPathTypes[v1.HostPathType(f.Value)].noun
	case "subPath":
		if f.Name == "" {
			return "a volume with a subPathExpr"
		}
		return "volume " + quote(f.Name) + " with subPathExpr " + quote(f.Value)
	}
	return "$" + blank
}

// maxQuoted fits the longest valid object name or key, and lets any one cause fit in a message.
const maxQuoted = 260

// quote makes a user's text safe to print. A long one loses its middle, since
// an image's tag and a path's file name are at the end.
func quote(s string) string {
	quoted := strconv.Quote(s)
	if len(quoted) <= maxQuoted {
		return quoted
	}
	runes := []rune(s)
	for keep := min(len(runes), maxQuoted) / 2; len(quoted) > maxQuoted; keep = keep * 3 / 4 {
		quoted = strconv.Quote(string(runes[:keep]) + "..." + string(runes[len(runes)-keep:]))
	}
	return quoted
}
