package dump

import (
	"bytes"
	"slices"
	"strings"

	"sigs.k8s.io/yaml"
)

// blockToJSON converts the plain block style that kubectl writes, several times
// faster than the YAML library. It hands unusual values to the library, and
// returns false for an unusual layout, which the library must then read whole.
func blockToJSON(text []byte) ([]byte, bool) {
	c := converter{out: make([]byte, 0, len(text)), lines: make([]line, 0, bytes.Count(text, []byte("\n")))}
	for raw := range strings.Lines(string(text)) {
		content := strings.TrimLeft(raw, " ")
		c.lines = append(c.lines, line{raw: raw, indent: len(raw) - len(content), text: strings.TrimRight(content, " \n")})
	}
	ok := c.peek() != nil && c.mapping(c.peek().indent) && c.peek() == nil
	return c.out, ok
}

type line struct {
	raw string
	// text is what is still to be read, and indent is its column.
	text   string
	indent int
}

type converter struct {
	lines []line
	out   []byte
}

// peek returns the next line that is not blank, or nil.
func (c *converter) peek() *line {
	for ; len(c.lines) > 0; c.lines = c.lines[1:] {
		if c.lines[0].text != "" {
			return &c.lines[0]
		}
	}
	return nil
}

func (l *line) isItem() bool { return strings.HasPrefix(l.text, "- ") }

func (l *line) entry() (key, value string, ok bool) {
	if key, value, ok = strings.Cut(l.text, ": "); !ok {
		key, ok = strings.CutSuffix(l.text, ":")
	}
	return key, strings.TrimLeft(value, " "), ok && (key == "." || isPlainString(key) && !strings.HasSuffix(key, " "))
}

func (c *converter) mapping(indent int) bool {
	separator := byte('{')
	for l := c.peek(); l != nil && l.indent == indent; l = c.peek() {
		key, value, ok := l.entry()
		if !ok {
			return false
		}
		c.out, separator = append(appendString(append(c.out, separator), key), ':'), ','
		c.lines = c.lines[1:]
		if value != "" {
			ok = c.scalar(value, indent)
		} else if next := c.peek(); next != nil && next.indent >= indent && next.isItem() {
			ok = c.sequence(next.indent)
		} else if next != nil && next.indent > indent {
			ok = c.mapping(next.indent)
		} else {
			c.out = append(c.out, "null"...)
		}
		if !ok {
			return false
		}
	}
	c.out = append(c.out, '}')
	return true
}

func (c *converter) sequence(indent int) bool {
	separator := byte('[')
	for l := c.peek(); l != nil && l.indent == indent && l.isItem(); l = c.peek() {
		c.out, separator = append(c.out, separator), ','
		l.text, l.indent = l.text[2:], indent+2
		_, _, ok := l.entry()
		if ok {
			ok = c.mapping(l.indent)
		} else {
			c.lines = c.lines[1:]
			ok = c.scalar(l.text, indent)
		}
		if !ok {
			return false
		}
	}
	c.out = append(c.out, ']')
	return true
}

// scalar takes a value, with the lines that are indented past its key or dash.
func (c *converter) scalar(first string, indent int) bool {
	n := 0
	for n < len(c.lines) && (c.lines[n].text == "" || c.lines[n].indent > indent) {
		n++
	}
	more := c.lines[:n]
	c.lines = c.lines[n:]

	folded := first
	if n > 0 {
		parts := []string{first}
		for _, l := range more {
			parts = append(parts, l.text)
		}
		if folded = strings.Join(parts, " "); slices.Contains(parts, "") {
			folded = "" // A blank line is a line break.
		}
	}
	if out, ok := appendScalar(c.out, folded); ok {
		c.out = out
		return true
	}

	text := []byte("k: " + first + "\n")
	for _, l := range more {
		text = append(text, l.raw[min(indent, l.indent):]...)
	}
	value, err := yaml.YAMLToJSON(text)
	value, ok := bytes.CutPrefix(value, []byte(`{"k":`))
	c.out = append(c.out, bytes.TrimSuffix(value, []byte("}"))...)
	return ok && err == nil && !strings.Contains(first, "\t")
}

func appendScalar(out []byte, s string) ([]byte, bool) {
	isQuoted := func(quote byte) bool { return len(s) > 1 && s[0] == quote && s[len(s)-1] == quote && isPrintable(s) }
	switch {
	case s == "{}" || s == "[]" || s == "null" || s == "true" || s == "false" || s == "0":
		return append(out, s...), true
	case s != "" && s[0] != '0' && len(s) < 18 && strings.Trim(s, digits) == "":
		return append(out, s...), true
	case isQuoted('"') && !strings.ContainsAny(s[1:len(s)-1], `"\`):
		return append(out, s...), true
	case isQuoted('\'') && !strings.Contains(s[1:len(s)-1], "'"):
		return appendString(out, s[1:len(s)-1]), true
	case isPlainString(s):
		return appendString(out, s), true
	}
	return out, false
}

const digits = "0123456789"

var keywords = []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}

// isPlainString is true only for text that YAML is sure to read as this very string.
func isPlainString(s string) bool {
	if s == "" || !isPrintable(s) || strings.Contains(s, ": ") || strings.Contains(s, " #") || strings.HasSuffix(s, ":") {
		return false
	}
	if strings.ContainsAny(s[:1], digits) {
		// A UID, a hash, an IP address or a quantity cannot be a number or a date.
		return strings.Count(s, ".") > 1 || strings.ContainsAny(s, "acdfimkMG") && !strings.ContainsAny(s, "xX")
	}
	if flag, ok := strings.CutPrefix(s, "--"); ok {
		return flag != "" && flag[0] != '-'
	}
	isLetter := 'a' <= s[0]|0x20 && s[0]|0x20 <= 'z'
	return (isLetter || s[0] == '/') && (len(s) > len("false") || !slices.Contains(keywords, strings.ToLower(s)))
}

func isPrintable(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// appendString quotes printable ASCII.
func appendString(out []byte, s string) []byte {
	out = append(out, '"')
	for i := range len(s) {
		if s[i] == '"' || s[i] == '\\' {
			out = append(out, '\\')
		}
		out = append(out, s[i])
	}
	return append(out, '"')
}
