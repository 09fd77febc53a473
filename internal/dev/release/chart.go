package release

import (
	"bytes"
	"io/fs"
	"os"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// packChart returns the Helm chart as `helm package` would name and lay it out.
func packChart(version string) (name string, data []byte, _ error) {
	version = strings.TrimPrefix(version, "v")
	charts := os.DirFS(task.Root("charts"))
	var members []member
	err := fs.WalkDir(charts, "podstartup", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text, err := fs.ReadFile(charts, path)
		if entry.Name() == "Chart.yaml" {
			text = bytes.ReplaceAll(text, []byte("0.0.0-dev"), []byte(version))
		}
		members = append(members, member{path, 0o644, text})
		return err
	})
	if err != nil {
		return "", nil, err
	}
	name = "podstartup-" + version + ".tgz"
	data, err = pack(name, members...)
	return name, data, err
}
