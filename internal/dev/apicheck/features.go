package main

import (
	"fmt"
	"go/types"
	"slices"
	"strings"

	"github.com/podstartup/podstartup/internal/dev/task"
)

// features describes a package in lines such that a compatible change only adds lines.
func features(pkg *types.Package) []string {
	d := describer{pkg: pkg}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		switch object := object.(type) {
		case *types.Const:
			d.add("const %s %s = %s", name, d.text(object.Type()), object.Val().ExactString())
		case *types.Var:
			d.add("var %s %s", name, d.text(object.Type()))
		case *types.Func:
			d.add("func %s %s", name, d.text(object.Type()))
		case *types.TypeName:
			d.addType(name, object.Type())
		}
	}
	return d.lines
}

type describer struct {
	pkg   *types.Package
	lines []string
}

func (d *describer) add(format string, args ...any) {
	d.lines = append(d.lines, shortPath(d.pkg)+": "+fmt.Sprintf(format, args...))
}

func (d *describer) addType(name string, t types.Type) {
	switch under := t.Underlying().(type) {
	case *types.Interface:
		// One line, since a new method breaks those who implement it.
		var methods []string
		for method := range under.Methods() {
			methods = append(methods, method.Name()+" "+d.text(method.Type()))
		}
		slices.Sort(methods)
		d.add("type %s interface { %s }", name, strings.Join(methods, "; "))
		return
	case *types.Struct:
		d.add("type %s struct", name)
		if types.Comparable(t) {
			d.add("type %s is comparable", name)
		}
		for field := range under.Fields() {
			if field.Exported() {
				d.add("field %s.%s %s", name, field.Name(), d.text(field.Type()))
			}
		}
	default:
		d.add("type %s %s", name, d.text(under))
	}
	onValue := types.NewMethodSet(t)
	for selection := range types.NewMethodSet(types.NewPointer(t)).Methods() {
		if method := selection.Obj(); method.Exported() {
			d.add("method (*%s).%s %s", name, method.Name(), d.text(method.Type()))
			if onValue.Lookup(nil, method.Name()) != nil {
				d.add("method %s.%s %s", name, method.Name(), d.text(method.Type()))
			}
		}
	}
}

// text leaves out the names of a function's parameters, which callers do not depend on.
func (d *describer) text(t types.Type) string {
	signature, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(t, func(other *types.Package) string {
			if other == d.pkg {
				return ""
			}
			return shortPath(other)
		})
	}
	list := func(tuple *types.Tuple) []string {
		var items []string
		for variable := range tuple.Variables() {
			items = append(items, d.text(variable.Type()))
		}
		return items
	}
	params := list(signature.Params())
	if signature.Variadic() {
		params[len(params)-1] = "..." + strings.TrimPrefix(params[len(params)-1], "[]")
	}
	return fmt.Sprintf("func(%s) (%s)", strings.Join(params, ", "), strings.Join(list(signature.Results()), ", "))
}

func shortPath(pkg *types.Package) string { return strings.TrimPrefix(pkg.Path(), task.Module+"/") }
