package image

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/kind/pkg/apis/config/defaults"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	coreRepository = "localhost/podstartup-core"
	baseRepository = "localhost/podstartup-base"

	kindModule = "sigs.k8s.io/kind"
	kindFiles  = "images/base/files"

	// EtcdPackage is etcd's main package, which hack/runtime pins.
	EtcdPackage = "go.etcd.io/etcd/server/v3"
)

var pauseConfig = v1.Config{Entrypoint: []string{"/bin/busybox", "sleep", "2147483647"}, User: "65535:65535"}

// base returns the kind node image that ours is built on: BASE_IMAGE, else one built
// from source if this machine can, else the one that kind publishes. If it has work to do,
// it calls spare once a build of the kubelet would no longer compile the same packages.
func base(ctx context.Context, engine *host.Engine, tree *kubetree.Tree, variant Variant, spare func()) (string, error) {
	name := os.Getenv("BASE_IMAGE")
	if name == "" {
		if host.RootOnDebian() {
			return sourceBase(ctx, engine, tree, variant, spare)
		}
		name = "docker.io/" + defaults.Image
		version := tree.Upstream.Version
		if minor := version[:strings.LastIndex(version, ".")+1]; !strings.Contains(name, ":"+minor) {
			return "", fmt.Errorf("kind's %s does not match Kubernetes %s: set BASE_IMAGE", name, version)
		}
	}
	if engine.ImageID(ctx, name) != "" {
		return name, nil
	}
	spare()
	return name, task.Step("Pulling "+name, func() error {
		_, err := engine.Run(ctx, "pull", name)
		return err
	})
}

func sourceBase(ctx context.Context, engine *host.Engine, tree *kubetree.Tree, variant Variant, spare func()) (string, error) {
	kind, err := task.FindModule(ctx, task.Root(), kindModule)
	if err != nil {
		return "", err
	}
	recipe := task.Root("hack/node/base")
	inputs := []string{task.Root("hack/kubernetes"), task.Root("hack/runtime"), recipe}
	core, err := cached(ctx, engine, coreRepository, kind.Version, inputs, func(name, dir string) error {
		task.Logf("Building a base node image from source. With empty caches this takes about 10 minutes on 2 cores")
		group, groupCtx := errgroup.WithContext(ctx)
		group.Go(func() error { return bootstrap(groupCtx, recipe, dir) })
		// Two builds at a time, because each leaves a core idle while it downloads and links.
		group.Go(func() error { return kubernetesPrograms(groupCtx, tree, dir, spare) })
		group.Go(func() error { return runtimePrograms(groupCtx, dir) })
		if err := group.Wait(); err != nil {
			return err
		}
		return task.Step("Assembling "+name, func() error {
			err := errors.Join(
				os.CopyFS(filepath.Join(dir, "root"), os.DirFS(filepath.Join(kind.Dir, kindFiles))),
				os.CopyFS(dir, os.DirFS(recipe)),
				task.WriteFile(filepath.Join(dir, "root/kind/version"), []byte(tree.Upstream.Version), 0o644),
				systemImages(ctx, dir, tree.Upstream.Version))
			if err != nil {
				return err
			}
			return build(ctx, engine, name, dir)
		})
	})
	if err != nil || variant == Lean {
		return core, err
	}
	return withExtras(ctx, engine, tree, core)
}

// bootstrap writes a Debian root file system with the recipe's packages to dir/rootfs.tar.
func bootstrap(ctx context.Context, recipe, dir string) error {
	packages, err := os.ReadFile(filepath.Join(recipe, "packages.txt"))
	if err != nil {
		return err
	}
	if err := host.Install(ctx, "mmdebstrap", "debian-archive-keyring"); err != nil {
		return err
	}
	return task.Step("Bootstrapping Debian", func() error {
		return task.Retry(ctx, 3, func() error {
			return task.Quiet(task.Command(ctx, "", "mmdebstrap", "--variant=minbase", "--mode=root", "--format=tar",
				"--include="+strings.Join(strings.Fields(string(packages)), ","), "bookworm", filepath.Join(dir, "rootfs.tar")))
		})
	})
}

// kubernetesPrograms builds the node's programs into dir/root, and the control plane's into dir.
func kubernetesPrograms(ctx context.Context, tree *kubetree.Tree, dir string, spare func()) error {
	return runSteps(
		stockStep(ctx, tree, "kubeadm", filepath.Join(dir, "root/usr/bin/kubeadm")),
		stockStep(ctx, tree, "kubectl", filepath.Join(dir, "root/usr/bin/kubectl")),
		stockStep(ctx, tree, "kube-apiserver", filepath.Join(dir, "kube-apiserver")),
		// The API server imports nearly all that the programs have in common.
		func() error { spare(); return nil },
		stockStep(ctx, tree, "kube-controller-manager", filepath.Join(dir, "kube-controller-manager")),
		stockStep(ctx, tree, "kube-scheduler", filepath.Join(dir, "kube-scheduler")))
}

// runtimePrograms builds containerd into dir/root, and etcd into dir.
func runtimePrograms(ctx context.Context, dir string) error {
	const containerd = "github.com/containerd/containerd/v2/cmd/"
	runtime, bin := task.Root("hack/runtime"), filepath.Join(dir, "root/usr/local/bin")
	return runSteps(
		moduleStep(ctx, runtime, EtcdPackage, filepath.Join(dir, "etcd")),
		moduleStep(ctx, runtime, containerd+"containerd", filepath.Join(bin, "containerd")),
		moduleStep(ctx, runtime, containerd+"containerd-shim-runc-v2", filepath.Join(bin, "containerd-shim-runc-v2")),
		moduleStep(ctx, runtime, containerd+"ctr", filepath.Join(bin, "ctr")))
}

func runSteps(steps ...func() error) error {
	for _, step := range steps {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func stockStep(ctx context.Context, tree *kubetree.Tree, name, out string) func() error {
	return func() error {
		return task.Step("Building the stock "+name, func() error { return tree.BuildStock(ctx, name, task.Node(), out) })
	}
}

func moduleStep(ctx context.Context, module, pkg, out string) func() error {
	return func() error { return task.BuildPinned(ctx, module, task.Node(), pkg, out) }
}

// systemImages writes the control plane's images and the sandbox's, under the names that kubeadm expects.
func systemImages(ctx context.Context, dir, version string) error {
	if err := task.Quiet(task.Command(ctx, dir, "tar", "--extract", "--file=rootfs.tar", "--wildcards", "--transform=s,.*/,,", "*/bin/busybox")); err != nil {
		return err
	}
	names, err := task.Output(task.Command(ctx, dir, filepath.Join(dir, "root/usr/bin/kubeadm"), "config", "images", "list", "--kubernetes-version", version))
	if err != nil {
		return err
	}
	for name := range strings.FieldsSeq(names) {
		binary, config := component(name), v1.Config{}
		switch binary {
		case "kube-proxy", "coredns":
			continue
		case "pause":
			binary, config = "busybox", pauseConfig
		}
		img, err := program(filepath.Join(dir, binary), config)
		if err != nil {
			return err
		}
		if err := saveSystemImage(dir, name, img); err != nil {
			return err
		}
	}
	return nil
}

func component(image string) string {
	name, _, _ := strings.Cut(path.Base(image), ":")
	return name
}

func saveSystemImage(dir, name string, img v1.Image) error {
	return SaveArchive(filepath.Join(dir, "root/kind/images", component(name)+".tar"), map[string]v1.Image{name: img})
}
