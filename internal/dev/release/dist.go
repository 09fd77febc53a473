package release

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/version"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	plugin     = "kubectl-why"
	controller = "podstartup-controller"
	kubelet    = "kubelet"
)

// Dist is a release: kubectl-why for every platform, and the kubelet and the controller for Linux.
type Dist struct {
	// Dir is replaced, once everything is built.
	Dir     string
	Version string
	Systems []string
	Arches  []string
	// URL is where the archives will be served. It defaults to the project's release on GitHub.
	URL string
}

// archive is a file of a release.
type archive struct {
	program  string
	platform task.Platform
	name     string
	sha256   string
}

// binary is the name of the program in the archive.
func (a archive) binary() string {
	if a.platform.OS == "windows" {
		return a.program + ".exe"
	}
	return a.program
}

// Write builds the archives, the chart, SHA256SUMS and the krew manifests.
func (d Dist) Write(ctx context.Context) error {
	archives, err := d.plan()
	if err != nil {
		return err
	}
	licence, err := os.ReadFile(task.Root("LICENSE"))
	if err != nil {
		return err
	}
	files := kubetree.Files{}
	for i := range archives {
		a := &archives[i]
		binary, err := d.build(ctx, *a)
		if err != nil {
			return err
		}
		data, err := pack(a.name, member{a.binary(), 0o755, binary}, member{"LICENSE", 0o644, licence})
		if err != nil {
			return err
		}
		a.sha256 = fmt.Sprintf("%x", sha256.Sum256(data))
		files[a.name] = string(data)
		files["SHA256SUMS"] += a.sha256 + "  " + a.name + "\n"
	}
	name, chart, err := packChart(d.Version)
	if err != nil {
		return err
	}
	files[name] = string(chart)
	files["SHA256SUMS"] += fmt.Sprintf("%x  %s\n", sha256.Sum256(chart), name)
	url := cmp.Or(strings.TrimSuffix(d.URL, "/"), "https://"+task.Module+"/releases/download/"+d.Version)
	for _, name := range krewNames {
		files[name+".yaml"] = krewManifest(name, d.Version, url, archives)
	}
	if err := task.FreshDir(d.Dir); err != nil {
		return err
	}
	return files.Write(d.Dir)
}

func (d Dist) plan() ([]archive, error) {
	// krew needs the v. A + would not fit in the kubelet's version, which has one already.
	if _, err := version.ParseSemantic(d.Version); err != nil || !strings.HasPrefix(d.Version, "v") || strings.ContainsAny(d.Version, "+ \t\n") {
		return nil, fmt.Errorf("VERSION is %q; it must be like v1.2.3 or v1.2.3-rc.1", d.Version)
	}
	systems, errOS := choose("DIST_OS", d.Systems, "linux", "darwin", "windows")
	arches, errArch := choose("DIST_ARCH", d.Arches, "amd64", "arm64")
	if err := errors.Join(errOS, errArch); err != nil {
		return nil, err
	}
	var archives []archive
	for _, system := range systems {
		programs, extension := []string{plugin}, "tar.gz"
		switch system {
		case "linux":
			programs = append(programs, controller, kubelet)
		case "windows":
			extension = "zip"
		}
		for _, arch := range arches {
			for _, program := range programs {
				name := fmt.Sprintf("%s_%s_%s_%s.%s", program, d.Version, system, arch, extension)
				archives = append(archives, archive{program: program, platform: task.Platform{OS: system, Arch: arch}, name: name})
			}
		}
	}
	return archives, nil
}

// choose returns the chosen ones of the allowed values, each once.
func choose(setting string, chosen []string, allowed ...string) ([]string, error) {
	if len(chosen) == 0 || slices.ContainsFunc(chosen, func(value string) bool { return !slices.Contains(allowed, value) }) {
		return nil, fmt.Errorf("%s is %q; it takes one or more of %s", setting, strings.Join(chosen, " "), strings.Join(allowed, ", "))
	}
	return slices.DeleteFunc(allowed, func(value string) bool { return !slices.Contains(chosen, value) }), nil
}

func (d Dist) build(ctx context.Context, a archive) ([]byte, error) {
	out := task.Out("release", a.platform.OS+"-"+a.platform.Arch, a.binary())
	var err error
	if a.program == kubelet {
		err = task.Step("Building the patched kubelet for linux/"+a.platform.Arch, func() error { return d.buildKubelet(ctx, a.platform, out) })
	} else {
		err = buildCommand(ctx, a.program, d.Version, a.platform, out)
	}
	if err != nil {
		return nil, err
	}
	return os.ReadFile(out)
}

func (d Dist) buildKubelet(ctx context.Context, platform task.Platform, out string) error {
	if err := host.Need(ctx, "git"); err != nil {
		return err
	}
	tree, err := kubetree.Open(ctx)
	if err != nil {
		return err
	}
	if err := errors.Join(tree.Sync(ctx), tree.Download(ctx)); err != nil {
		return err
	}
	edits, err := tree.Edits(ctx)
	if err != nil {
		return err
	}
	if len(edits) > 0 {
		return fmt.Errorf("a release must match its patches: run `make patches` to save your edits to %s", strings.Join(edits, ", "))
	}
	return tree.BuildKubelet(ctx, platform, d.Version, out)
}
