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

const baseRepository = "localhost/podstartup-base"

// base returns a node image with a stock kubelet: BASE_IMAGE, else one built
// from source if this machine can, else the one that kind publishes.
func base(ctx context.Context, engine *host.Engine, tree *kubetree.Tree) (string, error) {
	name := os.Getenv("BASE_IMAGE")
	if name == "" {
		if host.RootOnDebian() {
			return sourceBase(ctx, engine, tree)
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
	return name, task.Step("Pulling "+name, func() error {
		_, err := engine.Run(ctx, "pull", name)
		return err
	})
}

func sourceBase(ctx context.Context, engine *host.Engine, tree *kubetree.Tree) (string, error) {
	kind, err := task.FindModule(ctx, task.Root(), "sigs.k8s.io/kind")
	if err != nil {
		return "", err
	}
	digest, err := task.Digest(kind.Version, task.Root("hack/kubernetes"), task.Root("hack/runtime"), task.Root("hack/node/base"))
	if err != nil {
		return "", err
	}
	name := baseRepository + ":" + digest
	if engine.ImageID(ctx, name) != "" {
		return name, nil
	}
	dir := task.Out("node", "base")
	if err := task.FreshDir(dir); err != nil {
		return "", err
	}
	defer os.RemoveAll(dir)
	if err := host.Install(ctx, "mmdebstrap", "debian-archive-keyring"); err != nil {
		return "", err
	}
	task.Logf("Building a base node image from source. With empty caches this takes about 15 minutes on 2 cores")
	group, groupCtx := errgroup.WithContext(ctx)
	group.Go(func() error { return bootstrap(groupCtx, filepath.Join(dir, "rootfs.tar")) })
	group.Go(func() error { return basePrograms(groupCtx, tree, dir) })
	if err := group.Wait(); err != nil {
		return "", err
	}
	return name, task.Step("Assembling "+name, func() error {
		err := errors.Join(
			os.CopyFS(filepath.Join(dir, "root"), os.DirFS(filepath.Join(kind.Dir, "images/base/files"))),
			os.CopyFS(dir, os.DirFS(task.Root("hack/node/base"))),
			task.WriteFile(filepath.Join(dir, "root/kind/version"), []byte(tree.Upstream.Version), 0o644),
			systemImages(ctx, dir, tree.Upstream.Version))
		if err != nil {
			return err
		}
		return build(ctx, engine, name, dir)
	})
}

// bootstrap writes a Debian root file system as a tar file.
func bootstrap(ctx context.Context, out string) error {
	packages, err := os.ReadFile(task.Root("hack/node/base/packages.txt"))
	if err != nil {
		return err
	}
	return task.Step("Bootstrapping Debian", func() error {
		return task.Retry(ctx, 3, func() error {
			return task.Quiet(task.Command(ctx, "", "mmdebstrap", "--variant=minbase", "--mode=root", "--format=tar",
				"--include="+strings.Join(strings.Fields(string(packages)), ","), "bookworm", out))
		})
	})
}

// basePrograms builds the node's programs into dir/root, and the control plane's into dir.
func basePrograms(ctx context.Context, tree *kubetree.Tree, dir string) error {
	for _, name := range []string{"kubelet", "kubeadm", "kubectl", "kube-apiserver", "kube-controller-manager", "kube-scheduler"} {
		out := filepath.Join(dir, name)
		if !strings.HasPrefix(name, "kube-") {
			out = filepath.Join(dir, "root/usr/bin", name)
		}
		if err := task.Step("Building the stock "+name, func() error { return tree.BuildStock(ctx, name, task.Node(), out) }); err != nil {
			return err
		}
	}
	module := task.Root("hack/runtime")
	if err := task.Step("Downloading etcd and containerd", func() error { return task.Download(ctx, module) }); err != nil {
		return err
	}
	for _, p := range []struct{ pkg, out string }{
		{"go.etcd.io/etcd/server/v3", "etcd"},
		{"github.com/containerd/containerd/v2/cmd/containerd", "root/usr/local/bin/containerd"},
		{"github.com/containerd/containerd/v2/cmd/containerd-shim-runc-v2", "root/usr/local/bin/containerd-shim-runc-v2"},
		{"github.com/containerd/containerd/v2/cmd/ctr", "root/usr/local/bin/ctr"},
		{"sigs.k8s.io/cri-tools/cmd/crictl", "root/usr/local/bin/crictl"},
	} {
		err := task.Step("Building "+path.Base(p.out), func() error {
			return task.Build(ctx, module, task.Node(), p.pkg, filepath.Join(dir, p.out), "")
		})
		if err != nil {
			return err
		}
	}
	return nil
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
		component, _, _ := strings.Cut(path.Base(name), ":")
		binary, config := component, v1.Config{}
		switch component {
		case "kube-proxy", "coredns":
			continue
		case "pause":
			binary, config = "busybox", v1.Config{Entrypoint: []string{"/bin/busybox", "sleep", "2147483647"}, User: "65535:65535"}
		}
		img, err := program(filepath.Join(dir, binary), config)
		if err != nil {
			return err
		}
		if err := SaveArchive(filepath.Join(dir, "root/kind/images", component+".tar"), map[string]v1.Image{name: img}); err != nil {
			return err
		}
	}
	return nil
}
