package dump

import "bytes"

// unread holds the paths of bulky fields that no diagnosis reads. Parsing YAML
// is slow, and these are most of a dump.
var unread = func() map[string]bool {
	paths := map[string]bool{
		".metadata.managedFields": true,
		".metadata.annotations.kubectl.kubernetes.io/last-applied-configuration": true,
		".spec.template": true, ".spec.jobTemplate": true, ".status.images": true,
	}
	for _, list := range []string{".spec.containers.", ".spec.initContainers."} {
		for _, field := range []string{"args", "command", "env", "envFrom", "lifecycle", "livenessProbe", "ports", "readinessProbe", "resources", "securityContext", "startupProbe"} {
			paths[list+field] = true
		}
	}
	for _, list := range []string{".status.containerStatuses.", ".status.initContainerStatuses."} {
		for _, field := range []string{"allocatedResources", "resources", "user", "volumeMounts"} {
			paths[list+field] = true
		}
	}
	return paths
}()

// prune drops the values of unread fields from a block-style YAML object. It
// keeps their keys, one of which may open a list item.
func prune(text []byte) []byte {
	type level struct{ indent, pathLength int }
	var (
		out     = make([]byte, 0, len(text)/2)
		path    []byte
		parents []level
		// dropping is the column of the key whose value is being dropped, or -1.
		dropping = -1
	)
	for line := range bytes.Lines(text) {
		content := bytes.TrimLeft(line, " ")
		indent := len(line) - len(content)
		content = bytes.TrimSpace(content)
		isBlank := len(content) == 0 || content[0] == '#'
		if dropping >= 0 && (isBlank || indent > dropping || indent == dropping && startsWithWord(content, "-")) {
			continue
		}
		dropping = -1
		out = append(out, line...)
		if isBlank {
			continue
		}
		if rest, ok := bytes.CutPrefix(content, []byte("- ")); ok {
			rest = bytes.TrimLeft(rest, " ")
			content, indent = rest, indent+len(content)-len(rest)
		}
		for len(parents) > 0 && parents[len(parents)-1].indent >= indent {
			path, parents = path[:parents[len(parents)-1].pathLength], parents[:len(parents)-1]
		}
		key, value, _ := bytes.Cut(content, []byte(":"))
		parents = append(parents, level{indent, len(path)})
		path = append(append(path, '.'), key...)
		if (len(value) == 0 || string(value) == " |") && unread[string(path)] {
			dropping = indent
		}
	}
	return out
}
