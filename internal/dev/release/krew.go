package release

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// krewNames are the plugin's names in krew, each of which is also its command. krew's
// naming guide rules out a word as broad as the first, so the second is the one for its index.
var krewNames = []string{"why", "why-not-running"}

const krewHead = `apiVersion: krew.googlecontainertools.github.com/v1alpha2
kind: Plugin
metadata:
  name: %s
spec:
  version: %s
  homepage: https://%s
  shortDescription: Explain why a pod or workload is not running
  description: |
    Says what holds up a pod, or the pods of a workload, whether waiting
    will help, and what to do about it.
  platforms:
`

const krewPlatform = `  - selector:
      matchLabels: {os: %s, arch: %s}
    uri: %s
    sha256: %q
    bin: %s
`

// krewManifest describes the plugin's archives, which are served under url.
func krewManifest(name, version, url string, archives []archive) string {
	var manifest strings.Builder
	fmt.Fprintf(&manifest, krewHead, name, version, task.Module)
	for _, a := range archives {
		if a.program == plugin {
			fmt.Fprintf(&manifest, krewPlatform, a.platform.OS, a.platform.Arch, strconv.Quote(url+"/"+a.name), a.sha256, a.binary())
		}
	}
	return manifest.String()
}
