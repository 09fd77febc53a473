package kubetree

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strings"
)

// Part is a share of our packages, which one commit of the series adds.
type Part string

// The parts.
const (
	Causes   Part = "causes"
	Tracker  Part = "tracker"
	Retry    Part = "retry"
	Precheck Part = "precheck"
	Waiting  Part = "waiting"
	// Ours is built, and never sent.
	Ours Part = "ours"
)

// AllParts is what the kubelet is built with.
var AllParts = []Part{Causes, Tracker, Retry, Precheck, Waiting, Ours}

// marker ends the first line of whatever belongs to a later part than its
// package: a declaration, a field, a statement or an element. On the package clause it stands for the file.
var marker = regexp.MustCompile(`\s+//series:(\S*)$`)

// withParts returns the source without its markers, and without what they
// give to other parts than these. It returns "" if that is the whole file.
func withParts(source string, parts []Part) (string, error) {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", source, parser.SkipObjectResolution)
	if err != nil {
		return "", err
	}
	lineOf := func(pos token.Pos) int { return positions.Position(pos).Line - 1 }
	// The outermost node that starts on a line is visited first.
	starts := map[int]ast.Node{}
	for node := range ast.Preorder(file) {
		if line := lineOf(node.Pos()); starts[line] == nil {
			starts[line] = node
		}
	}

	lines := strings.Split(source, "\n")
	dropped := make([]bool, len(lines))
	for i, line := range lines {
		found := marker.FindStringSubmatch(line)
		if found == nil {
			continue
		}
		lines[i] = strings.TrimSuffix(line, found[0])
		switch part, node := Part(found[1]), starts[i]; {
		case !slices.Contains(AllParts, part):
			return "", fmt.Errorf("line %d: %q is none of the parts %v", i+1, part, AllParts)
		case node == nil:
			return "", fmt.Errorf("line %d: a marker belongs on the first line of what it marks", i+1)
		case slices.Contains(parts, part):
		case node == ast.Node(file):
			return "", nil
		default:
			first := i
			for strings.HasPrefix(strings.TrimSpace(lines[first-1]), "//") {
				first--
			}
			for j := first; j <= lineOf(node.End()); j++ {
				dropped[j] = true
			}
		}
	}
	dropIdleImports(file, dropped, lineOf)

	var kept []string
	for i, line := range lines {
		if !dropped[i] {
			kept = append(kept, line)
		}
	}
	return strings.Join(kept, "\n"), nil
}

// dropIdleImports drops those that only dropped lines use.
func dropIdleImports(file *ast.File, dropped []bool, lineOf func(token.Pos) int) {
	stillUsed := map[string]bool{}
	for node := range ast.Preorder(file) {
		if selector, ok := node.(*ast.SelectorExpr); ok {
			if name, ok := selector.X.(*ast.Ident); ok {
				stillUsed[name.Name] = stillUsed[name.Name] || !dropped[lineOf(name.Pos())]
			}
		}
	}
	for _, spec := range file.Imports {
		name := path.Base(strings.Trim(spec.Path.Value, `"`))
		if spec.Name != nil {
			name = spec.Name.Name
		}
		if still, ever := stillUsed[name]; ever && !still {
			dropped[lineOf(spec.Pos())] = true
		}
	}
}
