package image

import (
	"archive/tar"
	"context"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// withExtras returns the core with what makes it an ordinary base: the stock kubelet, crictl, kube-proxy and CoreDNS.
func withExtras(ctx context.Context, engine *host.Engine, tree *kubetree.Tree, core string) (string, error) {
	coredns := task.Root("hack/coredns")
	return cached(ctx, engine, baseRepository, core, []string{coredns, task.Root("hack/node/extras")}, func(name, dir string) error {
		err := runSteps(
			stockStep(ctx, tree, "kubelet", filepath.Join(dir, "root/usr/bin/kubelet")),
			stockStep(ctx, tree, "kube-proxy", filepath.Join(dir, "kube-proxy")),
			moduleStep(ctx, task.Root("hack/runtime"), "sigs.k8s.io/cri-tools/cmd/crictl", filepath.Join(dir, "root/usr/local/bin/crictl")),
			moduleStep(ctx, coredns, ".", filepath.Join(dir, "coredns")))
		if err != nil {
			return err
		}
		return task.Step("Assembling "+name, func() error {
			if err := addOnImages(ctx, engine, core, dir, tree.Upstream.Version); err != nil {
				return err
			}
			return build(ctx, engine, name, dir, "--build-arg=CORE="+core, "--file="+task.Root("hack/node/extras/Dockerfile"))
		})
	})
}

// addOnImages writes those of kube-proxy and CoreDNS, under the names that kubeadm expects.
func addOnImages(ctx context.Context, engine *host.Engine, core, dir, version string) error {
	names, err := runIn(ctx, engine, core, "kubeadm", "config", "images", "list", "--kubernetes-version", version)
	if err != nil {
		return err
	}
	for name := range strings.FieldsSeq(names) {
		var img v1.Image
		switch component(name) {
		case "coredns":
			img, err = program(filepath.Join(dir, "coredns"), v1.Config{Entrypoint: []string{"/bin/coredns"}})
		case "kube-proxy":
			img, err = kubeProxy(ctx, engine, core, filepath.Join(dir, "kube-proxy"))
		default:
			continue
		}
		if err != nil {
			return err
		}
		if err := saveSystemImage(dir, name, img); err != nil {
			return err
		}
	}
	return nil
}

// packIptables prints a tar file of iptables, its extensions, their libraries, and a shell.
const packIptables = `files=$(ls /usr/sbin/xtables-*-multi /usr/lib/*/xtables/*.so)
tar --create --dereference --hard-dereference --file=- /bin/busybox $files $(ldd $files | grep -o '/[^ ]* (' | tr -d '(' | sort -u)`

func kubeProxy(ctx context.Context, engine *host.Engine, core, binary string) (v1.Image, error) {
	proxy, errProxy := os.ReadFile(binary)
	wrapper, errWrapper := os.ReadFile(task.Root("hack/node/extras/iptables.sh"))
	packed, errPack := runIn(ctx, engine, core, "sh", "-euc", packIptables)
	if err := errors.Join(errProxy, errWrapper, errPack); err != nil {
		return nil, err
	}
	files := []file{regular("usr/local/bin/kube-proxy", 0o755, proxy)}
	for _, command := range []string{"iptables", "iptables-save", "iptables-restore", "ip6tables", "ip6tables-save", "ip6tables-restore"} {
		files = append(files, regular("bin/"+command, 0o755, wrapper))
	}
	for archive := tar.NewReader(strings.NewReader(packed)); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return assemble(v1.Config{}, files...)
		}
		data, errData := io.ReadAll(archive)
		if err := errors.Join(err, errData); err != nil {
			return nil, err
		}
		if path.Dir(header.Name) == "usr/sbin" {
			header.Name = "bin/" + path.Base(header.Name)
		}
		files = append(files, regular(header.Name, 0o755, data))
	}
}
