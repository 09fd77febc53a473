package main

import (
	"context"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// importable loads, from the compiler's export data, the packages that another module can import.
func importable(ctx context.Context) ([]*types.Package, error) {
	listing, err := task.Output(task.Hurried(task.Go(ctx, task.Root(), task.Host(),
		"list", "-export", "-f", `{{if and .GoFiles (ne .Name "main")}}{{.ImportPath}} {{.Export}}{{end}}`, "./...")))
	if err != nil {
		return nil, err
	}
	var packages []*types.Package
	for line := range strings.Lines(listing) {
		path, export, _ := strings.Cut(strings.TrimSpace(line), " ")
		if path == "" || strings.Contains(path, "/internal/") {
			continue
		}
		open := func(string) (io.ReadCloser, error) { return os.Open(export) }
		pkg, err := importer.ForCompiler(token.NewFileSet(), "gc", open).Import(path)
		if err != nil {
			return nil, err
		}
		packages = append(packages, pkg)
	}
	return packages, nil
}
