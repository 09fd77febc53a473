package kubetree

import (
	"errors"
	"fmt"
	"go/format"
	"strings"
)

// The tracker's package is one copy of code for several commits of the series. The lines that only
// a later commit needs are marked with the name of a part, and that commit is the one that adds them:
//
//	//series:begin causes
//	...
//	//series:end
//	standing []Suspect //series:listeners
const partMark = "//series:"

// WithParts returns Go source without its marks, and without the parts that do not match. It returns "" if nothing is left.
func WithParts(source string, hasPart func(name string) bool) (string, error) {
	if !strings.Contains(source, partMark) {
		return source, nil
	}
	var kept strings.Builder
	// block is the part that the lines are in, or "".
	block := ""
	for line := range strings.Lines(source) {
		code, mark, isMarked := strings.Cut(line, partMark)
		mark = strings.TrimSpace(mark)
		name, begins := strings.CutPrefix(mark, "begin ")
		switch {
		case begins && block != "":
			return "", fmt.Errorf("part %s begins within part %s", name, block)
		case begins:
			block = name
		case mark == "end" && block == "":
			return "", errors.New("a part ends that has not begun")
		case mark == "end":
			block = ""
		case block != "" && !hasPart(block):
		case !isMarked:
			kept.WriteString(line)
		case hasPart(mark):
			kept.WriteString(code + "\n")
		}
	}
	if block != "" {
		return "", fmt.Errorf("part %s does not end", block)
	}
	if strings.TrimSpace(kept.String()) == "" {
		return "", nil
	}
	formatted, err := format.Source([]byte(kept.String()))
	return string(formatted), err
}
