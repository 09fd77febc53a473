package cause

import (
	"os"
	"path/filepath"
	"strconv"

	v1 "k8s.io/api/core/v1"
)

// String returns a clause that starts with the fault's site.
func (f Fault) String() string {
	return f.Site.String() + " " + os.Expand(f.entry().sentence, f.word)
}

// word fills in one of a sentence's blanks.
func (f Fault) word(blank string) string {
	switch blank {
	case "object":
		if f.Namespace != "" {
			return quote(f.Object.Name) + " of namespace " + quote(f.Namespace)
		}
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
		if f.Path == "" {
			return "the path of its PersistentVolume"
		}
		return quote(f.Path)
	case "parent":
		return quote(filepath.Dir(f.Path))
	case "noun":
		return hostPathTypes[v1.HostPathType(f.Value)].noun
	case "claim":
		return withName("claim", f.Name)
	case "signer":
		return withName("signer", f.Name)
	case "envFile":
		if f.Path == "" {
			return "a file"
		}
		return "file " + quote(f.Path) + " in volume " + quote(f.Name)
	case "mount":
		// An expression's result may come from a Secret.
		return "volume " + quote(f.Name) + " with " + withName("subPath", f.Value)
	case "subPath":
		if f.Name == "" {
			return "a volume with a subPathExpr"
		}
		return "volume " + quote(f.Name) + " with subPathExpr " + quote(f.Value)
	}
	return "$" + blank
}

// withName allows for an error that does not say which of several it means.
func withName(noun, name string) string {
	if name == "" {
		return "a " + noun
	}
	return noun + " " + quote(name)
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
