package release

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// stagingAPI is where kubernetes/kubernetes keeps the module k8s.io/api.
const stagingAPI = "staging/src/k8s.io/api"

const constantMessage = `Add the PodFailedToStartup condition type to core/v1

This is the only change to the API, and no field is added. It stands apart
for API review: the rest of the series builds with or without it.
`

const constant = `	// PodFailedToStartup indicates that a pending pod cannot start until its spec is changed, or
	// something that it refers to is created. The kubelet sets it only after such an error, and
	// only if the PodFailedToStartupCondition feature gate is enabled.
	PodFailedToStartup PodConditionType = "FailedToStartup"
`

const packagesMessage = `Add the kubelet's start-up tracker

These packages hold the logic of the FailedToStartup condition, and its tests.
The patches that follow add the call sites.
`

// WriteSeries writes the whole change, as patches for kubernetes/kubernetes, to dir.
func WriteSeries(ctx context.Context, tree *kubetree.Tree, dir string) error {
	if _, _, err := tree.Verify(ctx); err != nil {
		return err
	}
	series, errAdditions := additions(ctx, tree)
	callSites, errPatches := tree.Patches()
	if err := errors.Join(errAdditions, errPatches); err != nil {
		return err
	}
	for _, name := range callSites.Names() {
		series[fmt.Sprintf("%04d%s", len(series)+1, strings.TrimLeft(name, "0123456789"))] = callSites[name]
	}
	if err := task.FreshDir(dir); err != nil {
		return err
	}
	return series.Write(dir)
}

// additions returns the patches that come before the call sites: the constant, and our packages.
func additions(ctx context.Context, tree *kubetree.Tree) (kubetree.Files, error) {
	api, err := tree.Dependency(ctx, "k8s.io/api")
	if err != nil {
		return nil, err
	}
	source, errSource := os.ReadFile(filepath.Join(api.Dir, "core/v1/types.go"))
	changed, errConstant := addConstant(string(source))
	packages, errPackages := licensedPackages(tree)
	dir, errDir := os.MkdirTemp("", "podstartup-series-")
	defer os.RemoveAll(dir)
	if err := errors.Join(errSource, errConstant, errPackages, errDir); err != nil {
		return nil, err
	}
	const types = stagingAPI + "/core/v1/types.go"
	repository := kubetree.Repository(dir)
	if err := errors.Join(
		kubetree.Files{types: string(source)}.Write(dir), repository.Init(ctx),
		kubetree.Files{types: changed}.Write(dir), repository.Commit(ctx, constantMessage),
		packages.Write(dir), repository.Commit(ctx, packagesMessage),
	); err != nil {
		return nil, err
	}
	return repository.FormatPatches(ctx)
}

var lastConditionType = regexp.MustCompile(`(?m)^\t\w+ PodConditionType = "\w+"\n\)`)

func addConstant(source string) (string, error) {
	found := lastConditionType.FindStringIndex(source)
	if found == nil {
		return "", errors.New("core/v1/types.go has no block of PodConditionType constants")
	}
	closing := found[1] - len(")")
	return source[:closing] + constant + source[closing:], nil
}

func licensedPackages(tree *kubetree.Tree) (kubetree.Files, error) {
	licence, err := os.ReadFile(filepath.Join(tree.Upstream.Dir, "hack/boilerplate/boilerplate.go.txt"))
	if err != nil {
		return nil, err
	}
	files, err := tree.Packages()
	if err != nil {
		return nil, err
	}
	for path, source := range files {
		if strings.HasSuffix(path, ".go") {
			files[path] = withLicence(source, string(licence))
		}
	}
	return files, nil
}

// withLicence adds the header that upstream requires, after any build constraint.
func withLicence(source, licence string) string {
	var constraint string
	if strings.HasPrefix(source, "//go:build") {
		constraint, source, _ = strings.Cut(source, "\n\n")
		constraint += "\n\n"
	}
	return constraint + strings.TrimSpace(licence) + "\n\n" + source
}

// CheckSeries applies the patches in dir to pristine sources with `git apply`,
// and builds the kubelet and core/v1 from the result, with upstream's dependencies alone.
func CheckSeries(ctx context.Context, tree *kubetree.Tree, dir string) error {
	return task.Step("Applying the series to pristine sources and building them", func() error {
		scratch, err := os.MkdirTemp(task.Out(), "upstream-check-")
		if err != nil {
			return err
		}
		defer os.RemoveAll(scratch)
		api, err := tree.Dependency(ctx, "k8s.io/api")
		if err != nil {
			return err
		}
		check := &kubetree.Tree{Repo: tree.Repo, Upstream: tree.Upstream, Dir: filepath.Join(scratch, "kubernetes")}
		apiDir := filepath.Join(check.Dir, stagingAPI)
		entries, err := os.ReadDir(dir)
		if err := errors.Join(err, os.CopyFS(check.Dir, os.DirFS(tree.Upstream.Dir)), os.CopyFS(apiDir, os.DirFS(api.Dir))); err != nil {
			return err
		}
		for _, entry := range entries {
			if err := task.Quiet(kubetree.Git(ctx, check.Dir, "apply", "--whitespace=error", filepath.Join(dir, entry.Name()))); err != nil {
				return err
			}
		}
		if err := task.Download(ctx, apiDir); err != nil {
			return err
		}
		// The kubelet is built against the published k8s.io/api: a changed one would recompile all of Kubernetes.
		if err := task.Quiet(task.Go(ctx, apiDir, task.Node(), "build", "./core/v1")); err != nil {
			return err
		}
		if err := tree.Download(ctx); err != nil {
			return err
		}
		return check.BuildKubelet(ctx, task.Node(), "", filepath.Join(scratch, "kubelet"))
	})
}
