package image

import (
	"context"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/sync/errgroup"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

const (
	nodeRepository = "localhost/podstartup-node"
	leanRepository = "localhost/podstartup-demo"
	// NodeAlias names the full node image that was built last.
	NodeAlias = nodeRepository + ":dev"
	// KubeletPath is where a node has the patched kubelet.
	KubeletPath = "/opt/podstartup/kubelet"
)

// NodeKubelet builds the patched kubelet for the nodes, and returns its path.
func NodeKubelet(ctx context.Context) (string, error) {
	if err := host.Need(ctx, "git"); err != nil {
		return "", err
	}
	out := task.Out("bin", "kubelet")
	return out, task.Step("Building the patched kubelet", func() error {
		tree, err := kubetree.Open(ctx)
		if err != nil {
			return err
		}
		if err := tree.Sync(ctx); err != nil {
			return err
		}
		if err := tree.Download(ctx); err != nil {
			return err
		}
		return tree.BuildKubelet(ctx, task.Node(), "", out)
	})
}

// Variant is how much a node image has.
type Variant int

const (
	// Full is an ordinary node.
	Full Variant = iota
	// Lean is enough for the demo's one node. If its base is built from source, it has no stock kubelet, crictl or add-ons.
	Lean
)

// routesImage is that of test/routes, as the layer's default-cni.yaml names it.
const routesImage = "podstartup.test/routes:1"

// Node returns the name of the node image, which it builds unless the engine has it.
func Node(ctx context.Context, engine *host.Engine, variant Variant) (string, error) {
	unlock, err := task.Lock(ctx, task.Out("node.lock"))
	if err != nil {
		return "", err
	}
	defer unlock()
	from, kubelet, err := baseAndKubelet(ctx, engine, variant)
	if err != nil {
		return "", err
	}
	task.StageNodeImage.Enter()
	l := layer{from: from, programs: []string{kubelet}, images: map[string]v1.Image{}}
	if err := task.Step("Building the node's own programs", func() error { return l.buildPrograms(ctx, variant) }); err != nil {
		return "", err
	}
	repository, inputs := leanRepository, slices.Concat(l.programs, []string{task.Root("hack/node/Dockerfile"), task.Root("hack/node/layer"), task.Root("internal/dev/image/busybox.go")})
	if variant == Full {
		repository, inputs = nodeRepository, append(inputs, task.Out("node", "routes"))
	}
	name, err := cached(ctx, engine, repository, engine.ImageID(ctx, from), inputs, func(name, dir string) error {
		return task.Step("Assembling "+name, func() error { return l.build(ctx, engine, name, dir) })
	})
	if err == nil && variant == Full {
		_, err = engine.Run(ctx, "tag", name, NodeAlias)
	}
	return name, err
}

// baseAndKubelet overlaps the two, since pulling, linking and assembling each leave a core idle.
func baseAndKubelet(ctx context.Context, engine *host.Engine, variant Variant) (from, kubelet string, err error) {
	tree, err := kubetree.Open(ctx)
	if err != nil {
		return "", "", err
	}
	group, groupCtx := errgroup.WithContext(ctx)
	startKubelet := sync.OnceFunc(func() {
		task.StageKubelet.Enter()
		group.Go(func() (err error) {
			kubelet, err = NodeKubelet(groupCtx)
			return err
		})
	})
	task.StageBase.Enter()
	group.Go(func() (err error) {
		if from, err = base(groupCtx, engine, tree, variant, startKubelet); err == nil {
			startKubelet()
		}
		return err
	})
	err = group.Wait()
	return from, kubelet, err
}

// layer is what the node image adds to its base, beside the files of hack/node/layer.
type layer struct {
	from string
	// programs go to the folder of [KubeletPath].
	programs []string
	images   map[string]v1.Image
}

func (l *layer) buildPrograms(ctx context.Context, variant Variant) (err error) {
	for _, p := range []struct{ pkg, name string }{{"./test/registry/serve", "registry"}, {"./test/csi", "csi"}} {
		out := task.Out("node", p.name)
		if err := task.Build(ctx, task.Root(), task.Node(), p.pkg, out, ""); err != nil {
			return err
		}
		l.programs = append(l.programs, out)
	}
	if variant == Full {
		l.images[routesImage], err = BuildProgram(ctx, "./test/routes")
	}
	return err
}

func (l *layer) build(ctx context.Context, engine *host.Engine, name, dir string) error {
	images, err := workloads(ctx, engine, l.from)
	if err != nil {
		return err
	}
	maps.Copy(images, l.images)
	root := filepath.Join(dir, "root")
	own := filepath.Join(root, filepath.Dir(KubeletPath))
	err = errors.Join(os.CopyFS(root, os.DirFS(task.Root("hack/node/layer"))), SaveArchive(filepath.Join(own, "images.tar"), images))
	for _, program := range l.programs {
		err = errors.Join(err, os.Link(program, filepath.Join(own, filepath.Base(program))))
	}
	if err != nil {
		return err
	}
	return build(ctx, engine, name, dir, "--build-arg=BASE="+l.from, "--file="+task.Root("hack/node/Dockerfile"))
}
