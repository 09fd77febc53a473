package dump

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// jsonSplitter takes objects, lists and bare arrays, one after another.
type jsonSplitter struct {
	decoder *json.Decoder
	budget  *budget
	// kindless is the list of a bare array's items. It is nil unless the file's name tells their kind.
	kindless *header
	emit     func(item) error
	count    int
}

func (c *collector) splitJSON(in io.Reader, emit func(item) error) (documents int, err error) {
	budget := &budget{err: errObjectTooLarge}
	s := &jsonSplitter{decoder: json.NewDecoder(&limitedReader{in, budget}), budget: budget, emit: emit}
	if c.kind.Kind != "" {
		s.kindless = &c.kind
	}
	for ; ; documents++ {
		budget.left = MaxObjectBytes
		start, err := s.decoder.Token()
		switch {
		case errors.Is(err, io.EOF):
			return documents, nil
		case start == json.Delim('{'):
			err = s.object()
		case start == json.Delim('['):
			err = s.items(s.kindless)
		case err == nil:
			err = errors.New("a JSON value is not an object: " + advice)
		}
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return 0, errors.New("the JSON ends too early: it was cut short")
		}
		if syntax := (*json.SyntaxError)(nil); errors.As(err, &syntax) {
			return 0, fmt.Errorf("not valid JSON after byte %d: %w", s.decoder.InputOffset(), err)
		}
		if err != nil {
			return 0, err
		}
	}
}

func (s *jsonSplitter) object() error {
	fields := map[string]json.RawMessage{}
	var list *header
	for s.decoder.More() {
		token, err := s.decoder.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		if key != "items" {
			var value json.RawMessage
			if err := s.decoder.Decode(&value); err != nil {
				return err
			}
			if fields[key] = value; len(fields) > maxContainers {
				return errNoObject
			}
			continue
		}
		list = &header{}
		if err := s.list(list); err != nil {
			return err
		}
	}
	if _, err := s.decoder.Token(); err != nil {
		return err
	}
	if list != nil {
		// If either is absent, the items must carry their own.
		_ = json.Unmarshal(fields["apiVersion"], &list.APIVersion)
		_ = json.Unmarshal(fields["kind"], &list.Kind)
		return nil
	}
	text, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	return s.send(text, nil)
}

func (s *jsonSplitter) list(list *header) error {
	start, err := s.decoder.Token()
	if err != nil || start == nil {
		return err
	}
	if start != json.Delim('[') {
		return errors.New(`"items" is not a list: ` + advice)
	}
	return s.items(list)
}

func (s *jsonSplitter) items(list *header) error {
	for s.decoder.More() {
		s.budget.left = MaxObjectBytes
		var text json.RawMessage
		if err := s.decoder.Decode(&text); err != nil {
			return err
		}
		if err := s.send(text, list); err != nil {
			return err
		}
	}
	_, err := s.decoder.Token()
	return err
}

func (s *jsonSplitter) send(text []byte, list *header) error {
	s.count++
	return s.emit(item{text: text, where: fmt.Sprintf("object %d", s.count), list: list})
}
