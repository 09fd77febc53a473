package image

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/podstartup/podstartup/internal/dev/host"
	"github.com/podstartup/podstartup/internal/dev/kubetree"
	"github.com/podstartup/podstartup/internal/dev/task"
)

// SavePublished writes stand-ins for the two images that a user who is not root
// would pull, kindest/node and busybox, as archives in dir. It returns the former's name.
func SavePublished(ctx context.Context, engine *host.Engine, dir string) (string, error) {
	tree, err := kubetree.Open(ctx)
	if err != nil {
		return "", err
	}
	ours, err := sourceBase(ctx, engine, tree, Full, func() {})
	if err != nil {
		return "", err
	}
	name, err := kindLike(ctx, engine, ours)
	if err != nil {
		return "", err
	}
	images, err := workloads(ctx, engine, ours)
	if err != nil {
		return "", err
	}
	if err := SaveArchive(filepath.Join(dir, "busybox.tar"), map[string]v1.Image{publishedBusybox: images[Busybox]}); err != nil {
		return "", err
	}
	_, err = engine.Run(ctx, "save", "--output", filepath.Join(dir, "node.tar"), name)
	return name, err
}

func kindLike(ctx context.Context, engine *host.Engine, ours string) (string, error) {
	kind, err := task.FindModule(ctx, task.Root(), kindModule)
	if err != nil {
		return "", err
	}
	recipe := task.Root("hack/node/kindlike")
	return cached(ctx, engine, "localhost/podstartup-kindlike", ours, []string{recipe}, func(name, dir string) error {
		sources := filepath.Join(kind.Dir, "pkg/build/nodeimage")
		err := errors.Join(
			bootstrap(ctx, recipe, dir),
			os.CopyFS(dir, os.DirFS(recipe)),
			os.CopyFS(filepath.Join(dir, "root"), os.DirFS(filepath.Join(kind.Dir, kindFiles))),
			saveConstant(filepath.Join(sources, "const_cni.go"), "defaultCNIManifest", filepath.Join(dir, "root/kind/manifests/default-cni.yaml")),
			saveConstant(filepath.Join(sources, "const_storage.go"), "defaultStorageManifest", filepath.Join(dir, "root/kind/manifests/default-storage.yaml")))
		if err != nil {
			return err
		}
		return task.Step("Assembling "+name, func() error { return build(ctx, engine, name, dir, "--build-arg=OURS="+ours) })
	})
}

// saveConstant writes out a string constant that a Go file does not export.
func saveConstant(source, name, out string) error {
	positions := token.NewFileSet()
	parsed, err := parser.ParseFile(positions, source, nil, 0)
	if err != nil {
		return err
	}
	pkg, err := new(types.Config).Check("", positions, []*ast.File{parsed}, nil)
	if err != nil {
		return err
	}
	value, ok := pkg.Scope().Lookup(name).(*types.Const)
	if !ok {
		return fmt.Errorf("%s has no constant %s", source, name)
	}
	return task.WriteFile(out, []byte(constant.StringVal(value.Val())), 0o644)
}
