package dump

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"go.yaml.in/yaml/v3"
)

// yamlSplitter cuts documents, and the items of a block-style list, apart by
// their indentation. YAML libraries only parse whole documents, at many times their size.
type yamlSplitter struct {
	emit      func(item) error
	documents int

	// document holds the current document's lines, but for its list's items.
	document, item chunk
	// typed means that the document has had its apiVersion.
	typed, inItems bool
	// list is nil unless the document is one.
	list *header
	// itemIndent is the column of the list's dashes, or -1 before the first.
	itemIndent int
}

type chunk struct {
	text      []byte
	firstLine int
}

func (c *chunk) add(line []byte, number int) error {
	if c.text == nil {
		c.firstLine = number
	}
	if c.text = append(append(c.text, line...), '\n'); len(c.text) > MaxObjectBytes {
		return errObjectTooLarge
	}
	return nil
}

func splitYAML(in io.Reader, emit func(item) error) (documents int, err error) {
	s := &yamlSplitter{emit: emit}
	lines := bufio.NewScanner(in)
	lines.Buffer(make([]byte, bufferSize), MaxObjectBytes)
	for number := 1; lines.Scan(); number++ {
		// Files that were joined keep their byte order marks.
		if err := s.line(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")), number); err != nil {
			return 0, err
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return 0, errObjectTooLarge
	} else if err != nil {
		return 0, err
	}
	err = s.endDocument()
	return s.documents, err
}

func (s *yamlSplitter) line(line []byte, number int) error {
	content := bytes.TrimLeft(line, " ")
	indent := len(line) - len(content)
	content = bytes.TrimRight(content, " \t\r")
	switch {
	case len(content) == 0 || content[0] == '#':
		if s.item.text != nil {
			return s.item.add(line, number)
		}
		if s.document.text != nil && s.list == nil {
			return s.document.add(line, number)
		}
		return nil
	case indent == 0 && isSeparator(content):
		return s.endDocument()
	case indent == 0 && s.typed && content[0] == '\t':
		return fmt.Errorf("line %d is indented with a tab, which YAML does not allow", number)
	case indent == 0 && bytes.Contains(content, []byte("\u00a0")):
		return fmt.Errorf("line %d has a no-break space where YAML needs a plain one", number)
	}

	isDash := startsWithWord(content, "-")
	if isDash && indent == 0 && s.document.text == nil && !s.inItems { // A bare sequence, as yq prints.
		s.list, s.inItems, s.itemIndent = &header{}, true, -1
	}
	if s.inItems {
		if isDash && (s.itemIndent < 0 || indent == s.itemIndent) {
			if err := s.endItem(); err != nil {
				return err
			}
			s.itemIndent, line[indent] = indent, ' '
			return s.item.add(line, number)
		}
		if s.itemIndent >= 0 && indent > s.itemIndent {
			return s.item.add(line, number)
		}
		if s.inItems = false; s.item.text != nil {
			if err := s.endItem(); err != nil {
				return err
			}
		}
	}
	// Appending with >> leaves no separator between documents.
	if indent == 0 && startsWithWord(content, "apiVersion:") {
		if s.typed {
			if err := s.endDocument(); err != nil {
				return err
			}
		}
		s.typed = true
	}
	if indent == 0 && string(content) == "items:" {
		s.list, s.inItems, s.itemIndent = &header{}, true, -1
	}
	return s.document.add(line, number)
}

// isSeparator also takes the fence round output that was pasted into Markdown.
func isSeparator(line []byte) bool {
	return startsWithWord(line, "---") || startsWithWord(line, "...") || line[0] == '%' || bytes.HasPrefix(line, []byte("```"))
}

func startsWithWord(text []byte, word string) bool {
	rest, ok := bytes.CutPrefix(text, []byte(word))
	return ok && (len(rest) == 0 || rest[0] == ' ')
}

func (s *yamlSplitter) send(c chunk, list *header) error {
	if c.text == nil {
		return nil
	}
	return s.emit(item{text: c.text, yaml: true, where: fmt.Sprintf("the object at line %d", c.firstLine), list: list})
}

func (s *yamlSplitter) endItem() error {
	c := s.item
	s.item = chunk{}
	return s.send(c, s.list)
}

func (s *yamlSplitter) endDocument() error {
	// kubectl writes a list's kind after its items.
	if s.list != nil && s.document.text != nil {
		if err := yaml.Unmarshal(s.document.text, s.list); err != nil {
			return fmt.Errorf("the list at line %d has a line that is not valid YAML, or is not indented as an item", s.document.firstLine)
		}
		if s.list.Kind == "" {
			return errCutShort
		}
	}
	if err := s.endItem(); err != nil {
		return err
	}
	document := s.document
	if document.text != nil || s.list != nil {
		s.documents++
	}
	*s = yamlSplitter{emit: s.emit, documents: s.documents}
	return s.send(document, nil)
}
